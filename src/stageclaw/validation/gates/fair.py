"""`fair`: every equivalent variant of the solution passes."""

from collections import Counter

from stageclaw.validation.certificate import GateResult
from stageclaw.validation.trial import Trial, result_of, why_failed
from stageclaw.validation.variants.equivalent import equivalent_variants


def check(trial: Trial) -> GateResult:
    counts: Counter[str] = Counter(tried=0, passed=0)
    findings = []
    for variant, grading in trial.play_all(equivalent_variants(trial)):
        counts.update(["tried", *(["passed", variant.family] if grading.passed else [])])
        if not grading.passed:
            message = f"The solution fails with {variant.what}. {why_failed(grading)[0][1]}"
            findings.append(trial.finding("fair", variant.path, message, variant.fix))
    return result_of(findings, **counts)
