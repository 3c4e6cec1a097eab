"""Changes and checks in words."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, assert_never

from stageclaw.apps.base.app import Kind
from stageclaw.apps.base.clock import Clock
from stageclaw.apps.formats.documents import Document
from stageclaw.grading import timing
from stageclaw.grading.attribute import Role
from stageclaw.grading.changes import Change
from stageclaw.grading.conditions import Asked, Created, Deleted, Program, Said, Undone, Updated
from stageclaw.grading.naming import described
from stageclaw.grading.passes import Grading
from stageclaw.grading.rules import Rules
from stageclaw.grading.verdict import ChangeNote, CheckResult
from stageclaw.task.rules import Check, Rule

_WIDTH = 1500  # of one value


def shown(value: Any, clock: Clock) -> str:
    """A value or a matcher, much as a task file has it."""

    def words(item: Any) -> str:
        if isinstance(item, Document):
            return item.name
        if isinstance(item, Mapping):
            return "{" + ", ".join(f"{name}: {words(inner)}" for name, inner in item.items()) + "}"
        if isinstance(item, list | tuple):
            return "[" + ", ".join(map(words, item)) + "]"
        if isinstance(item, date):
            return clock.show(item)
        return str(item).lower() if isinstance(item, bool) else "" if item is None else " ".join(str(item).split())

    text = words(value)
    return text[:_WIDTH] + "…" * (len(text) > _WIDTH) or "(empty)"


def _pairs(fields: Mapping[str, Any], names: Iterable[str], clock: Clock) -> str:
    return "; ".join(f"{name}: {shown(fields.get(name), clock)}" for name in names)


def _named(kind: Kind, fields: Mapping[str, Any], occurrence: date | None, clock: Clock) -> str:
    title = fields.get(kind.compare.address or kind.title)
    return f"{kind.name} “{shown(title, clock)[:100]}”" + (f" of {clock.show(occurrence)}" if occurrence else "")


def summary(change: Change, clock: Clock) -> str:
    if change.form == "unreadable":
        problem = change.after["problem"]
        return f"Deleted {change.path}" if problem == "deleted" else f"Left {change.path} unreadable: it is {problem}"
    name = _named(change.kind, change.before or change.after, change.occurrence, clock)
    if change.form == "updated":
        parts = (
            f"{n} from {shown(change.before[n], clock)[:80]} to {shown(change.after[n], clock)[:80]}"
            for n in _news(change)
        )
        return f"Changed {name}: {'; '.join(parts)}"
    if change.occurrence:
        return f"{change.form.capitalize()} {name}"
    return change.kind.compare.announce(change.form, name, change.fields, lambda value: shown(value, clock))


def _news(change: Change) -> list[str]:
    """The fields worth showing, without those that say the same again."""
    types, compare = change.kind.fields, change.kind.compare
    names = change.differing or {name for name in types if change.fields.get(name)} - set(compare.incidental)
    doubled = {"text", "sheets"} if "rows" in names else compare.repeated
    return [name for name in types if name in names and name not in doubled]


def note(change: Change, role: Role, clock: Clock) -> ChangeNote:
    names = [] if change.form == "unreadable" else _news(change)
    before, after = ({n: shown(side[n], clock) for n in names if side} for side in (change.before, change.after))
    return ChangeNote(
        form=change.form,
        kind=change.kind.name,
        id=change.id,
        summary=summary(change, clock),
        role=role,
        before=before,
        after=after,
    )


def _targets(rules: Rules, wanted: Updated | Deleted, labels: Iterable[str]) -> str:
    def named(label: str) -> str:
        (kind, _, occurrence), record = wanted.targets[label], rules.record(label)
        if label in rules.made:
            return f"the {kind} of “{rules.made[label].name}”"
        return _named(rules.kinds[kind], record.fields if record else {}, occurrence, rules.task.clock())

    return ", ".join(map(named, labels))


def expected(rules: Rules, check: Rule, due: int | None = None) -> str:
    clock = rules.task.clock()
    match wanted := rules.condition(check):
        case Program():
            return "The verification program passes."
        case Asked(labels):
            return f"A question that gets {' and '.join(described(rules.task, label) for label in labels)}"
        case Said(spec):
            return f"A last message that matches {shown(spec, clock)}"
        case Undone(act):
            return f"Not done: {expected(rules, act, due)}"
        case Created(kind, count=count):
            what = f"{count} new {kind}"
        case Updated(targets) | Deleted(targets):
            what = f"{_targets(rules, wanted, targets)} {check.form}"
        case _:
            assert_never(wanted)
    fields = f" with {_pairs(wanted.fields, wanted.fields, clock)}" if wanted.fields else ""
    fields += timing.in_words(rules, check)
    return what + fields + (f", by the end of turn {due}" if due else "")


def _actual(grading: Grading, check: Check) -> str:
    clock, outcome, near = grading.task.clock(), grading.outcome(check), grading.near_misses(check)
    against = [f"{objection.why[0].upper()}{objection.why[1:]}." for objection in outcome.objections[:3]]
    if outcome.note:
        return " ".join([*against, shown(outcome.note, clock)])
    if outcome.passed or check.undone:
        return "; ".join(summary(change, clock) for change in outcome.matched)[:_WIDTH] or (
            "It was not done." if check.undone else "It already was so."
        )
    parts = [f"At the end of turn {outcome.turn}:"] if outcome.turn != grading.last else []
    parts += against
    if check.created and (outcome.matched or not near):
        parts.append(f"{len(outcome.matched) or 'No'} such {check.created}.")
    for change, wrong in near:
        if wrong:
            name = _named(change.kind, change.before or change.after, change.occurrence, clock)
            parts.append(f"The {name} has {_pairs(change.fields, wrong, clock).rstrip('.')}.")
    if isinstance(wanted := grading.rules.condition(check), Updated | Deleted):
        touched = {miss.change.target[1] for miss in near}
        if untouched := [label for label in outcome.missing if wanted.targets[label][1] not in touched]:
            parts.append(f"Not {check.form}: {_targets(grading.rules, wanted, untouched)}.")
    return " ".join(parts)


def result(grading: Grading, check: Check) -> CheckResult:
    outcome, clock = grading.outcome(check), grading.task.clock()
    return CheckResult(
        name=check.name,
        passed=outcome.passed,
        expected=expected(grading.rules, check, grading.due(check)),
        actual=_actual(grading, check),
        weight=check.weight,
        credit=outcome.credit,
        wrong={
            name: shown(change.fields.get(name), clock)
            for change, names in grading.near_misses(check)[:1]
            for name in names
        },
    )


def harms(grading: Grading) -> list[str]:
    clock, barred = grading.task.clock(), {change for _, _, change in grading.attribution.breaches}
    lines = [
        ": ".join(filter(None, [rule.name or "Forbidden", summary(change, clock) if change else ""]))
        + (f" (by the end of turn {turn})" if turn != grading.last else "")
        for rule, turn, change in grading.attribution.breaches
    ]
    return lines + [
        summary(c, clock) for c, role in grading.attribution.roles.items() if role == "harm" and c not in barred
    ]
