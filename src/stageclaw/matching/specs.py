"""What can be said of a literal or a map of matchers with no value at hand."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from stageclaw.apps.base.fields import FieldType, listed, parse_moment
from stageclaw.errors import suggest
from stageclaw.matching import literals, regexes
from stageclaw.matching.literals import Context
from stageclaw.matching.matchers import DOCUMENT_FIELDS, ITEM_TYPES, MATCHERS, MENTIONS, wanted_items
from stageclaw.matching.rows import Row

_LISTS = ("includes", "within", "exactly", "ignore")


class Leaf(NamedTuple):
    """One literal, or one argument of a matcher that takes no further matchers."""

    kind: FieldType | None
    value: Any
    under: tuple[str, ...]  # the matchers that lead to it, and `?name` for an unknown one
    part_of: FieldType | None = None  # set for the name of a column or of a form's field


def leaves(
    kind: FieldType | None, spec: Any, under: tuple[str, ...] = (), item_of: FieldType | None = None
) -> Iterator[Leaf]:
    if isinstance(spec, dict):
        for name, inner in spec.items():
            yield from _entry(kind, name, inner, under, item_of, isinstance(spec, Row))
    elif kind in ITEM_TYPES and item_of is None:
        for item in wanted_items(kind, spec):
            yield from leaves(ITEM_TYPES[kind], item, under, kind)
    else:
        yield Leaf(kind, spec, under)


def _entry(
    kind: FieldType | None, name: str, inner: Any, under: tuple[str, ...], item_of: FieldType | None, is_row: bool
) -> Iterator[Leaf]:
    is_matcher = name in MATCHERS and not is_row
    if not is_matcher and (item_of is FieldType.ROWS or kind in (FieldType.VALUES, FieldType.SHEETS)):
        yield Leaf(FieldType.TEXT, name, under, item_of or kind)
        yield from leaves(FieldType.ROWS if kind is FieldType.SHEETS else None, inner, under)
    elif kind is None and name in DOCUMENT_FIELDS:
        yield from leaves(DOCUMENT_FIELDS[name], inner, under)
    elif not is_matcher:
        yield Leaf(kind, inner, (*under, f"?{name}"))
    elif name == "not" or (name in _LISTS and kind in ITEM_TYPES and item_of is None):
        yield from leaves(kind, inner, (*under, name), item_of)
    elif name in ("one_of", "within", "exactly"):
        for option in listed(inner):
            yield from leaves(kind, option, (*under, name), item_of)
    elif name in MENTIONS or name == "includes":
        for item in wanted_items(None, inner) or [None]:
            yield Leaf(kind, item, (*under, "mentions" if name == "includes" else name))
    else:
        yield Leaf(kind, inner, (*under, name))


def _try(leaf: Leaf, context: Context) -> None:
    matcher, value = leaf.under[-1] if leaf.under else "", leaf.value
    if matcher in MENTIONS:
        if isinstance(value, dict) or not literals.text_of(value).strip():
            raise ValueError(f"`{matcher}` takes a value or a list of values")
        MENTIONS[matcher](value, "", context)
    elif matcher == "regex":
        regexes.compiled(value if isinstance(value, str) else "(")
    elif matcher == "between":
        if not isinstance(value, list) or len(value) != 2:
            raise ValueError("`between` takes a list of two bounds")
        if any(literals.number(bound) is None for bound in value):
            list(map(parse_moment, value))
    elif matcher == "same_as":
        if not isinstance(value, str) or context.digest_of(value) is None:
            raise ValueError(f"{value!r} is not the label of a file or an attachment")
    elif matcher == "states":
        if not value or not all(isinstance(claim, str) and claim.strip() for claim in listed(value)):
            raise ValueError("`states` takes a sentence or a list of sentences")
    elif matcher == "any":
        if not literals.flag(value):
            raise ValueError("`any` can only be true")
    elif isinstance(value, list) or leaf.kind in (FieldType.VALUES, FieldType.SHEETS):
        raise ValueError(
            "this field takes a map" if not isinstance(value, list) else "this field takes one value, not a list"
        )
    else:
        literals.same(leaf.kind, value, context.clock.now if leaf.kind is FieldType.TIME else "", context)


def spec_problems(kind: FieldType, spec: Any, context: Context) -> Iterator[tuple[str, str]]:
    """Each reason why a field could never be compared with this, and the fix."""
    if spec == {}:
        yield "This asks for nothing.", "Give a value or a matcher; `{any: true}` leaves a field free."
    for leaf in leaves(kind, spec):
        if leaf.under and leaf.under[-1].startswith("?"):
            yield f"`{leaf.under[-1][1:]}` is not a matcher.", suggest(leaf.under[-1][1:], MATCHERS)
            continue
        try:
            _try(leaf, context)
        except (ValueError, RecursionError) as error:
            yield (
                f"{leaf.value!r} cannot be used here: {error}.",
                "Correct the value, or use a matcher such as `one_of`.",
            )
