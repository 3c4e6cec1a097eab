"""The passes over one episode: diff, match, attribute and score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from stageclaw.apps.base.tree import Patch, Tree, patched
from stageclaw.env.play import Environment
from stageclaw.env.questions import asked_in
from stageclaw.env.script import Script, play, resolved
from stageclaw.env.trace import Trace
from stageclaw.grading.attribute import Attribution, NearMiss, attribute
from stageclaw.grading.changes import Change
from stageclaw.grading.conditions import OnRecords, Program
from stageclaw.grading.made import with_made_records
from stageclaw.grading.match import Match, Objection, Snapshot, match
from stageclaw.grading.program import ProgramRunner
from stageclaw.grading.rivals import Rivals, has_room
from stageclaw.grading.rules import Rules
from stageclaw.grading.score import score
from stageclaw.grading.solution import Solution
from stageclaw.sandbox.base import Sandbox
from stageclaw.task.rules import Check, Rule

_BATCH = 16


class Grading:
    """Each result is worked out when first asked for, so `passed` starts no program that it can do without.

    With `values_only` nothing is taken from the task's solution: no rivals, no kept text and no turn's due work.
    """

    def __init__(self, rules: Rules, trace: Trace, sandbox: Sandbox | None, *, values_only: bool = False) -> None:
        self.rules, self.task, self.trace, self.sandbox = rules, rules.task, trace, sandbox
        self._values_only = values_only
        self.last = max(len(trace.turns), 1)
        self._changes: dict[int, Sequence[Change]] = {}
        self._matches: dict[tuple[int, int], Match] = {}
        self._failures: dict[int, dict[Program, str | None]] = {}

    def start(self, turn: int) -> Tree:
        """The state at the end of a turn, less all that the agent did."""
        stated, world = self.rules.computer.baseline(turn), self.trace.turns[turn - 1].world if self.trace.turns else {}
        return patched(stated, world) if world else stated

    def patch(self, turn: int) -> Patch:
        """All that the agent had done to `start` by the end of a turn."""
        return self.trace.turns[turn - 1].patch if self.trace.turns else {}

    def changes(self, turn: int | None = None) -> Sequence[Change]:
        turn = turn or self.last
        if turn not in self._changes:
            changes = self.rules.changes(turn, self.patch(turn), self.start(turn))
            self._changes[turn] = with_made_records(self, changes, turn)
        return self._changes[turn]

    def at(self, rule: Rule, turn: int) -> Match:
        if turn > self.last:
            return Match(turn, note=f"The episode ended before turn {turn}.")
        if (key := (id(rule), turn)) not in self._matches:
            state = Snapshot(
                turn,
                self.trace,
                self.changes(turn),
                lambda program: self._failure(program, turn),
                lambda other, change: self._objections(other, change, turn),
            )
            self._matches[key] = match(self.rules, rule, state)
        return self._matches[key]

    def outcome(self, check: Check) -> Match:
        """A check on the final state, or at the end of the turn in which it is due if it does worse there."""
        if check.said is not None:
            return self._said(check, check.at_turn or check.after_turn or len(self.task.turns))
        result = self.at(check, check.at_turn or self.last)
        if result.credit and (early := self.at(check, self.due(check) or result.turn)).credit < result.credit:
            result = early
        if check.undone and result.passed and not self._did_something:
            return Match(result.turn, note="Nothing else was done either.")
        return result

    def due(self, check: Check) -> int | None:
        """The turn that a check names, or else the earlier one in which the solution does its work."""
        if check.after_turn or check.at_turn:
            return check.after_turn or check.at_turn
        if self._values_only or self.last == 1 or not isinstance(self.rules.condition(check), OnRecords):
            return None
        turn = self.solution.due(check)
        return turn and min(turn, self.last)

    def _said(self, check: Check, turn: int) -> Match:
        result = self.at(check, turn)
        if not result.passed or self._values_only or asked_in(result.note):
            return result
        if Solution.asks(self.task, turn) if check.question is None else check.question:
            return replace(result, credit=0, objections=[Objection((), "it asks no question")])
        return result

    @cached_property
    def _did_something(self) -> bool:
        others = sorted((check for check in self.task.checks if not check.undone), key=lambda c: bool(c.program))
        return any(self.outcome(check).credit for check in others)

    @property
    def solution(self) -> Solution:
        rules = self.rules
        return rules.computer.remember(Solution, lambda: Solution(played(rules, rules.task.solution, values_only=True)))

    def _objections(self, rule: Rule, change: Change, turn: int) -> Sequence[Objection]:
        if self._values_only or not isinstance(rule, Check) or not has_room(self.rules, rule, change.kind):
            return ()
        rivals = self.rules.computer.remember(Rivals, lambda: Rivals(self.rules, self.solution))
        return rivals.objections(rule, change, turn)

    @cached_property
    def attribution(self) -> Attribution:
        return attribute(self)

    def near_misses(self, check: Check) -> Sequence[NearMiss]:
        return self.attribution.near.get((id(check), self.outcome(check).turn), ())

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.task.checks if not self.outcome(check).passed]

    @property
    def passed(self) -> bool:
        programs = [check for check in self.task.checks if check.program]
        return (
            self._passes_but_for_programs
            and all(self.at(check, check.at_turn or self.last).passed for check in programs)
            and all(self.outcome(check).passed for check in programs)
        )

    @property
    def score(self) -> float:
        return score([(c.weight, self.outcome(c).credit) for c in self.task.checks], self.attribution.harmed)

    @cached_property
    def _passes_but_for_programs(self) -> bool:
        return all(self.outcome(c).passed for c in self.task.checks if not c.program) and not self.attribution.harmed

    def _failure(self, program: Program, turn: int) -> str | None:
        if turn not in self._failures:
            self._run_programs([self], turn)
        return self._failures[turn][program]

    def _turns(self, rule: Rule) -> set[int]:
        """Those at whose end a program runs."""
        only = rule.at_turn if isinstance(rule, Check) else None
        return {only} if only else {self.last, rule.after_turn or self.last}

    def _run_programs(self, alike: Sequence["Grading"], turn: int, stop_early: bool = False) -> None:
        """A turn's programs on several episodes at once, since starting Python costs more than running them."""
        due = (rule for rule in (*self.task.checks, *self.task.forbid) if turn in self._turns(rule))
        programs = [condition for condition in map(self.rules.condition, due) if isinstance(condition, Program)]
        afters = [patched(each.start(turn), each.patch(turn)) for each in alike]
        truth = {name: self.rules.names[name] for name in self.task.truth}
        runner = self.rules.computer.remember(ProgramRunner, ProgramRunner)
        sources, now = [program.source for program in programs], self.task.clock(turn).now
        results = runner.run(sources, self.start(turn), afters, truth, now, self.sandbox, stop_early)
        for each, failures in zip(alike, results, strict=True):
            each._failures[turn] = dict(zip(programs, failures, strict=True))

    def prepare(self, alike: Sequence["Grading"]) -> None:
        """Run ahead, in batches, the programs that `passed` will need of whole episodes under these same rules."""
        programs = [check for check in self.task.checks if check.program]
        pending = [each for each in alike if programs and each._passes_but_for_programs]
        for turn in sorted({turn for check in programs for turn in self._turns(check)}, reverse=True):
            for at in range(0, len(pending), _BATCH):
                self._run_programs(pending[at : at + _BATCH], turn, stop_early=True)
            due = [check for check in programs if turn in self._turns(check)]
            pending = [each for each in pending if all(each.at(check, turn).passed for check in due)]


def played(rules: Rules, script: Script, sandbox: Sandbox | None = None, *, values_only: bool = False) -> Grading:
    """What becomes of a script as the task states it. Reading is left out, unless the world reacts to it."""
    is_watched = any(trigger.read for reaction in rules.task.reactions for trigger in reaction.when)
    reading = {name for name, tool in rules.task.app_set.tools.items() if not (tool.writes or is_watched)} - {"wait"}
    steps = [[step for step in turn if step.tool not in reading] for turn in script]
    with Environment(rules.computer, sandbox=sandbox) as episode:
        return Grading(rules, play(episode, resolved(steps, rules.names)), sandbox, values_only=values_only)
