"""LiteLLM's list of models, read from its package as a file: importing LiteLLM takes seconds."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any


@cache
def _catalog() -> dict[str, dict[str, Any]]:
    spec = find_spec("litellm")
    assert spec and spec.origin, "LiteLLM is a dependency"
    return dict(json.loads(Path(spec.origin).with_name("model_prices_and_context_window_backup.json").read_bytes()))


def listing(model: str) -> dict[str, Any]:
    """A model's entry, or an empty one. A name that is merely like a listed one is not listed."""
    model = model.replace("/responses/", "/", 1)
    if model in _catalog():
        return _catalog()[model]
    provider, _, name = model.partition("/")
    entry = _catalog().get(name, {})
    return entry if str(entry.get("litellm_provider")).startswith(provider) else {}


def provider_of(model: str) -> str | None:
    return model.partition("/")[0] if "/" in model else listing(model).get("litellm_provider")
