"""Timing a wait without charging for the time in which other work held up the event loop."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_TICK = 0.25
LONGEST_STEP = 2 * _TICK  # a clock that is looked at every tick, and finds that more has passed, was held up


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.ran_out = False

    @asynccontextmanager
    async def running(self, limit: float | None) -> AsyncIterator[None]:
        """Raises TimeoutError when `limit` seconds have been counted."""
        loop, looked = asyncio.get_running_loop(), time.monotonic()
        timer: asyncio.Handle

        def look() -> None:
            nonlocal looked
            before, looked = looked, time.monotonic()
            self.seconds += min(looked - before, LONGEST_STEP)

        def tick() -> None:
            nonlocal timer
            look()
            if limit is not None and self.seconds >= limit:
                self.ran_out = True
                deadline.reschedule(loop.time())
            else:
                timer = loop.call_later(_TICK if limit is None else min(_TICK, limit - self.seconds), tick)

        async with asyncio.timeout(None) as deadline:
            timer = loop.call_soon(tick)
            try:
                yield
            finally:
                timer.cancel()
                look()
