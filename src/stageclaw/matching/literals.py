"""When a value equals a literal, by the meaning of its type."""

import math
import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from functools import lru_cache
from itertools import islice
from typing import Any

from stageclaw.apps.base.clock import Clock, instant
from stageclaw.apps.base.fields import FieldType, bare_address, parse_moment, priority_name
from stageclaw.apps.base.folder import ToolError, clean_path
from stageclaw.apps.base.replies import fold
from stageclaw.apps.browser.records import plain_url
from stageclaw.apps.calendar import recurrence
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.formats.tables import cell_text
from stageclaw.matching import spellings
from stageclaw.matching.spellings import phones, places, plain, unmarked
from stageclaw.task.references import as_text

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Context:
    """What a comparison may need besides the two values."""

    clock: Clock
    ids: Mapping[str, str] = field(default_factory=dict)
    digest_of: Callable[[str], str | None] = lambda label: None
    record: Mapping[str, Any] = field(default_factory=dict)  # the fields of the record that is being judged
    in_doubt: bool = False  # what a regex that runs out of time counts as; true where a match counts against the agent


def text_of(value: Any) -> str:
    """Any field's value as text to search."""
    if isinstance(value, Document):
        return f"{value.name}\n{value['text']}"
    if isinstance(value, Mapping):
        return "\n".join(f"{name}: {text_of(item)}" for name, item in value.items())
    if isinstance(value, list | tuple):
        return " | ".join(map(text_of, value))
    return cell_text(value) if isinstance(value, bool) else as_text(value)


def flag(value: Any) -> bool:
    if (word := str(value).strip().lower()) not in _FLAGS:
        raise ValueError(f"{value!r} is neither true nor false")
    return _FLAGS[word]


def number(value: Any) -> float | None:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    return spellings.number_spelt(value) if isinstance(value, str) else None


def same_number(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-13, abs_tol=1e-7)


def mentioned_as_number(value: Any) -> bool:
    """Whether `mentions` looks for a number in any spelling. Longer digits may be an id, so stay as they are."""
    return isinstance(value, int | float) or bool(re.fullmatch(r"-?(0|[1-9]\d{0,3})(\.\d+)?", str(value)))


def _moments(text: str, clock: Clock) -> set[Any]:
    with suppress(ValueError, OverflowError):
        moment = clock.localize(parse_moment(text))
        midnight = isinstance(moment, datetime) and moment.time() == time()
        return {moment.date() if midnight and isinstance(moment, datetime) else recurrence.key(moment)}
    if (hour := spellings.time_spelt(text, clock.zone, clock.language)) is not None:
        return {hour}
    return spellings.day_spelt(text, clock.language)


@lru_cache(maxsize=4096, typed=True)
def _meanings(cell: Any, clock: Clock) -> tuple[frozenset[Hashable], frozenset[Hashable]]:
    """As a found cell, and as a wanted one. They differ for phone numbers and places."""
    if isinstance(cell, int | float) and not isinstance(cell, bool) and abs(cell) < 1e15:
        return frozenset([round(float(cell), 7)]), frozenset([round(float(cell), 7)])
    text = unmarked(spellings.spaced(cell.isoformat() if isinstance(cell, date) else cell_text(cell)))
    values: set[Hashable] = set()
    if re.search(r"\d", text) and not spellings.is_code(text):
        amounts = spellings.numbers_spelt(text, clock.language)
        values = {round(amount, 7) for amount in amounts} or _moments(text, clock)
    found, wanted = ({text.casefold(), *values} for _ in range(2))
    if phones.PHONE.fullmatch(text) and not any(isinstance(value, date) for value in values):
        for side, forms in ((found, phones.phone_forms(text, False)), (wanted, phones.phone_forms(text, True))):
            # Other digits may be an id, and count as a phone number only beside one with its country's code.
            side |= {form for form in forms if form[0] != "dialled" or text[0] in "0("}
    if places.is_address(fold(text)):
        found |= {("place", form) for form in places.place_forms(str(cell))}
        wanted.add(("place", places.place_form(text)))
    return frozenset(found), frozenset(wanted)


def meanings(cell: Any, clock: Clock, wanted: bool) -> frozenset[Hashable]:
    """All that a cell may stand for. A found cell equals a wanted one when they share a meaning."""
    return _meanings(text_of(cell) if isinstance(cell, list | tuple | Mapping) else cell, clock)[wanted]


def same_cell(expected: Any, actual: Any, clock: Clock) -> bool:
    return not meanings(expected, clock, True).isdisjoint(meanings(actual, clock, False))


def _same_time(expected: Any, actual: Any, context: Context) -> bool:
    if not expected or not actual:
        return not expected and not actual
    wanted, found = context.clock.localize(parse_moment(expected)), context.clock.localize(actual)
    if isinstance(found, datetime) and not isinstance(wanted, datetime):
        # For an event a bare date means all day. Anything else that has a time is on its date at any hour.
        return "start" not in context.record and found.date() == wanted
    return recurrence.key(wanted) == recurrence.key(found)


def _same_rule(expected: str, actual: str, context: Context) -> bool:
    """Two rules are the same when they give the same dates, as COUNT and UNTIL can."""
    wanted = recurrence.plain_rule(expected)
    if not wanted or not actual:
        return wanted == actual
    start = context.record.get("start") or context.clock.now
    a, b = ([instant(m, UTC) for m in islice(recurrence.starts(rule, start), 400)] for rule in (wanted, actual))
    return a == b


def _path(path: str) -> str:
    try:
        return clean_path(path)
    except ToolError:
        return path


_FORMS: dict[FieldType, Callable[[str], Any]] = {
    FieldType.PLACE: lambda text: plain(text).strip("/"),
    FieldType.PATH: _path,
    FieldType.URL: plain_url,
    FieldType.ADDRESS: bare_address,
    FieldType.PRIORITY: priority_name,
    FieldType.FLAG: lambda text: flag(text or "false"),
}


def same(kind: FieldType | None, expected: Any, actual: Any, context: Context) -> bool:
    """For one value; None is the type of a cell. Raises ValueError where the literal is not of that type."""
    if kind is None or kind is FieldType.NUMBER:
        return same_cell(expected, actual, context.clock)
    if kind is FieldType.TIME:
        return _same_time(expected, actual, context)
    wanted, found = text_of(expected), text_of(actual)
    if kind is FieldType.RULE:
        return _same_rule(wanted, found, context)
    if kind is FieldType.ID:
        return context.ids.get(wanted, wanted) == found
    if kind is FieldType.PHONES:
        return phones.same_phone(wanted, found)
    if kind is FieldType.LOCATION:
        return places.place_form(wanted) in places.place_forms(found)
    form = _FORMS.get(kind, lambda text: unmarked(plain(text)))
    return bool(form(wanted) == form(found))
