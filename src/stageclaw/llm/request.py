"""A request as its provider needs it. docs/providers.md gives the reason for each change."""

import re
from dataclasses import dataclass
from typing import Any

from stageclaw.llm.catalog import listing, provider_of
from stageclaw.llm.keys import api_key
from stageclaw.llm.schemas import converted_calls, with_pairs
from stageclaw.workspace.settings import ModelSettings

Message = dict[str, Any]

CALL_SECONDS = 600
UNSTREAMED_TOKENS = 21_000  # what Anthropic expects a model to write in ten minutes, after which it asks for a stream
OLLAMA_CONTEXT = 32_768
_UNLISTED_CAP = 8192
_CACHE = {"cache_control": {"type": "ephemeral"}}
OPENAI_MODEL = re.compile(r"responses/|gpt-(?!oss)|codex|(^|/)o\d|^azure")


@dataclass
class ServerTraits:
    """What this run has found out about the server behind a model."""

    streams: bool = True
    slow: bool = False  # a reply has outlasted its connection or our cap, so all are streamed
    chat_only: bool = False  # it does not serve the Responses API
    picky: bool = False  # the model does not take all of an outside agent's parameters


def is_gemini(model: str) -> bool:
    return "gemini" in model.lower()


def may_use_responses(settings: ModelSettings, options: dict[str, Any]) -> bool:
    """Whether LiteLLM may choose the Responses API by itself, at a server that need not have it."""
    model = settings.model or ""
    reasons = "reasoning_effort" in options | settings.params or listing(model).get("mode") == "responses"
    return bool(reasons and settings.api_base and provider_of(model) == "openai" and "responses/" not in model)


def stated_cap(options: dict[str, Any]) -> int:
    cap = options.get("max_tokens") or options.get("max_completion_tokens")
    return cap if isinstance(cap, int) else 0


def should_stream(settings: ModelSettings, server: ServerTraits, options: dict[str, Any]) -> bool:
    """Only a reply that may be long is streamed: a stream costs more CPU, and LiteLLM keeps less of its ending."""
    if not server.streams:
        return False
    if "stream" in settings.params:
        return bool(settings.params["stream"])
    given = options | settings.params
    switches = given | (given.get("extra_body") or {})
    thinking = switches.get("thinking")
    reasons = (
        given.get("reasoning_effort") not in (None, "none", "disable", "minimal", "low")
        or (isinstance(thinking, dict) and thinking.get("type") != "disabled")
        or switches.get("enable_thinking")
    )
    return bool(given.get("stream") or server.slow or reasons or stated_cap(given) > UNSTREAMED_TOKENS)


def request_for(
    settings: ModelSettings, server: ServerTraits, messages: list[Message], options: dict[str, Any], stream: bool
) -> dict[str, Any]:
    """The arguments of `litellm.acompletion`. Its own retries are off, so that there is one policy."""
    model = settings.model
    assert model, "only a model is called"
    provider, tools = provider_of(model) or "", options.get("tools") or []
    request = {"timeout": CALL_SECONDS, **options, **settings.params}
    messages = [_sent_back(message, provider, settings) for message in messages]
    if tools:
        request["tools"] = [tool | {"function": _function(tool["function"], model)} for tool in tools]
        if is_gemini(model):
            messages = [converted_calls(message, tools, to_pairs=True) for message in messages]
        if "claude" in model.lower() and provider in ("anthropic", "bedrock", "vertex_ai", "openrouter"):
            messages = _marked_for_caching(messages)
    if not stated_cap(request) and (cap := _default_cap(model, provider, stream)):
        request["max_tokens"] = cap
    if provider.startswith("ollama"):
        request.setdefault("num_ctx", OLLAMA_CONTEXT)
        request["extra_body"] = {"truncate": False, "shift": False} | (request.get("extra_body") or {})
    if server.chat_only:
        model = f"custom_openai/{model.removeprefix('openai/')}"  # which LiteLLM never sends to the Responses API
        moved = {name: request.pop(name) for name in ("reasoning_effort", "max_completion_tokens") if name in request}
        if "max_tokens" in request:
            moved["max_completion_tokens"] = request.pop("max_tokens")
        request["extra_body"] = moved | (request.get("extra_body") or {})
    if server.picky:
        request["drop_params"] = True
    if stream:
        request["stream_options"] = {"include_usage": True}
    if settings.api_base:
        request["api_base"] = settings.api_base.rstrip("/")
    if key := api_key(settings):
        request["api_key"] = key
    fixed = {"model": model, "messages": messages, "stream": stream}
    return request | fixed | {"max_retries": 0, "num_retries": 0, "no-log": True}


def _function(function: dict[str, Any], model: str) -> dict[str, Any]:
    if is_gemini(model) and isinstance(schema := function.get("parameters"), dict):
        return function | {"parameters": with_pairs(schema)}
    if function.get("strict") is None and OPENAI_MODEL.search(model):
        return function | {"strict": False}  # or the Responses API makes every optional argument required
    return function


def _sent_back(message: Message, provider: str, settings: ModelSettings) -> Message:
    """Always a copy, since LiteLLM edits messages in place."""
    message = dict(message)
    if message.get("role") != "assistant":
        return message
    if provider == "deepseek" or "deepseek.com" in (settings.api_base or ""):
        message.setdefault("reasoning_content", "")
    extras = message.get("provider_specific_fields") or {}
    if "reasoning_details" in extras:
        message["reasoning_details"] = extras["reasoning_details"]
        del message["provider_specific_fields"]
    return message


def _default_cap(model: str, provider: str, stream: bool) -> int | None:
    most = listing(model).get("max_output_tokens")
    if provider.startswith("bedrock"):
        most = most or _UNLISTED_CAP
    elif not (most and provider.startswith(("anthropic", "vertex_ai")) and "claude" in model):
        return None
    return int(most if stream else min(most, UNSTREAMED_TOKENS))


def _marked_for_caching(messages: list[Message]) -> list[Message]:
    """Claude caches only what is marked: the system prompt, and the end, which the next call starts with."""
    if any("cache_control" in part for m in messages for part in (m, *_parts(m))):
        return messages  # an outside agent has placed its own, and only four are allowed
    ends = (0, len(messages) - 1)
    return [message | _CACHE if n in ends else message for n, message in enumerate(messages)]


def _parts(message: Message) -> list[Any]:
    return content if isinstance(content := message.get("content"), list) else []
