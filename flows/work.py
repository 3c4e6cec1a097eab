"""Stages at work, one after another, and the queue through which their flows follow them."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Iterable
from typing import Any, Self

from stageclaw.flows.stage_run import StageRun


def stop_on_termination() -> None:
    """Have a `kill` end the current task as Ctrl-C does."""
    if threading.current_thread() is threading.main_thread():
        loop, whole_run = asyncio.get_running_loop(), asyncio.current_task()
        assert whole_run
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(whole_run.cancel))


class Work:
    """It begins when the context is entered. If `eager`, a stage does not wait for its flow."""

    def __init__(self, stage_runs: Iterable[StageRun[Any]], *, eager: bool) -> None:
        self._stage_runs, self._eager = stage_runs, eager
        self._queue: asyncio.Queue[StageRun[Any] | None] = asyncio.Queue()
        self.begun: list[StageRun[Any]] = []
        self.needs_flow = asyncio.Event()

    async def __aenter__(self) -> Self:
        self.task = asyncio.create_task(self._run())
        return self

    async def __aexit__(self, *_: object) -> None:
        self.task.cancel()
        await asyncio.gather(self.task, return_exceptions=True)

    async def _run(self) -> None:
        try:
            for stage_run in self._stage_runs:
                self.begun.append(stage_run)
                self._queue.put_nowait(stage_run)
                if not self._eager:
                    await stage_run.joined.wait()
                await stage_run.work(self.needs_flow.set)
        finally:
            self._queue.put_nowait(None)

    async def stages(self) -> AsyncIterator[StageRun[Any]]:
        """Each stage that has had work, as soon as it has. At the end this raises what stopped the run."""
        while stage_run := await self._queue.get():
            yield stage_run
        await self.task
