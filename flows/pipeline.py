"""Running stages for a command. The work begins at once, and its flows join in when Prefect's server is up."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Iterable
from contextlib import closing
from itertools import chain
from typing import Any

from stageclaw.concurrency import in_thread
from stageclaw.errors import InputError
from stageclaw.flows.run import PipelineRun
from stageclaw.flows.stage_run import StageRun
from stageclaw.flows.work import Work, stop_on_termination
from stageclaw.runtime.connection import quiet_prefect, reporting_to, users_api_url
from stageclaw.runtime.progress import say
from stageclaw.runtime.server import Server
from stageclaw.stages.rollout.player import Player
from stageclaw.stages.status import task_folder

# Starting the server, loading Prefect and catching up take seconds, which a shorter run than this would only lose.
_SHORT_RUN_SECONDS = 6


def advance(run: PipelineRun) -> bool:
    """Do what is missing in the run's stages. False if that was nothing."""
    with run.holding(), closing(Player(run.ws)) as run.session.player:
        stage_runs = run.with_work()
        if first := next(stage_runs, None):
            if _will_call_a_model(run):
                run.session.player.start()
            quiet_prefect(run.ws)
            try:
                asyncio.run(_advance(run, chain([first], stage_runs)))
            except asyncio.CancelledError:
                raise KeyboardInterrupt from None
    return first is not None


def _will_call_a_model(run: PipelineRun) -> bool:
    """A guess, made before validation: a task that is new has no rollouts."""
    settings, session = run.ws.settings, run.session
    has_model = any(settings.agents[name].model for name in session.agents)
    is_new = any(not task_folder(run.ws, hint.id) for hint in session.chosen)
    return has_model and is_new and "rollout" in run.names and not settings.run.dask


async def _advance(run: PipelineRun, stage_runs: Iterable[StageRun[Any]]) -> None:
    stop_on_termination()
    if users_api_url():  # it is checked before anything is paid for
        with reporting_to(None):
            async with Work(stage_runs, eager=True) as work:
                await _follow(run, work)
        return
    server = Server(run.ws)
    async with Work(stage_runs, eager=True) as work:
        await _unless_over(work, work.needs_flow.wait(), _SHORT_RUN_SECONDS)
        await _through_analysis(work)
        with server.in_use():
            await _unless_over(work, in_thread(server.answers))
            await _through_analysis(work)
            if work.task.done():
                from stageclaw.flows.late import report_later

                await work.task
                report_later(run.ws, run.parameters(), work.begun)
                say(f"Prefect UI: {server.url}/v2/runs")
            else:
                with reporting_to(server):
                    await _follow(run, work)


async def _unless_over(work: Work, wait: Awaitable[object], seconds: float | None = None) -> None:
    waiting = asyncio.ensure_future(wait)
    await asyncio.wait([work.task, waiting], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()


async def _through_analysis(work: Work) -> None:
    """A run that is building its report is too near its end to be joined."""
    if work.begun[-1].stage.name == "analyze":
        await _unless_over(work, work.needs_flow.wait())


async def _follow(run: PipelineRun, work: Work) -> None:
    from httpx import TransportError
    from prefect.exceptions import PrefectHTTPStatusError

    from stageclaw.flows.stage import follow

    try:
        await follow(run.ws, work, run.parameters())
    except (TransportError, PrefectHTTPStatusError) as error:
        # At exit Prefect would try for seconds on end to send each event that it still has.
        deadline = threading.Timer(10, os._exit, [2])
        deadline.daemon = True
        deadline.start()
        message = f"The server stopped answering as it should ({type(error).__name__})."
        raise InputError("Prefect", message, "Finished work is kept: run this again.") from None
