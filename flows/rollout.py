"""The rollout flow: all agents at once, each with its own workers. The store is the cache."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from prefect import State, flow, task
from prefect.cache_policies import NO_CACHE

from stageclaw.flows.session import CURRENT, Session
from stageclaw.flows.tracking import RETRIES, ROLLOUT_NAME, Tracker, run_name
from stageclaw.runtime.progress import say
from stageclaw.stages.errors import JobFailed
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.rollout.run import Ending, Runner, fan_out
from stageclaw.stages.status import LastError, LastErrors, Verdicts


def raise_unless_done(ending: Ending) -> None:
    if ending.status != "done":
        raise JobFailed(ending.detail, ending.retry, ending.settings, not_run=ending.status == "not_run")


@task(name="rollout", task_run_name=ROLLOUT_NAME, cache_policy=NO_CACHE, persist_result=False, **RETRIES)
async def play_rollout(spec: RolloutSpec, runner: Runner) -> None:
    raise_unless_done(await runner.run(spec))


async def play_all(
    session: Session, todo: Sequence[RolloutSpec], play: Callable[[RolloutSpec], Awaitable[object]]
) -> State[Any]:
    ws = session.ws
    for warning in plan.warnings(ws, todo):
        say(f"warning: {warning}")
    # A rollout that is played anew keeps its key, so a verdict on the lost one would pass for its own.
    Verdicts(ws).keep_only(session.finished_specs())
    endings: dict[str, LastError | None] = {}
    with Tracker(session, "rollout", Counter(spec.agent for spec in todo)) as tracker:

        async def one(spec: RolloutSpec) -> None:
            failure = await tracker.run(ROLLOUT_NAME.format(spec=spec), play(spec), spec.agent)
            endings[spec.key] = ("not_run" if failure.not_run else "error", str(failure)) if failure else None

        try:
            await fan_out(ws, todo, one)
        finally:
            LastErrors(ws.rollouts).record(endings)
    return tracker.state()


@flow(name="rollout", flow_run_name=run_name("rollout"))
async def rollout_flow(workspace: str) -> State[Any]:
    """Run every agent on every valid task."""
    session = CURRENT.get()
    runner = Runner(session.ws, session.sandbox)
    return await play_all(session, session.to_roll_out(), lambda spec: play_rollout(spec, runner))
