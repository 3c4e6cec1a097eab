"""Running stages' flows: alone, as under DVC, or as the subflows of one run."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from prefect import State, flow
from prefect.states import Completed, Failed

from stageclaw.flows.session import Session
from stageclaw.flows.tracking import PROCESSES, run_name, watched
from stageclaw.runtime.crashes import mark_crashed


async def _run_stage(session: Session, stage: str) -> None:
    if stage == "rollout" and (address := session.ws.settings.run.dask):
        from stageclaw.flows.cluster import cluster_flow

        stage_flow = cluster_flow(address)
    else:
        stage_flow = getattr(import_module(f"stageclaw.flows.{stage}"), f"{stage}_flow")
    await _raise_if_broken(await stage_flow(workspace=str(session.ws.root), return_state=True))
    if session.refusal:
        raise session.refusal


async def _raise_if_broken(state: State[Any]) -> None:
    """A flow whose units failed is only shown as failed. An exception in the flow itself ends the run."""
    if not state.is_completed() and state.name != "Incomplete":
        await state.aresult()


async def drive(
    session: Session, stages: Sequence[str], has_work: Callable[[Session, str], bool], *, together: bool
) -> None:
    """The first of the stages is known to have work."""

    @flow(name="stageclaw", flow_run_name=run_name("run"), description="Every stage that had work, in order.")
    async def whole(workspace: str) -> State[Any]:
        with watched(session):
            for stage in stages:
                if stage == stages[0] or has_work(session, stage):
                    await _run_stage(session, stage)
            if session.has_results:
                from stageclaw.flows.analyze import publish_leaderboard

                await publish_leaderboard(session)
        return Failed(name="Incomplete", message="Some units failed.") if session.failures else Completed()

    await mark_crashed(session.ws)
    try:
        if together:
            await _raise_if_broken(await whole(workspace=str(session.ws.root), return_state=True))
        else:
            await _run_stage(session, stages[0])
    finally:
        PROCESSES.close()
