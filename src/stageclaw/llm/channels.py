"""The way to the grader model, through a store."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from stageclaw.llm.ask import Messages, ask, stored_answer
from stageclaw.llm.keys import identity
from stageclaw.store import archive, ledger
from stageclaw.store.digest import digest
from stageclaw.store.records import Answer, StoredAnswer
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Settings, Writer


def _messages(prompt: str) -> Messages:
    return [{"role": "user", "content": prompt}]


def grader_digest(writer: Writer) -> str:
    """Of the settings that can change a ruling."""
    return digest(identity(writer), writer.command)


class StoredChannel:
    """Each reply is stored with its cost, and each ruling on its own, so that another batch can reuse it."""

    _scratch: "tempfile.TemporaryDirectory[str]"

    def __init__(self, ws: Workspace) -> None:
        self._store, self._writer = Store(ws), ws.settings.grader

    @classmethod
    def temporary(cls, writer: Writer) -> Self:
        """For use outside a workspace. Its store is deleted with it."""
        scratch, ws = tempfile.TemporaryDirectory(prefix="stageclaw-grader-"), Workspace(".", Settings(grader=writer))
        ws.store, ws.ledger = Path(scratch.name, "store"), Path(scratch.name, "ledger")
        channel = cls(ws)
        channel._scratch = scratch
        return channel

    def _key(self, key: str) -> str:
        return digest("ruling", grader_digest(self._writer), key)

    def ask(self, prompt: str, task: str) -> str:
        return ask(self._store, self._writer, _messages(prompt), purpose="grader", task=task).text

    def was_asked(self, prompt: str) -> bool:
        return stored_answer(self._store, self._writer, _messages(prompt)) is not None

    def recall(self, keys: Sequence[str]) -> dict[str, str]:
        """Raises InputError rather than let a ruling that the ledger lists be paid for again."""
        own, ws = {key: self._key(key) for key in keys}, self._store.ws

        def missing() -> list[str]:
            return [key for key in own.values() if not self._store.path("answers", key).exists()]

        if (absent := missing()) and not ledger.paid_keys(ws).isdisjoint(absent):
            archive.restore(ws)
            ledger.refuse_repayment(ws, missing())
        return {key: found.answer.text for key in keys if (found := self._store.answer(own[key]))}

    def keep(self, key: str, text: str, task: str) -> None:
        self._store.put_answer(StoredAnswer(purpose="grader", task=task, answer=Answer(text=text, key=self._key(key))))
