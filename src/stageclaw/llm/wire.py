"""One request through LiteLLM, and its reply as plain data. Only this module imports LiteLLM."""

import gc
import inspect
import json
import logging
import os
import uuid
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple

from stageclaw.llm.catalog import provider_of
from stageclaw.llm.keys import api_key
from stageclaw.store.records import Usage
from stageclaw.textfile import well_formed
from stageclaw.workspace.settings import ModelSettings

Message = dict[str, Any]

_ENVIRONMENT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # or it fetches a price list at import
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",  # or it loads any .env file that it finds
    "EXPERIMENTAL_OPENAI_BASE_LLM_HTTP_HANDLER": "True",  # OpenAI's SDK takes more CPU than all the rest of a call
}
_CACHE = {"cache_control": {"type": "ephemeral"}}
_CALL_SECONDS = 600


class Received(NamedTuple):
    message: Message | None  # None where the provider sent a success with nothing in it
    finish_reason: str
    usage: Usage | None


@cache
def litellm() -> ModuleType:
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    collecting = gc.isenabled()
    gc.disable()
    try:
        import litellm as module
    finally:
        # Its million objects live for good, and every full collection would walk them.
        gc.freeze()
        if collecting:
            gc.enable()
    module.suppress_debug_info = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)  # its lines can quote a request, key and all
    warnings.filterwarnings("ignore", ".*`ReadOnly` qualifier|Pydantic serializer warnings")  # about its own types
    warnings.filterwarnings("ignore", r"coroutine '\w+\.a(sync_)?completion\w*' was never awaited")  # after Ctrl-C
    return module


def _asks_for_caching(model: str) -> bool:
    """Claude caches only what is marked. Other providers cache unasked."""
    return "claude" in model.lower() and provider_of(model) in ("anthropic", "bedrock", "vertex_ai", "openrouter")


def _marked_for_caching(messages: list[Message]) -> list[Message]:
    """Marks the system prompt, which all rollouts of a task share, and the end, which the next call starts with."""
    if any("cache_control" in part for m in messages for part in (m, *_parts(m))):
        return messages  # an outside agent has placed its own, and only four are allowed
    ends = (0, len(messages) - 1)
    return [message | _CACHE if n in ends else message for n, message in enumerate(messages)]


def _parts(message: Message) -> list[Any]:
    return content if isinstance(content := message.get("content"), list) else []


async def send(settings: ModelSettings, messages: list[Message], options: dict[str, Any]) -> Received:
    """One try. LiteLLM's own retries are off, so that there is one policy."""
    assert settings.model, "only a model is called"
    messages = [dict(message) for message in messages]  # LiteLLM edits them in place
    if options.get("tools") and _asks_for_caching(settings.model):
        messages = _marked_for_caching(messages)
    request = {"timeout": _CALL_SECONDS, **options, **settings.params}
    request |= {"model": settings.model, "messages": messages, "stream": False}
    request |= {"max_retries": 0, "num_retries": 0, "no-log": True}
    if settings.api_base:
        request["api_base"] = settings.api_base.rstrip("/")
    if key := api_key(settings):
        request["api_key"] = key
    complete, log = _bare_completion(settings.model, messages)
    try:
        response = await complete(**request, litellm_logging_obj=log, litellm_call_id=log.litellm_call_id)
    except Exception as error:
        if "finished with MALFORMED_FUNCTION_CALL" not in str(error):
            raise
        return _broken_gemini_call(log.model_call_details.get("original_response"), options.get("tools", ()))
    if not response.choices:
        return Received(None, "", _usage(response))
    return Received(_message(response.choices[0]), response.choices[0].finish_reason or "stop", _usage(response))


def _bare_completion(model: str, messages: list[Message]) -> tuple[Callable[..., Any], Any]:
    """`acompletion` without its decorator, and the log object which that would have made.

    The decorator caches, retries, prices and reports each call. We want none of that, and it takes most of the CPU.
    """
    module = litellm()
    from litellm.litellm_core_utils.litellm_logging import Logging

    log = Logging(model, messages, False, "acompletion", datetime.now(), uuid.uuid4().hex, "")
    return inspect.unwrap(module.acompletion), log


def _broken_gemini_call(body: Any, tools: Iterable[Any]) -> Received:
    """Gemini withholds a call that it cannot parse, and LiteLLM calls that an outage. It is the model's slip."""
    text, usage = "Malformed function call", None
    with suppress(TypeError, ValueError, LookupError):
        sent = json.loads(body)
        text, tokens = sent["candidates"][0].get("finishMessage", text), sent["usageMetadata"]
        usage = Usage(
            input_tokens=tokens["promptTokenCount"],
            output_tokens=tokens.get("candidatesTokenCount", 0) + tokens.get("thoughtsTokenCount", 0),
            cached_tokens=tokens.get("cachedContentTokenCount", 0),
            reasoning_tokens=tokens.get("thoughtsTokenCount", 0),
        )
    names = (tool.get("function", {}).get("name", "") for tool in tools)
    function = {"name": next((name for name in names if name in text), "unreadable"), "arguments": well_formed(text)}
    call = {"id": f"call_{uuid.uuid4().hex[:24]}", "type": "function", "function": function}
    return Received({"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls", usage)


def _usage(response: Any) -> Usage | None:
    """LiteLLM fills in zeros where the provider said nothing, and no real call has no input."""
    usage = getattr(response, "usage", None)
    if usage is None or not usage.prompt_tokens:
        return None
    given, made = usage.prompt_tokens_details, usage.completion_tokens_details
    written = getattr(given, "cache_creation_tokens", 0) or getattr(given, "cache_write_tokens", 0)
    return Usage(
        input_tokens=usage.prompt_tokens,
        output_tokens=usage.completion_tokens or 0,
        cached_tokens=getattr(given, "cached_tokens", 0) or 0,
        cache_write_tokens=written or getattr(usage, "cache_creation_input_tokens", 0) or 0,
        reasoning_tokens=getattr(made, "reasoning_tokens", 0) or 0,
    )


def _message(choice: Any) -> Message:
    """The assistant's message without its empty parts."""
    parts = choice.message.model_dump(exclude_none=True, warnings=False)
    extras = parts.get("provider_specific_fields", {})
    parts["provider_specific_fields"] = {name: value for name, value in extras.items() if value}
    message = {"content": None} | {name: value for name, value in parts.items() if value} | {"role": "assistant"}
    return well_formed(message)
