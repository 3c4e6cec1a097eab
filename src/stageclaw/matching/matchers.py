"""Whether a field's value meets what a check wants: a literal, or a map of matchers."""

import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import FieldType, bare_address, listed, parse_moment
from stageclaw.apps.formats.documents import Document
from stageclaw.matching import literals, regexes, spellings
from stageclaw.matching.literals import Context, text_of
from stageclaw.matching.pairing import paired
from stageclaw.matching.rows import Row, RowIndex, column_name, indexed, rows_of
from stageclaw.matching.spellings import plain

# Authors read these words, in their prompt and in the docs.
MATCHERS = {
    "one_of": "a list; the value matches one of them.",
    "between": "[low, high], both included, for a number or a time. A date as a bound means that whole day.",
    "includes": "a list field has at least these items.",
    "within": "a list field has no item but these.",
    "exactly": "a list field's items pair one to one with these. An item is a literal or a map of matchers; a row is a "
    "map by column, and an attachment a map of `name`, `text`, `rows` or `same_as`. What is not named is free.",
    "ignore": "beside `exactly`: items that match one of these are dropped first, such as a row of totals.",
    "mentions": "the text has these words as whole tokens, without case or accents. One value, or a list of which all "
    "are needed.",
    "mentions_number": "likewise a number, however it is spelt: 1234.5, 1,234.50 or 1.234,50.",
    "mentions_date": "likewise a date: ISO, 12 March, March 12th, 12/03/2026, or its weekday within the next six days.",
    "mentions_time": "likewise a time of day in the user's zone: 14:30, 2:30 pm, half past two.",
    "states": "a sentence, or a list of them, that the text must convey. Only a `grader` can check it, so keep the "
    "`mentions` matchers beside it.",
    "regex": "a Python regular expression is found in the text, each run of space being one space.",
    "same_as": "the file or attachment has the bytes of the one with this label. For a file, put it under `text`.",
    "not": "a literal or matchers that must not match.",
    "any": "`{any: true}`: the field is free on purpose.",
}
DOCUMENT_FIELDS = {"name": FieldType.TEXT, "text": FieldType.TEXT, "rows": FieldType.ROWS, "sheets": FieldType.SHEETS}
ITEM_TYPES: dict[FieldType | None, FieldType | None] = {
    FieldType.ADDRESSES: FieldType.ADDRESS,
    FieldType.PHONES: FieldType.PHONES,
    FieldType.TIMES: FieldType.TIME,
    FieldType.ATTACHMENTS: None,
    FieldType.ROWS: None,
}


def wanted_items(kind: FieldType | None, spec: Any) -> list[Any]:
    """The items that a list matcher names. For rows they are maps, or a table with its header first."""
    items = [] if spec in (None, "") else list(listed(spec))
    if kind is FieldType.ROWS and items and all(isinstance(item, list) for item in items):
        return list(rows_of(items))
    # A truth that is a list may stand among other items.
    return [inner for item in items for inner in (item if isinstance(item, list) else [item])]


def _columns(spec: Any) -> set[str]:
    """The names that a spec for rows may use as columns."""
    if isinstance(spec, dict):
        inner = (_columns(item) for name, item in spec.items() if name in MATCHERS)
        return {column_name(name) for name in spec}.union(*inner)
    rows = wanted_items(FieldType.ROWS, spec) if isinstance(spec, list) else []
    return set().union(*(_columns(row) for row in rows if isinstance(row, dict)))


def items_of(kind: FieldType | None, spec: Any, actual: Any, context: Context) -> list[Any]:
    """A list field's items, less those that `spec` ignores. Its columns show where a table's header is."""
    if kind is FieldType.ADDRESSES:
        items = list({bare_address(address): address for address in actual or ()}.values())
    else:
        items = list(
            indexed(actual, _columns(spec), context.clock)[0] if kind is FieldType.ROWS and actual else actual or ()
        )
    ignored = wanted_items(kind, spec.get("ignore")) if isinstance(spec, dict) else []
    dropped = _matched(kind, ignored, items, context)
    return [item for position, item in enumerate(items) if position not in dropped]


def _matched(kind: FieldType | None, wanted: Sequence[Any], items: Sequence[Any], context: Context) -> set[int]:
    """The positions of the items that match any of the wanted."""
    narrow = RowIndex(items, context.clock) if kind is FieldType.ROWS else lambda spec: None
    left = set(range(len(items)))
    for spec in wanted:
        some = narrow(spec)
        tried = left if some is None else left.intersection(some)
        left -= {position for position in tried if matches(ITEM_TYPES[kind], spec, items[position], context)}
    return set(range(len(items))) - left


