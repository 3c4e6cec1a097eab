"""Anthropic's Messages API."""

import json
import uuid
from collections.abc import Iterator
from functools import cached_property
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

_THINKING = ("thinking", "redacted_thinking")


def _blocks(content: Any) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else objects(content, "content")


def _part(block: Json) -> Json:
    if block["type"] == "text":
        return {"type": "text", "text": block["text"]}
    if block["type"] not in ("image", "document"):
        raise ValueError(f"a block of the type `{block['type']}` cannot be forwarded")
    source = block["source"]
    if source["type"] == "text":
        return {"type": "text", "text": source["data"]}
    url = source["url"] if source["type"] == "url" else f"data:{source['media_type']};base64,{source['data']}"
    if block["type"] == "image":
        return {"type": "image_url", "image_url": {"url": url}}
    return {"type": "file", "file": {"file_data": url}}


def _content(content: Any) -> str | list[Json]:
    return content_of([_part(block) for block in _blocks(content)])


def _messages(message: Json) -> Iterator[Json]:
    """Thinking is left out, since the meter puts back the model's own."""
    blocks = [block for block in _blocks(message["content"]) if block["type"] not in _THINKING]
    said = [block for block in blocks if block["type"] not in ("tool_use", "tool_result")]
    for result in (block for block in blocks if block["type"] == "tool_result"):
        yield {"role": "tool", "tool_call_id": result["tool_use_id"], "content": _content(result.get("content") or "")}
    if calls := [tool_call(b["id"], b["name"], json.dumps(b["input"])) for b in blocks if b["type"] == "tool_use"]:
        yield {"role": "assistant", "content": _content(said) or None, "tool_calls": calls}
    elif said:
        yield {"role": message["role"], "content": _content(said)}


def _tool(tool: Json) -> Json:
    if "input_schema" not in tool:
        raise hosted(tool)
    return function_tool(tool, tool["input_schema"])


def _usage(usage: Usage | None) -> Json:
    usage = usage or Usage()
    return {
        "input_tokens": max(0, usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens),
        "cache_read_input_tokens": usage.cached_tokens,
        "cache_creation_input_tokens": usage.cache_write_tokens,
        "output_tokens": usage.output_tokens,
    }


class Messages(Exchange):
    def read(self) -> tuple[list[Json], Json]:
        body, choice = self.body, self.body.get("tool_choice") or {"type": "auto"}
        system = [{"role": "system", "content": _content(body["system"])}] if body.get("system") else []
        named = {"type": "function", "function": {"name": choice.get("name")}}
        options = {
            **{name: body.get(name) for name in ("max_tokens", "temperature", "top_p")},
            "stop": body.get("stop_sequences"),
            "tools": [_tool(tool) for tool in objects(body.get("tools") or [], "tools")],
            "tool_choice": {"auto": "auto", "none": "none", "any": "required", "tool": named}[choice["type"]],
            "parallel_tool_calls": not choice.get("disable_parallel_tool_use"),
        }
        thinking, output = body.get("thinking") or {}, body.get("output_config") or {}
        if format := output.get("format"):
            schema = {"name": "reply", "schema": format["schema"]}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        if "claude" in self.model.lower():
            options |= {"thinking": thinking or None, "top_k": body.get("top_k")}
            options["output_config"] = {"effort": output["effort"]} if output.get("effort") else None
        elif thinking.get("type") in ("enabled", "adaptive"):
            options["reasoning_effort"] = "high" if output.get("effort") == "max" else output.get("effort", "medium")
        return [*system, *(m for given in objects(body["messages"], "messages") for m in _messages(given))], options

    @cached_property
    def _head(self) -> Json:
        return {"id": f"msg_{uuid.uuid4().hex}", "type": "message", "role": "assistant", "model": self.model}

    def whole(self, reply: Reply) -> Json:
        thinking = () if self.sent else reply.message.get("thinking_blocks", ())
        fields = ("type", "thinking", "signature", "data")
        content = [{name: block[name] for name in fields if name in block} for block in thinking]
        calls = reply.message.get("tool_calls", ())
        if (text := self.sent + self.unsent(reply)) or not calls:
            content.append({"type": "text", "text": text})
        for call in calls:
            name = call["function"].get("name", "")
            content.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments_of(call)})
        reason = "max_tokens" if reply.finish_reason == "length" else "tool_use" if calls else "end_turn"
        ending = {"stop_reason": reason, "stop_sequence": None, "usage": _usage(reply.call.usage)}
        return self._head | {"content": content, **ending}

    def opening(self) -> Iterator[Json]:
        empty: Json = {"content": [], "stop_reason": None, "stop_sequence": None, "usage": _usage(None)}
        yield {"type": "message_start", "message": self._head | empty}

    def text(self, piece: str, index: int = 0) -> Iterator[Json]:
        if not self.sent:
            yield {"type": "content_block_start", "index": index, "content_block": {"type": "text", "text": ""}}
        if piece:
            yield {"type": "content_block_delta", "index": index, "delta": {"type": "text_delta", "text": piece}}

    def closing(self, reply: Reply) -> Iterator[Json | str]:
        message = self.whole(reply)
        for index, block in enumerate(message["content"]):
            if block["type"] == "text":
                yield from self.text(self.unsent(reply), index)
            else:
                empty: Json = {name: "" for name in ("thinking", "signature") if name in block}
                deltas = [{"type": f"{name}_delta", name: block[name]} for name in empty]
                if block["type"] == "tool_use":
                    empty["input"] = {}
                    deltas.append({"type": "input_json_delta", "partial_json": json.dumps(block["input"])})
                yield {"type": "content_block_start", "index": index, "content_block": block | empty}
                yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
            yield {"type": "content_block_stop", "index": index}
        delta = {"stop_reason": message["stop_reason"], "stop_sequence": None}
        yield {"type": "message_delta", "delta": delta, "usage": message["usage"]}
        yield {"type": "message_stop"}
