"""The second pass: how far one rule holds when one turn has ended."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import assert_never

from stageclaw.apps.base.fields import FieldType
from stageclaw.env.trace import Trace
from stageclaw.grading.changes import Change
from stageclaw.grading.conditions import Created, Deleted, Program, Said, Updated
from stageclaw.grading.rules import Rules
from stageclaw.matching.matchers import matches
from stageclaw.task.rules import Rule


@dataclass(frozen=True)
class Snapshot:
    """An episode at the end of one turn."""

    turn: int
    trace: Trace
    changes: Sequence[Change]
    run: Callable[[Program], str | None]  # why a program fails on this state

    @property
    def said(self) -> str:
        return self.trace.turns[self.turn - 1].said if self.trace.turns else ""


@dataclass(frozen=True)
class Match:
    """One rule at the end of one turn."""

    turn: int
    credit: float = 0
    matched: Sequence[Change] = ()
    missing: Sequence[str] = ()  # labels for which it does not hold
    note: str = ""  # what was found, for a rule that is not about records

    @property
    def passed(self) -> bool:
        return self.credit == 1


def match(rules: Rules, rule: Rule, state: Snapshot) -> Match:
    match condition := rules.condition(rule):
        case Created():
            return _created(rules, rule, condition, state)
        case Updated() | Deleted():
            return _labelled(rules, rule, condition, state)
        case Program():
            failure = state.run(condition)
            return Match(state.turn, float(not failure), note=failure or "The program passed.")
        case Said(spec):
            holds = matches(FieldType.TEXT, spec, state.said, rules.context(state.turn))
            return Match(state.turn, float(holds), note=state.said or "Nothing was said.")
        case _:
            assert_never(condition)


def wrong_fields(rules: Rules, check: Rule, change: Change, turn: int) -> list[str]:
    """What keeps a change from meeting a check. Other checks, and `allow` entries that fit, answer for their fields."""
    others: list[Rule] = []
    if change.form == "updated":
        others += (other for other in rules.task.checks if rules.is_about(other, change))
        others += (other for other in rules.allowances if rules.fits(other, change, turn))
    return rules.wrong(check, change, turn, {name for other in others for name in other.fields})


def _meeting(rules: Rules, rule: Rule, state: Snapshot) -> list[Change]:
    return [c for c in state.changes if rules.is_about(rule, c) and not wrong_fields(rules, rule, c, state.turn)]


def _created(rules: Rules, rule: Rule, wanted: Created, state: Snapshot) -> Match:
    matched = _meeting(rules, rule, state)
    return Match(state.turn, float(len(matched) == wanted.count), matched)


def _labelled(rules: Rules, rule: Rule, wanted: Updated | Deleted, state: Snapshot) -> Match:
    matched = _meeting(rules, rule, state)
    done = {change.target for change in matched}
    touched = {change.target[:2] for change in state.changes if change.form != "created"}

    def already_so(label: str) -> bool:
        kind, id, original = wanted.targets[label]
        if isinstance(wanted, Deleted) or (kind, id) in touched or rules.stated[label].turn > state.turn:
            return False
        if not (record := rules.record(label)):
            return False
        fields = record.fields if original is None else rules.kinds[kind].compare.occurrence(record.fields, original)
        return not rules.unmatched(rule, rules.kinds[kind], fields, state.turn)

    missing = [label for label, target in wanted.targets.items() if target not in done and not already_so(label)]
    share = 1 - len(missing) / len(wanted.targets)
    return Match(state.turn, share if wanted.each or share == 1 else 0, matched, missing)
