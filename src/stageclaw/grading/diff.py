"""The first pass: two states compared record by record. The outcome counts, never the route to it."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Protocol, TypeVar

from stageclaw.apps.base.app import Kind, Record
from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.base.clock import Clock, User
from stageclaw.apps.base.compare import Fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.base.tree import Patch, Tree
from stageclaw.grading.changes import Change, canonical
from stageclaw.matching.literals import Context, same

T = TypeVar("T")


class Wishes(Protocol):
    """What the checks say of a deletion and a creation that may be one update."""

    def apart(self, deleted: Change, created: Change) -> bool:
        """Whether they want both."""

    def together(self, deleted: Change, created: Change) -> bool:
        """Whether they want the old record to become what the new one is."""

    def wanted_new(self, created: Change) -> bool:
        """Whether they want the new record as a creation."""


def _take_pairs(
    gone: list[T], new: list[T], key: Callable[[T], Hashable], apart: Callable[[T, T], bool] = lambda a, b: False
) -> list[tuple[T, T]]:
    """Remove from both lists, and return, the pairs that alone share a key."""
    if not gone or not new:
        return []
    sides: dict[Hashable, tuple[list[T], list[T]]] = defaultdict(lambda: ([], []))
    for side, items in enumerate((gone, new)):
        for item in items:
            sides[key(item)][side].append(item)
    pairs = [(a[0], b[0]) for a, b in sides.values() if len(a) == len(b) == 1 and not apart(a[0], b[0])]
    taken = {id(item) for pair in pairs for item in pair}
    gone[:], new[:] = ([item for item in items if id(item) not in taken] for items in (gone, new))
    return pairs


@dataclass(frozen=True)
class KindDiff:
    """Compares the records of one kind."""

    kind: Kind
    clock: Clock
    wishes: Wishes | None = None
    labels: Mapping[str, str] = field(default_factory=dict)  # by id, of the named records that the agent made

    def changes(self, before: Sequence[Record], after: Sequence[Record]) -> list[Change]:
        broken = {record.path for record in after if record.problem}
        new = [record for record in after if not record.problem]
        kept = {record.id for record in new}
        gone = [record for record in before if not record.problem and (record.path not in broken or record.id in kept)]
        changes = list(self._unreadable(before, after))
        changes += [change for old, record in self._take_same(gone, new) for change in self._compared(old, record)]
        changes += map(self._deleted, gone)
        # What was made and thrown away has left nothing.
        changes += [self._created(record) for record in new if not self.kind.compare.is_discarded(record.fields)]
        return changes if self.kind.compare.is_act else self._with_wanted_pairs(self._with_moved_dates(changes))

    def update(self, id: str, before: Fields, after: Fields, occurrence: date | None = None) -> Iterator[Change]:
        """One change, or none where nothing differs."""
        compare = self.kind.compare
        names = {n for n in self.kind.fields if n not in compare.derived and self._differs(n, before, after)}
        if names := compare.differing(before, after, names):
            yield Change(
                "updated", self.kind, id, before, after, occurrence, frozenset(names), label=self.labels.get(id, "")
            )

    def _differs(self, name: str, before: Fields, after: Fields) -> bool:
        old, new, type = before[name], after[name], self.kind.fields[name]
        if type is FieldType.RULE and old != new:
            return not same(type, old, new, Context(self.clock, record=after))
        return bool(old != new and canonical(type, old) != canonical(type, new))

    def _deleted(self, record: Record) -> Change:
        return Change("deleted", self.kind, record.id, record.fields, label=self.labels.get(record.id, ""))

    def _created(self, record: Record) -> Change:
        return Change("created", self.kind, record.id, after=self.kind.compare.as_new(record.fields))

    def _values(self, names: Iterable[str], item: Record | Change) -> Hashable:
        return tuple(canonical(self.kind.fields.get(name), item.fields[name]) for name in names)

    def _title(self, item: Record | Change) -> Hashable:
        return self._values([self.kind.title], item)

    def _apart(self, deleted: Change, created: Change) -> bool:
        return self.wishes is not None and self.wishes.apart(deleted, created)

    def _unreadable(self, before: Sequence[Record], after: Sequence[Record]) -> Iterator[Change]:
        old_paths, new_paths = ({record.path for record in side} for side in (before, after))
        for path, record in {record.path: record for record in after if record.problem}.items():
            problem = {"problem": record.problem}
            if path not in old_paths and (stray := self.kind.compare.stray(path)) is not None:
                fields = {**dict.fromkeys(self.kind.fields), **stray, **problem}
                yield Change("created", self.kind, record.id, after=fields, path=path)
            else:
                yield Change("unreadable", self.kind, record.id, after=problem, path=path)
        for path, record in {record.path: record for record in before if record.problem}.items():
            if path not in new_paths:
                yield Change("unreadable", self.kind, record.id, after={"problem": "deleted"}, path=path)

    def _take_same(self, gone: list[Record], new: list[Record]) -> list[tuple[Record, Record]]:
        """Pairs that are one record: by its id, or else because it was deleted and made again."""
        compare = self.kind.compare
        places = [name for name, type in self.kind.fields.items() if type is FieldType.PLACE]
        pairs = _take_pairs(gone, new, lambda record: (record.id, record.path))
        pairs += _take_pairs(gone, new, lambda record: (record.id, self._values(places, record)))
        pairs += _take_pairs(gone, new, lambda record: record.id)
        if compare.known_by_path:
            pairs += _take_pairs(gone, new, lambda record: record.path)
        for names in () if compare.is_act else (*compare.likenesses, [self.kind.title]):
            key = partial(self._values, names)
            pairs += _take_pairs(gone, new, key, lambda a, b: self._apart(self._deleted(a), self._created(b)))
        return pairs

    def _compared(self, old: Record, new: Record) -> Iterator[Change]:
        compare = self.kind.compare
        if compare.is_discarded(new.fields) and not compare.is_discarded(old.fields):
            yield self._deleted(old)
        elif (damage := compare.damage(new.fields)) and not compare.damage(old.fields):
            yield Change("unreadable", self.kind, old.id, old.fields, {"problem": damage}, path=new.path)
        else:
            yield from self.update(old.id, old.fields, new.fields)
        if compare.is_series(old.fields) and compare.is_series(new.fields):
            for original, before, after in compare.occurrences_changed(old.fields, new.fields, self.clock.zone):
                if before and after:
                    yield from self.update(old.id, before, after, original)
                elif before:
                    yield replace(self._deleted(old), before=before, occurrence=original)
                elif after:
                    yield Change("created", self.kind, old.id, after=after)

    def _joined(self, changes: list[Change], deleted: Change, created: Change) -> list[Change]:
        rest = [change for change in changes if change not in (deleted, created)]
        return [*rest, *self.update(deleted.id, deleted.before, created.after, deleted.occurrence)]

    def _with_moved_dates(self, changes: list[Change]) -> list[Change]:
        """A cancelled date of a series and a new single record of its title are that date, moved."""
        cancelled = [c for c in changes if c.form == "deleted" and c.occurrence]
        singles = [c for c in changes if c.form == "created" and not self.kind.compare.is_series(c.after)]
        for deleted, created in _take_pairs(cancelled, singles, self._title, self._apart):
            changes = self._joined(changes, deleted, created)
        return changes

    def _with_wanted_pairs(self, changes: list[Change]) -> list[Change]:
        """A check can say which new record stands for a deleted one, among namesakes or under a reworded title."""
        if (wishes := self.wishes) is None:
            return changes
        title = self.kind.title
        for deleted in [change for change in changes if change.form == "deleted"]:
            new = [
                c for c in changes if c.form == "created" and "problem" not in c.after and wishes.together(deleted, c)
            ]
            same = [c for c in new if self._title(c) == self._title(deleted)]
            reworded = [] if self.kind.compare.address else [c for c in new if not wishes.wanted_new(c)]
            if len(found := same or reworded) == 1:
                changes = self._joined(changes, deleted, found[0])
                if not same and _is_rewording(deleted.before[title], found[0].after[title]):
                    changes[-1] = replace(changes[-1], differing=changes[-1].differing - {title} or frozenset({title}))
        return changes


def _is_rewording(old: str, new: str) -> bool:
    before, after = (set(re.findall(r"\w+", title.casefold())) for title in (old, new))
    return len(before & after) > len(before) / 2


def diff(
    apps: AppSet, start: Tree, patch: Patch, user: User, clock: Clock, wishes: Wishes | None = None
) -> list[Change]:
    """The changes that a patch makes. Only the files in it are read."""
    before = apps.context({path: start[path] for path in patch if path in start}, user, clock)
    after = apps.context({path: blob for path, blob in patch.items() if blob is not None}, user, clock)
    sides = ((kind, list(kind.read(before)), list(kind.read(after))) for kind in apps.kinds.values())
    return [c for kind, old, new in sides if old or new for c in KindDiff(kind, clock, wishes).changes(old, new)]
