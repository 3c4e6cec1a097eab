"""`difficulty`: the task meets the minimums in the settings."""

from stageclaw.task.model import Task
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.trial import result_of
from stageclaw.workspace.settings import Difficulty

_MORE = {
    "apps": ("solution", "apps in its solution", "Spread the facts or the work over more apps."),
    "evidence": ("truth", "records of evidence", "Spread the facts over more records, and cite them."),
    "traps": (
        "truth",
        "traps and mistakes",
        "Add a stale or look-alike record, and the trap or mistake that it invites.",
    ),
    "checks": ("checks", "checks", "Ask for more, or check each result by itself."),
}


def apps_used(task: Task) -> list[str]:
    used = {step.tool for steps in task.solution for step in steps} - {"wait"}
    return [app.name for app in task.app_set.apps if any(tool.name in used for tool in app.tools)]


def check(task: Task, minimum: Difficulty) -> GateResult:
    counts = {
        "apps": len(apps_used(task)),
        "evidence": len({item.source for truth in task.truth.values() for item in truth.evidence} - {"prompt"}),
        "traps": sum(len(truth.traps) for truth in task.truth.values()) + len(task.mistakes),
        "checks": len(task.checks),
    }
    findings = []
    for name, (key, what, fix) in _MORE.items():
        if counts[name] < (least := getattr(minimum, name)):
            message = f"The task has {counts[name]} {what}, and `difficulty.{name}` asks for {least}."
            findings.append(Finding(gate="difficulty", place=task.place(key), message=message, fix=fix))
    return result_of(findings, **counts)
