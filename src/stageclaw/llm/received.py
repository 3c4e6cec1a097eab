"""What LiteLLM returned, as plain data: the message, why it ended, and what it used."""

import json
import re
import uuid
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from stageclaw.store.records import Usage
from stageclaw.textfile import well_formed

Message = dict[str, Any]

# A reply ends as in chat completions (stop, tool_calls, length, content_filter), or in one of these ways.
CONTEXT_FULL = "context"
BROKEN_OFF = "outage"
# LiteLLM reports each of these as `stop` or `length`.
_NATIVE_ENDINGS = {
    "model_context_window_exceeded": CONTEXT_FULL,
    "model_length": CONTEXT_FULL,
    **dict.fromkeys(("insufficient_system_resource", "network_error", "error", "ERROR", "abort"), BROKEN_OFF),
    **dict.fromkeys(("MALFORMED_RESPONSE", "MISSING_THOUGHT_SIGNATURE"), BROKEN_OFF),
}
# Gemini, Groq and Ollama withhold a call that they cannot parse, and send an error in its place.
WITHHELD_CALL = re.compile(
    r"MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL|tool_use_failed|Failed to call a function"
    r"|[Tt]ool call validation failed|error parsing tool call"
)


class Received(NamedTuple):
    message: Message | None  # None where the provider sent a success with nothing in it
    finish_reason: str
    usage: Usage | None
    usd: float | None = None  # what the provider says that it charged


def is_empty(message: Message) -> bool:
    return not (message.get("content") or message.get("tool_calls"))


def read(response: Any, body: Any, usage: Usage | None, tools: Iterable[Any]) -> Received:
    """`body` is the provider's own JSON text, where LiteLLM showed it."""
    if not response.choices:
        return Received(None, "", usage)
    choice = response.choices[0]
    message, ending = _message(choice), choice.finish_reason or "stop"
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    if ending == "length" and not native:
        sent = _parsed(body)
        native = sent.get("stop_reason") or sent.get("stopReason")
    if WITHHELD_CALL.fullmatch(str(native)) and "tool_calls" not in message:
        return withheld_call(str(native), body, tools)._replace(usage=usage)
    ending = _NATIVE_ENDINGS.get(str(native), ending)
    if ending == "stop" and is_empty(message) and usage and usage.output_tokens == 0:
        return Received(None, "", usage)  # the model wrote no token, so it did not choose to say nothing
    return Received(message, ending, usage)


def usage_of(usage: Any, total: int | None = None) -> Usage | None:
    """LiteLLM fills in zeros where the provider said nothing, and no real call has no input."""
    if usage is None or not usage.prompt_tokens:
        return None
    given, made = usage.prompt_tokens_details, usage.completion_tokens_details
    written = getattr(given, "cache_creation_tokens", 0) or getattr(given, "cache_write_tokens", 0)
    output, reasoning = usage.completion_tokens or 0, getattr(made, "reasoning_tokens", 0) or 0
    # Some providers count thinking in the total alone, and bill it as output.
    unlisted = max(0, (total or usage.total_tokens or 0) - usage.prompt_tokens - output)
    return Usage(
        input_tokens=usage.prompt_tokens,
        output_tokens=output + unlisted,
        cached_tokens=getattr(given, "cached_tokens", 0) or 0,
        cache_write_tokens=written or getattr(usage, "cache_creation_input_tokens", 0) or 0,
        reasoning_tokens=max(reasoning, unlisted),
    )


def charged(usage: Any) -> float | None:
    """OpenRouter's own figure. With the user's own key at the provider, that provider's bill comes on top."""
    if not isinstance(cost := getattr(usage, "cost", None), int | float):
        return None
    details = getattr(usage, "cost_details", None) or {}
    return float(cost + ((details.get("upstream_inference_cost") or 0) if getattr(usage, "is_byok", False) else 0))


def withheld_call(said: str, body: Any, tools: Iterable[Any]) -> Received:
    """The model's slip, as a call whose arguments are no JSON."""
    usage: Usage | None = None if "_CALL" in said else Usage()  # Gemini alone bills it
    with suppress(TypeError, LookupError):
        sent = _parsed(body)
        said, tokens = sent["candidates"][0].get("finishMessage", said), sent["usageMetadata"]
        usage = Usage(
            input_tokens=tokens["promptTokenCount"],
            output_tokens=tokens.get("candidatesTokenCount", 0) + tokens.get("thoughtsTokenCount", 0),
            cached_tokens=tokens.get("cachedContentTokenCount", 0),
            reasoning_tokens=tokens.get("thoughtsTokenCount", 0),
        )
    # Any tool's name will do where the provider does not say which: the call is malformed, and runs nothing.
    names = [tool["function"].get("name", "") for tool in tools] or ["unreadable"]
    name = next((name for name in names if name in said), names[0])
    function = {"name": name, "arguments": well_formed(f"Withheld by the provider: {said[:2000]}")}
    call = {"id": f"call_{uuid.uuid4().hex[:24]}", "type": "function", "function": function}
    return Received({"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls", usage)


def _parsed(body: Any) -> dict[str, Any]:
    with suppress(TypeError, ValueError):
        return dict(body if isinstance(body, dict) else json.loads(body))
    return {}


def _message(choice: Any) -> Message:
    """The assistant's message without its empty parts. A refusal is what the model said."""
    parts = choice.message.model_dump(exclude_none=True, warnings=False)
    extras = {name: value for name, value in parts.get("provider_specific_fields", {}).items() if value}
    refusal = parts.pop("refusal", None) or extras.pop("refusal", None)
    parts |= {"provider_specific_fields": extras, "content": parts.get("content") or refusal}
    kept = {name: value for name, value in parts.items() if value}
    return well_formed({"content": None} | kept | {"role": "assistant"})
