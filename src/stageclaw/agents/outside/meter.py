"""The model endpoint that an outside agent is pointed at. It forwards to the agent's model, and counts."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterable
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from stageclaw.agents.attempt import Attempt
from stageclaw.agents.outside.apis.base import Exchange, Json
from stageclaw.agents.outside.apis.chat import ChatCompletions
from stageclaw.agents.outside.apis.messages import Messages
from stageclaw.agents.outside.apis.responses import Responses
from stageclaw.agents.outside.conversations import Conversations
from stageclaw.agents.outside.endpoint import refusal
from stageclaw.agents.outside.referee import Referee
from stageclaw.env.play import Environment
from stageclaw.llm import wire
from stageclaw.llm.errors import LimitReached
from stageclaw.llm.prices import cost_usd
from stageclaw.llm.received import CONTEXT_FULL
from stageclaw.store.records import ModelCall, Reply, StopReason, Usage
from stageclaw.textfile import well_formed

REQUEST_BYTES = 32_000_000
_GUESSED_REPLY = 4096  # tokens, until a call has shown what one costs
_APIS: dict[str, type[Exchange]] = {"chat/completions": ChatCompletions, "responses": Responses, "messages": Messages}
_OVER = refusal(403, "This episode is over.", "episode_over")
# In the words that OpenAI's and Anthropic's clients each look for.
_TOO_LONG = refusal(
    400, "prompt is too long: this model's maximum context length is exceeded.", "context_length_exceeded"
)

# What a call gives its request: pieces of text, then the reply or else a refusal.
_Piece = str | Reply | Response


class Meter:
    """Calls go out side by side, as long as those under way could not pass a limit between them."""

    def __init__(self, attempt: Attempt, referee: Referee, episode: Environment) -> None:
        self.conversations = Conversations(episode)
        self.overflow = ""  # what the provider said, if the last request was too long for the model
        self.cut_off = False  # the last reply ended at the token limit
        self._attempt, self._referee = attempt, referee
        self._calls: set[asyncio.Task[None]] = set()
        self._earlier: dict[str, Any] = {}

    def routes(self) -> list[Route]:
        return [
            *(Route(f"/v1/{path}", partial(self._complete, api), methods=["POST"]) for path, api in _APIS.items()),
            Route("/v1/messages/count_tokens", partial(self._count, Messages), methods=["POST"]),
            Route("/v1/responses/input_tokens", partial(self._count, Responses), methods=["POST"]),
            Route("/v1/models", self._models),
            Route("/v1/{other:path}", self._unknown, methods=["GET", "POST"]),
        ]

    async def settle(self) -> None:
        """Wait for calls whose agent has gone. They are paid for, so they must be counted."""
        while self._calls:
            await asyncio.wait(self._calls)

    def abandon(self) -> None:
        for call in self._calls:
            call.cancel()

    async def _models(self, _: Request) -> Response:
        model = {"id": self._attempt.agent.model, "object": "model", "created": 0, "owned_by": "stageclaw"}
        return JSONResponse({"object": "list", "data": [model], "has_more": False})

    async def _unknown(self, _: Request) -> Response:
        return refusal(404, f"Only these are served: {', '.join(f'/v1/{path}' for path in _APIS)}.", "unknown_url")

    async def _read(self, api: type[Exchange], request: Request) -> Exchange | Response:
        data = bytearray()
        async for piece in request.stream():
            data += piece
            if len(data) > REQUEST_BYTES:
                return refusal(413, f"A request must be under {REQUEST_BYTES // 10**6} MB.", "request_too_large")
        try:
            return api(well_formed(json.loads(data)), self._attempt.agent.model or "", self._earlier)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            why = error if isinstance(error, ValueError) else f"it lacks {error}" if isinstance(error, KeyError) else ""
            return refusal(
                400, f"This request cannot be read: {why or 'a part has the wrong type'}.", "invalid_request"
            )

    async def _count(self, api: type[Exchange], request: Request) -> Response:
        if isinstance(exchange := await self._read(api, request), Response):
            return exchange
        tokens = await asyncio.to_thread(wire.estimated_tokens, exchange.messages, exchange.options.get("tools"))
        return JSONResponse({"input_tokens": tokens})

    async def _complete(self, api: type[Exchange], request: Request) -> Response:
        if isinstance(exchange := await self._read(api, request), Response):
            return exchange
        while self._calls and not self._has_room(exchange):
            await asyncio.wait(self._calls, return_when=asyncio.FIRST_COMPLETED)
            if await request.is_disconnected():
                return _OVER
        if self._referee.halted():
            return _OVER
        pieces: asyncio.Queue[_Piece] = asyncio.Queue()
        self._calls.add(call := asyncio.create_task(self._forward(exchange, pieces.put_nowait)))
        call.add_done_callback(self._calls.discard)
        call.add_done_callback(lambda _: pieces.put_nowait(_OVER))
        # The status goes out with the first piece, so that a refusal before it is an HTTP error.
        if isinstance(first := await pieces.get(), Response):
            return first
        if exchange.streamed:
            return StreamingResponse(_events(exchange, first, pieces), media_type="text/event-stream")
        assert isinstance(first, Reply), "text comes only for a stream"
        return JSONResponse(exchange.whole(first))

    def _has_room(self, exchange: Exchange) -> bool:
        """Whether a call may start beside those under way. Each counts as much as the dearest so far."""
        attempt, under_way = self._attempt, len(self._calls)
        usage = Usage(input_tokens=len(json.dumps(exchange.body)) // 3, output_tokens=_GUESSED_REPLY)
        calls = attempt.model_calls or [ModelCall(model=exchange.model, usage=usage, seconds=0)]
        reserved = under_way * max(cost_usd(call, attempt.agent) or 0 for call in calls)
        return attempt.steps + under_way < attempt.limits.steps and attempt.usd + reserved < attempt.limits.usd

    async def _forward(self, exchange: Exchange, give: Callable[[_Piece], None]) -> None:
        """Tool calls reach the agent only with the whole reply, which is in the journal by then."""
        self.overflow, self.cut_off = "", False
        try:
            messages = self.conversations.restored(exchange.messages)
            with self._referee.model_call():
                on_text = give if exchange.streamed else None
                reply = await self._attempt.complete(messages, on_text=on_text, **exchange.options)
            self.conversations.add(messages, reply.message, with_tools="tools" in exchange.options)
        except LimitReached as limit:
            if limit.reason is StopReason.CONTEXT:
                # Many agents shorten their history on this error, so it is theirs to deal with.
                self.overflow = limit.detail or str(limit)
                give(_TOO_LONG)
            else:
                self._referee.limit = limit.reason
        except Exception as error:
            self._referee.error = error
        else:
            if reply.finish_reason == CONTEXT_FULL:  # which none of the three APIs has a word for
                self.overflow = "The context filled up in mid-reply."
                reply = reply.model_copy(update={"finish_reason": "length"})
            self.cut_off = reply.finish_reason == "length"
            give(reply)


async def _events(exchange: Exchange, piece: _Piece, more: "asyncio.Queue[_Piece]") -> AsyncIterator[bytes]:
    yield _encoded(exchange.opening())
    while isinstance(piece, str):
        yield _encoded(exchange.text(piece))
        exchange.sent += piece
        piece = await more.get()
    yield _encoded(exchange.closing(piece) if isinstance(piece, Reply) else [json.loads(bytes(piece.body))])


def _encoded(events: Iterable[Json | str]) -> bytes:
    lines = []
    for event in events:
        if isinstance(event, dict) and "type" in event:
            lines.append(f"event: {event['type']}\n")
        lines.append(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n")
    return "".join(lines).encode()
