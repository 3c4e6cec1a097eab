"""`rules`: each rule changes some answers, and is stated wherever it does."""

from collections import Counter

from stageclaw.validation.certificate import GateResult
from stageclaw.validation.family.sample import Sample, named
from stageclaw.validation.trial import result_of


def check(sample: Sample) -> GateResult:
    """That a cited statement stands in its record, where the solution sees it, is for `grounded` to find."""
    active = Counter(rule for instance in sample.instances for rule in instance.active)
    findings = []
    for rule in sample.family.rules:
        if not active[rule]:
            message = f"Turning `{rule}` off changes none of {len(sample.instances)} answers."
            fix = "Have `solve` overlook it when it is in `off`, and have `draw` plant cases that it decides."
            findings.append(sample.finding("rules", f"RULES[{rule!r}]", message, fix))
        elif silent := next((instance for instance in sample.instances if rule in instance.unstated), None):
            message = f"`{rule}` changes the answer on {named(silent)}, and that task does not say where it is stated."
            cited = f'"rules": {{"{rule}": {{"in": LABEL, "quote": WORDS}}}}'
            fix = f"State it in a record or a prompt, and cite that: `{cited}`."
            findings.append(sample.finding("rules", f"RULES[{rule!r}]", message, fix))
    return result_of(findings, **{rule: active[rule] for rule in sample.family.rules})
