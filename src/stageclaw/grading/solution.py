"""What a task's own solution says of its checks: when each is due, and what each place holds when it is right."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from stageclaw.env.questions import asked_in
from stageclaw.grading.attribute import Matched
from stageclaw.grading.changes import Change
from stageclaw.grading.conditions import OnRecords
from stageclaw.grading.parts import Place, TextPart, parts
from stageclaw.task.model import Task
from stageclaw.task.rules import Check


class SolutionSample(NamedTuple):
    """One text of the solution, and the spec that it meets."""

    check: Check
    change: Change
    part: TextPart


def column(change: Change, place: Place) -> tuple[str, ...]:
    """What the places that hold like values share: the kind, the field and any column or box."""
    return change.kind.name, *(step for step in place if isinstance(step, str))


class Solution:
    """It is played without the shell, so it says nothing of the checks that only the shell's work meets."""

    def __init__(self, played: Matched) -> None:
        self._played, self._rules = played, played.rules
        self._due: dict[int, int | None] = {}

    def due(self, check: Check) -> int | None:
        """The turn before the last, if any, from which on the solution has done what a check wants."""
        if id(check) not in self._due:
            self._due[id(check)] = None
            for turn in range(self._played.last - 1, 0, -1):
                if not ((result := self._played.at(check, turn)).passed and result.matched):
                    break
                self._due[id(check)] = turn
        return self._due[id(check)]

    @staticmethod
    def asks(task: Task, turn: int) -> bool:
        """Whether it ends a turn with a question."""
        return any(asked_in(step.say) for steps in task.solution[turn - 1 : turn] for step in steps if step.say)

    @property
    def final_changes(self) -> Sequence[Change]:
        return self._played.changes(self._played.last)

    def changes(self, check: Check, turn: int) -> list[Change]:
        return list(self._played.at(check, min(turn, self._played.last)).matched)

    def _samples(self) -> Iterator[SolutionSample]:
        for check in self._rules.task.checks:
            if isinstance(self._rules.condition(check), OnRecords) and check.fields:
                turn = check.at_turn or self._played.last
                for change in self.changes(check, turn):
                    yield from (SolutionSample(check, change, part) for part in self.texts(check, change, turn))

    def texts(self, check: Check, change: Change, turn: int) -> Iterator[TextPart]:
        """The texts of a change that a check names, in the writer's own words."""
        context = self._rules.context(turn, change.fields)
        for name, spec in self._rules.specs(check).items():
            if is_open(spec) or not isinstance(spec, list):
                value = change.kind.compare.own_words(change.fields, name)
                found = parts((name,), change.kind.fields[name], spec, value, context)
                yield from (part for part in found if isinstance(part, TextPart))

    @cached_property
    def columns(self) -> dict[tuple[str, ...], list[SolutionSample]]:
        grouped: dict[tuple[str, ...], list[SolutionSample]] = {}
        for sample in self._samples():
            grouped.setdefault(column(sample.change, sample.part.place), []).append(sample)
        return grouped


SEARCHING = ("mentions", "mentions_number", "mentions_date", "mentions_time", "regex")


def is_open(spec: Any) -> bool:
    """Whether a spec anywhere searches a text, and so lets it hold more than the right value."""
    if isinstance(spec, dict):
        return any(name in SEARCHING or (name != "not" and is_open(inner)) for name, inner in spec.items())
    return isinstance(spec, list) and any(map(is_open, spec))
