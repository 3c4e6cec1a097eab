"""What calls cost. It is worked out from stored tokens whenever it is needed, and unknown is None, never 0."""

import re
from functools import cache
from typing import Any, NamedTuple

from stageclaw.llm.catalog import listing, provider_of
from stageclaw.store.records import ModelCall, Rollout
from stageclaw.workspace.settings import ModelSettings, Price

UNPRICED_FIX = "Give it a `price: {input: ..., output: ...}` in US dollars per million tokens."
_THRESHOLD = re.compile(r"input_cost_per_token_above_(\d+)k_tokens")


class _Rates(NamedTuple):
    """US dollars for one token."""

    input: float
    output: float
    cached: float
    cache_write: float
    reasoning: float


# The rates that hold for a whole call once its input is above a number of tokens, in rising order.
_Tiers = list[tuple[float, _Rates]]


def _rates(entry: dict[str, Any], *suffixes: str) -> _Rates | None:
    def rate(name: str, otherwise: Any = None) -> Any:
        return next((entry[name + end] for end in (*suffixes, "") if entry.get(name + end) is not None), otherwise)

    plain, output = rate("input_cost_per_token"), rate("output_cost_per_token")
    if plain is None or output is None:
        return None
    cached = rate("cache_read_input_token_cost", rate("input_cost_per_token_cache_hit", plain))
    written = rate("cache_creation_input_token_cost") or plain
    return _Rates(plain, output, cached, written, rate("output_cost_per_reasoning_token") or output)


@cache
def _listed_tiers(model: str, service: str) -> _Tiers:
    entry = listing(model)
    if ranges := entry.get("tiered_pricing"):
        tiers = [(tier.get("range", [0])[0], _rates(entry | tier)) for tier in ranges]
    else:
        tiers = [(0, _rates(entry, service))]
        for match in filter(None, map(_THRESHOLD.fullmatch, entry)):
            above = f"_above_{match[1]}k_tokens"
            tiers.append((int(match[1]) * 1000, _rates(entry, above + service, above, service)))
    return sorted((floor, rates) for floor, rates in tiers if rates)


def _own_rates(price: Price) -> _Rates:
    cached, written = (price.input if rate is None else rate for rate in (price.cached, price.cache_write))
    return _Rates(*(rate / 1e6 for rate in (price.input, price.output, cached, written, price.output)))


def _tiers(model: str, settings: ModelSettings | None) -> _Tiers:
    if settings is None or settings.model != model:
        return _listed_tiers(model, "")
    if settings.price:
        return [(0, _own_rates(settings.price))]
    return _listed_tiers(model, f"_{tier}" if (tier := settings.params.get("service_tier")) else "")


def is_priced(settings: ModelSettings) -> bool:
    return bool(settings.model and (_tiers(settings.model, settings) or provider_of(settings.model) == "openrouter"))


def cost_usd(call: ModelCall, settings: ModelSettings | None = None) -> float | None:
    """One call's cost: at the `price` of the settings for this model, or else as charged, or else as listed."""
    if call.usd is not None and not (settings and settings.model == call.model and settings.price):
        return call.usd
    if (usage := call.usage) is None or not (tiers := _tiers(call.model, settings)):
        return None
    rates = next((rates for floor, rates in reversed(tiers) if usage.input_tokens > floor), tiers[0][1])
    plain = max(0, usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens)
    spoken = max(0, usage.output_tokens - usage.reasoning_tokens)
    tokens = (plain, spoken, usage.cached_tokens, usage.cache_write_tokens, usage.reasoning_tokens)
    return round(sum(count * rate for count, rate in zip(tokens, rates, strict=True)), 12)


def rollout_cost(rollout: Rollout, settings: ModelSettings | None = None) -> float | None:
    """Unknown unless every call was seen and priced. A script costs 0."""
    costs = [cost_usd(call, settings) for call in rollout.model_calls]
    if rollout.kind == "replay" or not rollout.metered or None in costs:
        return None
    return round(sum(cost or 0.0 for cost in costs), 12)
