"""OpenAI's chat completions."""

import time
import uuid
from collections.abc import Iterator
from functools import cached_property

from stageclaw.agents.outside.apis.base import Exchange, Json, hosted, objects
from stageclaw.store.records import Reply, Usage

_OPTIONS = (
    *("tools", "tool_choice", "parallel_tool_calls", "response_format", "reasoning_effort", "stop", "seed"),
    *("temperature", "top_p", "max_tokens", "max_completion_tokens", "presence_penalty", "frequency_penalty"),
)


def _usage(usage: Usage) -> Json:
    return {
        "prompt_tokens": usage.input_tokens,
        "completion_tokens": usage.output_tokens,
        "total_tokens": usage.input_tokens + usage.output_tokens,
        "prompt_tokens_details": {"cached_tokens": usage.cached_tokens},
        "completion_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
    }


class ChatCompletions(Exchange):
    def read(self) -> tuple[list[Json], Json]:
        for tool in objects(self.body.get("tools") or [], "tools"):
            if tool.get("type") != "function" or not isinstance(tool.get("function"), dict):
                raise hosted(tool)
        if self.body.get("n") not in (None, 1):
            raise ValueError("`n` must be 1")
        messages = objects(self.body.get("messages"), "messages")
        for message in messages:
            objects(message.get("tool_calls") or [], "tool_calls")
        return messages, {name: self.body.get(name) for name in _OPTIONS}

    @cached_property
    def _head(self) -> Json:
        return {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": self.model}

    def whole(self, reply: Reply) -> Json:
        choice = {"index": 0, "message": reply.message, "finish_reason": reply.finish_reason}
        usage = {"usage": _usage(reply.call.usage)} if reply.call.usage else {}
        return self._head | {"object": "chat.completion", "choices": [choice], **usage}

    def _chunk(self, delta: Json, finish_reason: str | None = None) -> Json:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return self._head | {"object": "chat.completion.chunk", "choices": [choice]}

    def opening(self) -> Iterator[Json]:
        yield self._chunk({"role": "assistant"})

    def text(self, piece: str) -> Iterator[Json]:
        yield self._chunk({"content": piece})

    def closing(self, reply: Reply) -> Iterator[Json | str]:
        delta = {name: value for name, value in reply.message.items() if name != "role"}
        delta["content"] = self.unsent(reply) or None
        if calls := delta.get("tool_calls"):
            delta["tool_calls"] = [call | {"index": index} for index, call in enumerate(calls)]
        yield self._chunk(delta)
        yield self._chunk({}, reply.finish_reason)
        asked = self.body.get("stream_options")
        if reply.call.usage and isinstance(asked, dict) and asked.get("include_usage"):
            yield self._chunk({}) | {"choices": [], "usage": _usage(reply.call.usage)}
        yield "[DONE]"
