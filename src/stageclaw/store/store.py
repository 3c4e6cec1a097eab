"""The write-once store: one file for each piece of finished work, named by its key."""

import mmap
import os
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from stageclaw.errors import InputError
from stageclaw.store.journal import Journal, saving_paid_work, spending_in
from stageclaw.store.records import Rollout, RolloutHead, Spending, StoredAnswer
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

R = TypeVar("R", bound=BaseModel)

# The sections of paid work. `scripted` can be made again for nothing, so it is never packed.
PAID_SECTIONS = ("rollouts", "answers", "interrupted", "authored", "renewals", "adopted")


def is_whole(content: bytes) -> bool:
    """Whether it is JSON. A file from a newer release is whole, though this one cannot use it."""
    try:
        from_json(content)
    except ValueError:
        return False
    return True


class Store:
    """Safe for many threads and processes. Making one touches no file."""

    def __init__(self, ws: Workspace) -> None:
        self.ws = ws

    def path(self, section: str, key: str) -> Path:
        return self.ws.store / section / f"{key}.json"

    def keys(self, section: str) -> set[str]:
        try:
            names = os.listdir(self.ws.store / section)
        except FileNotFoundError:
            return set()
        return {name.removesuffix(".json") for name in names if name.endswith(".json") and name[0] != "."}

    def rollout_keys(self) -> set[str]:
        return self.keys("rollouts") | self.keys("scripted")

    def has_rollout(self, key: str) -> bool:
        return self.path("rollouts", key).exists() or self.path("scripted", key).exists()

    def rollout(self, key: str) -> Rollout | None:
        return self.read(Rollout, "rollouts", key) or self.read(Rollout, "scripted", key)

    def rollout_head(self, key: str) -> RolloutHead:
        """Of a paid rollout that is here. It takes no longer for a large one."""
        path = self.path("rollouts", key)
        try:
            with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                return RolloutHead.model_validate_json(content[: content.find(b',"trace":')] + b"}")
        except ValueError:
            raise self._damaged(path) from None

    def put_rollout(self, rollout: Rollout, interrupted: Spending | None = None) -> None:
        """Keep a finished rollout, with the calls of earlier tries that it could not use."""
        if interrupted and interrupted.calls:
            # It counts only once the rollout is there too, so until then it may be replaced.
            write_whole(self.path("interrupted", rollout.key), interrupted.model_dump_json())
        section = "scripted" if rollout.kind in ("script", "replay") else "rollouts"
        self.put(section, rollout.key, rollout.model_dump_json().encode())

    def answer(self, key: str) -> StoredAnswer | None:
        return self.read(StoredAnswer, "answers", key)

    @saving_paid_work()
    def put_answer(self, stored: StoredAnswer) -> None:
        self.put("answers", stored.answer.key, stored.model_dump_json().encode())

    def journal(self, key: str) -> Journal:
        return Journal(self.ws.store / "journals" / f"{key}.jsonl")

    def journal_keys(self) -> set[str]:
        return {path.stem for path in (self.ws.store / "journals").glob("*.jsonl")}

    def spending(self) -> Iterator[Spending]:
        """Every model call that is in no finished rollout: the writers', and those of interrupted rollouts."""
        finished = self.keys("rollouts")
        for key in sorted(self.keys("answers")):
            if answer := self.answer(key):
                yield answer
        for key in sorted(self.keys("interrupted")):
            found = self.read(Spending, "interrupted", key)
            if found and (found.purpose != "agent" or key in finished):
                yield found
        for path in sorted((self.ws.store / "journals").glob("*.jsonl")):
            if path.stem not in finished and (found := spending_in(path)):
                yield found

    def put(self, section: str, key: str, content: bytes) -> None:
        """Write a file whole or not at all. The first writer of a key wins."""
        path = self.path(section, key)
        path.parent.mkdir(parents=True, exist_ok=True)
        aside = path.with_name(f".{uuid.uuid4().hex}.tmp")
        try:
            with aside.open("wb") as file:
                file.write(content)
                if section in PAID_SECTIONS:
                    file.flush()
                    os.fsync(file.fileno())
            try:
                os.link(aside, path)
            except OSError:  # the key is taken, or this file system has no hard links
                if not path.exists():
                    os.replace(aside, path)
        finally:
            aside.unlink(missing_ok=True)

    def read(self, record: type[R], section: str, key: str) -> R | None:
        path = self.path(section, key)
        try:
            return record.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return None
        except ValidationError:
            raise self._damaged(path) from None

    def _damaged(self, path: Path) -> InputError:
        if is_whole(path.read_bytes()):
            fix = "Upgrade StageClaw, or delete the file: the next run restores it from data/rollouts or remakes it."
            return InputError(self.ws.shown(path), "This is from a newer release, or was edited.", fix)
        fix = "Delete it and run again. It is then restored from data/rollouts, or else made and paid for anew."
        return InputError(self.ws.shown(path), "This is damaged.", fix)
