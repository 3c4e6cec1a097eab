"""OpenAI's Responses API."""

import json
import time
import uuid
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import Any

from stageclaw.agents.outside.apis.base import (
    Exchange,
    Json,
    arguments_of,
    content_of,
    function_tool,
    hosted,
    objects,
    tool_call,
)
from stageclaw.store.records import Reply, Usage

_FREE_TEXT = {"type": "object", "properties": {"input": {"type": "string"}}, "required": ["input"]}


def _part(part: Json) -> Json:
    if part["type"] == "input_image":
        return {"type": "image_url", "image_url": {"url": part["image_url"]}}
    if part["type"] == "input_file":
        return {"type": "file", "file": {name: part[name] for name in ("filename", "file_data") if name in part}}
    return {"type": "text", "text": part["refusal" if part["type"] == "refusal" else "text"]}


def _content(content: Any) -> str | list[Json]:
    return content if isinstance(content, str) else content_of([_part(part) for part in objects(content, "content")])


def _messages(items: list[Json]) -> list[Json]:
    """A reply's items make one message. Its reasoning is left out, since the meter puts back the model's own."""
    messages: list[Json] = []

    def reply() -> Json:
        if not messages or messages[-1]["role"] != "assistant":
            messages.append({"role": "assistant", "content": None})
        return messages[-1]

    for item in items:
        match item.get("type", "message"):
            case "message" if item["role"] == "assistant":
                reply()["content"] = f"{reply()['content'] or ''}{_content(item['content'])}"
            case "message":
                role = "system" if item["role"] == "developer" else item["role"]
                messages.append({"role": role, "content": _content(item["content"])})
            case "function_call" | "custom_tool_call":
                arguments = item["arguments"] if "arguments" in item else json.dumps({"input": item["input"]})
                reply().setdefault("tool_calls", []).append(tool_call(item["call_id"], item["name"], arguments))
            case "function_call_output" | "custom_tool_call_output":
                messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": _content(item["output"])})
            case "reasoning":
                pass
            case other:
                raise ValueError(f"an item of the type `{other}` cannot be forwarded")
    return messages


def _tool(tool: Json) -> Json:
    if tool.get("type") not in ("function", "custom"):
        raise hosted(tool)
    parameters = tool.get("parameters") or {"type": "object", "properties": {}}
    return function_tool(tool, _FREE_TEXT if tool["type"] == "custom" else parameters)


def _usage(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input_tokens,
        "input_tokens_details": {"cached_tokens": usage.cached_tokens, "cache_write_tokens": usage.cache_write_tokens},
        "output_tokens": usage.output_tokens,
        "output_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
        "total_tokens": usage.input_tokens + usage.output_tokens,
    }


def _text_part(text: str) -> Json:
    return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}


