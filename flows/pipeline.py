"""Running stages for a command. Prefect is loaded, and its server started, only when a stage has work."""

import asyncio
import gc
import os
import threading
from collections.abc import Iterable
from itertools import chain
from typing import Any

from stageclaw.errors import InputError
from stageclaw.flows.run import Run, StageRun
from stageclaw.runtime.connection import connected, quiet_prefect


def advance(run: Run) -> bool:
    """Do what is missing in the run's stages. False if that was nothing."""
    with run.holding():
        stage_runs = run.with_work()
        if first := next(stage_runs, None):
            gc.set_threshold(50_000)  # the libraries make millions of objects that last, and searching them is slow
            quiet_prefect(run.ws)
            with connected(run.ws):
                _run_flows(run, chain([first], stage_runs))
    return first is not None


async def _as_flow(run: Run, stage_runs: Iterable[StageRun[Any]]) -> None:
    from prefect import flow

    from stageclaw.flows.stage import raise_if_broken, run_name, run_stage, run_stages

    if len(run.names) == 1:
        await run_stage(next(iter(stage_runs)))
        return

    # The public flow, around a run that is already planned and can hold `--model`.
    @flow(name="benchmark", flow_run_name=run_name("benchmark"))
    async def benchmark(workspace: str, agents: list[str], tasks: list[str], fresh: bool) -> Any:
        return await run_stages(run, stage_runs)

    agents, tasks = sorted(run.session.agents), list(run.session.globs)
    await raise_if_broken(await benchmark(str(run.ws.root), agents, tasks, run.session.fresh, return_state=True))


def _run_flows(run: Run, stage_runs: Iterable[StageRun[Any]]) -> None:
    from httpx import TransportError
    from prefect.exceptions import PrefectHTTPStatusError

    from stageclaw.runtime.crashes import mark_crashed

    gc.freeze()
    try:
        mark_crashed(run.ws)
        asyncio.run(_as_flow(run, stage_runs))
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    except (TransportError, PrefectHTTPStatusError) as error:
        # At exit Prefect would try for seconds on end to send each event that it still has.
        deadline = threading.Timer(10, os._exit, [2])
        deadline.daemon = True
        deadline.start()
        message = f"The server stopped answering as it should ({type(error).__name__})."
        raise InputError("Prefect", message, "Finished work is kept: run this again.") from None
