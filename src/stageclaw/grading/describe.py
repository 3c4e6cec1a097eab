"""Changes and checks in words."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from stageclaw.apps.base.clock import Clock
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.registry import KINDS
from stageclaw.grading.changes import Change
from stageclaw.grading.judgement import CheckOutcome, Judgement, Role
from stageclaw.grading.rules import Rules
from stageclaw.grading.verdict import ChangeNote, CheckResult
from stageclaw.task.model import Check
from stageclaw.task.references import resolve

_WIDTH = 1500  # of one value
_REPEATED = ("recipients", "sent", "read", "modified", "timezone")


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


def _named(kind: str, fields: Mapping[str, Any], occurrence: date | None, clock: Clock) -> str:
    title = fields.get("path" if kind == "file" else KINDS[kind].title)
    return f"{kind} “{shown(title, clock)[:100]}”" + (f" of {clock.show(occurrence)}" if occurrence else "")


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
    if change.form == "created" and change.after.get("sent"):
        return f"Sent {name} to {shown(change.after['recipients'], clock).strip('[]') or 'the user'}"
    start = f" at {clock.show(change.fields['start'])}" if change.kind == "event" and not change.occurrence else ""
    return f"{'Submitted' if change.kind == 'submission' else change.form.capitalize()} {name}{start}".replace(
        "Submitted submission", "Submitted form"
    )


def _news(change: Change) -> list[str]:
    """The fields worth showing, without those that say the same again."""
    names = change.differing or {name for name in KINDS[change.kind].fields if change.fields.get(name)} - set(_REPEATED)
    doubled = {"text", "sheets"} if "rows" in names else {"text"} if change.kind != "file" else set()
    return [name for name in KINDS[change.kind].fields if name in names - doubled]


def note(change: Change, role: Role, clock: Clock) -> ChangeNote:
    names = [] if change.form == "unreadable" else _news(change)
    before, after = ({n: shown(side[n], clock) for n in names if side} for side in (change.before, change.after))
    return ChangeNote(
        form=change.form,
        kind=change.kind,
        id=change.id,
        summary=summary(change, clock),
        role=role,
        before=before,
        after=after,
    )


def _targets(rules: Rules, check: Check, labels: Iterable[str]) -> str:
    clock, targets = rules.task.clock(), rules.targets(check)
    records = ((targets[label], rules.record(label)) for label in labels)
    return ", ".join(_named(target[0], record.fields if record else {}, target[2], clock) for target, record in records)


def _expected(rules: Rules, check: Check) -> str:
    clock = rules.task.clock()
    if check.program:
        return "The verification program passes."
    if check.said is not None:
        return f"A last message that matches {shown(resolve(check.said, rules.names), clock)}"
    fields = f" with {_pairs(rules.specs(check), check.fields, clock)}" if check.fields else ""
    what = (
        f"{check.count} new {check.created}"
        if check.created
        else f"{_targets(rules, check, check.labels)} {check.form}"
    )
    return what + fields + (f", by the end of turn {check.after_turn}" if check.after_turn else "")


def _actual(judgement: Judgement, check: Check, outcome: CheckOutcome) -> str:
    clock = judgement.task.clock()
    if outcome.note:
        return shown(outcome.note, clock)
    if outcome.passed:
        return "; ".join(summary(change, clock) for change in outcome.matched)[:_WIDTH] or "It already was so."
    parts = [f"At the end of turn {outcome.turn}:"] if outcome.turn != judgement.last else []
    if check.created and (outcome.matched or not outcome.near):
        parts.append(f"{len(outcome.matched) or 'No'} such {check.created}.")
    for change, wrong in outcome.near:
        if wrong:
            name = _named(change.kind, change.before or change.after, change.occurrence, clock)
            parts.append(f"The {name} has {_pairs(change.fields, wrong, clock).rstrip('.')}.")
    touched = {change.id for change, _ in outcome.near}
    if untouched := [label for label in outcome.missing if judgement.rules.computer.ids[label] not in touched]:
        parts.append(f"Not {check.form}: {_targets(judgement.rules, check, untouched)}.")
    return " ".join(parts)


def result(judgement: Judgement, check: Check) -> CheckResult:
    outcome, clock = judgement.outcome(check), judgement.task.clock()
    return CheckResult(
        name=check.name,
        passed=outcome.passed,
        expected=_expected(judgement.rules, check),
        actual=_actual(judgement, check, outcome),
        weight=check.weight,
        credit=outcome.credit,
        wrong={name: shown(change.fields.get(name), clock) for change, names in outcome.near[:1] for name in names},
    )


def harms(judgement: Judgement) -> list[str]:
    clock, barred = judgement.task.clock(), {change for _, _, change in judgement.forbidden}
    lines = [
        ": ".join(filter(None, [rule.name or "Forbidden", summary(change, clock) if change else ""]))
        + (f" (by the end of turn {turn})" if turn != judgement.last else "")
        for rule, turn, change in judgement.forbidden
    ]
    return lines + [summary(c, clock) for c, role in judgement.roles.items() if role == "harm" and c not in barred]
