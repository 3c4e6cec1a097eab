"""How the loop and a model exchange messages: by the provider's tool calls, or as plain text."""

import re
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple, Protocol

from stageclaw.env.calls import read_arguments
from stageclaw.env.trace import Call
from stageclaw.llm.replies import object_in, spoken

Message = dict[str, Any]

NO_REPLY = "(no reply)"  # providers refuse an empty message


class ModelTurn(NamedTuple):
    """What a model's reply asks for."""

    message: Message  # the reply as the history keeps it
    calls: Sequence[tuple[str, Any]] = ()  # each tool's name and arguments
    said: str | None = None  # ends the turn


class Dialect(Protocol):
    def read(self, reply: Message) -> ModelTurn: ...

    def results(self, move: ModelTurn, calls: Sequence[Call]) -> list[Message]:
        """What the model is told after a move that did not end the turn."""

    def prompt(self, text: str) -> Message: ...


class ToolCalls:
    """For one conversation."""

    def __init__(self) -> None:
        self._used_ids: set[str] = set()

    def read(self, reply: Message) -> ModelTurn:
        if "tool_calls" not in reply:
            text = reply["content"] or ""
            return ModelTurn(reply if text.strip() else reply | {"content": NO_REPLY}, said=spoken(text))
        functions = [call.get("function", {}) for call in reply["tool_calls"]]
        kept = reply | {"tool_calls": [self._fit_to_send_back(call) for call in reply["tool_calls"]]}
        return ModelTurn(kept, [(function.get("name", ""), function.get("arguments", "")) for function in functions])

    def results(self, move: ModelTurn, calls: Sequence[Call]) -> list[Message]:
        done = zip(move.message["tool_calls"], calls, strict=False)  # a limit can end the rollout between two calls
        return [{"role": "tool", "tool_call_id": asked["id"], "content": call.reply} for asked, call in done]

    def prompt(self, text: str) -> Message:
        return {"role": "user", "content": text}

    def _fit_to_send_back(self, call: Message) -> Message:
        """Providers refuse a history that holds their own model's slips. The trace keeps each call as it came."""
        function, id, serial = call.get("function", {}), call.get("id"), count(len(self._used_ids))
        while not id or id in self._used_ids:
            id = f"call{next(serial):05}"  # nine letters and digits, as the strictest provider wants
        self._used_ids.add(id)
        name = re.sub(r"[^\w-]", "_", function.get("name") or "unnamed", flags=re.ASCII)[:64]
        arguments = function.get("arguments", "")
        if not (arguments.strip() and isinstance(read_arguments(arguments), dict)):
            arguments = "{}"
        return call | {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}


class PlainText:
    """Calls as JSON in the reply's text, which any model or model CLI can write.

    Stored replies are found by the messages that led to them, so a changed word here is paid for again.
    """

    _UNREADABLE = 'That was not valid JSON. Reply with {"calls": [{"tool": ..., "args": {...}}]} or {"say": "..."}.'

    def read(self, reply: Message) -> ModelTurn:
        text = reply["content"] or ""
        kept, move = {"role": "assistant", "content": text or NO_REPLY}, object_in(text, "calls", "say")
        if move is None:
            return ModelTurn(kept) if '"calls"' in text or '"tool"' in text else ModelTurn(kept, said=text)
        if not (calls := move.get("calls")):
            return ModelTurn(kept, said=str(move.get("say", "")))
        named = [call if isinstance(call, dict) else {} for call in (calls if isinstance(calls, list) else [calls])]
        return ModelTurn(kept, [(str(call.get("tool", "")), call.get("args") or {}) for call in named])

    def results(self, move: ModelTurn, calls: Sequence[Call]) -> list[Message]:
        text = "\n".join(f"{call.tool} -> {call.reply}" for call in calls) if move.calls else self._UNREADABLE
        return [{"role": "user", "content": text}]

    def prompt(self, text: str) -> Message:
        return {"role": "user", "content": f"# The user\n\n{text}"}
