"""`varied`: answers differ from seed to seed, so that knowing one instance does not solve the next."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise

from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.env.script import play, resolved
from stageclaw.families.load import Instance
from stageclaw.grading.passes import Grading
from stageclaw.grading.rules import Rules
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.duplicates import fingerprint
from stageclaw.validation.family.sample import Sample, named
from stageclaw.validation.trial import result_of

_PAIRS = 3


def _carried_over(sample: Sample, built: Sequence[tuple[Instance, Computer]]) -> Iterator[Finding]:
    sandbox = sample.family.sandbox
    for (first, ours), (second, theirs) in list(pairwise(built))[:_PAIRS]:
        # With the second's ids, or else any solution would fail for those alone.
        script = resolved(ours.task.solution, ours.names() | theirs.ids)
        with Environment(theirs, sandbox=sandbox) as episode:
            passed = Grading(Rules.of(theirs), play(episode, script), sandbox).passed
        if passed:
            message = f"The solution for {named(first)} also passes {named(second)}."
            fix = "Let the facts decide more, and check all that they decide."
            yield sample.finding("varied", "checks", message, fix)


def check(sample: Sample, built: Sequence[tuple[Instance, Computer]]) -> GateResult:
    instances = sample.smallest
    answers = len({json.dumps(instance.answer, sort_keys=True) for instance in instances})
    tasks = len({fingerprint(instance.data) for instance in instances})
    findings = []
    if 2 * answers < len(instances):
        message = f"{len(instances)} seeds give only {answers} different answer{'s' * (answers > 1)}."
        findings.append(sample.finding("varied", "draw", message, "Draw the facts that decide the answer from `rng`."))
    elif 2 * tasks < len(instances):
        message = f"{len(instances)} seeds give only {tasks} tasks that differ in more than names."
        findings.append(sample.finding("varied", "draw", message, "Draw dates, sums and cases too, not only names."))
    return result_of([*findings, *_carried_over(sample, built)], seeds=len(instances), answers=answers)
