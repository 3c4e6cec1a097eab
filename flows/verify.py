"""The verify flow. Prefect caches each verdict, so an agent or a check that comes back is not judged again."""

import hashlib
from typing import Any

from prefect import State, flow, task

from stageclaw.concurrency import each, in_thread
from stageclaw.flows.jobs import judge_rollout
from stageclaw.flows.session import CURRENT
from stageclaw.flows.tracking import CACHED, PROCESSES, RETRIES, ROLLOUT_NAME, Tracker, guarded, run_name
from stageclaw.runtime.workers import cores
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.status import LastError, LastErrors, Verdicts
from stageclaw.store.store import Store

# Below both of these, starting the processes costs more than it saves.
_TASKS_FOR_PROCESSES = 10
_ROLLOUTS_FOR_PROCESSES = 500


def _cache_key(_context: object, parameters: dict[str, Any]) -> str:
    """A paid rollout that was lost and played anew has the same key as before, but other content."""
    paid = Store(CURRENT.get().ws).path("rollouts", parameters["spec"].key)
    content = hashlib.sha256(paid.read_bytes()).hexdigest()[:16] if paid.exists() else "scripted"
    return f"verdict-1-{parameters['key']}-{content}"


@task(name="verify", task_run_name=f"verify {ROLLOUT_NAME}", cache_key_fn=_cache_key, **CACHED, **RETRIES)
async def verify_rollout(spec: RolloutSpec, key: str, in_process: bool) -> str:
    session = CURRENT.get()
    run = PROCESSES.run if in_process else in_thread
    sandbox = session.sandbox.name if session.sandbox else "none"
    return await guarded(session, run(judge_rollout, session.ws, spec, sandbox))


@flow(name="verify", flow_run_name=run_name("verify"))
async def verify_flow(workspace: str) -> State[Any]:
    """Score the state that each rollout left."""
    session = CURRENT.get()
    todo, verdicts = session.to_verify(), Verdicts(session.ws)
    in_process = len({spec.task for spec in todo}) >= _TASKS_FOR_PROCESSES or len(todo) >= _ROLLOUTS_FOR_PROCESSES
    endings: dict[str, LastError | None] = {}

    async def verify(spec: RolloutSpec) -> None:
        verdicts.add(spec, await verify_rollout(spec, verdicts.key(spec), in_process))

    with Tracker(session, "verify", {"": len(todo)}) as tracker:

        async def one(spec: RolloutSpec) -> None:
            failure = await tracker.run(ROLLOUT_NAME.format(spec=spec), verify(spec))
            endings[verdicts.key(spec)] = ("error", f"Verification failed. {failure}") if failure else None

        # Twice the cores, so that a worker has its next unit while Prefect records the last.
        await each(todo, one, 2 * cores())
    LastErrors(session.ws.verdicts).record(endings)
    verdicts.keep_only(session.finished_specs())
    return tracker.state()
