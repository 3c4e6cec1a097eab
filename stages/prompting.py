"""Asking a model for a YAML document: the requests, and the replies however they are wrapped."""

import re
from collections.abc import Callable
from typing import Any, Literal

from stageclaw.agents.dialects import NO_REPLY
from stageclaw.errors import InputError
from stageclaw.llm.ask import Answer, ask, stored_answer
from stageclaw.llm.replies import without_thinking
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace

Messages = list[dict[str, Any]]
Complete = Callable[[Messages], Answer]

MAX_CONTINUATIONS = 5
_FENCE = re.compile(r"^( {0,3})(`{3,}|~{3,})[ \t]*(\w*)[^\n`]*\n(.*?)(?:^\1\2[ \t]*$|(\Z))", re.MULTILINE | re.DOTALL)
_KEY = re.compile(r"[a-z_]+:(\s|$)")
_GO_ON = (
    "Your reply was cut off. Go on from the line after this one, with the same indentation, repeating nothing "
    "and adding no comment:\n{line}"
)


class NotAskedYet(Exception):
    """The store has no reply to a request."""


def completer(ws: Workspace, purpose: Literal["author", "reviewer"], task: str, *, pay: bool = True) -> Complete:
    """A way to ask the author or the reviewer. Without `pay` it only looks in the store."""
    writer, store = getattr(ws.settings, purpose), Store(ws)

    def answer(messages: Messages) -> Answer:
        if not pay:
            if not writer.is_set or (found := stored_answer(store, writer, messages)) is None:
                raise NotAskedYet
            return found
        if not writer.is_set:
            fix = f"Set `{purpose}.model` or `{purpose}.command`."
            raise InputError(f"params.yaml ({purpose})", f"`{task}` is not pinned, and no {purpose} is set.", fix)
        return ask(store, writer, messages, purpose=purpose, task=task)

    return answer


def user(text: str) -> dict[str, Any]:
    return {"role": "user", "content": text}


def assistant(text: str) -> dict[str, Any]:
    return {"role": "assistant", "content": text or NO_REPLY}


def whole_reply(ask_model: Complete, messages: Messages) -> str:
    """The reply to a request, asking for the rest for as long as it is cut off at the token limit."""
    text = ""
    for _ in range(MAX_CONTINUATIONS + 1):
        answer = ask_model(messages)
        part = answer.text.replace("\r\n", "\n")
        if text:
            part = _without_overlap(text, part)
        # A command does not say that it was cut off, but a fence left open does.
        if not answer.cut_off and (text or not _in_fence(part)):
            return text + part
        # The last line is probably half of one, so it is asked for again.
        kept = part[: part.rfind("\n") + 1]
        if not kept.strip():
            return text + part
        text += kept
        messages = [*messages, assistant(kept), user(_GO_ON.format(line=kept.rstrip().rpartition("\n")[2]))]
    return text


def _in_fence(text: str) -> bool:
    return any(match[5] is not None for match in _FENCE.finditer(text))


def _without_overlap(text: str, part: str) -> str:
    """A continuation without the new fence, or the repeated last line, with which models often begin it."""
    part = re.sub(r"\A(?:[^\n]*\n){0,2}?```\w+[ \t]*\n" if "```y" in part else r"\A```\w*\n(?=.*\S)", "", part, count=1)
    return part.removeprefix(text.rstrip("\n").rpartition("\n")[2] + "\n")


def program_in(reply: str) -> str:
    """The Python in a reply: its longest fenced block, or else all of it."""
    reply = without_thinking(reply)
    return max((match[4] for match in _FENCE.finditer(reply) if not match[1]), key=len, default=reply).strip() + "\n"


def document_in(reply: str) -> str:
    """The YAML or JSON in a reply, without fences, thinking or prose around it."""
    reply = without_thinking(reply)
    lines = reply.split("\n")
    start = next((n for n, line in enumerate(lines) if _KEY.match(line) or line.startswith("{")), None)
    fences = list(_FENCE.finditer(reply))
    # A fence that is indented under a key is part of the document's own text.
    if fences and (start is None or any(not match[1] for match in fences)):
        longest = max(fences, key=lambda match: len(match[4]))
        return re.sub(rf"(?m)^{longest[1]}", "", longest[4]).strip("\n") + "\n"
    if start is None:
        return reply.strip() + "\n"
    if lines[start].startswith("{"):
        text = "\n".join(lines[start:])
        return text[: text.rfind("}") + 1] + "\n"
    end = next((n for n in range(start, len(lines)) if _is_prose(lines[n])), len(lines))
    return "\n".join(lines[start:end]).rstrip() + "\n"


def _is_prose(line: str) -> bool:
    return bool(line.strip()) and not _KEY.match(line) and not line.startswith((" ", "\t", "#", "- "))
