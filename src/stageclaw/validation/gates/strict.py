"""`strict`: every wrong variant of the solution fails."""

from collections import Counter
from typing import Any

from stageclaw.env.trace import Outcome
from stageclaw.grading.changes import Change, signature
from stageclaw.grading.passes import Grading
from stageclaw.validation.certificate import GateResult
from stageclaw.validation.gates.solvable import error_of
from stageclaw.validation.trial import Trial, result_of, state_of
from stageclaw.validation.variants.variant import Variant
from stageclaw.validation.variants.wrong import wrong_variants

_FREEING = {"any", "one_of"}
_RANGES = {*_FREEING, "between", "within", "includes", "exactly", "regex", "not"}
_NEVER_ADMITTED = ("traps", "mistakes", "harmful")


def _uses(spec: Any, matchers: set[str]) -> bool:
    if isinstance(spec, dict):
        return any(name in matchers or _uses(inner, matchers) for name, inner in spec.items())
    return isinstance(spec, list) and any(_uses(item, matchers) for item in spec)


def _on_purpose(variant: Variant, grading: Grading, change: Change) -> bool:
    specs = [
        rule.fields.get(name) for rule in grading.attribution.covered_by.get(change, ()) for name in variant.fields
    ]
    if variant.key:
        specs = [
            spec.get(variant.key, {k: v for k, v in spec.items() if k in _FREEING})
            for spec in specs
            if isinstance(spec, dict)
        ]
    return any(_uses(spec, _FREEING if variant.family == "struck" else _RANGES) for spec in specs)


def _admitted(trial: Trial, variant: Variant, grading: Grading) -> bool:
    """Whether all that it does differently is `allow`ed, or in a field that a matcher leaves free."""
    if variant.family in _NEVER_ADMITTED:
        return False
    state = state_of(grading)
    new = [
        c
        for c, role in grading.attribution.roles.items()
        if role == "wanted" and state[signature(c)] > trial.state[signature(c)]
    ]
    lost = [
        c
        for c, role in trial.grading.attribution.roles.items()
        if role == "wanted" and state[signature(c)] < trial.state[signature(c)]
    ]
    return len(new) >= len(lost) and all(_on_purpose(variant, grading, change) for change in new)


def check(trial: Trial) -> GateResult:
    counts: Counter[str] = Counter(tried=0, caught=0, admitted=0, ignored=0)
    findings = []
    for variant, grading in trial.play_all(wrong_variants(trial)):
        if variant.family == "mistakes":
            # A mistake that the tools refuse proves nothing. One whose record is merely gone by then still does.
            for call in (call for call in grading.trace.calls if call.outcome is Outcome.BAD_ARGUMENTS):
                message = f"This mistake cannot be played: {error_of(call)}"
                findings.append(trial.finding("strict", variant.path, message, "Correct its steps."))
        if not grading.passed:
            counts.update(["tried", "caught", variant.family])
        elif state_of(grading) == trial.state:
            counts["ignored"] += 1
        elif _admitted(trial, variant, grading):
            counts["admitted"] += 1
        else:
            counts["tried"] += 1
            findings.append(
                trial.finding("strict", variant.path, f"The solution still passes with {variant.what}.", variant.fix)
            )
    return result_of(findings, **counts)