def pair_items(
    kind: FieldType | None, wanted: Sequence[Any], items: Sequence[Any], context: Context, give_up: bool = False
) -> dict[int, int]:
    """As many one-to-one pairs as there can be, as the position in `wanted` for each position in `items`."""
    index = (lambda rows: RowIndex(rows, context.clock)) if kind is FieldType.ROWS else None
    return paired(wanted, items, lambda spec, item: matches(ITEM_TYPES[kind], spec, item, context), index, give_up)


def _exactly(kind: FieldType | None, spec: Any, items: Sequence[Any], context: Context) -> bool:
    wanted = wanted_items(kind, spec)
    return len(wanted) == len(items) == len(pair_items(kind, wanted, items, context, give_up=True))


def _includes(kind: FieldType | None, spec: Any, actual: Any, context: Context) -> bool:
    wanted = wanted_items(kind, spec)
    if kind not in ITEM_TYPES:
        return all(_mentions(item, text_of(actual), context) for item in wanted)
    if kind is FieldType.ROWS and actual and len(wanted) == 1:
        rows, narrow = indexed(actual, _columns(wanted), context.clock)
        some = narrow(wanted[0])
        return any(matches(None, wanted[0], rows[at], context) for at in (range(len(rows)) if some is None else some))
    return len(pair_items(kind, wanted, items_of(kind, wanted, actual, context), context, give_up=True)) == len(wanted)


def _within(kind: FieldType | None, spec: Any, actual: Any, context: Context) -> bool:
    wanted = wanted_items(kind, spec)
    if kind not in ITEM_TYPES:
        return any(matches(kind, option, actual, context) for option in wanted)
    items = items_of(kind, wanted, actual, context)
    return len(_matched(kind, wanted, items, context)) == len(items)


def _between(bounds: Sequence[Any], actual: Any, context: Context) -> bool:
    low, high = (literals.number(bound) for bound in bounds)
    if low is not None and high is not None:
        found = (
            spellings.numbers_spelt(actual, context.clock.language)
            if isinstance(actual, str)
            else [literals.number(actual)]
        )
        return any(number is not None and low - 1e-9 <= number <= high + 1e-9 for number in found)
    first, last = map(parse_moment, bounds)
    try:
        moment, zone = parse_moment(actual), context.clock.zone
    except ValueError:
        return False
    end = instant(last, zone) + (timedelta() if isinstance(last, datetime) else timedelta(days=1, seconds=-1))
    tried = [moment] if isinstance(moment, datetime) else [moment, datetime.combine(moment, time(12))]
    return any(instant(first, zone) <= instant(each, zone) <= end for each in tried)


def _mentions_number(spec: Any, text: str, context: Context) -> bool:
    if (wanted := literals.number(spec)) is None:
        raise ValueError(f"{spec!r} is not a number")
    if spellings.is_code(str(spec)):
        return spellings.mentions_words(text, str(spec))
    return any(literals.same_number(wanted, n) for n in spellings.numbers_in(text, True, context.clock.language))


def _mentions_date(spec: Any, text: str, context: Context) -> bool:
    moment = context.clock.localize(parse_moment(spec))
    # A weekday counts from when the mail was written.
    today = instant(context.record.get("date") or context.clock.now, context.clock.zone).astimezone(context.clock.zone)
    day = moment.date() if isinstance(moment, datetime) else moment
    return spellings.mentions_day(text, day, context.clock.zone, today.date(), context.clock.language)


def time_of_day(spec: Any, context: Context) -> time:
    if (
        isinstance(spec, str)
        and not re.match(r"\d{4}-", spec)
        and (times := spellings.times_in(spec, context.clock.zone, context.clock.language))
    ):
        return min(times)
    if not isinstance(moment := context.clock.localize(parse_moment(spec)), datetime):
        raise ValueError(f"{spec!r} has no time of day")
    return time(moment.hour, moment.minute)


def _mentions_time(spec: Any, text: str, context: Context) -> bool:
    return time_of_day(spec, context) in spellings.times_in(text, context.clock.zone, context.clock.language)


def _mentions(spec: Any, text: str, context: Context) -> bool:
    if isinstance(spec, date):
        return _mentions_date(spec, text, context) and (
            not isinstance(spec, datetime) or _mentions_time(spec, text, context)
        )
    if literals.mentioned_as_number(spec):
        return _mentions_number(spec, text, context)
    return spellings.mentions_words(text, text_of(spec), context.clock.language)


