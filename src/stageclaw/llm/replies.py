"""Reading the text that a model or its provider sent."""

import json
import re
from typing import Any

_THINKING = re.compile(r"\A\s*<(think|thinking)>.*?</\1>", re.DOTALL)
_DECODER = json.JSONDecoder(strict=False)


def without_thinking(reply: str) -> str:
    return _THINKING.sub("", reply)


def object_in(text: str, *keys: str) -> dict[str, Any] | None:
    """The first whole JSON object in a text that has one of the keys. Nothing is repaired: half a call is no call."""
    for start in (at for at, letter in enumerate(text) if letter == "{"):
        try:
            value, _ = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            continue
        if any(key in value for key in keys):
            return dict(value)
    return None
