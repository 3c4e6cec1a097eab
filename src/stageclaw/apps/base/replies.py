"""The shapes that all tools' replies share: pages of a list, windows on a text, and search."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Record
from stageclaw.apps.base.clock import Clock

T = TypeVar("T")
Offset = Annotated[int, Field(ge=0)]
Limit = Annotated[
    int,
    Field(ge=0, description=f"Items in one reply: {limits.PAGE_ITEMS} unless given, {limits.LONGEST_PAGE} at most."),
    AfterValidator(lambda limit: min(limit or limits.PAGE_ITEMS, limits.LONGEST_PAGE)),
]
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_QUOTES = str.maketrans("«»„“”", '"' * 5, "¿¡")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ELIDED = re.compile(r"^(?:[cdjlmnst]|qu)'(?=\w)")


def page(
    items: Sequence[T], offset: int, show: Callable[[T], dict[str, Any]], limit: int = limits.PAGE_ITEMS
) -> dict[str, Any]:
    """One page of a list. Only the items on it are shown, and fewer where they are very long."""
    shown: list[dict[str, Any]] = []
    size = 0
    for item in items[offset : offset + limit]:
        view = show(item)
        size += len(repr(view))
        if shown and size > limits.REPLY_CHARACTERS * 0.9:
            break
        shown.append(view)
    reply: dict[str, Any] = {"items": shown, "total": len(items)}
    if offset + len(shown) < len(items):
        reply["next_offset"] = offset + len(shown)
    return reply


def window(key: str, text: str, offset: int) -> dict[str, Any]:
    """A long text from `offset` on, under `key`, saying how to get the rest."""
    end = offset + limits.TEXT_WINDOW
    if end >= len(text):
        return {key: text[offset:]}
    more = f"This is characters {offset} to {end} of {len(text)}. Call again with offset={end} for more."
    return {key: text[offset:end], "next_offset": end, "more": more}


@lru_cache(maxsize=8192)
def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.translate(_PLAIN_LETTERS))
    return "".join(part for part in parts if not unicodedata.combining(part))


def fold(text: str) -> str:
    """Text as search sees it: without case or accents."""
    if text.isascii():
        return text.lower()
    return _NOT_ASCII.sub(lambda found: _unaccented(found[0]), text.casefold())


def spelt_out(text: str, language: str) -> str:
    """Folded text as it is typed with no accents at hand: in German, Müller is Mueller."""
    return fold(unicodedata.normalize("NFC", text).lower().translate(_UMLAUTS) if language[:2] == "de" else text)


class Term(str):
    """A folded word of a query, with the other ways in which its language writes it."""

    others: tuple[str, ...] = ()


def term(word: str, language: str) -> str:
    """A word or phrase of a query as it is looked for."""
    # French joins an article to its word, as in l'assurance.
    found = Term(_ELIDED.sub("", fold(word)) if language[:2] in ("fr", "it", "ca") else fold(word))
    if language[:2] == "de":
        found.others = (spelt_out(word, language), re.sub("(?<=[aou])e", "", found))
    return found


def plain_query(query: str, language: str) -> str:
    """A query with its language's quotation marks made plain."""
    return fold(query) if language == "en" else query.translate(_QUOTES)


def terms(query: str, language: str = "en") -> list[str]:
    """The words of a query. A record is a hit when its folded text holds them all."""
    return [term(word, language) for word in plain_query(query, language).replace('"', " ").split()]


def holds(folded: str, words: Sequence[str]) -> bool:
    return all(word in folded or any(form in folded for form in getattr(word, "others", ())) for word in words)


def view(record: Record, clock: Clock, *names: str) -> dict[str, Any]:
    """A record's id and those of the named fields that are set."""

    def shown(value: Any) -> Any:
        if isinstance(value, tuple):
            return [shown(item) for item in value]
        return clock.show(value) if isinstance(value, date) else value

    return {"id": record.id} | {name: shown(record.fields[name]) for name in names if record.fields[name]}


def with_problems(reply: dict[str, Any], records: Sequence[Record]) -> dict[str, Any]:
    """A listing that also names the files which it had to pass over."""
    broken = [f"{record.path} is {record.problem}" for record in records if record.problem]
    return reply | ({"unreadable": broken[:10]} if broken else {})


def snippet(text: str, words: Sequence[str], width: int = 140) -> str:
    """A short stretch of the text around the first word found."""
    flat = " ".join(text.split())
    folded = fold(flat)
    start = max(0, min((at for word in words if (at := folded.find(word)) >= 0), default=0) - width // 3)
    return ("…" if start else "") + flat[start : start + width] + ("…" if start + width < len(flat) else "")