class Responses(Exchange):
    def read(self) -> tuple[list[Json], Json]:
        body, given = self.body, self.body.get("input")
        if body.get("conversation") or body.get("background"):
            raise ValueError("`conversation` and `background` are not served. Use `previous_response_id`")
        items = [{"role": "user", "content": given}] if isinstance(given, str) else objects(given, "input")
        self._items = [*self._known(body["previous_response_id"])] if body.get("previous_response_id") else []
        for item in items:
            self._items += self._known(item["id"]) if item.get("type") == "item_reference" else [item]
        self._numbers = count()
        system = [{"role": "system", "content": body["instructions"]}] if body.get("instructions") else []
        choice, format = body.get("tool_choice"), dict((body.get("text") or {}).get("format") or {})
        if isinstance(choice, dict):
            choice = {"type": "function", "function": {"name": choice["name"]}} if "name" in choice else choice["mode"]
        if format.get("type") == "json_schema":
            format = {"type": format.pop("type"), "json_schema": format}
        return [*system, *_messages(self._items)], {
            **{name: body.get(name) for name in ("temperature", "top_p", "parallel_tool_calls")},
            "tools": [_tool(tool) for tool in objects(body.get("tools") or [], "tools")],
            "tool_choice": choice,
            "max_tokens": body.get("max_output_tokens"),
            "reasoning_effort": (body.get("reasoning") or {}).get("effort"),
            "response_format": format or None,
        }

    def _known(self, id: str) -> list[Json]:
        if id not in self.earlier:
            raise ValueError(f"`{id}` is from no response of this rollout")
        return list(self.earlier[id])

    @cached_property
    def _id(self) -> str:
        return uuid.uuid4().hex

    def _response(self, status: str, output: list[Json], usage: Usage | None = None) -> Json:
        return {
            "id": f"resp_{self._id}",
            "object": "response",
            "created_at": int(time.time()),
            "model": self.model,
            "status": status,
            "error": None,
            "incomplete_details": {"reason": "max_output_tokens"} if status == "incomplete" else None,
            "output": output,
            "usage": usage and _usage(usage),
            "tools": self.body.get("tools") or [],
            "tool_choice": self.body.get("tool_choice") or "auto",
            "parallel_tool_calls": self.body.get("parallel_tool_calls") is not False,
        }

    def _message(self, content: list[Json], status: str = "completed") -> Json:
        return {"type": "message", "id": f"msg_{self._id}", "role": "assistant", "status": status, "content": content}

    def _call(self, call: Json, number: int) -> Json:
        name = call["function"].get("name", "")
        item = {"id": f"fc_{self._id}{number}", "call_id": call["id"], "name": name, "status": "completed"}
        if any(tool["type"] == "custom" and tool["name"] == name for tool in self.body.get("tools") or ()):
            return item | {"type": "custom_tool_call", "input": str(arguments_of(call).get("input", ""))}
        return item | {"type": "function_call", "arguments": call["function"].get("arguments", "")}

    def whole(self, reply: Reply) -> Json:
        calls = reply.message.get("tool_calls", ())
        output: list[Json] = []
        if (thought := reply.message.get("reasoning_content")) and not self.sent:
            summary = [{"type": "summary_text", "text": thought}]
            output.append({"type": "reasoning", "id": f"rs_{self._id}", "summary": summary})
        if (text := self.sent + self.unsent(reply)) or not calls:
            output.append(self._message([_text_part(text)]))
        output += [self._call(call, number) for number, call in enumerate(calls)]
        self.earlier |= {item["id"]: [item] for item in output} | {f"resp_{self._id}": [*self._items, *output]}
        return self._response(
            "incomplete" if reply.finish_reason == "length" else "completed", output, reply.call.usage
        )

    def _event(self, name: str, /, **fields: Any) -> Json:
        return {"type": f"response.{name}", "sequence_number": next(self._numbers), **fields}

    def opening(self) -> Iterator[Json]:
        for name in ("created", "in_progress"):
            yield self._event(name, response=self._response("in_progress", []))

    def text(self, piece: str, index: int = 0) -> Iterator[Json]:
        at = {"item_id": f"msg_{self._id}", "output_index": index, "content_index": 0}
        if not self.sent:
            yield self._event("output_item.added", output_index=index, item=self._message([], "in_progress"))
            yield self._event("content_part.added", part=_text_part(""), **at)
        if piece:
            yield self._event("output_text.delta", delta=piece, logprobs=[], **at)

    def closing(self, reply: Reply) -> Iterator[Json | str]:
        response = self.whole(reply)
        for index, item in enumerate(response["output"]):
            at = {"item_id": item["id"], "output_index": index}
            if item["type"] == "message":
                (part,) = item["content"]
                yield from self.text(self.unsent(reply), index)
                yield self._event("output_text.done", text=part["text"], logprobs=[], content_index=0, **at)
                yield self._event("content_part.done", part=part, content_index=0, **at)
            elif item["type"] == "function_call":
                yield self._event("output_item.added", output_index=index, item=item | {"arguments": ""})
                yield self._event("function_call_arguments.delta", delta=item["arguments"], **at)
                yield self._event("function_call_arguments.done", name=item["name"], arguments=item["arguments"], **at)
            else:
                yield self._event("output_item.added", output_index=index, item=item)
            yield self._event("output_item.done", output_index=index, item=item)
        yield self._event(response["status"], response=response)
