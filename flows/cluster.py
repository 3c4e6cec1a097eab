"""The rollout flow on a Dask cluster, whose workers see the workspace at the same path."""

import threading
import uuid
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from prefect import State, flow, task
from prefect.cache_policies import NO_CACHE
from prefect.context import FlowRunContext
from prefect.settings import get_current_settings

from stageclaw.concurrency import in_background, in_thread
from stageclaw.errors import InputError, Problem
from stageclaw.flows.rollout import play_all, raise_unless_done
from stageclaw.flows.session import CURRENT, Session
from stageclaw.flows.tracking import RETRIES, ROLLOUT_NAME, run_name
from stageclaw.runtime.progress import say
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.errors import JobFailed
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.rollout.run import Runner
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

_PLACE = "params.yaml (run.dask)"


class Order:
    """What a worker needs to know of the run."""

    def __init__(self, session: Session) -> None:
        self.id = uuid.uuid4().hex
        self.ws = session.ws
        self.with_shell = session.sandbox is not None


class _Worker:
    """One for each run in a worker process. Its threads share one loop, and so each agent's throttle."""

    _latest: "_Worker | None" = None
    _making = threading.Lock()

    def __init__(self, order: Order) -> None:
        sandbox = open_sandbox(order.ws.settings.run.sandbox if order.with_shell else "none")
        if order.with_shell and sandbox is None:
            raise JobFailed("This Dask worker has no sandbox. Run `stageclaw doctor` there.", settings=True)
        self.id, self.runner = order.id, Runner(order.ws, sandbox)

    @classmethod
    def play(cls, order: Order, spec: RolloutSpec) -> None:
        with cls._making:
            if cls._latest is None or cls._latest.id != order.id:
                cls._latest = cls(order)
            playing = in_background(cls._latest.runner.run(spec))
        while True:
            try:
                return raise_unless_done(playing.result(timeout=1))
            except TimeoutError:
                # Dask cannot stop a task that has begun, and nobody should pay for a run that was called off.
                if not _is_on(order):
                    playing.cancel()
                    raise JobFailed("The run was stopped.", not_run=True) from None


def _mark(ws: Workspace) -> Path:
    return ws.private / "dask-run"


def _is_on(order: Order) -> bool:
    try:
        return _mark(order.ws).read_text() == order.id
    except OSError:
        return False


@task(name="rollout", task_run_name=ROLLOUT_NAME, cache_policy=NO_CACHE, persist_result=False, **RETRIES)
def play_on_worker(spec: RolloutSpec, order: Order) -> None:
    _Worker.play(order, spec)


def _worker_problems(order: Order, samples: list[RolloutSpec], api_url: str) -> list[Problem]:
    """Runs on each worker before the first rollout."""
    import httpx

    if not _is_on(order):
        fix = "Put the workspace on a folder that every worker mounts at the same path."
        return [Problem(_PLACE, f"It does not see {order.ws.root}.", fix)]
    try:
        httpx.get(f"{api_url}/health", timeout=60, trust_env="127.0.0.1" not in api_url)
    except httpx.HTTPError:
        fix = "Set PREFECT_API_URL to a server that every worker can reach."
        return [Problem(_PLACE, "It cannot reach the Prefect server.", fix)]
    return plan.problems(order.ws, samples)


def _check_workers(client: Any, order: Order, todo: list[RolloutSpec]) -> None:
    samples = list({spec.agent: spec for spec in todo}.values())
    try:
        found = client.run(_worker_problems, order, samples, get_current_settings().api.url)
    except ImportError as error:
        fix = "Install the same release of `stageclaw[dask]` on every worker."
        raise InputError(_PLACE, f"A worker lacks a package: {error}.", fix) from None
    if not found:
        say("The Dask cluster has no workers yet. Waiting for one.")
    if problems := [Problem(f"Dask worker {at}: {p.place}", p.message, p.fix) for at in found for p in found[at]]:
        raise InputError.of(problems)


async def _outcome(future: Any) -> None:
    try:
        state = await in_thread(future.wrapped_future.result)
    except Exception as error:
        raise JobFailed(f"Dask could not finish it: {type(error).__name__}.") from None
    if not state.is_completed():
        failure = await state.aresult(raise_on_failure=False)
        raise failure if isinstance(failure, JobFailed) else JobFailed(f"The worker failed: {failure!r}")


@flow(name="rollout", flow_run_name=run_name("rollout"))
async def _flow(workspace: str) -> State[Any]:
    """Run every agent on every valid task, on Dask."""
    # Prefect sends this function to the workers with all that it names, and the session cannot be sent.
    return await _distribute()


async def _distribute() -> State[Any]:
    session, context = CURRENT.get(), FlowRunContext.get()
    assert context
    order, todo = Order(session), session.to_roll_out()
    write_whole(_mark(session.ws), order.id)
    try:
        _check_workers(_client(context.task_runner, session), order, todo)
        return await play_all(session, todo, lambda spec: _outcome(play_on_worker.submit(spec, order)))
    finally:
        _mark(session.ws).unlink(missing_ok=True)


def _client(runner: Any, session: Session) -> Any:
    try:
        return runner.client
    except (OSError, ValueError):
        fix = "Start one with `dask scheduler`, and give its address, such as tcp://127.0.0.1:8786."
        raise InputError(_PLACE, f"No Dask scheduler answers at {session.ws.settings.run.dask}.", fix) from None


def cluster_flow(address: str) -> Callable[..., Awaitable[Any]]:
    try:
        from prefect_dask.task_runners import DaskTaskRunner
    except ImportError:
        raise InputError(_PLACE, "Dask is not installed.", "Install the extra `stageclaw[dask]`.") from None
    return _flow.with_options(task_runner=DaskTaskRunner(address=address))
