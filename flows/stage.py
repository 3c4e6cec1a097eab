"""The one flow that runs any stage, with a Prefect task for each job."""

import asyncio
import signal
import threading
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from prefect import State, flow, get_run_logger, task
from prefect.artifacts import acreate_markdown_artifact
from prefect.cache_policies import NO_CACHE
from prefect.context import FlowRunContext, TaskRunContext
from prefect.states import Completed, Failed
from prefect.utilities.urls import url_for

from stageclaw.flows.run import Run, StageRun
from stageclaw.flows.watch import Watch
from stageclaw.runtime.crashes import noted
from stageclaw.runtime.progress import say
from stageclaw.stages.base import Outcome
from stageclaw.stages.errors import JobFailed
from stageclaw.workspace.layout import Workspace

INCOMPLETE = "Incomplete"


class _Job:
    """A plain object, since Prefect would search a dataclass or a dict for futures, and copy it."""

    def __init__(self, label: str, attempt: Callable[[], Awaitable[Outcome]]) -> None:
        self.label, self.attempt = label, attempt
        self.outcome = Outcome()


def _worth_retrying(_task: object, _run: object, state: State[Any]) -> bool:
    """Only our own faults are. A provider's errors have been retried already, call by call."""
    if worth := isinstance(state.data, JobFailed) and state.data.retry:
        get_run_logger().warning("Trying again after: %s", state.data)
    return worth


@task(
    task_run_name="{job.label}",
    cache_policy=NO_CACHE,  # the stage knows what is done, and gives Prefect only the rest
    persist_result=False,
    retries=2,
    retry_delay_seconds=[1, 3],
    retry_condition_fn=_worth_retrying,
)
async def _job_task(job: _Job) -> State[Any]:
    job.outcome = await job.attempt()
    context = TaskRunContext.get()
    assert context
    # Tags that a task starts with cost a request to the server, and whether it passes is known only now.
    context.task_run.tags.extend(job.outcome.tags)
    if job.outcome.state != Outcome.state:  # the UI can search task runs by name, but filters only flow runs by tag
        context.task_run.name = f"{job.label} → {job.outcome.state}"
    return Completed(name=job.outcome.state, message=job.outcome.message or None)


def run_name(stage: str) -> Callable[[], str]:
    return lambda: f"{stage} {time.strftime('%Y-%m-%d %H:%M:%S')}"


@contextmanager
def watched(ws: Workspace) -> Iterator[None]:
    """Inside a flow: print its link unless it has a parent, and leave word of it in case of a kill."""
    context = FlowRunContext.get()
    assert context and context.flow_run
    if threading.current_thread() is threading.main_thread():
        # A `kill` ends the run as Ctrl-C does. Each flow starts with Prefect's handler, which raises at any line.
        loop, whole_run = asyncio.get_running_loop(), asyncio.current_task()
        assert whole_run
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(whole_run.cancel))
    if context.flow_run.parent_task_run_id is None:
        say(f"Prefect UI: {url_for(context.flow_run, obj_id=context.flow_run.id)}")
    with noted(ws, context.flow_run.id):
        yield


async def raise_if_broken(state: State[Any]) -> None:
    """A flow whose jobs failed is only shown as failed. An exception in the flow itself ends the run."""
    if not state.is_completed() and state.name != INCOMPLETE:
        await state.aresult()


async def _publish_leaderboard(ws: Workspace) -> None:
    from stageclaw.report.terminal import leaderboard_markdown

    await acreate_markdown_artifact(leaderboard_markdown(ws.database), "leaderboard", "Leaderboard")


async def run_stage(stage_run: StageRun[Any]) -> None:
    """Run a stage as a flow: alone, as under DVC, or as a subflow of the one that is running."""
    stage, parent = stage_run.stage, FlowRunContext.get()
    job_task = _job_task.with_options(name=stage.name)

    @flow(name=stage.name, description=type(stage).__doc__, flow_run_name=run_name(stage.name))
    async def stage_flow(workspace: str) -> State[Any]:
        with watched(stage.ws):
            async with Watch(stage_run, parent) as watch:

                async def do(item: object) -> Outcome:
                    job = _Job(stage.label(item), partial(stage_run.attempt, item))
                    with watch.job(job.label) as tell:
                        await job_task(job)
                        tell(job.outcome)
                    return job.outcome

                await stage_run.work(do)
        if stage_run.failures:
            return Failed(name=INCOMPLETE, message=f"{watch.line()}. The next run tries the failed again.")
        if stage.name == "analyze" and not parent:
            await _publish_leaderboard(stage.ws)
        return Completed(message=f"{watch.line()}.")

    await raise_if_broken(await stage_flow(workspace=str(stage.ws.root), return_state=True))


async def run_stages(run: Run, stage_runs: Iterable[StageRun[Any]]) -> State[Any] | None:
    """The body of the `benchmark` flow. Returns its state if a job failed."""
    with watched(run.ws):
        for stage_run in stage_runs:
            await run_stage(stage_run)
        if run.session.has_results:
            await _publish_leaderboard(run.ws)
    failed = len(run.failures)
    return Failed(name=INCOMPLETE, message=f"{failed:,} failed. The next run tries them again.") if failed else None
