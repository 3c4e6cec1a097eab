"""The `benchmark` flow."""

import asyncio
from collections.abc import Coroutine
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from prefect import Flow, State
from prefect.settings import get_current_settings

from stageclaw.concurrency import wait_for
from stageclaw.errors import InputError
from stageclaw.flows.run import PipelineRun
from stageclaw.flows.stage import run_name, run_stages
from stageclaw.flows.work import Work
from stageclaw.report.database import leaderboard, open_results
from stageclaw.runtime.connection import connected
from stageclaw.runtime.crashes import mark_crashed
from stageclaw.stages.session import Session
from stageclaw.workspace.layout import Workspace


def _workspace(folder: str | Path) -> Workspace:
    ws = Workspace(Path(folder).expanduser())
    if not (ws.params.exists() or ws.tasks.is_dir()):
        fix = "Name a folder that `stageclaw init` made."
        raise InputError(str(ws.root), "This is no workspace: it has neither params.yaml nor tasks/.", fix)
    return ws


def _finish(work: Coroutine[Any, Any, State[Any] | None]) -> State[Any] | None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # as in a notebook
        return wait_for(work)
    try:
        return asyncio.run(work)
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None


async def _all_stages(run: PipelineRun) -> State[Any] | None:
    async with Work(run.with_work(), eager=False) as work:
        return await run_stages(run.ws, work)


def _benchmark(
    workspace: str | Path = ".", agents: list[str] | None = None, tasks: list[str] | None = None, fresh: bool = False
) -> Any:
    """Do all that is missing in a workspace, as `stageclaw run` does, and return the rows of the leaderboard.

    Args:
        workspace: The folder that holds params.yaml.
        agents: Only these agents of params.yaml. By default, all.
        tasks: Only the tasks that match these globs. By default, all.
        fresh: Make the chosen rollouts anew, and pay for them again.
    """
    run = PipelineRun(Session(_workspace(workspace), agents or (), tasks or (), fresh=fresh))
    with run.holding():
        mark_crashed(run.ws)
        if incomplete := _finish(_all_stages(run)):
            return incomplete
    with open_results(run.ws.database) as db:
        return leaderboard(db)


class _WorkspaceFlow(Flow[..., Any]):
    """Where Prefect has no server set, this reports to the workspace's own. A temporary one would lose the record."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        folder = args[0] if args else kwargs.get("workspace", ".")
        with nullcontext() if get_current_settings().api.url else connected(_workspace(folder)):
            return super().__call__(*args, **kwargs)


_benchmark.__name__ = _benchmark.__qualname__ = "benchmark"  # a deployment finds its flow by this name
benchmark = _WorkspaceFlow(_benchmark, name="benchmark", flow_run_name=run_name("benchmark"))
