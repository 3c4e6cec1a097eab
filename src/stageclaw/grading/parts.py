"""A field's value taken apart beside its spec: into lists paired with what was wanted, and into single texts."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.formats.documents import Document
from stageclaw.matching.literals import Context, text_of
from stageclaw.matching.matchers import DOCUMENT_FIELDS, MATCHERS, items_of, pair_items, wanted_items
from stageclaw.matching.rows import Row, column_name

Place = tuple[str | int, ...]  # a field, then the names of parts and the indexes of wanted items
_TEXTS = (None, FieldType.TEXT, FieldType.LOCATION)


class CheckedTable(NamedTuple):
    place: Place
    wanted: list[Any]
    found: list[Row]
    pairs: dict[int, int]  # the index in `wanted` for each index in `found` that has one
    is_bounded: bool  # whether a row that is not wanted is wrong


class TextPart(NamedTuple):
    """A text field, a cell or a form's box."""

    place: Place
    spec: Any
    text: str


def parts(
    place: Place, type: FieldType | None, spec: Any, actual: Any, context: Context
) -> Iterator[CheckedTable | TextPart]:
    if type in (FieldType.ROWS, FieldType.ATTACHMENTS):
        yield from _of_list(place, type, spec, actual, context)
    elif isinstance(actual, Mapping):
        yield from _of_map(place, type, spec, actual, context)
    elif type in _TEXTS:
        yield TextPart(place, spec, text_of(actual))


def _of_map(
    place: Place, type: FieldType | None, spec: Any, actual: Mapping[str, Any], context: Context
) -> Iterator[CheckedTable | TextPart]:
    values = {column_name(name): value for name, value in actual.items()}
    for name, inner in spec.items() if isinstance(spec, dict) else ():
        if (key := column_name(name)) in values:
            inner_type = FieldType.ROWS if type is FieldType.SHEETS else None
            inner_type = DOCUMENT_FIELDS.get(name) if isinstance(actual, Document) else inner_type
            yield from parts((*place, key), inner_type, inner, values[key], context)


def _of_list(
    place: Place, type: FieldType, spec: Any, actual: Any, context: Context
) -> Iterator[CheckedTable | TextPart]:
    has_matchers = isinstance(spec, dict) and not MATCHERS.keys().isdisjoint(spec)
    listing = spec.get("exactly", spec.get("includes")) if has_matchers else spec
    if not (wanted := wanted_items(type, listing)):
        return
    found = items_of(type, spec, actual, context)
    pairs = pair_items(type, wanted, found, context)
    if type is FieldType.ROWS:
        yield CheckedTable(place, wanted, found, pairs, not has_matchers or "exactly" in spec)
    elif len(wanted) == len(found) == 1:
        pairs = {0: 0}  # a wrong attachment still has parts that are right
    for at, index in pairs.items():
        yield from parts((*place, index), None, wanted[index], found[at], context)
