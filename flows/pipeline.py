"""Running stages for a command. The work begins at once, and its flows join in when Prefect's server is up."""

import asyncio
import gc
import os
import threading
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from itertools import chain
from typing import Any

from stageclaw.concurrency import in_thread
from stageclaw.errors import InputError
from stageclaw.flows.run import Run
from stageclaw.flows.stage_run import StageRun
from stageclaw.flows.work import Work, stop_on_termination
from stageclaw.runtime.connection import quiet_prefect, reporting_to, users_api_url
from stageclaw.runtime.progress import say
from stageclaw.runtime.server import Server

# Loading Prefect and catching up take seconds, which a run that is shorter than this would only lose.
_SHORT_RUN_SECONDS = 8


def advance(run: Run) -> bool:
    """Do what is missing in the run's stages. False if that was nothing."""
    gc.set_threshold(50_000)  # the libraries make millions of objects that last, and searching them is slow
    with run.holding():
        stage_runs = run.with_work()
        if first := next(stage_runs, None):
            quiet_prefect(run.ws)
            server = None if users_api_url() else Server(run.ws)
            with server.in_use() if server else nullcontext():
                try:
                    asyncio.run(_advance(run, chain([first], stage_runs), server))
                except asyncio.CancelledError:
                    raise KeyboardInterrupt from None
    return first is not None


async def _advance(run: Run, stage_runs: Iterable[StageRun[Any]], server: Server | None) -> None:
    stop_on_termination()
    # A server of the user's is checked before anything is paid for.
    async with Work(stage_runs, eager=server is not None) as work:
        if server:
            worth = asyncio.create_task(_until_worth_joining(work, server))
            await asyncio.wait([work.task, worth], return_when=asyncio.FIRST_COMPLETED)
            if work.task.done():
                from stageclaw.flows.late import report_later

                worth.cancel()
                await work.task
                report_later(run.ws, run.parameters(), work.begun)
                say(f"Prefect UI: {server.url}/v2/runs")
                return
        with reporting_to(server):
            await _follow(run, work)


async def _until_worth_joining(work: Work, server: Server) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(work.needs_flow.wait(), _SHORT_RUN_SECONDS)
    await in_thread(server.answers)
    if work.begun[-1].stage.name == "analyze":  # it is nearly over
        await work.needs_flow.wait()


async def _follow(run: Run, work: Work) -> None:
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
