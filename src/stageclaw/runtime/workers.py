"""Where a job's plain function runs: on another core if it computes, on a thread if it waits for a model."""

import asyncio
import gc
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

T = TypeVar("T")
MAX_PROCESSES = 16


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_PROCESSES)


def _end_with_parent(scratch: str) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


def _start_worker(scratch: str) -> None:
    tempfile.tempdir = scratch  # a worker that is ended in mid-task cannot clean up after itself
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()
    gc.set_threshold(50_000)


class Processes:
    """A pool that starts on first use, is made anew if a worker dies, and never outlives its parent."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._scratch = ""

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._pool is None:
            self._scratch = self._scratch or tempfile.mkdtemp(prefix="stageclaw-workers-")
            spawn = multiprocessing.get_context("spawn")  # forking would copy locks that Prefect's threads hold
            self._pool = ProcessPoolExecutor(cores(), spawn, _start_worker, (self._scratch,))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            for worker in list(self._pool._processes.values()):  # there is no public way before Python 3.14
                worker.terminate()
            self._pool.shutdown(cancel_futures=True)
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._pool, self._scratch = None, ""
