"""The passes over one episode: diff, match, attribute and score."""

from collections.abc import Sequence
from functools import cached_property

from stageclaw.apps.base.tree import Patch, Tree, patched
from stageclaw.env.trace import Trace
from stageclaw.grading.attribute import Attribution, NearMiss, attribute
from stageclaw.grading.changes import Change
from stageclaw.grading.conditions import Program
from stageclaw.grading.match import Match, Snapshot, match
from stageclaw.grading.program import ProgramRunner
from stageclaw.grading.rules import Rules
from stageclaw.grading.score import score
from stageclaw.sandbox.base import Sandbox
from stageclaw.task.rules import Check, Rule

_BATCH = 16


class Grading:
    """Each result is worked out when first asked for, so `passed` starts no program that it can do without."""

    def __init__(self, rules: Rules, trace: Trace, sandbox: Sandbox | None) -> None:
        self.rules, self.task, self.trace, self.sandbox = rules, rules.task, trace, sandbox
        self.last = max(len(trace.turns), 1)
        self._changes: dict[int, Sequence[Change]] = {}
        self._matches: dict[tuple[int, int], Match] = {}
        self._failures: dict[int, dict[Program, str | None]] = {}

    def start(self, turn: int) -> Tree:
        """The state at the end of a turn, less all that the agent did."""
        return self.rules.computer.baseline(turn)

    def patch(self, turn: int) -> Patch:
        """All that the agent had done to `start` by the end of a turn."""
        return self.trace.turns[turn - 1].patch if self.trace.turns else {}

    def changes(self, turn: int | None = None) -> Sequence[Change]:
        turn = turn or self.last
        if turn not in self._changes:
            self._changes[turn] = self.rules.changes(turn, self.patch(turn), self.start(turn))
        return self._changes[turn]

    def at(self, rule: Rule, turn: int) -> Match:
        if turn > self.last:
            return Match(turn, note=f"The episode ended before turn {turn}.")
        if (key := (id(rule), turn)) not in self._matches:
            state = Snapshot(turn, self.trace, self.changes(turn), lambda program: self._failure(program, turn))
            self._matches[key] = match(self.rules, rule, state)
        return self._matches[key]

    def outcome(self, check: Check) -> Match:
        """A check on the final state, or at its `after_turn` where it does worse there."""
        if check.said is not None:
            return self.at(check, check.after_turn or len(self.task.turns))
        final = self.at(check, self.last)
        early = self.at(check, check.after_turn or self.last)
        return early if early.credit < final.credit else final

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
            and all(self.at(check, self.last).passed for check in programs)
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

    def _run_programs(self, alike: Sequence["Grading"], turn: int) -> None:
        """A turn's programs on several episodes at once, since starting Python costs more than running them."""
        due = (rule for rule in (*self.task.checks, *self.task.forbid) if turn in (self.last, rule.after_turn))
        programs = [condition for condition in map(self.rules.condition, due) if isinstance(condition, Program)]
        afters = [patched(each.start(turn), each.patch(turn)) for each in alike]
        truth = {name: self.rules.names[name] for name in self.task.truth}
        runner = self.rules.computer.remember(ProgramRunner, ProgramRunner)
        sources, now = [program.source for program in programs], self.task.clock(turn).now
        results = runner.run(sources, self.start(turn), afters, truth, now, self.sandbox)
        for each, failures in zip(alike, results, strict=True):
            each._failures[turn] = dict(zip(programs, failures, strict=True))

    def prepare(self, alike: Sequence["Grading"]) -> None:
        """Run ahead, in batches, the programs that `passed` will need of whole episodes under these same rules."""
        programs = [check for check in self.task.checks if check.program]
        pending = [each for each in alike if programs and each._passes_but_for_programs]
        for turn in sorted({self.last, *(check.after_turn or self.last for check in programs)}, reverse=True):
            for at in range(0, len(pending), _BATCH):
                self._run_programs(pending[at : at + _BATCH], turn)
            due = [check for check in programs if turn in (self.last, check.after_turn)]
            pending = [each for each in pending if all(each.at(check, turn).passed for check in due)]
