"""Threads and coroutines: blocking work beside an event loop, a loop beside threads, and work side by side."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")

_starting = threading.Lock()
_loops: list[asyncio.AbstractEventLoop] = []


async def in_thread(function: Callable[..., T], *arguments: Any) -> T:
    """Unlike `asyncio.to_thread`, slow commands cannot use these threads up, and Ctrl-C does not wait for them."""
    future: Future[T] = Future()

    def work() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(function(*arguments))
            except BaseException as error:
                future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(future)


def in_background(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Start a coroutine from any thread. All run on one loop, so that they share connections and throttles."""
    with _starting:
        if not _loops:
            _loops.append(asyncio.new_event_loop())
            threading.Thread(target=_loops[0].run_forever, name="stageclaw-loop", daemon=True).start()
    return asyncio.run_coroutine_threadsafe(work, _loops[0])


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """A coroutine's result, for plain code. Ctrl-C cancels it."""
    future = in_background(work)
    try:
        return future.result()
    finally:
        future.cancel()


async def each(items: Sequence[T], work: Callable[[T], Awaitable[object]], at_once: int) -> None:
    """Await `work` for every item. Only `at_once` coroutines exist at a time, so memory stays flat."""
    queue = iter(items)

    async def worker() -> None:
        for item in queue:
            await work(item)

    await together(*(worker() for _ in items[:at_once]))


async def together(*work: Awaitable[None]) -> None:
    """If one raises, the others are cancelled, and its own error goes up rather than a group."""
    running = [asyncio.ensure_future(one) for one in work]
    try:
        await asyncio.gather(*running)
    finally:
        for one in running:
            if not one.cancelling():
                one.cancel()
        await asyncio.gather(*running, return_exceptions=True)
