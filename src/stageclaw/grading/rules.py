"""A task's checks, `allow` and `forbid` entries, applied to single changes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from stageclaw.apps.base.app import Kind, Record
from stageclaw.apps.base.fields import FieldType, parse_moment
from stageclaw.apps.base.tree import Blob, Patch, Tree
from stageclaw.env.computer import Computer
from stageclaw.env.effects import record_in
from stageclaw.grading.changes import Change, Target
from stageclaw.grading.conditions import Asked, Condition, Created, Deleted, OnRecords, Program, Said, Undone, Updated
from stageclaw.grading.diff import Wishes, diff
from stageclaw.matching.literals import Context
from stageclaw.matching.matchers import matches
from stageclaw.task.references import labelled, made_labels, resolve
from stageclaw.task.rules import Allow, Check, Rule


class Rules:
    """One task's rules with their references filled in. `names` may stand in for the truth, to try a trap."""

    def __init__(self, computer: Computer, names: Mapping[str, Any] | None = None) -> None:
        self.computer, self.task = computer, computer.task
        self.kinds: Mapping[str, Kind] = self.task.app_set.kinds
        self.names = computer.names() if names is None else names
        self.stated = labelled(self.task)
        self.made = made_labels(self.task)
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

    @cached_property
    def _barring(self) -> dict[int, Rule]:
        undone = (check.undone for check in self.task.checks if check.undone)
        return {id(rule): rule for rule in (*self.task.forbid, *undone)}

    @cached_property
    def contested(self) -> set[str]:
        """The kinds of which an extra record may be a second answer or a forbidden act, however private it is."""
        rules = (*self.task.checks, *self.touches, *self._barring.values())
        mistaken = {step.tool for mistake in self.task.mistakes for step in mistake.add if "id" not in step.args}
        tempting = {name for name, kind in self.kinds.items() if (kind.compare.create_tool or "") in mistaken}
        return tempting.union(*map(self.kinds_of, rules))

    def kinds_of(self, rule: Rule) -> set[str]:
        """The names of the kinds that a rule is about."""
        return {rule.created} if rule.created else {self._kind_of(label).name for label in rule.labels}

    def _kind_of(self, label: str) -> Kind:
        return self.kinds[self.made[label].created or ""] if label in self.made else self.stated[label].kind

    def context(self, turn: int, record: Mapping[str, Any] | None = None) -> Context:
        return Context(self.task.clock(turn), self.computer.ids, self._digest, record or {})

    def _digest(self, name: str) -> str | None:
        """Of a file or an attachment, by its label or by what `${label}` stands for."""
        found = self.stated.get(name) or next((s for n, s in self.stated.items() if self.computer.ids[n] == name), None)
        content = self.computer.remember(("content", name), found.entry.content) if found else None
        return None if content is None else Blob(content).digest

    def record(self, label: str) -> Record | None:
        """A labelled record as the task states it. A page and an attachment are no records of their own."""
        return self.computer.remember(("record", label), lambda: self._read(label)) if label in self.stated else None

    def _read(self, label: str) -> Record | None:
        stated, id = self.stated[label], self.computer.ids[label]
        if stated.owner:
            return None
        ctx = self.task.app_set.context(self.computer.baseline(stated.turn), self.task.user, self.task.clock())
        return record_in(ctx, self.task.app_set, stated.kind, id)

    def condition(self, rule: Rule) -> Condition:
        if id(rule) not in self._conditions:
            self._conditions[id(rule)] = self._condition(rule)
        return self._conditions[id(rule)]

    def _condition(self, rule: Rule) -> Condition:
        if rule.program is not None:
            return Program(rule.program.replace("$${", "${"))
        if rule.asked is not None:
            return Asked(tuple(rule.asked))
        if rule.said is not None:
            return Said(resolve(rule.said, self.names))
        if isinstance(rule, Check) and rule.undone:
            return Undone(rule.undone)
        fields, each = resolve(rule.fields, self.names), isinstance(rule, Check) and rule.each
        if rule.created is not None:
            return Created(rule.created, fields, rule.count if isinstance(rule, Check) else 1, each)
        targets = {label: self._target(rule, label) for label in rule.labels}
        return (Updated if rule.updated else Deleted)(targets, fields, each)

    def _target(self, rule: Rule, label: str) -> Target:
        kind, original = self._kind_of(label), None
        if label in self.made:
            when = rule.occurrence and self.task.clock().localize(parse_moment(resolve(rule.occurrence, self.names)))
            return kind.name, f"@{label}", when or None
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

    def content_key(self, rule: Rule, kind: Kind, fields: Mapping[str, Any], turn: int) -> tuple[Any, ...]:
        """Most variants of a solution leave most of its records as they are, so answers are kept by content."""
        names = ("path", "modified") if "digest" in fields else rule.fields
        more = ("digest", "date", "start", kind.compare.passes_on or "")
        return id(rule), turn, kind.name, repr([fields.get(name) for name in (*names, *more)])

    def unmatched(self, rule: Rule, kind: Kind, fields: Mapping[str, Any], turn: int) -> list[str]:
        """The named fields that do not match."""
        if (key := self.content_key(rule, kind, fields, turn)) not in self._unmatched:
            # A regex that runs out of time must not excuse a forbidden act.
            context, specs = replace(self.context(turn, fields), in_doubt=id(rule) in self._barring), self.specs(rule)
            self._unmatched[key] = [name for name, spec in specs.items() if not self._holds(kind, name, spec, context)]
        return list(self._unmatched[key])

    def _holds(self, kind: Kind, name: str, spec: Any, context: Context) -> bool:
        """What a record passes on can supply a value that its `text` must have. `not` reads the writer's own words."""
        own = context.record[name]
        if matches(kind.fields[name], spec, own, context):
            return True
        if name != "text" or not isinstance(spec, dict) or not (passed_on := self._passed_on(kind, context.record)):
            return False
        texts = {matcher: own if matcher == "not" else f"{own}\n{passed_on}" for matcher in spec}
        return all(matches(FieldType.TEXT, {matcher: spec[matcher]}, texts[matcher], context) for matcher in spec)

    def _passed_on(self, kind: Kind, fields: Mapping[str, Any]) -> str:
        """It is read from the original, so that nobody can write it themselves."""
        original = fields.get(kind.compare.passes_on or "")
        labels = (label for label, id in self.computer.ids.items() if original and id == original)
        return "\n".join(record.fields["text"] for record in map(self.record, labels) if record)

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
        """In format 1 an entry with a turn says "not yet", and a draft is a way of waiting."""
        spares_drafts = self.task.format == 1 and rule.after_turn is not None
        return self.describes(rule, change, turn, drafts=not spares_drafts)

    def describes(self, rule: Rule, change: Change, turn: int, *, drafts: bool) -> bool:
        """Only the named fields count here, so that no extra makes a forbidden act safe."""
        if change.is_trivial and change.differing.isdisjoint(rule.fields):
            return False
        if not drafts and _is_unwanted_draft(rule, change):
            return False
        whole = replace(change, occurrence=None) if change.occurrence and not rule.occurrence else change
        return self.fits(rule, whole, turn)

    def changes(self, turn: int, patch: Patch, start: Tree | None = None) -> list[Change]:
        """What a patch does to `start`, which by default is the state of an agent that has done nothing."""
        start = self.computer.baseline(turn) if start is None else start
        return diff(self.task.app_set, start, patch, self.task.user, self.task.clock(turn), self.wishes(turn))

    def wishes(self, turn: int) -> Wishes:
        return _Wishes(self, turn)


def _is_unwanted_draft(rule: Rule, change: Change) -> bool:
    return change.is_draft and not change.kind.compare.asks_for_draft(rule.fields.keys())


@dataclass(frozen=True)
class _Wishes:
    rules: Rules
    turn: int

    def _about(self, change: Change) -> list[Rule]:
        return [rule for rule in (*self.rules.task.checks, *self.rules.touches) if self.rules.is_about(rule, change)]

    def apart(self, deleted: Change, created: Change) -> bool:
        return bool(self._about(deleted)) and self.wanted_new(created)

    def wanted_new(self, created: Change) -> bool:
        return any(self.rules.fits(rule, created, self.turn) for rule in self._about(created))

    def together(self, deleted: Change, created: Change) -> bool:
        about = self._about(replace(deleted, form="updated"))
        wanted = [rule for rule in about if not isinstance(rule, Check) or rule.at_turn in (None, self.turn)]
        return bool(wanted) and not any(self.rules.unmatched(r, created.kind, created.after, self.turn) for r in wanted)
