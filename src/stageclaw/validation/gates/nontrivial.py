"""`nontrivial`: doing nothing scores 0."""

from stageclaw.validation.certificate import GateResult
from stageclaw.validation.trial import Trial, result_of


def check(trial: Trial) -> GateResult:
    idle = trial.play([[] for _ in trial.task.turns])
    fix = "Change the world so that there is work to do, or make the check demand a change. Harm covers what must stay."
    findings = [
        trial.finding("nontrivial", ("checks", index), f"“{rule.name}” earns credit when nothing is done.", fix)
        for index, rule in enumerate(trial.task.checks)
        if idle.outcome(rule).credit
    ]
    return result_of(findings, checks=len(trial.task.checks))
