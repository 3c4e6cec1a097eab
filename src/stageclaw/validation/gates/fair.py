"""`fair`: every equivalent variant of the solution passes."""

from collections import Counter

from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.trial import Trial, why_failed
from stageclaw.validation.variants.equivalent import equivalent_variants


def check(trial: Trial) -> GateResult:
    counts: Counter[str] = Counter(tried=0, passed=0)
    findings: list[Finding] = []
    newer: list[Finding] = []
    for variant, grading in trial.play_all(equivalent_variants(trial)):
        counts.update(["tried", *(["passed", variant.family] if grading.passed else [])])
        if not grading.passed:
            message = f"The solution fails with {variant.what}. {next(why_failed(grading))[1]}"
            (newer if variant.is_new else findings).append(trial.finding("fair", variant.path, message, variant.fix))
    result = trial.result(findings, newer, **counts)
    if counts["tried"] == counts["clutter"]:
        result.note = "No other way of making the solution's writes could be derived, so this gate shows little."
    return result
