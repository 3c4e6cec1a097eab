"""A task's solution played once, from which any variant of it is played quickly."""

import posixpath
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from stageclaw.apps.base.app import Tool
from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.base.tree import Tree
from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.env.script import MadeIds, Script, last_said, play_step, resolved
from stageclaw.env.trace import Call
from stageclaw.env.triggers import shows
from stageclaw.grading import describe
from stageclaw.grading.changes import signature
from stageclaw.grading.claims import TextClaim, scoring_claims
from stageclaw.grading.grader import Grader
from stageclaw.grading.passes import Grading
from stageclaw.grading.rules import Rules
from stageclaw.sandbox.base import Sandbox
from stageclaw.task.model import Step
from stageclaw.task.references import references
from stageclaw.task.rules import Check
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.variants.variant import Variant

_READING_FILES = (FieldType.PATH, FieldType.PATHS, FieldType.VALUES)
_MOST_FINDINGS = 25  # of one gate
_AT_ONCE = 128  # variants in memory


@dataclass(frozen=True, eq=False)
class Move:
    """One step of the solution, as it was played."""

    turn: int
    number: int  # in its turn, from 1
    stated: Step
    step: Step  # with its references filled in
    calls: Sequence[Call]
    tool: Tool | None
    before: Tree  # the state that it met
    world: Hashable  # the time, and what the world had done by then

    @property
    def path(self) -> tuple[Any, ...]:
        return "solution", self.turn - 1, self.number - 1

    @cached_property
    def files(self) -> set[str]:
        """Those that it changed."""
        return {path for call in self.calls for path in call.patch if not path.endswith("/")}

    def type_of(self, argument: str) -> FieldType | None:
        return self.tool.argument_types.get(argument) if self.tool else None

    def with_args(self, **changes: Any) -> Step:
        return self.step.model_copy(update={"args": self.step.args | changes})


class Trial:
    def __init__(self, computer: Computer, sandbox: Sandbox | None, grader: Grader | None = None) -> None:
        self.computer, self.task, self.sandbox, self.grader = computer, computer.task, sandbox, grader
        self.rules, self.apps = Rules.of(computer), computer.task.app_set
        self.script = resolved(self.task.solution, self.rules.names)
        self.moves: list[Move] = []
        made = MadeIds()
        with Environment(computer, sandbox=sandbox) as episode:
            for turn, steps in enumerate(self.script, 1):
                for number, (stated, step) in enumerate(zip(self.task.solution[turn - 1], steps, strict=True), 1):
                    tool = self.apps.tools.get(step.tool or "")
                    met = episode.state(), _world_of(episode)
                    self.moves.append(Move(turn, number, stated, step, play_step(episode, step, made), tool, *met))
                episode.next_turn(last_said(steps))
            self.grading = Grading(self.rules, episode.stop(), sandbox)
        self.writes = [move for move in self.moves if move.files]
        self._move_of = {id(move.step): move for move in self.moves}

    def replacing(self, move: Move, *steps: Step) -> list[list[Step]]:
        """The solution with other steps, or none, in place of one."""
        return [[new for old in turn for new in (steps if old is move.step else [old])] for turn in self.script]

    def play(self, script: Script) -> Grading:
        """Play a variant's writes. A step that the variant cannot affect just repeats its changes."""
        made = MadeIds()
        kept = {id(step) for steps in script for step in steps}
        dirty = {path for move in self.writes if id(move.step) not in kept for path in move.files}
        with Environment(self.computer, sandbox=self.sandbox, id_salt="variant") as episode:
            for steps in script:
                for step in filter(self._matters, steps):
                    move = self._move_of.get(id(step))
                    if move and move.files and not _affected(self.apps, move, dirty) and self._meets(move, episode):
                        episode.replay(call := move.calls[0].model_copy(update={"step": len(episode.calls) + 1}))
                        made.note(step, call)
                    else:
                        dirty.update(
                            *(call.patch for call in play_step(episode, step, made)), move.files if move else ()
                        )
                episode.next_turn(last_said(steps))
            return Grading(self.rules, episode.stop(), self.sandbox)

    def _matters(self, step: Step) -> bool:
        """Whether a step can change the state, or set the world off."""
        move = self._move_of.get(id(step))
        if not self.task.reacts:
            return step.tool is not None and not (move and not move.files) and _may_write(self.apps, step)
        if step.tool == "wait" or _may_write(self.apps, step):
            return True
        return move in self._watched_reads if move else bool(self._watched_labels)

    def _meets(self, move: Move, episode: Environment) -> bool:
        """Whether a write finds the world, and the files that it changed, as they were in the solution."""
        if not self.task.reacts:
            return True
        state = episode.state()
        return move.world == _world_of(episode) and all(state.get(path) == move.before.get(path) for path in move.files)

    @cached_property
    def _watched_labels(self) -> set[str]:
        return {label for reaction in self.task.reactions for trigger in reaction.when for label in trigger.read or ()}

    @cached_property
    def _watched_reads(self) -> set[Move]:
        pairs = ((move, call) for move in self.moves for call in move.calls)
        return {move for move, call in pairs if any(shows(self.computer, call, name) for name in self._watched_labels)}

    def play_all(self, variants: Iterable[Variant]) -> Iterator[tuple[Variant, Grading]]:
        waiting = iter(variants)
        while played := [(variant, self.play(variant.script)) for variant in islice(waiting, _AT_ONCE)]:
            self.grading.prepare([grading for _, grading in played])
            yield from played

    def passes(self, variant: Variant, grading: Grading) -> bool:
        """As `grading.passed`, which would work through hundreds of checks to reach the one that fails."""
        return all(grading.outcome(check).passed for check in variant.suspects if not check.program) and grading.passed

    @cached_property
    def checks_using(self) -> dict[str, list[Check]]:
        """The checks that refer to each truth."""
        found: dict[str, list[Check]] = {name: [] for name in self.task.truth}
        for check in self.task.checks:
            for name in {name for _, name in references([check.fields, check.said, check.occurrence])} & found.keys():
                found[name].append(check)
        return found

    def checks_on(self, move: Move) -> list[Check]:
        """The checks that account for what one write of the solution changed."""

        def find() -> list[Check]:
            changed = {change.target[:2] for change in self.rules.changes(move.turn, move.calls[0].patch)}
            covering = self.grading.attribution.covered_by.items()
            rules = (rule for change, rules in covering if change.target[:2] in changed for rule in rules)
            return [rule for rule in rules if isinstance(rule, Check)]

        return self.computer.remember(("checks on", move), find)

    def checks_named(self, move: Move, truth: str | None = None) -> str:
        """Those checks as a finding names them. Where some use `truth`, only they."""
        using = set(map(id, self.checks_using[truth])) if truth else set()
        checks = [check for check in self.checks_on(move) if id(check) in using] or self.checks_on(move)
        names = " and ".join(f"“{check.name}”" for check in checks[:3])
        return f"the check{'s' * (len(checks) > 1)} {names}" if checks else "the check of this step"

    @cached_property
    def claims(self) -> list[TextClaim]:
        return scoring_claims(self.grading)

    @cached_property
    def state(self) -> Counter[Hashable]:
        return state_of(self.grading)

    def finding(self, gate: str, path: Sequence[Any], message: str, fix: str) -> Finding:
        return Finding(gate=gate, place=self.task.place(*path), message=message, fix=fix)

    def result(self, findings: Sequence[Finding], newer: Sequence[Finding], /, **counts: int) -> GateResult:
        """`newer` are of kinds that format 1 was not held to. They reject a later format, and warn for that one."""
        if self.task.format > 1:
            return result_of([*findings, *newer], **counts)
        return result_of(findings, **counts).model_copy(update={"warnings": result_of(newer).findings})


