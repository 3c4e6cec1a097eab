"""What a running rollout has done so far, a line at a time, so that it can go on after a kill."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from stageclaw.env.trace import Call
from stageclaw.store.records import ModelCall, Reply, Spending


class NotSaved(OSError):
    """What was just paid for could not be written. Trying again would pay again."""


@contextmanager
def saving_paid_work() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotSaved(*error.args) from error


class JournalEntry(BaseModel):
    """One line. The first has `owner`, which carries the format's version."""

    owner: Spending | None = None
    reply: Reply | None = None
    request: str = ""  # the digest of what `reply` answers, for an agent whose requests may come in any order
    wasted: ModelCall | None = None  # billed, with nothing in it
    call: Call | None = None


def _whole_entries(path: Path) -> tuple[list[JournalEntry], int]:
    """The entries up to the first torn line, and their length in bytes."""
    entries, length = [], 0
    with suppress(FileNotFoundError, ValidationError), path.open("rb") as file:
        for line in file:
            if not line.endswith(b"\n"):
                break
            entries.append(JournalEntry.model_validate_json(line))
            length += len(line)
    return entries, length


def spending_in(path: Path) -> Spending | None:
    entries, _ = _whole_entries(path)
    calls = [call for entry in entries if (call := entry.reply.call if entry.reply else entry.wasted)]
    return entries[0].owner.model_copy(update={"calls": calls}) if calls and entries[0].owner else None


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.past: list[JournalEntry] = []  # what earlier tries wrote
        self._length = 0
        self._owner = b""
        self._file: BinaryIO | None = None

    @asynccontextmanager
    async def held(self, owner: Spending) -> AsyncIterator[None]:
        """Wait until nobody else, in this process or another, is playing this rollout. Then read what is there."""
        from filelock import FileLock, Timeout

        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path.with_suffix(".lock"), thread_local=False)
        while not lock.is_locked:
            try:
                lock.acquire(blocking=False)
            except Timeout:
                await asyncio.sleep(0.1)
        try:
            self.past, self._length = _whole_entries(self.path)
            self._owner = _line(JournalEntry(owner=owner))
            yield
        finally:
            self._close()
            lock.release()

    @saving_paid_work()
    def append(self, entry: JournalEntry) -> None:
        """The entry is with the operating system when this returns. It overwrites any torn line."""
        data = (b"" if self._length else self._owner) + _line(entry)
        if self._file is None:
            self._file = open(os.open(self.path, os.O_WRONLY | os.O_CREAT, 0o666), "wb")  # noqa: SIM115
            self._file.truncate(self._length)
            self._file.seek(self._length)
        try:
            self._file.write(data)
            self._file.flush()
        except OSError:
            self._close()
            raise
        self._length += len(data)

    def _close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def discard(self) -> None:
        """For when the rollout is in the store. Whoever waits for the lock then finds it there, and plays nothing."""
        self._close()
        for path in (self.path, self.path.with_suffix(".lock")):
            with suppress(OSError):
                path.unlink()


def _line(entry: JournalEntry) -> bytes:
    unset = {name for name, value in entry if not value}
    return entry.model_dump_json(exclude=unset).encode() + b"\n"
