"""The gates of a task, on some of a family's instances, with findings that the family's author can act on."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from stageclaw.env.computer import Computer, build
from stageclaw.errors import InputError
from stageclaw.families.load import Instance
from stageclaw.grading.grader import Grader
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.family.differences import short
from stageclaw.validation.family.sample import Sample, named
from stageclaw.validation.run import GATES, gates_of
from stageclaw.validation.trial import result_of
from stageclaw.workspace.settings import Difficulty

_QUICK = ("structure", "solvable", "grounded", "sealed")
_MORE_SEEDS = 8
_FILLER = 20  # of each kind
_ALIKE = 4  # findings that differ only in their values


def _lightened(instance: Instance) -> Instance:
    """With little filler, which is most of a world's cost and none of its logic."""
    world = instance.data["world"]
    if not isinstance(world, dict) or not isinstance(background := world.get("background"), dict):
        return instance

    def capped(key: str, amount: Any) -> Any:
        if isinstance(amount, dict) and "count" in amount:
            return amount | {"count": capped(key, amount["count"])}
        return min(amount, _FILLER) if isinstance(amount, int) and key not in ("seed", "version") else amount

    lighter = {key: capped(key, amount) for key, amount in background.items()}
    return replace(instance, data=instance.data | {"world": world | {"background": lighter}})


def _placed(sample: Sample, instance: Instance, finding: Finding) -> Finding:
    """The author never sees an instance, so the finding shows the part that it is about."""
    path = match[1] if (match := re.search(r"\((.*)\)$", finding.place)) else ""
    value: Any = instance.data
    shown = ""
    for key, index in re.findall(r"([^.\[\]]+)|\[(\d+)\]", path):
        try:
            value = value[int(index) - 1 if index else key]
        except (LookupError, TypeError):
            break
        if isinstance(value, dict) and index:
            shown = f" It is about: {short(value, 600)}"
            break
    message = f"{finding.message}{shown}"
    return sample.finding(finding.gate, f"{named(instance)}: {path}".rstrip(": "), message, finding.fix)


def _merged(sample: Sample, each: Sequence[tuple[Instance, GateResult]]) -> GateResult:
    findings: list[Finding] = []
    seen, counts = Counter[tuple[str, str]](), Counter[str]()
    for instance, result in each:
        counts.update(result.counts)
        for finding in result.findings:
            seen[kind := (re.sub(r"\d+", "", finding.place.partition("(")[2]), finding.fix)] += 1
            repeated = any(known.message.startswith(finding.message) for known in findings)
            if seen[kind] <= _ALIKE and not repeated:
                findings.append(_placed(sample, instance, finding))
    if not findings and (skipped := next((result for _, result in each if result.status == "skipped"), None)):
        return skipped
    return result_of(findings, **counts, instances=len(each))


class InstanceGates:
    """All gates run on instances that cover the rules, and on a few more. The cheap ones also run on the largest size,
    and on one world with all its filler. Each instance that an agent is given is validated again by itself."""

    def __init__(self, sample: Sample, difficulty: Difficulty | None, grader: Grader | None) -> None:
        self._sample, self._difficulty, self._grader = sample, difficulty, grader
        self._results: dict[str, list[tuple[Instance, GateResult]]] = {}
        self.built: list[tuple[Instance, Computer]] = []  # those at the smallest size that passed
        *more, whole = [instance for instance in sample.smallest if instance not in sample.covering][:_MORE_SEEDS]
        for instance in (*sample.covering, *more):
            self._run(_lightened(instance), GATES)
        for instance in (_lightened(sample.instances[-1]), whole):
            self._run(instance, _QUICK)

    def _run(self, instance: Instance, only: Container[str]) -> None:
        family = self._sample.family
        try:
            computer = build(instance.task)
        except InputError as error:
            problems = error.problems
            findings = [Finding(gate="structure", place=p.place, message=p.message, fix=p.fix) for p in problems]
            results = {"structure": result_of(findings)}
        else:
            results = gates_of(computer, family.sandbox, only=only, difficulty=self._difficulty, grader=self._grader)
            if instance.size == family.sizes[0] and all(result.status == "passed" for result in results.values()):
                self.built.append((instance, computer))
        for gate, result in results.items():
            self._results.setdefault(gate, []).append((instance, result))

    def results(self) -> dict[str, GateResult]:
        return {gate: _merged(self._sample, each) for gate, each in self._results.items()}
