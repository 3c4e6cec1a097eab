"""The answering model. It only picks which of the user's prepared answers a message asks for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stageclaw.llm.keys import identity
from stageclaw.llm.replies import object_in
from stageclaw.store.digest import digest
from stageclaw.store.store import Store
from stageclaw.templates import render
from stageclaw.workspace.layout import Workspace

if TYPE_CHECKING:
    from stageclaw.env.questions import Answerer


def answerer_key(ws: Workspace) -> str | None:
    writer = ws.settings.answerer
    return digest(identity(writer), writer.command) if writer.is_set else None


def answerer_of(ws: Workspace, task: str) -> "Answerer | None":
    """Its picks are stored like any paid reply, so a resumed rollout gets the same ones for nothing."""
    writer = ws.settings.answerer

    def pick(said: str, subjects: Sequence[str]) -> list[int]:
        from stageclaw.llm.ask import ask

        request = [{"role": "user", "content": render(__package__, "answerer.md", said=said, subjects=subjects)}]
        reply = object_in(ask(Store(ws), writer, request, purpose="answerer", task=task).text, "asks")
        numbers = reply["asks"] if reply and isinstance(reply["asks"], list) else []
        return [at for at in range(len(subjects)) if str(at + 1) in map(str, numbers)]

    return pick if writer.is_set else None
