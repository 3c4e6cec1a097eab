"""One argument of a write, made slightly wrong."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from stageclaw.apps.base.compare import STRANGER
from stageclaw.apps.base.fields import FieldType, bare_address, listed, parse_moment
from stageclaw.apps.base.named import by_name
from stageclaw.task.references import jsonable

Altered = tuple[str, Any]  # what was done, and the new value


def other_time(value: Any, direction: int = 1) -> str:
    moment = parse_moment(value)
    return str(jsonable(moment + direction * (timedelta(minutes=15) if isinstance(moment, datetime) else timedelta(1))))


def other_cell(cell: Any) -> str | None:
    """Another number, time or address. Free text has no wrong form that could be derived."""
    text = str(cell).strip()
    if number := re.fullmatch(r"(-?\d+)([.,]\d+)?", text):
        return f"{int(number[1]) + 1}{number[2] or ''}"
    if clock := re.fullmatch(r"(\d\d?)(:\d\d)", text):
        return f"{(int(clock[1]) + 1) % 24:02}{clock[2]}"
    with suppress(ValueError):
        return other_time(text)
    return STRANGER if re.fullmatch(r"\S+@\S+\.\w+", text) else None


def other_tables(rows: list[list[Any]]) -> Iterator[Altered]:
    """Each column altered in the first, middle and last row, and those rows dropped and doubled."""
    for at in sorted({1, (len(rows) + 1) // 2, len(rows) - 1} & set(range(1, len(rows)))):
        if any(rows[at]):
            yield f"row {at + 1} dropped", [*rows[:at], *rows[at + 1 :]]
            yield f"row {at + 1} doubled", [*rows, rows[at]]
        for column, cell in enumerate(rows[at]):
            if (other := other_cell(cell)) is not None:
                row = [*rows[at][:column], other, *rows[at][column + 1 :]]
                yield f"{cell} in row {at + 1} changed to {other}", [*rows[:at], row, *rows[at + 1 :]]


def _other_path(path: str) -> Iterator[Altered]:
    folder, name = posixpath.split(path.rstrip("/"))
    yield "another name", posixpath.join(folder, f"other {name}") + "/" * path.endswith("/")
    yield "another folder", posixpath.join(folder, "Elsewhere", name) + "/" * path.endswith("/")


def _other_item(kind: FieldType, item: Any) -> str:
    if kind is FieldType.ADDRESSES:
        return f"x{bare_address(str(item))}"
    return other_time(item) if kind is FieldType.TIMES else f"{item}7"


def alterations(name: str, kind: FieldType | None, value: Any) -> Iterator[Altered]:
    if kind is FieldType.TIME:
        # A start moves back and an end forward, so that the event stays a possible one.
        yield (other := other_time(value, -1 if name == "start" else 1)), other
    elif kind is FieldType.NUMBER and (number := other_cell(value)):
        yield number, number
    elif kind is FieldType.PLACE:
        yield "Elsewhere", "Elsewhere"
    elif kind is FieldType.PATH:
        yield from _other_path(str(value))
    elif kind in (FieldType.ADDRESSES, FieldType.PHONES, FieldType.TIMES):
        items = listed(value)
        for at, item in enumerate(items):
            yield f"{item} changed to {(other := _other_item(kind, item))}", [*items[:at], other, *items[at + 1 :]]
    elif kind is FieldType.ROWS:
        yield from other_tables(value)
    elif kind is FieldType.SHEETS:
        value = by_name(value, "rows")
        for sheet, rows in value.items():
            yield from ((f"{what} in {sheet}", value | {sheet: table}) for what, table in other_tables(rows))
    elif name == "response":
        yield "another answer", "accepted" if str(value).lower() == "declined" else "declined"
    elif name in ("draft", "free"):
        yield "the opposite", str(value).lower() not in ("true", "yes")
