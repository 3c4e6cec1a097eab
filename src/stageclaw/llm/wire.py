"""One request through LiteLLM's public API. Only this module imports LiteLLM."""

import gc
import json
import logging
import os
import warnings
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any

from stageclaw.llm.catalog import listing, provider_of
from stageclaw.llm.failures import said_by
from stageclaw.llm.received import WITHHELD_CALL, Received, charged, read, usage_of, withheld_call
from stageclaw.llm.request import OPENAI_MODEL, Message, ServerTraits, is_gemini, request_for, should_stream
from stageclaw.llm.schemas import converted_calls
from stageclaw.workspace.settings import ModelSettings

_ENVIRONMENT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # or it fetches a price list at import
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",  # or it loads any .env file that it finds
    "EXPERIMENTAL_OPENAI_BASE_LLM_HTTP_HANDLER": "True",  # OpenAI's SDK takes more CPU than all the rest of a call
}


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


@cache
def _introduce(model: str) -> None:
    """LiteLLM prices each reply, and searching its list for a model that is not there takes 40% of a call's CPU.

    The price given here is never read: StageClaw works out costs itself.
    """
    if provider_of(model) in ("openai", "hosted_vllm") and not listing(model) and not OPENAI_MODEL.search(model):
        entry = {"litellm_provider": provider_of(model), "mode": "chat", "input_cost_per_token": 1e-12}
        litellm().register_model({model: entry | {"output_cost_per_token": 1e-12}}, add_to_provider_model_sets=False)


async def send(
    settings: ModelSettings,
    server: ServerTraits,
    messages: list[Message],
    options: dict[str, Any],
    on_text: Callable[[str], None] | None = None,
) -> Received:
    """One try. `on_text` gets the reply's text as it comes, if the reply is streamed."""
    stream, tools = should_stream(settings, server, options), options.get("tools") or ()
    request, shown = request_for(settings, server, messages, options, stream), {}

    _introduce(request["model"])

    def note(details: dict[str, Any]) -> None:
        shown["body"] = details.get("original_response")

    try:
        response = await litellm().acompletion(**request, logger_fn=note)
        response, reported = await _gathered(response, on_text) if stream else (response, response.get("usage"))
    except Exception as error:
        if not (tools and WITHHELD_CALL.search(str(error))):
            raise
        return withheld_call(said_by(error, settings), shown.get("body"), tools)
    if response is None:
        return Received(None, "", None)
    usage = usage_of(response.get("usage"), reported.total_tokens) if reported else None
    received = read(response, shown.get("body"), usage, tools)
    if received.message and is_gemini(request["model"]):
        received = received._replace(message=converted_calls(received.message, tools, to_pairs=False))
    return received._replace(usd=charged(reported)) if provider_of(request["model"]) == "openrouter" else received


async def _gathered(stream: Any, on_text: Callable[[str], None] | None) -> tuple[Any, Any]:
    """A stream as one response, and the last usage that the provider sent: LiteLLM guesses one if there was none."""
    chunks: list[Any] = []
    details: list[dict[str, Any]] = []
    try:
        async for chunk in stream:
            chunks.append(chunk)
            for choice in chunk.choices[:1]:
                details += getattr(choice.delta, "reasoning_details", None) or ()
                if on_text and choice.delta.content:
                    on_text(choice.delta.content)
    finally:
        await stream.aclose()
    response = litellm().stream_chunk_builder(chunks)
    if details and response and response.choices:
        message = response.choices[0].message
        extras = getattr(message, "provider_specific_fields", None) or {}
        message.provider_specific_fields = extras | {"reasoning_details": _joined(details)}
    usages = (getattr(chunk, "usage", None) for chunk in reversed(stream.chunks))
    return response, next((usage for usage in usages if usage and usage.total_tokens), None)


def _joined(details: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """OpenRouter streams a block of reasoning in pieces, and must get it back whole."""
    whole: list[dict[str, Any]] = []
    for piece in details:
        field = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(piece.get("type", ""))
        if field and whole and all(whole[-1].get(name) == piece.get(name) for name in ("type", "index")):
            text = (whole[-1].get(field) or "") + (piece.get(field) or "")
            whole[-1] |= {name: value for name, value in piece.items() if value} | {field: text}
        else:
            whole.append(dict(piece))
    return whole


def estimated_tokens(messages: list[Message], tools: Any = None) -> int:
    """By the tokenizer that ships with LiteLLM, whatever the model: no call is made."""
    return int(litellm().token_counter(text=json.dumps([messages, tools or []], ensure_ascii=False)))
