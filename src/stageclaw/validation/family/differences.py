"""Where two pieces of JSON data differ."""

import json
from collections.abc import Iterator
from typing import Any


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def differences(first: Any, second: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each path with its two values. Numbers that differ only by a float's error are equal."""
    if isinstance(first, dict) and isinstance(second, dict):
        for key in dict.fromkeys([*first, *second]):
            if key in first and key in second:
                yield from differences(first[key], second[key], f"{path}.{key}".lstrip("."))
            else:
                yield f"{path}.{key}".lstrip("."), first.get(key, "(absent)"), second.get(key, "(absent)")
    elif isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        for index, pair in enumerate(zip(first, second, strict=True)):
            yield from differences(pair[0], pair[1], f"{path}[{index}]")
    elif abs(first - second) > 1e-6 if _is_number(first) and _is_number(second) else first != second:
        yield path, first, second


def short(value: Any, most: int = 300) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= most else f"{text[:most]}…"
