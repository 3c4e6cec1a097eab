"""The one flow that runs any stage, with a Prefect task for each job."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from prefect import State, flow, get_run_logger, task
from prefect.artifacts import acreate_markdown_artifact
from prefect.cache_policies import NO_CACHE
from prefect.context import FlowRunContext, TaskRunContext
from prefect.states import Completed, Failed
from prefect.utilities.urls import url_for

from stageclaw.flows.stage_run import StageRun, Try
from stageclaw.flows.watch import Watch
from stageclaw.flows.work import Work, stop_on_termination
from stageclaw.runtime.crashes import mark_crashed, noted
from stageclaw.runtime.progress import say
from stageclaw.stages.base import JobOutcome
from stageclaw.stages.errors import JobFailed
from stageclaw.workspace.layout import Workspace

INCOMPLETE = "Incomplete"


class _Job:
    """A plain object, since Prefect would search a dataclass or a dict for futures, and copy it."""

    def __init__(self, label: str, attempt: Try) -> None:
        self.label, self.attempt = label, attempt
        self.outcome = JobOutcome()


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
    if job.outcome.state != JobOutcome.state:  # the UI can search task runs by name, but filters only flow runs by tag
        context.task_run.name = f"{job.label} → {job.outcome.state}"
    return Completed(name=job.outcome.state, message=job.outcome.message or None)


def run_name(stage: str) -> Callable[[], str]:
    return lambda: f"{stage} {time.strftime('%Y-%m-%d %H:%M:%S')}"


@contextmanager
def _watched(ws: Workspace) -> Iterator[None]:
    """Inside a flow: print its link unless it has a parent, and leave word of it in case of a kill."""
    context = FlowRunContext.get()
    assert context and context.flow_run
    stop_on_termination()  # each flow starts with Prefect's handler, which raises at any line
    if context.flow_run.parent_task_run_id is None:
        say(f"Prefect UI: {url_for(context.flow_run, obj_id=context.flow_run.id)}")
    with noted(ws, context.flow_run.id):
        yield


async def _raise_if_broken(state: State[Any]) -> None:
    """A flow whose jobs failed is only shown as failed. An exception in the flow itself ends the run."""
    if not state.is_completed() and state.name != INCOMPLETE:
        await state.aresult()


async def _publish_leaderboard(ws: Workspace) -> None:
    from stageclaw.report.terminal import leaderboard_markdown

    await acreate_markdown_artifact(leaderboard_markdown(ws.database), "leaderboard", "Leaderboard")


async def _run_stage(stage_run: StageRun[Any]) -> None:
    """Run a stage as a flow: alone, as under DVC, or as a subflow of the one that is running."""
    stage, parent = stage_run.stage, FlowRunContext.get()
    job_task = _job_task.with_options(name=stage.name)

    @flow(name=stage.name, description=type(stage).__doc__, flow_run_name=run_name(stage.name))
    async def stage_flow(workspace: str) -> State[Any]:
        with _watched(stage.ws):
            async with Watch(stage_run, parent) as watch:

                async def supervise(label: str, attempt: Try) -> JobOutcome:
                    job = _Job(label, attempt)
                    with watch.job(label) as tell:
                        await job_task(job)
                        tell(job.outcome)
                    return job.outcome

                await stage_run.join(supervise)
        if stage_run.failures:
            return Failed(name=INCOMPLETE, message=f"{watch.line()}. The next run tries the failed again.")
        if stage.name == "analyze" and not parent:
            await _publish_leaderboard(stage.ws)
        return Completed(message=f"{watch.line()}.")

    await _raise_if_broken(await stage_flow(workspace=str(stage.ws.root), return_state=True))


async def run_stages(ws: Workspace, work: Work) -> State[Any] | None:
    """The body of the `benchmark` flow. Returns its state if a job failed."""
    with _watched(ws):
        async for stage_run in work.stages():
            await _run_stage(stage_run)
        if not any(stage_run.failures for stage_run in work.begun if stage_run.stage.name == "analyze"):
            await _publish_leaderboard(ws)
    failed = sum(len(stage_run.failures) for stage_run in work.begun)
    return Failed(name=INCOMPLETE, message=f"{failed:,} failed. The next run tries them again.") if failed else None


async def follow(ws: Workspace, work: Work, parameters: dict[str, Any] | None) -> None:
    """The flows of a command's work: `benchmark` with these parameters, or with None a stage alone."""

    @flow(name="benchmark", flow_run_name=run_name("benchmark"))
    async def benchmark(workspace: str, agents: list[str], tasks: list[str], fresh: bool) -> Any:
        return await run_stages(ws, work)

    mark_crashed(ws)
    if parameters:
        await _raise_if_broken(await benchmark(**parameters, return_state=True))
    else:
        async for stage_run in work.stages():
            await _run_stage(stage_run)
