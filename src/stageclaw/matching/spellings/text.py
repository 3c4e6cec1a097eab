"""The plain forms in which text is compared."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, tzinfo
from functools import lru_cache

from stageclaw.apps.base.replies import fold

_PLAIN_MARKS = str.maketrans("‘’‚ʼ´′“”„‐‑−", "''''''\"\"\"---", "\u200b\u00ad\ufeff")
_MARKS = re.compile(f"[{''.join(map(chr, _PLAIN_MARKS))}]")  # far quicker than translating a whole text
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]{1,300})(?<=\S)\1(?![\w*])")
_ZONED = re.compile(r"\d{4}-\d\d-\d\dt\d\d:\d\d(?::\d\d)?(?:z|[+-]\d\d:\d\d)(?![\w:])")


def spaced(text: str) -> str:
    """Text with plain quotes and hyphens, and each run of space as one."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("´", "'"))
        text = _MARKS.sub(lambda mark: mark[0].translate(_PLAIN_MARKS), text)
    return " ".join(text.split())


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Text without case or extra space."""
    return spaced(text).casefold()


def unmarked(text: str) -> str:
    """Text without Markdown's marks of emphasis. Those in 2*3 and in a_b_c are no such marks."""
    return _EMPHASIS.sub(r"\2", text) if "*" in text or "_" in text or "`" in text else text


@lru_cache(maxsize=1024)
def in_zone(text: str, zone: tzinfo) -> str:
    """Text as dates and times are looked for in it: folded, and with each zoned ISO time made local."""

    def local(match: re.Match[str]) -> str:
        with suppress(ValueError, OverflowError):
            return f"{datetime.fromisoformat(match[0].upper()).astimezone(zone):%Y-%m-%d %H:%M}"
        return match[0]

    return _ZONED.sub(local, fold(unmarked(plain(text))).replace("*", ""))
