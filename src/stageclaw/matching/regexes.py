"""The regular expressions in a task, which run on an agent's text under a cap on time and size."""

import re
from functools import lru_cache
from re import _parser  # type: ignore[attr-defined]
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import regex

SECONDS = 1.0  # of CPU, for one search
SECONDS_ONCE_SLOW = 0.005  # so that a slow pattern does not cost a second for each row of a table
MAX_SIZE = 10_000  # elements, once counted repeats are written out, as the engine does
_slow: set[str] = set()


def _size(node: Any) -> int:
    if isinstance(node, tuple) and str(node[0]).endswith("_REPEAT"):
        least, _, inner = node[1]
        return max(int(least), 1) * _size(inner)
    return max(1, sum(map(_size, node))) if isinstance(node, list | tuple | _parser.SubPattern) else 0


@lru_cache(maxsize=1024)
def compiled(pattern: str) -> "regex.Pattern[str]":
    """A pattern in the syntax of Python's `re`. Raises ValueError for one that is wrong or too large."""
    import regex

    try:
        if _size(_parser.parse(pattern)) > MAX_SIZE:
            raise ValueError("the expression repeats too much; use smaller counts, or + and *")
        return regex.compile(pattern)
    except (re.error, regex.error, RecursionError, OverflowError) as error:
        raise ValueError(str(error)) from None


def search(pattern: str, text: str) -> bool | None:
    """Whether the pattern is found in the text, or None if time ran out before that was known."""
    try:
        return bool(compiled(pattern).search(text, timeout=SECONDS_ONCE_SLOW if pattern in _slow else SECONDS))
    except (TimeoutError, MemoryError):
        _slow.add(pattern)
        return None
