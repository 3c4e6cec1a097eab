"""`strict`: every wrong variant of the solution fails."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from stageclaw.env.trace import Outcome
from stageclaw.grading.changes import Change, signature
from stageclaw.grading.claims import TextClaim, scoring_claims
from stageclaw.grading.passes import Grading
from stageclaw.matching.spellings import plain
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.gates.solvable import error_of
from stageclaw.validation.trial import Trial, state_of
from stageclaw.validation.variants.uses import trap_values
from stageclaw.validation.variants.variant import Variant, uses_matcher
from stageclaw.validation.variants.wrong import wrong_variants

_FREEING = {"any", "one_of"}
_RANGES = {*_FREEING, "between", "within", "includes", "exactly", "regex", "not"}
_ADMITTING = {"struck": _FREEING, "unbounded": {"any"}}
_NEVER_ADMITTED = ("traps", "lone-traps", "mistakes", "harmful")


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
    return any(uses_matcher(spec, _ADMITTING.get(variant.family, _RANGES)) for spec in specs)


def _admitted(trial: Trial, variant: Variant, grading: Grading) -> bool:
    """Whether all that it does differently is `allow`ed, or in a field that the checks leave free."""
    if variant.family in _NEVER_ADMITTED:
        return False
    if variant.control is not None:
        return trial.play(variant.control).passed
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


def _new_claims(trial: Trial, grading: Grading) -> list[TextClaim]:
    """The claims about texts that the solution does not have."""
    known = {(claim.claim, claim.text) for claim in trial.claims}
    return [claim for claim in scoring_claims(grading) if (claim.claim, claim.text) not in known]


def _outcome(trial: Trial, variant: Variant, grading: Grading) -> str:
    """What the values alone make of a variant. It is `unchecked` where a grader may still catch it."""
    if not trial.passes(variant, grading):
        return "caught"
    if variant.family == "mistakes" and any(claim.kind == "states" for claim in _new_claims(trial, grading)):
        return "unchecked"
    if state_of(grading) == trial.state:
        return "ignored"
    if (trial.grader or not variant.needs_grader) and _admitted(trial, variant, grading):
        return "admitted"
    return "unchecked" if variant.needs_grader else "missed"


def _by_grader(trial: Trial, played: Sequence[tuple[Variant, Grading]]) -> Iterator[tuple[Variant, str]]:
    """All the variants' claims go to the grader together."""
    if not trial.grader:
        yield from ((variant, "unchecked") for variant, _ in played)
        return
    claims = [_new_claims(trial, grading) for _, grading in played]
    rulings = trial.grader.rulings(trial.task, (claim for each in claims for claim in each))
    for (variant, _), each in zip(played, claims, strict=True):
        yield variant, "missed" if all(rulings[claim].holds for claim in each) else "caught"


def _unplayable(trial: Trial, variant: Variant, grading: Grading) -> Iterator[Finding]:
    """A mistake that the tools refuse proves nothing. One whose record is merely gone by then still does."""
    for call in (call for call in grading.trace.calls if call.outcome is Outcome.BAD_ARGUMENTS):
        message = f"This mistake cannot be played: {error_of(call)}"
        yield trial.finding("strict", variant.path, message, "Correct its steps.")


def _meaning(value: Any) -> Any:
    """Lists and tables match in any order, and text without its case."""
    if isinstance(value, list):
        return sorted(map(repr, ([plain(str(c)) for c in v] if isinstance(v, list) else plain(v) for v in value)))
    return plain(value) if isinstance(value, str) else value


def _true_traps(trial: Trial) -> Iterator[Finding]:
    for name in trial.task.truth:
        for index, value in enumerate(trap_values(trial, name)):
            if _meaning(value) == _meaning(trial.rules.names[name]):
                message = f"This trap has the same value as the truth `{name}`, so falling into it costs nothing."
                fix = "Remove the trap, or change the world so that this slip leads to another value."
                yield trial.finding("strict", ("truth", name, "traps", index), message, fix)


def check(trial: Trial) -> GateResult:
    variants = list(wrong_variants(trial))
    # Only a reader can catch these, so without one there is no need to play them.
    unread = {v for v in variants if v.family == "negated" and not trial.grader}
    outcomes, waiting = [(variant, "unchecked") for variant in unread], []
    findings, newer = [], list(_true_traps(trial))
    for variant, grading in trial.play_all(variant for variant in variants if variant not in unread):
        findings += list(_unplayable(trial, variant, grading)) if variant.family == "mistakes" else []
        if (outcome := _outcome(trial, variant, grading)) == "unchecked":
            waiting.append((variant, grading))
        else:
            outcomes.append((variant, outcome))
    counts: Counter[str] = Counter(tried=0, caught=0, admitted=0, ignored=0)
    for variant, outcome in (*outcomes, *_by_grader(trial, waiting)):
        counts.update({"caught": ["tried", "caught", variant.family], "missed": ["tried"]}.get(outcome, [outcome]))
        if outcome == "missed":
            message = f"The solution still passes with {variant.what}."
            (newer if variant.is_new else findings).append(trial.finding("strict", variant.path, message, variant.fix))
    result = trial.result(findings, newer, **counts)
    if unchecked := counts["unchecked"]:
        result.note = f"No grader was asked, so the wrong variants that only one can catch ({unchecked}) are unchecked."
    return result
