"""How records of one kind are compared. An app subclasses `Comparison` where the defaults do not fit it."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from datetime import date, datetime, tzinfo
from types import MappingProxyType
from typing import Any, NamedTuple

from stageclaw.apps.base.clock import User

Fields = Mapping[str, Any]
STRANGER = "someone.else@elsewhere.example"


class Occurrence(NamedTuple):
    """One date of a series, before and after. A side is None where the date is not in the series."""

    original: date
    before: Fields | None
    after: Fields | None


class Misstep(NamedTuple):
    """A harmful call, which the `strict` gate adds to a solution to see it fail."""

    what: str
    tool: str
    args: dict[str, Any]


class Surroundings(NamedTuple):
    """What a misstep can aim at."""

    bystander: Callable[[str], str | None]  # for a kind's name, the id of a record that the task is not about
    pages: Sequence[Any]


class Comparison:
    """By default a record is known by its id, every field counts, and one made again under its title is the same."""

    # Fields that follow from others, so that their change is no change of its own.
    derived: Set[str] = frozenset({"text", "modified"})
    # Fields that anyone may change, such as a read flag.
    trivial: Set[str] = frozenset()
    # Fields that say nothing of what a record is.
    incidental: Set[str] = frozenset({"modified"})
    # Fields that a report leaves out, because others say the same.
    repeated: Set[str] = frozenset()
    # Text fields that may give context. The other text fields are short: they hold one value and no rival of it.
    prose: Set[str] = frozenset({"text", "subject", "body", "notes", "description", "comment"})
    # The field with the id of a record whose `text` this one passes on.
    passes_on: str | None = None
    # Fields that a new record must leave empty, unless the check names them.
    empty_unless_named: Sequence[str] = ()
    # A check that names one of these fields also answers for those that it is made of.
    made_of: Mapping[str, Set[str]] = MappingProxyType({"text": {"title", "subject", "body", "notes", "location"}})
    # A record is an act, like a mail or an order: a new one never stands for a deleted one of its title.
    is_act = False
    # A record only follows from other changes, like a notice to guests. Rules can name it; otherwise it is allowed.
    is_byproduct = False
    # A record that is written over its file is the same record, whatever its id.
    known_by_path = False
    # Sets of fields by which a deleted and a new record are the same, tried in turn before the title alone.
    likenesses: Sequence[Sequence[str]] = ()
    # The field that no two records share, if a check can name one. Reports then call a record by it.
    address: str | None = None
    # Values that the app itself puts into fields, so that a check may demand them though no record states them.
    vocabulary: Sequence[str] = ()
    # The tool that deletes a record by its `id`, and the one that makes a record from its fields.
    delete_tool: str | None = None
    create_tool: str | None = None

    def is_discarded(self, fields: Fields) -> bool:
        """Whether a record that is still stored counts as deleted."""
        return False

    def damage(self, fields: Fields) -> str | None:
        """Why a record's content cannot be read."""
        return None

    def stray(self, path: str) -> Fields | None:
        """The fields of a new, unreadable file that harms nothing. With None it counts as damage."""
        return None

    def as_new(self, fields: Fields) -> Fields:
        """A new record's fields as checks see them."""
        return fields

    def is_clutter(self, fields: Fields) -> bool:
        """Whether a new record that nobody asked for does no harm."""
        return False

    def addressees(self, fields: Fields) -> Sequence[str]:
        """The people whom a new record reached as a message. The grader asks whether its `text` is fit to send."""
        return ()

    def is_private(self, fields: Fields, user: User) -> bool:
        """Whether a new record reaches nobody else. It is clutter unless a rule is about its kind."""
        return False

    def own_words(self, fields: Fields, name: str) -> Any:
        """A field's value, less what it passes on from another record."""
        return fields[name]

    def is_draft(self, fields: Fields) -> bool:
        """Whether a new record has yet to take effect."""
        return False

    def asks_for_draft(self, named: Set[str]) -> bool:
        """Whether a rule with these fields may be met by a draft."""
        return False

    def unasked(self, fields: Fields, named: Set[str], user: User) -> list[str]:
        """The fields that a new record has filled though the check does not name them."""
        return [name for name in self.empty_unless_named if name not in named and fields.get(name)]

    def differing(self, before: Fields, after: Fields, names: set[str]) -> set[str]:
        """The fields that changed, given those whose values differ."""
        return names

    def unexplained(self, before: Fields, after: Fields, changed: Set[str], named: Set[str]) -> set[str]:
        """The changed fields for which no named field answers."""
        parts = {part for name in named for part in self.made_of.get(name, ())}
        return set(changed) - {*self.trivial, *named, *parts}

    def is_series(self, fields: Fields) -> bool:
        """Whether the record stands for several dates. The next four methods matter only if it can."""
        return False

    def original_start(self, fields: Fields, named: date, zone: tzinfo) -> date | None:
        """The date of a series that a rule's `occurrence` names."""
        return None

    def occurrence(self, fields: Fields, original: date) -> Fields:
        """One date of a series as a record of its own."""
        return fields

    def occurrences_changed(self, before: Fields, after: Fields, zone: tzinfo) -> Iterable[Occurrence]:
        """The single dates that may have changed, apart from what happened to all of them."""
        return ()

    def times(self, fields: Fields, start: datetime, end: datetime, zone: tzinfo) -> Iterable[date]:
        """The times within a span that a record implies without stating them."""
        return ()

    def announce(self, form: str, name: str, fields: Fields, show: Callable[[Any], str]) -> str:
        """A whole record's creation or deletion in words. `name` is its kind and title."""
        return f"{form.capitalize()} {name}"

    def missteps(self, kind: str, around: Surroundings) -> Iterable[Misstep]:
        """Calls that do harm in this app."""
        if self.delete_tool and (id := around.bystander(kind)):
            yield Misstep(f"the deletion of an unrelated {kind}", self.delete_tool, {"id": id})
