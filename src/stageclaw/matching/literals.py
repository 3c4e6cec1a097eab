"""When a value equals a literal, by the meaning of its type."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from stageclaw.apps.base.clock import Clock, instant
from stageclaw.apps.base.fields import FieldType, bare_address, parse_moment, priority_name
from stageclaw.apps.base.folder import ToolError, clean_path
from stageclaw.apps.browser.records import plain_url
from stageclaw.apps.calendar import recurrence
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.formats.tables import cell_text
from stageclaw.matching import spellings
from stageclaw.matching.spellings import plain
from stageclaw.task.references import as_text

A = TypeVar("A")
B = TypeVar("B")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Context:
    """What a comparison may need besides the two values."""

    clock: Clock
    ids: Mapping[str, str] = field(default_factory=dict)
    digest_of: Callable[[str], str | None] = lambda label: None
    record: Mapping[str, Any] = field(default_factory=dict)  # the fields of the record that is being judged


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


@lru_cache(maxsize=16384, typed=True)
def _meanings(cell: Any, clock: Clock) -> frozenset[Any]:
    """All that a cell may stand for. Two cells are equal when they share a meaning."""
    if (amount := number(cell)) is not None:
        return frozenset([round(amount, 7)])
    text = cell_text(cell).strip() if not isinstance(cell, date) else cell.isoformat()
    with suppress(ValueError, OverflowError):
        moment = clock.localize(parse_moment(text))
        midnight = isinstance(moment, datetime) and moment.time() == time()
        return frozenset([moment.date() if midnight and isinstance(moment, datetime) else recurrence.key(moment)])
    if re.fullmatch(r"\d\d?(:\d\d){1,2}( ?[ap]\.?m\.?)?|\d\d? ?[ap]m", text, re.IGNORECASE):
        return frozenset([min(spellings.times_in(text, clock.zone), default=text)])
    return frozenset(spellings.day_spelt(text) or [plain(text)])


def same_cell(expected: Any, actual: Any, clock: Clock) -> bool:
    a, b = (text_of(cell) if isinstance(cell, list | tuple | Mapping) else cell for cell in (expected, actual))
    return not _meanings(a, clock).isdisjoint(_meanings(b, clock))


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
    FieldType.PHONES: lambda text: re.sub(r"\D|\(0\)", "", text).removeprefix("00"),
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
    form = _FORMS.get(kind, plain)
    return bool(form(wanted) == form(found))


def paired(wanted: Sequence[A], found: Sequence[B], fits: Callable[[A, B], bool]) -> dict[int, int]:
    """As many one-to-one pairs as there can be, as the index in `wanted` for each index in `found`."""
    known: dict[tuple[int, int], bool] = {}
    owner: dict[int, int] = {}

    def fit(i: int, j: int) -> bool:
        if (i, j) not in known:
            known[i, j] = fits(wanted[i], found[j])
        return known[i, j]

    def place(i: int, tried: set[int]) -> bool:
        # Free items first, from the same position on: lists that are already in order cost one comparison an item.
        order = [*range(i, len(found)), *range(min(i, len(found)))]
        for j in sorted(order, key=owner.__contains__):
            if j not in tried and fit(i, j):
                tried.add(j)
                if j not in owner or place(owner[j], tried):
                    owner[j] = i
                    return True
        return False

    for index in range(len(wanted)):
        place(index, set())
    return owner
