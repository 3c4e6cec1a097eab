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
    """A worker for each core. Each starts on first use, is made anew if it dies, and never outlives its parent."""

    def __init__(self) -> None:
        self._pools: dict[int, ProcessPoolExecutor] = {}
        self._jobs = [0] * cores()
        self._homes: dict[str, int] = {}
        self._scratch = ""

    async def run(self, function: Callable[..., T], *arguments: Any, subject: str = "") -> T:
        """On the least busy worker. Calls with one `subject` go to one worker, so that they share what it caches."""
        number = self._jobs.index(min(self._jobs))
        if subject:
            number = self._homes.setdefault(subject, number)
        if number not in self._pools:
            self._scratch = self._scratch or tempfile.mkdtemp(prefix="stageclaw-workers-")
            spawn = multiprocessing.get_context("spawn")  # forking would copy locks that Prefect's threads hold
            self._pools[number] = ProcessPoolExecutor(1, spawn, _start_worker, (self._scratch,))
        pool = self._pools[number]
        self._jobs[number] += 1
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenProcessPool:
            if self._pools.get(number) is pool:
                del self._pools[number]
            raise
        finally:
            self._jobs[number] -= 1

    def close(self) -> None:
        for pool in self._pools.values():
            for worker in list(pool._processes.values()):  # there is no public way before Python 3.14
                worker.terminate()
            pool.shutdown(cancel_futures=True)
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._pools, self._scratch = {}, ""
