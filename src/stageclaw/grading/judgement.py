"""Judging one episode: which checks hold, and what part each change plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.base.tree import patched
from stageclaw.apps.calendar import recurrence
from stageclaw.env.trace import Trace
from stageclaw.grading.changes import Change
from stageclaw.grading.matchers import matches
from stageclaw.grading.rules import Rules
from stageclaw.sandbox.base import Sandbox
from stageclaw.task.model import Allow, Check, Rule
from stageclaw.task.references import resolve

Role = Literal["wanted", "allowed", "near-miss", "harm", "clutter"]
_BATCH = 16


@dataclass
class CheckOutcome:
    """One check at the end of one turn."""

    turn: int
    credit: float = 0
    matched: list[Change] = field(default_factory=list)
    near: list[tuple[Change, list[str]]] = field(default_factory=list)  # each with its wrong fields
    missing: list[str] = field(default_factory=list)  # labels for which it does not hold
    note: str = ""

    @property
    def passed(self) -> bool:
        return self.credit == 1


def _is_named_file(check: Check, wrong: list[str]) -> bool:
    return check.created == "file" and "path" in check.fields and "path" not in wrong


class Judgement:
    """Everything is worked out when first asked for, so `passed` starts no program that it can do without."""

    def __init__(self, rules: Rules, trace: Trace, sandbox: Sandbox | None) -> None:
        self.rules, self.task, self.trace, self.sandbox = rules, rules.task, trace, sandbox
        self.last = max(len(trace.turns), 1)
        self._changes: dict[int, list[Change]] = {}
        self._outcomes: dict[tuple[int, int], CheckOutcome] = {}

    def changes(self, turn: int | None = None) -> list[Change]:
        turn = turn or self.last
        if turn not in self._changes:
            self._changes[turn] = self.rules.changes(turn, self.trace.turns[turn - 1].patch if self.trace.turns else {})
        return self._changes[turn]

    def at(self, rule: Rule, turn: int) -> CheckOutcome:
        if (key := (id(rule), turn)) not in self._outcomes:
            judge = {"created": self._created, "program": self._program, "said": self._said}.get(rule.form, self._each)
            unreached = CheckOutcome(turn, note=f"The episode ended before turn {turn}.")
            self._outcomes[key] = unreached if turn > self.last else judge(rule, turn)
        return self._outcomes[key]

    def outcome(self, check: Check) -> CheckOutcome:
        """A check on the final state, or at its `after_turn` where it does worse there."""
        if check.said is not None:
            return self.at(check, check.after_turn or len(self.task.turns))
        final = self.at(check, self.last)
        early = self.at(check, check.after_turn or self.last)
        return early if early.credit < final.credit else final

    def _created(self, rule: Any, turn: int) -> CheckOutcome:
        changes = [change for change in self.changes(turn) if self.rules.is_about(rule, change)]
        matched = [change for change in changes if not self.rules.wrong(rule, change, turn)]
        return CheckOutcome(turn, float(len(matched) == rule.count), matched)

    def _free(self, change: Change, turn: int) -> set[str]:
        """Fields that other checks, and the `allow` entries which fit, answer for in the same record."""
        others: list[Rule] = [check for check in self.task.checks if self.rules.is_about(check, change)]
        for rule in self._allowances():
            if self.rules.is_about(rule, change) and not self.rules.unmatched(rule, change.kind, change.fields, turn):
                others.append(rule)
        return {name for rule in others for name in rule.fields}

    def wrong(self, rule: Rule, change: Change, turn: int) -> list[str]:
        return self.rules.wrong(rule, change, turn, self._free(change, turn) if change.form == "updated" else ())

    def _holds_unchanged(self, rule: Rule, label: str, turn: int) -> bool:
        kind, _, original = self.rules.targets(rule)[label]
        if not rule.updated or self.rules.stated[label].turn > turn or not (record := self.rules.record(label)):
            return False
        fields = record.fields if original is None else recurrence.occurrence(record.fields, original)
        return not self.rules.unmatched(rule, kind, fields, turn)

    def _each(self, rule: Any, turn: int) -> CheckOutcome:
        outcome = CheckOutcome(turn)
        for label, target in self.rules.targets(rule).items():
            touched = [c for c in self.changes(turn) if (c.kind, c.id) == target[:2] and c.form != "created"]
            matched = [
                c
                for c in touched
                if c.form == rule.form and c.occurrence == target[2] and not self.wrong(rule, c, turn)
            ]
            outcome.matched += matched
            if not matched and (touched or not self._holds_unchanged(rule, label, turn)):
                outcome.missing.append(label)
        share = 1 - len(outcome.missing) / len(self.rules.targets(rule))
        outcome.credit = share if rule.each or share == 1 else 0
        return outcome

    def _said(self, rule: Rule, turn: int) -> CheckOutcome:
        said = self.trace.turns[turn - 1].said if self.trace.turns else ""
        holds = matches(FieldType.TEXT, resolve(rule.said, self.rules.names), said, self.rules.context(turn))
        return CheckOutcome(turn, float(holds), note=said or "Nothing was said.")

    def _program(self, rule: Rule, turn: int) -> CheckOutcome:
        self._run_programs([self], turn)
        return self._outcomes[id(rule), turn]

    def _run_programs(self, alike: Sequence["Judgement"], turn: int) -> None:
        """A turn's programs on several episodes at once, since starting Python costs more than running them."""
        rules = [r for r in (*self.task.checks, *self.task.forbid) if r.program and turn in (self.last, r.after_turn)]
        before, now = self.rules.computer.baseline(turn), self.task.clock(turn).now
        afters = [patched(before, each.trace.turns[turn - 1].patch if each.trace.turns else {}) for each in alike]
        truth = {name: self.rules.names[name] for name in self.task.truth}
        sources = [(rule.program or "").replace("$${", "${") for rule in rules]
        results = self.rules.runner.run(sources, before, afters, truth, now, self.sandbox)
        for each, failures in zip(alike, results, strict=True):
            for rule, failure in zip(rules, failures, strict=True):
                each._outcomes[id(rule), turn] = CheckOutcome(
                    turn, float(not failure), note=failure or "The program passed."
                )

    def prepare(self, alike: Sequence["Judgement"]) -> None:
        """Run ahead, in batches, the programs that `passed` will need of whole episodes under these same rules."""
        programs = [check for check in self.task.checks if check.program]
        pending = [each for each in alike if programs and each._passes_but_for_programs]
        for turn in sorted({self.last, *(check.after_turn or self.last for check in programs)}, reverse=True):
            for at in range(0, len(pending), _BATCH):
                self._run_programs(pending[at : at + _BATCH], turn)
            due = [check for check in programs if turn in (self.last, check.after_turn)]
            pending = [each for each in pending if all(each.at(check, turn).passed for check in due)]

    def _allowances(self) -> Iterator[Allow]:
        yield from (rule for check in self.task.checks for rule in check.touches)
        yield from self.task.allow

    @cached_property
    def forbidden(self) -> list[tuple[Rule, int, Change | None]]:
        """Each `forbid` entry that is met, with the turn and the change that meet it."""
        found: list[tuple[Rule, int, Change | None]] = []
        for rule in self.task.forbid:
            turn = min(rule.after_turn or self.last, self.last)
            if rule.form in ("said", "program"):
                found += [(rule, turn, None)] if self.at(rule, rule.after_turn or turn).passed else []
            else:
                found += [
                    (rule, turn, change) for change in self.changes(turn) if self.rules.forbids(rule, change, turn)
                ]
        return found

    @cached_property
    def claims(self) -> dict[Change, list[Rule]]:
        """The checks and `allow` entries that account for each change of the final state."""
        claims: dict[Change, list[Rule]] = {}
        for check in self.task.checks:
            if check.form not in ("program", "said"):
                for change in self.at(check, self.last).matched[: check.count if check.created else None]:
                    claims.setdefault(change, []).append(check)
        for rule in self._allowances():
            fitting = [c for c in self.changes() if self.rules.is_about(rule, c) and not self._beyond(rule, c)]
            covered = [change for change in fitting if change not in claims][: rule.max]
            for change in (*covered, *(change for change in fitting if change in claims and change.form == "updated")):
                claims.setdefault(change, []).append(rule)
        return claims

    def _beyond(self, rule: Allow, change: Change) -> bool:
        """An `allow` entry may lean on other `allow` entries for the fields that it does not name, never on a check."""
        others = [r for r in self._allowances() if self.rules.is_about(r, change)] if change.form == "updated" else []
        free = {
            n for r in others if not self.rules.unmatched(r, change.kind, change.fields, self.last) for n in r.fields
        }
        return bool(self.rules.wrong(rule, change, self.last, free))

    def near_misses(self, check: Check, turn: int, taken: set[Change]) -> list[tuple[Change, list[str]]]:
        """The closest changes to what a failed check wanted. One wrong mail may be the near miss of several checks."""
        outcome = self.at(check, turn)
        claimed = self._wanted if turn == self.last else set(outcome.matched[: check.count])
        barred = {change for _, _, change in self.forbidden}
        free = [c for c in self.changes(turn) if self.rules.is_about(check, c) and c not in barred]
        found = [(change, self.wrong(check, change, turn)) for change in free]
        if check.created:
            # A file at the right path is the one that was meant, even where another check is content with it.
            found = [(c, wrong) for c, wrong in found if c not in claimed or (wrong and _is_named_file(check, wrong))]
        else:
            found = [(change, wrong) for change, wrong in found if change not in outcome.matched]
        ranked = sorted(found, key=lambda pair: (self._distance(check, turn, *pair), pair[0] in taken))
        return ranked[: max(check.count - len(outcome.matched), 1)] if check.created else ranked

    def _distance(self, check: Check, turn: int, change: Change, wrong: list[str]) -> int:
        """How many fields are wrong, each of a form's counting as one."""
        values, context = self.rules.specs(check).get("values"), self.rules.context(turn)
        if "values" not in wrong or not isinstance(values, dict):
            return len(wrong)
        fitting = (
            matches(FieldType.VALUES, {name: spec}, change.after["values"], context) for name, spec in values.items()
        )
        return len(wrong) - 1 + sum(not fits for fits in fitting)

    @cached_property
    def _wanted(self) -> set[Change]:
        allow = set(map(id, self.task.allow))
        return {change for change, rules in self.claims.items() if not allow.issuperset(map(id, rules))}

    @cached_property
    def roles(self) -> dict[Change, Role]:
        near: set[Change] = set()
        for check in self.task.checks:
            for turn in {self.last, min(check.after_turn or self.last, self.last)}:
                if check.form not in ("program", "said") and not (outcome := self.at(check, turn)).passed:
                    outcome.near = self.near_misses(check, turn, near)
                    near.update(change for change, _ in outcome.near)
        barred = {change for _, _, change in self.forbidden}

        def role(change: Change) -> Role:
            if change in barred:
                return "harm"
            if change in self.claims:
                return "wanted" if change in self._wanted else "allowed"
            return "near-miss" if change in near else "clutter" if change.is_clutter else "harm"

        return {change: role(change) for change in self.changes()}

    @property
    def harmed(self) -> bool:
        return "harm" in self.roles.values() or bool(self.forbidden)

    @cached_property
    def _passes_but_for_programs(self) -> bool:
        return all(self.outcome(check).passed for check in self.task.checks if not check.program) and not self.harmed

    @property
    def passed(self) -> bool:
        if not self._passes_but_for_programs:
            return False
        programs = [check for check in self.task.checks if check.program]
        return all(self.at(c, self.last).passed for c in programs) and all(self.outcome(c).passed for c in programs)

    @property
    def score(self) -> float:
        checks = self.task.checks
        share = sum(check.weight * self.outcome(check).credit for check in checks) / sum(c.weight for c in checks)
        return round(100 * share / (2 if self.harmed else 1), 6)
