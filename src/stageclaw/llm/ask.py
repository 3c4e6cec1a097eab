"""Asking the author, the reviewer or the judge for text. A request is paid for once."""

import threading
import uuid
from typing import Any, Literal
from weakref import WeakKeyDictionary, WeakValueDictionary

from stageclaw.concurrency import wait_for
from stageclaw.llm.catalog import listing
from stageclaw.llm.errors import LimitReached, ProviderError
from stageclaw.llm.keys import identity
from stageclaw.llm.received import CONTEXT_FULL
from stageclaw.store import archive, ledger
from stageclaw.store.digest import digest
from stageclaw.store.records import Answer, ModelCall, Reply, Spending, StoredAnswer
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Writer

__all__ = ["Answer", "ask", "stored_answer"]

Messages = list[dict[str, Any]]

_guard = threading.Lock()
_being_asked: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
_clients: WeakKeyDictionary[Workspace, dict[str, Any]] = WeakKeyDictionary()


def _key(writer: Writer, messages: Messages) -> str:
    return digest("answer", 1, identity(writer), writer.command, messages)


def stored_answer(store: Store, writer: Writer, messages: Messages) -> Answer | None:
    found = store.answer(_key(writer, messages))
    return found.answer if found else None


def ask(
    store: Store,
    writer: Writer,
    messages: Messages,
    *,
    purpose: Literal["author", "reviewer", "judge", "grader", "answerer"],
    task: str,
) -> Answer:
    """The stored answer, or else a new one. Blocks, and is safe in threads. Raises ProviderError or SettingsError."""
    key = _key(writer, messages)
    with _guard:
        turn = _being_asked.setdefault(key, threading.Semaphore())
    with turn:
        if store.answer(key) is None and key in ledger.paid_keys(store.ws):
            archive.restore(store.ws)
        if found := store.answer(key):
            return found.answer
        ledger.refuse_repayment(store.ws, [key])
        if writer.command:
            from stageclaw.llm.command import run_writer

            reply = run_writer(writer, messages, store.ws.root, purpose, task)
        else:
            reply = _call(store, writer, messages, Spending(purpose=purpose, task=task))
        text, cut_off = reply.message["content"] or "", reply.finish_reason in ("length", CONTEXT_FULL)
        answer = Answer(text=text, cut_off=cut_off, key=key)
        store.put_answer(StoredAnswer(purpose=purpose, task=task, calls=[reply.call], answer=answer))
        return answer


def _call(store: Store, writer: Writer, messages: Messages, owner: Spending) -> Reply:
    from stageclaw.llm.client import Client

    def keep(call: ModelCall) -> None:
        store.put(
            "interrupted", uuid.uuid4().hex, owner.model_copy(update={"calls": [call]}).model_dump_json().encode()
        )

    with _guard:
        clients, name = _clients.setdefault(store.ws, {}), writer.model_dump_json()
        if name not in clients:
            clients[name] = Client(store.ws, writer, store.ws.settings.run.concurrency)
        client: Client = clients[name]
    # A task takes minutes to write. A model that is not listed may be behind a server that cannot stream.
    options = {"stream": True} if owner.purpose == "author" and listing(writer.model or "") else {}
    try:
        return wait_for(client.complete(messages, options, on_wasted=keep))
    except LimitReached:
        raise ProviderError(f"The request is too long for the context of {writer.model}.") from None
