"""`fair`: every equivalent variant of the solution passes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from stageclaw.grading.passes import Grading
from stageclaw.task.model import Step
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.trial import Trial, why_failed
from stageclaw.validation.variants.equivalent import equivalent_variants
from stageclaw.validation.variants.variant import Variant

_IN_PLACE = ("case", "spelling", "zone", "split", "remade", "reworded")  # each rewrites one step where it stands


def _together(trial: Trial, variants: Sequence[Variant]) -> Variant | None:
    """One variant that does what they all do, if each replaces a step of its own."""
    base = {id(step) for steps in trial.script for step in steps}
    replaced: dict[int, list[Step]] = {}
    for variant in variants:
        steps = [step for turn in variant.script for step in turn]
        gone = base - set(map(id, steps))
        if len(gone) != 1 or not gone.isdisjoint(replaced):
            return None
        replaced[gone.pop()] = [step for step in steps if id(step) not in base]
    script = [[new for old in steps for new in replaced.get(id(old), [old])] for steps in trial.script]
    return replace(variants[0], script=script)


def _outcomes(trial: Trial) -> Iterator[tuple[Variant, Grading]]:
    """Like rewrites of different steps are first played all at once, and one by one only if that fails."""
    alike: dict[tuple[str, str], list[Variant]] = defaultdict(list)
    for variant in equivalent_variants(trial):
        alike[variant.family, variant.what].append(variant)
    groups: dict[Variant, list[Variant]] = {}
    for group in alike.values():
        joint = _together(trial, group) if len(group) > 1 and group[0].family in _IN_PLACE else None
        groups |= {joint: group} if joint else {variant: [variant] for variant in group}
    for joint, grading in trial.play_all(groups):
        if grading.passed or len(groups[joint]) == 1:
            yield from ((variant, grading) for variant in groups[joint])
        else:
            yield from trial.play_all(groups[joint])


def check(trial: Trial) -> GateResult:
    counts: Counter[str] = Counter(tried=0, passed=0)
    findings: list[Finding] = []
    newer: list[Finding] = []
    for variant, grading in _outcomes(trial):
        counts.update(["tried", *(["passed", variant.family] if grading.passed else [])])
        if not grading.passed:
            message = f"The solution fails with {variant.what}. {next(why_failed(grading))[1]}"
            (newer if variant.is_new else findings).append(trial.finding("fair", variant.path, message, variant.fix))
    result = trial.result(findings, newer, **counts)
    if counts["tried"] == counts["clutter"]:
        result.note = "No other way of making the solution's writes could be derived, so this gate shows little."
    return result
