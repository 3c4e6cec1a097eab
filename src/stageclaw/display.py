"""Text for people to read."""

import re
from collections.abc import Iterable

# Control characters start escape codes; the bidirectional ones reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text from a user or a model, with whatever a terminal would obey spelt out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def printable_lines(lines: Iterable[str]) -> str:
    """Each stays one line, so that quoted text cannot pass for a line of ours."""
    return "\n".join(printable(" ".join(line.splitlines())) for line in lines)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
