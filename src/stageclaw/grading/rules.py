"""A task's checks, `allow` and `forbid` entries, applied to single changes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from stageclaw.apps.base.app import Kind, Record
from stageclaw.apps.base.fields import parse_moment
from stageclaw.apps.base.tree import Blob, Patch, Tree
from stageclaw.env.computer import Computer
from stageclaw.grading.changes import Change, Target
from stageclaw.grading.conditions import Condition, Created, Deleted, OnRecords, Program, Said, Updated
from stageclaw.grading.diff import diff
from stageclaw.matching.literals import Context
from stageclaw.matching.matchers import matches
from stageclaw.task.references import labelled, resolve
from stageclaw.task.rules import Allow, Check, Rule


class Rules:
    """One task's rules with their references filled in. `names` may stand in for the truth, to try a trap."""

    def __init__(self, computer: Computer, names: Mapping[str, Any] | None = None) -> None:
        self.computer, self.task = computer, computer.task
        self.kinds: Mapping[str, Kind] = self.task.app_set.kinds
        self.names = computer.names() if names is None else names
        self.stated = labelled(self.task)
        self._unmatched: dict[tuple[Any, ...], list[str]] = {}
        self._conditions: dict[int, Condition] = {}

    @staticmethod
    def of(computer: Computer) -> "Rules":
        return computer.remember(Rules, lambda: Rules(computer))

    @cached_property
    def touches(self) -> list[Allow]:
        return [rule for check in self.task.checks for rule in check.touches]

    @cached_property
    def allowances(self) -> list[Allow]:
        return [*self.touches, *self.task.allow]

    def context(self, turn: int, record: Mapping[str, Any] | None = None) -> Context:
        return Context(self.task.clock(turn), self.computer.ids, self._digest, record or {})

    def _digest(self, name: str) -> str | None:
        """Of a file or an attachment, by its label or by what `${label}` stands for."""
        found = self.stated.get(name) or next((s for n, s in self.stated.items() if self.computer.ids[n] == name), None)
        content = self.computer.remember(("content", name), found.entry.content) if found else None
        return None if content is None else Blob(content).digest

    def record(self, label: str) -> Record | None:
        """A labelled record as the task states it. A page and an attachment are no records of their own."""
        return self.computer.remember(("record", label), lambda: self._read(label))

    def _read(self, label: str) -> Record | None:
        stated, id = self.stated[label], self.computer.ids[label]
        if stated.owner:
            return None

        def among(files: Tree) -> Record | None:
            records = stated.kind.read(self.task.app_set.context(files, self.task.user, self.task.clock()))
            return next((record for record in records if record.id == id), None)

        # Most records have their id in their file's name, which spares reading the others.
        tree = self.computer.baseline(stated.turn)
        return among({path: blob for path, blob in tree.items() if id in path}) or among(tree)

    def condition(self, rule: Rule) -> Condition:
        if id(rule) not in self._conditions:
            self._conditions[id(rule)] = self._condition(rule)
        return self._conditions[id(rule)]

    def _condition(self, rule: Rule) -> Condition:
        if rule.program is not None:
            return Program(rule.program.replace("$${", "${"))
        if rule.said is not None:
            return Said(resolve(rule.said, self.names))
        fields = resolve(rule.fields, self.names)
        if rule.created is not None:
            return Created(rule.created, fields, rule.count if isinstance(rule, Check) else 1)
        targets = {label: self._target(rule, label) for label in rule.labels}
        return (Updated if rule.updated else Deleted)(targets, fields, isinstance(rule, Check) and rule.each)

    def _target(self, rule: Rule, label: str) -> Target:
        kind, original = self.stated[label].kind, None
        if rule.occurrence and (record := self.record(label)) and kind.compare.is_series(record.fields):
            named = parse_moment(resolve(rule.occurrence, self.names))
            original = kind.compare.original_start(record.fields, named, self.task.user.zone) or named
        return kind.name, self.computer.ids[label], original

    def specs(self, rule: Rule) -> Mapping[str, Any]:
        """A rule's `fields`."""
        condition = self.condition(rule)
        return condition.fields if isinstance(condition, OnRecords) else {}

    def is_about(self, rule: Rule, change: Change) -> bool:
        """The same form, kind, label and occurrence."""
        match self.condition(rule), change.form:
            case Created(kind), "created":
                return kind == change.kind.name
            case (Updated(targets), "updated") | (Deleted(targets), "deleted"):
                return change.target in targets.values()
        return False

    def unmatched(self, rule: Rule, kind: Kind, fields: Mapping[str, Any], turn: int) -> list[str]:
        """The named fields that do not match."""
        # Most variants of a solution leave most of its records as they are, so answers are kept by content.
        names = ("path", "modified") if "digest" in fields else rule.fields
        key = (id(rule), turn, kind.name, repr([fields.get(name) for name in (*names, "digest", "date", "start")]))
        if key not in self._unmatched:
            context, specs = self.context(turn, fields), self.specs(rule)
            wrong = [
                name for name, spec in specs.items() if not matches(kind.fields[name], spec, fields[name], context)
            ]
            self._unmatched[key] = wrong
        return list(self._unmatched[key])

    def fits(self, rule: Rule, change: Change, turn: int) -> bool:
        """Whether the rule is about the change, and the fields that it names match."""
        return self.is_about(rule, change) and not self.unmatched(rule, change.kind, change.fields, turn)

    def wrong(self, rule: Rule, change: Change, turn: int, also_free: Iterable[str] = ()) -> list[str]:
        """The fields that keep a change from being what a check or an `allow` entry describes."""
        wrong, compare = self.unmatched(rule, change.kind, change.fields, turn), change.kind.compare
        if change.form == "created":
            wrong += compare.unasked(change.after, rule.fields.keys(), self.task.user)
            wrong += ["sent"] if _is_unwanted_draft(rule, change) else []
        elif change.form == "updated" and rule.fields:
            named = {*rule.fields, *also_free}
            wrong += sorted(compare.unexplained(change.before, change.after, change.differing, named))
        return wrong

    def forbids(self, rule: Rule, change: Change, turn: int) -> bool:
        """Only the named fields count here, so that no extra makes a forbidden act safe."""
        if (change.is_trivial and change.differing.isdisjoint(rule.fields)) or _is_unwanted_draft(rule, change):
            return False
        whole = replace(change, occurrence=None) if change.occurrence and not rule.occurrence else change
        return self.fits(rule, whole, turn)

    def changes(self, turn: int, patch: Patch, start: Tree | None = None) -> list[Change]:
        """What a patch does to `start`, which by default is the state of an agent that has done nothing."""
        start = self.computer.baseline(turn) if start is None else start
        return diff(self.task.app_set, start, patch, self.task.user, self.task.clock(turn), _Wishes(self, turn))


def _is_unwanted_draft(rule: Rule, change: Change) -> bool:
    return change.is_draft and not change.kind.compare.asks_for_draft(rule.fields.keys())


@dataclass(frozen=True)
class _Wishes:
    rules: Rules
    turn: int

    def _about(self, change: Change) -> list[Rule]:
        return [rule for rule in (*self.rules.task.checks, *self.rules.touches) if self.rules.is_about(rule, change)]

    def apart(self, deleted: Change, created: Change) -> bool:
        return bool(self._about(deleted)) and any(self.rules.fits(r, created, self.turn) for r in self._about(created))

    def together(self, deleted: Change, created: Change) -> bool:
        wanted = self._about(replace(deleted, form="updated"))
        return bool(wanted) and not any(self.rules.unmatched(r, created.kind, created.after, self.turn) for r in wanted)
