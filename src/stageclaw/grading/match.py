"""The second pass: how far one rule holds when one turn has ended."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, assert_never

from stageclaw.apps.base.fields import FieldType
from stageclaw.env.trace import Trace
from stageclaw.grading.changes import Change
from stageclaw.grading.conditions import Asked, Created, Deleted, Program, Said, Undone, Updated
from stageclaw.grading.parts import CheckedTable, Place, parts
from stageclaw.grading.rules import Rules
from stageclaw.grading.timing import happened, mistimings
from stageclaw.matching.matchers import matches
from stageclaw.task.rules import Rule


class Objection(NamedTuple):
    """Why a text fails although the right value is in it."""

    place: Place
    why: str


@dataclass(frozen=True)
class Snapshot:
    """An episode at the end of one turn."""

    turn: int
    trace: Trace
    changes: Sequence[Change]
    run: Callable[[Program], str | None]  # why a program fails on this state
    objections: Callable[[Rule, Change], Sequence[Objection]]

    @property
    def said(self) -> str:
        return self.trace.told(self.turn)


@dataclass(frozen=True)
class Match:
    """One rule at the end of one turn."""

    turn: int
    credit: float = 0
    matched: Sequence[Change] = ()
    missing: Sequence[str] = ()  # labels for which it does not hold
    note: str = ""  # what was found, for a rule that is not about records
    objections: Sequence[Objection] = ()

    @property
    def passed(self) -> bool:
        return self.credit == 1


def match(rules: Rules, rule: Rule, state: Snapshot) -> Match:
    found = _by_form(rules, rule, state)
    mistimed = next(mistimings(rules, rule, state.trace, found.matched, state.turn), None) if found.credit else None
    return replace(found, credit=0, note=mistimed.note) if mistimed else found


def _by_form(rules: Rules, rule: Rule, state: Snapshot) -> Match:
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
        case Undone(act):
            done = [change for change in state.changes if rules.describes(act, change, state.turn, drafts=False)]
            return Match(state.turn, float(not done), done)
        case Asked(labels):
            points = [happened(rules.task, state.trace, label) for label in labels]
            asked = " ".join(question.asked for question in state.trace.questions if question.turn <= state.turn)
            holds = all(point and point.turn <= state.turn for point in points)
            return Match(state.turn, float(holds), note=f"Asked: {asked}" if asked else "Nothing was asked.")
        case _:
            assert_never(condition)


def wrong_fields(rules: Rules, check: Rule, change: Change, turn: int) -> list[str]:
    """What keeps a change from meeting a check. Other checks, and `allow` entries that fit, answer for their fields."""
    others: list[Rule] = []
    if change.form == "updated":
        checks = [other for other in rules.task.checks if rules.is_about(other, change)]
        past = [other for other in checks if other.at_turn and other.at_turn < turn]
        others += (other for other in checks if not other.at_turn or other.at_turn >= turn)
        others += (other for other in (*past, *rules.allowances) if rules.fits(other, change, turn))
    return rules.wrong(check, change, turn, {name for other in others for name in other.fields})


def tables_of(rules: Rules, rule: Rule, change: Change, turn: int, *, before: bool = False) -> list[CheckedTable]:
    """The tables that a rule names in a record, each with its rows paired with the wanted ones."""
    fields = change.before if before else change.fields
    context, types = rules.context(turn, fields), change.kind.fields
    found = (p for n, spec in rules.specs(rule).items() for p in parts((n,), types[n], spec, fields[n], context))
    return [part for part in found if isinstance(part, CheckedTable)]


def _meeting(rules: Rules, rule: Rule, state: Snapshot) -> tuple[list[Change], list[Objection]]:
    """The changes that meet a rule, and the objections to those that have only its values."""
    valued = [c for c in state.changes if rules.is_about(rule, c) and not wrong_fields(rules, rule, c, state.turn)]
    against = {change: state.objections(rule, change) for change in valued}
    return [change for change in valued if not against[change]], [o for found in against.values() for o in found]


def _share_of_rows(rules: Rules, rule: Rule, change: Change, state: Snapshot) -> float:
    """For a record that is wrong only in its tables. An extra row costs as much as a missing one."""
    tables = tables_of(rules, rule, change, state.turn)
    if not set(wrong_fields(rules, rule, change, state.turn)) <= {table.place[0] for table in tables}:
        return 0
    spoilt = {objection.place[:-1] for objection in state.objections(rule, change)}
    right = sum((*table.place, index) not in spoilt for table in tables for index in table.pairs.values())
    total = sum(max(len(table.wanted), len(table.found) * table.is_bounded) for table in tables)
    given = sum(len(t.pairs) for t in tables_of(rules, rule, change, state.turn, before=True)) if change.before else 0
    return min((right - given) / (total - given), total / (total + 1)) if right > given else 0


def _row_credit(rules: Rules, rule: Rule, state: Snapshot) -> float:
    return max((_share_of_rows(rules, rule, c, state) for c in state.changes if rules.is_about(rule, c)), default=0)


def _created(rules: Rules, rule: Rule, wanted: Created, state: Snapshot) -> Match:
    matched, objections = _meeting(rules, rule, state)
    credit = float(len(matched) == wanted.count and not objections)
    if wanted.each and wanted.count == 1 and not matched:
        credit = _row_credit(rules, rule, state)
    return Match(state.turn, credit, matched, objections=objections)


def _labelled(rules: Rules, rule: Rule, wanted: Updated | Deleted, state: Snapshot) -> Match:
    matched, objections = _meeting(rules, rule, state)
    done = {change.target for change in matched}
    touched = {change.target[:2] for change in state.changes if change.form != "created"}

    def already_so(label: str) -> bool:
        kind, id, original = wanted.targets[label]
        if isinstance(wanted, Deleted) or (kind, id) in touched:
            return False
        if label in rules.made:
            made = (change for change in state.changes if change.label == label)
            return any(not rules.unmatched(rule, change.kind, change.after, state.turn) for change in made)
        moved = any(e.id == rules.computer.ids[label] for event in state.trace.events for e in event.effects)
        if moved or rules.stated[label].turn > state.turn or not (record := rules.record(label)):
            return False
        fields = record.fields if original is None else rules.kinds[kind].compare.occurrence(record.fields, original)
        return not rules.unmatched(rule, rules.kinds[kind], fields, state.turn)

    missing = [label for label, target in wanted.targets.items() if target not in done and not already_so(label)]
    share = 1 - len(missing) / len(wanted.targets)
    if wanted.each and missing and len(wanted.targets) == 1:
        share = _row_credit(rules, rule, state)
    return Match(state.turn, share if wanted.each or share == 1 else 0, matched, missing, objections=objections)
