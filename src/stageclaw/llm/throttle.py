"""How many calls one model gets at once: halved when its provider objects, and won back reply by reply."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Throttle:
    """For one event loop."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._width = float(most)
        self._in_flight = 0
        self._closed_until = self._halved_at = 0.0
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        while (pause := self._closed_until - time.monotonic()) > 0 or self._in_flight >= int(self._width):
            self._freed.clear()
            await (asyncio.sleep(pause) if pause > 0 else self._freed.wait())
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1
            self._freed.set()

    def widen(self) -> None:
        self._width = min(self._most, self._width + 1 / self._width)

    def narrow(self, sent_at: float, pause: float) -> None:
        """A call was throttled. Calls that were sent together are refused together, and count once."""
        self._closed_until = max(self._closed_until, time.monotonic() + pause)
        if sent_at >= self._halved_at:
            self._width = max(1.0, min(self._width, self._in_flight) / 2)
            self._halved_at = time.monotonic()
