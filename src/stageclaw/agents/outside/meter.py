"""The chat-completions endpoint that an outside agent is pointed at. It forwards to the agent's model, and counts."""

import asyncio
import json
import time
import uuid
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from stageclaw.agents.attempt import Attempt
from stageclaw.agents.outside.endpoint import refusal
from stageclaw.agents.outside.referee import Referee
from stageclaw.llm.errors import LimitReached
from stageclaw.store.records import Reply, StopReason, Usage
from stageclaw.textfile import well_formed

REQUEST_BYTES = 32_000_000
# Nothing else goes on: LiteLLM also takes an address and a key as options, and would send ours wherever it was told.
_OPTIONS = (
    *("tools", "tool_choice", "parallel_tool_calls", "response_format", "reasoning_effort", "stop", "seed"),
    *("temperature", "top_p", "max_tokens", "max_completion_tokens", "presence_penalty", "frequency_penalty"),
)


def _objects(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _parsed(data: bytes) -> dict[str, Any]:
    """A request's body, or a ValueError that says what is wrong with it."""
    body = well_formed(json.loads(data))
    if not (isinstance(body, dict) and body.get("messages") and _objects(body["messages"])):
        raise ValueError("`messages` must be a list of messages")
    if not (_objects(tools := body.get("tools") or []) and all(tool.get("type") == "function" for tool in tools)):
        raise ValueError("`tools` must be a list of function tools")
    if body.get("n") not in (None, 1):
        raise ValueError("`n` must be 1")
    return body


def _usage(usage: Usage) -> dict[str, Any]:
    return {
        "prompt_tokens": usage.input_tokens,
        "completion_tokens": usage.output_tokens,
        "total_tokens": usage.input_tokens + usage.output_tokens,
        "prompt_tokens_details": {"cached_tokens": usage.cached_tokens},
        "completion_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
    }


def _response(reply: Reply, body: dict[str, Any]) -> Response:
    """A stream is made from the whole reply, which is journaled before the agent can act on any of it."""
    head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": reply.call.model}
    usage = {"usage": _usage(reply.call.usage)} if reply.call.usage else {}
    if not body.get("stream"):
        choice = {"index": 0, "message": reply.message, "finish_reason": reply.finish_reason}
        return JSONResponse(head | {"object": "chat.completion", "choices": [choice], **usage})
    delta = dict(reply.message)
    if calls := delta.get("tool_calls"):
        delta["tool_calls"] = [call | {"index": index} for index, call in enumerate(calls)]
    chunks: list[dict[str, Any]] = [
        {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": reply.finish_reason}]},
    ]
    if usage and isinstance(asked := body.get("stream_options"), dict) and asked.get("include_usage"):
        chunks.append({"choices": [], **usage})
    events = [json.dumps(head | {"object": "chat.completion.chunk", **chunk}) for chunk in chunks]
    return Response("".join(f"data: {event}\n\n" for event in [*events, "[DONE]"]), media_type="text/event-stream")


class Meter:
    """Calls go out one at a time, so that no burst of them can pass a limit."""

    def __init__(self, attempt: Attempt, referee: Referee) -> None:
        self.messages: list[dict[str, Any]] = []  # the last conversation, with its reply
        self.overflowed = False  # the last request was too long for the model
        self._attempt, self._referee = attempt, referee
        self._queue = asyncio.Lock()
        self._calling: asyncio.Task[Response] | None = None

    def routes(self) -> list[Route]:
        return [
            Route("/v1/chat/completions", self._complete, methods=["POST"]),
            Route("/v1/models", self._models),
            Route("/v1/{other:path}", self._unknown, methods=["GET", "POST"]),
        ]

    async def settle(self) -> None:
        """Wait for a call whose completer has gone. It is paid for, so it must be counted."""
        async with self._queue:
            pass

    def abandon(self) -> None:
        if self._calling:
            self._calling.cancel()

    async def _models(self, _: Request) -> Response:
        model = {"id": self._attempt.agent.model, "object": "model", "created": 0, "owned_by": "stageclaw"}
        return JSONResponse({"object": "list", "data": [model]})

    async def _unknown(self, _: Request) -> Response:
        return refusal(404, "Only /v1/chat/completions is served. Set the client to that API.", "unknown_url")

    async def _complete(self, request: Request) -> Response:
        data = bytearray()
        async for piece in request.stream():
            data += piece
            if len(data) > REQUEST_BYTES:
                return refusal(413, f"A request must be under {REQUEST_BYTES // 10**6} MB.", "request_too_large")
        try:
            body = _parsed(bytes(data))
        except (ValueError, RecursionError) as error:
            return refusal(400, f"This is no chat-completions request: {error}.", "invalid_request")
        async with self._queue:
            if self._referee.halted() or await request.is_disconnected():
                return _OVER
            self._calling = asyncio.create_task(self._forward(body))
            return await self._calling

    async def _forward(self, body: dict[str, Any]) -> Response:
        options = {name: body[name] for name in _OPTIONS if body.get(name) not in (None, [])}
        self.overflowed = False
        try:
            with self._referee.model_call():
                reply = await self._attempt.complete(body["messages"], **options)
        except LimitReached as limit:
            if limit.reason is StopReason.CONTEXT:
                # Many agents shorten their history on this error, so it is theirs to deal with.
                self.overflowed = True
                return refusal(400, "This model's maximum context length is exceeded.", "context_length_exceeded")
            self._referee.limit = limit.reason
        except Exception as error:
            self._referee.error = error
        else:
            self.messages = [*body["messages"], reply.message]
            return _response(reply, body)
        return _OVER


_OVER = refusal(403, "This episode is over.", "episode_over")
