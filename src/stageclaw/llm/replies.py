"""Reading the text that a model or its provider sent."""

import json
import re
from typing import Any

_THINKING = re.compile(r"\A\s*<(think|thinking)>.*?</\1>", re.DOTALL)
_END_OF_THINKING = re.compile(r"</(?:think|thinking|thought|seed:think)>|\[/THINK\]|◁/think▷")
_UNFINISHED_THINKING = re.compile(r"\A\s*<(think|thinking|thought|seed:think)>.*", re.DOTALL)
_DECODER = json.JSONDecoder(strict=False)


def without_thinking(reply: str) -> str:
    return _THINKING.sub("", reply)


def spoken(reply: str) -> str:
    """What a model says to the user. Some chat templates open the thinking themselves, so only its end is marked."""
    parts = _END_OF_THINKING.split(reply)
    return _UNFINISHED_THINKING.sub("", parts[-1].lstrip() if parts[1:] else reply)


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


def text_of(content: Any) -> str:
    """The text in a message's content, which may be a list of parts."""
    if isinstance(content, list):
        return "\n".join(str(part.get("text", "")) for part in content if isinstance(part, dict))
    return str(content or "")
