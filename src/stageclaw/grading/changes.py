"""One difference between two states."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from stageclaw.apps.base.app import Kind
from stageclaw.apps.base.compare import Fields
from stageclaw.apps.base.fields import FieldType, bare_address
from stageclaw.apps.calendar import recurrence
from stageclaw.matching.literals import text_of
from stageclaw.matching.spellings import plain

Target = tuple[
    str, str, date | None
]  # a kind's name, an id or `@label`, and the original start of one date of a series


@dataclass(frozen=True, eq=False)
class Change:
    form: Literal["created", "updated", "deleted", "unreadable"]
    kind: Kind
    id: str  # for an update, the id that the record had
    before: Fields = field(default_factory=dict)
    after: Fields = field(default_factory=dict)
    occurrence: date | None = None  # the original start of one date of a series
    differing: frozenset[str] = frozenset()
    path: str = ""  # of an unreadable file
    label: str = ""  # of a record that the agent made and a check has named

    @property
    def fields(self) -> Fields:
        return self.after or self.before

    @property
    def target(self) -> Target:
        return self.kind.name, f"@{self.label}" if self.label else self.id, self.occurrence

    @property
    def is_trivial(self) -> bool:
        """An update of nothing but the likes of a read flag."""
        return self.form == "updated" and self.differing <= self.kind.compare.trivial

    @property
    def is_draft(self) -> bool:
        return self.form == "created" and self.kind.compare.is_draft(self.after)


def canonical(kind: FieldType | None, value: Any) -> Hashable:
    """A value in a form that is equal for all its spellings."""
    if kind is FieldType.ADDRESSES:
        return frozenset(map(bare_address, value))
    if kind is FieldType.ATTACHMENTS:
        return tuple(sorted((document.name, document.blob.digest) for document in value))
    if kind is FieldType.TIME:
        return value and recurrence.key(value)
    if kind is FieldType.PATH:
        return str(value)
    if kind in (FieldType.TIMES, FieldType.PHONES):
        return frozenset(value)
    return plain(text_of(value))


def signature(change: Change) -> Hashable:
    """Equal for two changes that leave the same thing behind, whatever ids they drew."""
    types, incidental = change.kind.fields, change.kind.compare.incidental
    after = tuple(
        (name, canonical(types[name], value))
        for name, value in change.after.items()
        if name in types and name not in incidental and value is not None
    )
    return change.form, change.kind.name, "" if change.form == "created" else change.target[1], change.occurrence, after