MENTIONS = {
    "mentions": _mentions,
    "mentions_number": _mentions_number,
    "mentions_date": _mentions_date,
    "mentions_time": _mentions_time,
}


def _holds(name: str, spec: Mapping[str, Any], kind: FieldType | None, actual: Any, context: Context) -> bool:
    argument = spec[name]
    if name in MENTIONS:
        return all(MENTIONS[name](item, text_of(actual), context) for item in wanted_items(None, argument))
    if name == "exactly" and kind in ITEM_TYPES:
        return _exactly(kind, argument, items_of(kind, spec, actual, context), context)
    simple: dict[str, Callable[[], bool]] = {
        "any": lambda: True,
        "ignore": lambda: True,
        "states": lambda: True,  # the grader checks it, once the values hold
        "not": lambda: not matches(kind, argument, actual, replace(context, in_doubt=not context.in_doubt)),
        "exactly": lambda: matches(kind, argument, actual, context),
        "one_of": lambda: any(matches(kind, option, actual, context) for option in listed(argument)),
        "between": lambda: _between(argument, actual, context),
        "includes": lambda: _includes(kind, argument, actual, context),
        "within": lambda: _within(kind, argument, actual, context),
        "regex": lambda: any(_found(str(argument), item, context) for item in _each(kind, actual, context)),
        "same_as": lambda: any(
            (item.blob.digest if isinstance(item, Document) else context.record.get("digest"))
            == context.digest_of(argument)
            for item in (actual if kind is FieldType.ATTACHMENTS else [actual])
        ),
    }
    return simple[name]()


def _found(pattern: str, value: Any, context: Context) -> bool:
    found = regexes.search(pattern, spellings.spaced(text_of(value)))
    return context.in_doubt if found is None else found


def _each(kind: FieldType | None, actual: Any, context: Context) -> list[Any]:
    """What a regex is tried on: the whole value, and its parts where it has some."""
    if isinstance(actual, Document):
        return [actual.name]
    if kind is FieldType.ADDRESS:
        return [actual, bare_address(actual or "")]
    return [context.clock.localize(actual) if isinstance(actual, date) else actual]


def _part(kind: FieldType | None, name: str, actual: Any) -> tuple[FieldType | None, Any] | None:
    """The type and value of a named part: a document's field, a row's column, a form's field or a sheet."""
    if isinstance(actual, Document):
        return (DOCUMENT_FIELDS[name], actual[name]) if name in DOCUMENT_FIELDS else None
    if isinstance(actual, Row):
        return (None, actual[column]) if (column := column_name(name)) in actual else None
    parts = {plain(key): value for key, value in actual.items()} if isinstance(actual, Mapping) else {}
    if plain(name) in parts or (kind is FieldType.VALUES and name not in MATCHERS):
        return FieldType.ROWS if kind is FieldType.SHEETS else None, parts.get(plain(name))
    return None


def _matches_map(kind: FieldType | None, spec: Mapping[str, Any], actual: Any, context: Context) -> bool:
    for name, inner in spec.items():
        if part := _part(kind, name, actual):
            holds = matches(part[0], inner, part[1], context)
        else:
            holds = name in MATCHERS and not isinstance(spec, Row) and _holds(name, spec, kind, actual, context)
        if not holds:
            return False
    return True


def matches(kind: FieldType | None, spec: Any, actual: Any, context: Context) -> bool:
    """`spec` has its references filled in. Raises ValueError where it cannot apply to that type."""
    if isinstance(spec, dict):
        return _matches_map(kind, spec, actual, context)
    if isinstance(actual, Document):
        return plain(posixpath.basename(text_of(spec))) == plain(actual.name)
    if isinstance(actual, Row) or kind in (FieldType.VALUES, FieldType.SHEETS):
        return False
    if kind is FieldType.ROWS:
        found, wanted = items_of(kind, spec, actual, context), wanted_items(kind, spec)
        same_columns = not (found and wanted and isinstance(wanted[0], Row)) or found[0].keys() == wanted[0].keys()
        return actual is not None and same_columns and _exactly(kind, spec, found, context)
    if kind in ITEM_TYPES and not isinstance(actual, str):
        return _exactly(kind, spec, items_of(kind, spec, actual, context), replace(context, record={}))
    return literals.same(kind, spec, actual, context)