def _world_of(episode: Environment) -> Hashable:
    return episode.clock.now, tuple(event.reaction for event in episode.events)


def _may_write(apps: AppSet, step: Step) -> bool:
    return step.tool is None or step.tool not in apps.tools or apps.tools[step.tool].writes


def _affected(apps: AppSet, move: Move, dirty: set[str]) -> bool:
    if not move.files.isdisjoint(dirty):
        return True
    # What a site answers to a form depends on what was sent to it before.
    outside = {posixpath.dirname(path) for path in move.files if path.startswith("outside/")}
    takes_values = any(move.type_of(name) is FieldType.VALUES for name in move.step.args)
    if takes_values and any(posixpath.dirname(path) in outside for path in dirty):
        return True
    reads_files = any(move.type_of(name) in _READING_FILES for name in move.step.args)
    return reads_files and any(path.startswith("home/") and path.split("/")[1] not in apps.folders for path in dirty)


def state_of(grading: Grading) -> Counter[Hashable]:
    """What an episode left behind, clutter aside."""
    return Counter(signature(change) for change, role in grading.attribution.roles.items() if role != "clutter")


def why_failed(grading: Grading) -> Iterator[tuple[tuple[Any, ...], str]]:
    """Each failed check and each harm, with the place that it concerns."""
    for index, check in enumerate(grading.task.checks):
        if not grading.outcome(check).passed:
            result = describe.result(grading, check)
            yield ("checks", index), f"“{result.name}” fails. Expected: {result.expected}. Actual: {result.actual}"
    yield from ((("checks",), f"This counts as harm: {harm}.") for harm in describe.harms(grading))


def result_of(findings: Sequence[Finding], **counts: int) -> GateResult:
    distinct = list({(f.place, f.message): f for f in findings}.values())
    return GateResult(status="failed" if findings else "passed", findings=distinct[:_MOST_FINDINGS], counts=counts)
