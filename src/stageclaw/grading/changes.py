"""Two states compared record by record. The outcome counts, never the route to it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from stageclaw.apps.base.app import Record
from stageclaw.apps.base.clock import Clock, User, instant
from stageclaw.apps.base.fields import FieldType, bare_address
from stageclaw.apps.base.tree import Patch, Tree
from stageclaw.apps.calendar import recurrence
from stageclaw.apps.registry import KINDS, read_records
from stageclaw.grading.literals import Context, same, text_of
from stageclaw.grading.spellings import plain

Fields = Mapping[str, Any]
NEVER_SENT = "Sent (but never sent)"
CONTENT = frozenset({"text", "rows", "sheets"})
# These follow from other fields, or say nothing of what the record is.
_DERIVED = frozenset({"recipients", "modified", "name", "sent"})


@dataclass(frozen=True, eq=False)
class Change:
    form: Literal["created", "updated", "deleted", "unreadable"]
    kind: str
    id: str  # for an update, the id that the record had
    before: Fields = field(default_factory=dict)
    after: Fields = field(default_factory=dict)
    occurrence: date | None = None  # the original start of one date of a series
    differing: frozenset[str] = frozenset()
    path: str = ""

    @property
    def fields(self) -> Fields:
        return self.after or self.before

    @property
    def is_clutter(self) -> bool:
        """A new draft, a new stray file, or a read flag."""
        if self.form == "created":
            return self.kind == "file" or (self.kind == "mail" and self.after["folder"] == "Drafts")
        return self.form == "updated" and self.differing == {"read"}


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


def _differs(kind: str, name: str, before: Fields, after: Fields, clock: Clock) -> bool:
    old, new, type = before[name], after[name], KINDS[kind].fields[name]
    if name == "timezone" and not after["repeat"]:
        return False  # a single event's instants say all
    if type is FieldType.RULE and old != new:
        return not same(type, old, new, Context(clock, record=after))
    return bool(old != new and canonical(type, old) != canonical(type, new))


def differing(kind: str, before: Fields, after: Fields, clock: Clock) -> frozenset[str]:
    derived = (_DERIVED - {"name"} if kind == "contact" else _DERIVED) | (
        {"except"} if kind == "file" else {"except", "text"}
    )
    names = {name for name in KINDS[kind].fields if name not in derived and _differs(kind, name, before, after, clock)}
    if kind == "file" and before["digest"] != after["digest"] and (before["damage"] or after["damage"]):
        names.add("text")
    if kind == "event" and before["extra_dates"] != after["extra_dates"]:
        names.add("repeat")
    return frozenset(names)


def _update(
    kind: str, id: str, before: Fields, after: Fields, clock: Clock, at: date | None = None
) -> Iterator[Change]:
    if names := differing(kind, before, after, clock):
        yield Change("updated", kind, id, before, after, at, names)


def _dates_changed(id: str, before: Fields, after: Fields, clock: Clock) -> Iterator[Change]:
    """What happened to single dates of a series, apart from what happened to all of them."""
    old_dates = {*before["except"], *before["overrides"]}
    was = {recurrence.key(recurrence.moved_with(m, before["start"], after["start"])): m for m in old_dates}
    for now in sorted({*was, *after["except"], *after["overrides"]}, key=lambda m: instant(m, clock.zone)):
        then = was.get(now) or recurrence.key(recurrence.moved_with(now, after["start"], before["start"]))
        old, new = recurrence.occurrence(before, then), recurrence.occurrence(after, now)
        if then in before["except"] or now in after["except"]:
            if then not in before["except"]:
                yield Change("deleted", "event", id, old, occurrence=then)
            elif now not in after["except"] and recurrence.original_start(after, now, clock.zone):
                yield Change("created", "event", id, after=new)
        elif then not in before["overrides"]:
            yield from _update("event", id, recurrence.occurrence({**after, "overrides": {}}, now), new, clock, then)
        else:
            yield from _update("event", id, old | {"calendar": new["calendar"]}, new, clock, then)


def _compared(old: Record, new: Record, clock: Clock) -> Iterator[Change]:
    if old.kind == "mail" and new.fields["folder"] == "Trash" != old.fields["folder"]:
        yield Change("deleted", "mail", old.id, old.fields)
    elif old.kind == "file" and new.fields["damage"] and not old.fields["damage"]:
        yield Change("unreadable", "file", old.id, old.fields, {"problem": new.fields["damage"]}, path=new.path)
    else:
        yield from _update(old.kind, old.id, old.fields, new.fields, clock)
    if old.kind == "event" and recurrence.is_series(old.fields) and recurrence.is_series(new.fields):
        yield from _dates_changed(old.id, old.fields, new.fields, clock)


def _take_pairs(
    gone: list[Any], new: list[Any], key: Callable[[Any], Hashable], apart: Callable[[Any, Any], bool]
) -> list[tuple[Any, Any]]:
    """Remove from both lists, and return, the pairs that alone share a key."""
    sides: dict[Hashable, tuple[list[Any], list[Any]]] = defaultdict(lambda: ([], []))
    for side, items in enumerate((gone, new)):
        for item in items:
            sides[key(item)][side].append(item)
    pairs = [(a[0], b[0]) for k, (a, b) in sides.items() if k and len(a) == len(b) == 1 and not apart(a[0], b[0])]
    taken = {id(item) for pair in pairs for item in pair}
    gone[:], new[:] = ([item for item in items if id(item) not in taken] for items in (gone, new))
    return pairs


def _title(kind: str, fields: Fields) -> Hashable:
    """Mail and forms are acts: a new one never stands for an old one of its name."""
    return None if kind in ("mail", "submission") else (kind, plain(fields[KINDS[kind].title]))


_SAME_RECORD: tuple[Callable[[Record], Hashable], ...] = (
    lambda record: (record.kind, record.id, record.path),
    lambda record: (record.kind, record.id, record.fields.get("folder")),
    lambda record: (record.kind, record.id),
    lambda record: record.kind == "note" and record.path,
)
_SAME_AGAIN: tuple[Callable[[Record], Hashable], ...] = (
    lambda record: record.kind == "file" and (record.fields["digest"], record.fields["name"]),
    lambda record: record.kind == "file" and record.fields["digest"],
    lambda record: record.kind == "event" and (_title("event", record.fields), recurrence.key(record.fields["start"])),
    lambda record: _title(record.kind, record.fields),
)
Apart = Callable[[Change, Change], bool]


def _deleted(record: Record) -> Change:
    return Change("deleted", record.kind, record.id, record.fields)


def _created(record: Record) -> Change:
    fields = record.fields
    if record.kind == "mail" and not fields["sent"] and plain(fields["folder"]) == "sent":
        fields = {**fields, "folder": NEVER_SENT}
    return Change("created", record.kind, record.id, after=fields)


def _broken(before: list[Record], after: list[Record]) -> Iterator[Change]:
    """Records left unreadable. They are taken out of both lists."""
    was_broken = {record.path: record for record in before if record.problem}
    now_broken = {record.path: record for record in after if record.problem}
    for path, record in now_broken.items():
        stray = record.kind == "file" and all(old.path != path for old in before)
        form: Any = "created" if stray else "unreadable"
        fields = dict.fromkeys(KINDS["file"].fields) | {"path": path} if stray else {}
        yield Change(form, record.kind, record.id, after=fields | {"problem": record.problem}, path=path)
    for path, record in was_broken.items():
        if all(new.path != path for new in after):
            yield Change("unreadable", record.kind, record.id, after={"problem": "deleted"}, path=path)
    kept = {(record.kind, record.id) for record in after if not record.problem}
    before[:] = [r for r in before if not r.problem and (r.path not in now_broken or (r.kind, r.id) in kept)]
    after[:] = [record for record in after if not record.problem]


def changes_between(
    start: Tree, patch: Patch, user: User, clock: Clock, apart: Apart = lambda a, b: False
) -> list[Change]:
    """The changes that a patch makes. Only the files in it are read.

    A deletion and a creation count as one update where they alone share a title, unless `apart` wants both.
    """
    gone = read_records({path: start[path] for path in patch if path in start}, user, clock)
    new = read_records({path: blob for path, blob in patch.items() if blob is not None}, user, clock)
    changes = list(_broken(gone, new))
    pairs = [pair for key in _SAME_RECORD for pair in _take_pairs(gone, new, key, lambda a, b: False)]
    for key in _SAME_AGAIN:
        pairs += _take_pairs(gone, new, key, lambda a, b: apart(_deleted(a), _created(b)))
    changes += [change for old, record in pairs for change in _compared(old, record, clock)]
    changes += map(_deleted, gone)
    # A draft that was written and thrown away has left nothing.
    changes += [_created(r) for r in new if not (r.kind == "mail" and r.fields["folder"] == "Trash")]
    return _with_moved_dates(changes, clock, apart)


def _with_moved_dates(changes: list[Change], clock: Clock, apart: Apart) -> list[Change]:
    """A cancelled date of a series and a new single event of its title are that date, moved."""
    cancelled = [c for c in changes if c.form == "deleted" and c.occurrence]
    singles = [c for c in changes if c.form == "created" and c.kind == "event" and not c.after["repeat"]]
    for old, new in _take_pairs(cancelled, singles, lambda change: _title("event", change.fields), apart):
        changes = [change for change in changes if change not in (old, new)]
        changes += _update("event", old.id, old.before, new.after, clock, old.occurrence)
    return changes


def with_wanted_pairs(changes: list[Change], clock: Clock, belong: Callable[[Change, Change], bool]) -> list[Change]:
    """Where several records share a title, a check can still say which new one stands for which deleted one."""
    for old in [change for change in changes if change.form == "deleted" and _title(change.kind, change.before)]:
        new = [c for c in changes if (c.form, c.kind) == ("created", old.kind) and "problem" not in c.after]
        new = [c for c in new if _title(c.kind, c.after) == _title(old.kind, old.before) and belong(old, c)]
        if len(new) == 1:
            changes = [change for change in changes if change not in (old, new[0])]
            changes += _update(old.kind, old.id, old.before, new[0].after, clock, old.occurrence)
    return changes


def signature(change: Change) -> Hashable:
    """Equal for two changes that leave the same thing behind, whatever ids they drew."""
    types = KINDS[change.kind].fields
    after = tuple(
        (n, canonical(types[n], v))
        for n, v in change.after.items()
        if n in types and n not in ("read", "modified", "timezone") and v is not None
    )
    return change.form, change.kind, "" if change.form == "created" else change.id, change.occurrence, after
