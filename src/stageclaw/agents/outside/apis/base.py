"""What the meter needs of an API."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from stageclaw.store.records import Reply

Json = dict[str, Any]

# Most providers act the same without these, and some refuse the parameter whatever its value.
_NEUTRAL = {
    "presence_penalty": 0,
    "frequency_penalty": 0,
    "top_p": 1,
    "tool_choice": "auto",
    "parallel_tool_calls": True,
    "response_format": {"type": "text"},
}


class Exchange(ABC):
    """One request and its answer. Making one raises ValueError, LookupError or TypeError for a bad request."""

    def __init__(self, body: Json, model: str, earlier: dict[str, Any]) -> None:
        self.body, self.model = body, model
        self.earlier = earlier  # by id, what later requests of this rollout may refer to
        self.streamed = bool(body.get("stream"))
        self.messages, options = self.read()
        if not self.messages:
            raise ValueError("it holds no messages")
        self.options = {n: v for n, v in options.items() if v not in (None, [], "") and v != _NEUTRAL.get(n)}
        if "tools" not in self.options:
            self.options.pop("tool_choice", None)
            self.options.pop("parallel_tool_calls", None)
        self.sent = ""  # the text that has been streamed

    @abstractmethod
    def read(self) -> tuple[list[Json], Json]:
        """The messages and options of chat completions.

        Options are picked by name: LiteLLM also takes an address as one, and would send our key wherever it was told.
        """

    @abstractmethod
    def whole(self, reply: Reply) -> Json: ...

    @abstractmethod
    def opening(self) -> Iterator[Json]:
        """A stream's first events."""

    @abstractmethod
    def text(self, piece: str) -> Iterator[Json]:
        """The events for more text. `sent` does not hold it yet."""

    @abstractmethod
    def closing(self, reply: Reply) -> Iterator[Json | str]:
        """The events for all of a reply that has not been sent."""

    def unsent(self, reply: Reply) -> str:
        text = reply.message["content"] or ""
        return text.removeprefix(self.sent) if text.startswith(self.sent) else ""


def objects(value: Any, name: str) -> list[Json]:
    if not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        raise ValueError(f"`{name}` must be a list of objects")
    return value


def function_tool(tool: Json, parameters: Any) -> Json:
    function = {"name": tool["name"], "description": tool.get("description") or "", "parameters": parameters}
    return {"type": "function", "function": function | ({"strict": True} if tool.get("strict") else {})}


def hosted(tool: Json) -> ValueError:
    return ValueError(f"the tool `{tool.get('type')}` is one provider's own, and only function tools are forwarded")


def tool_call(id: str, name: str, arguments: str) -> Json:
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}


def content_of(parts: list[Json]) -> str | list[Json]:
    """Chat content, as plain text where it can be: some servers take nothing else."""
    return "\n\n".join(part["text"] for part in parts) if all(part["type"] == "text" for part in parts) else parts


def arguments_of(call: Json) -> Json:
    """Empty where the model wrote no JSON object."""
    try:
        return dict(json.loads(call["function"]["arguments"]))
    except (ValueError, LookupError, TypeError):
        return {}
