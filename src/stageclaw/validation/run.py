"""One task file through all the gates."""

from collections.abc import Callable, Container
from pathlib import Path
from typing import Any

from stageclaw.env.computer import Computer, build
from stageclaw.errors import InputError
from stageclaw.filenames import TASK_FILE
from stageclaw.grading.grader import Grader
from stageclaw.sandbox.base import Sandbox
from stageclaw.task.load import load_task
from stageclaw.validation.certificate import Certificate, Finding, GateResult
from stageclaw.validation.duplicates import fingerprint
from stageclaw.validation.gates import difficulty as difficulty_gate
from stageclaw.validation.gates import (
    fair,
    grounded,
    nontrivial,
    reactive,
    reproducible,
    sealed,
    solvable,
    strict,
    structure,
)
from stageclaw.validation.trial import Trial, result_of
from stageclaw.workspace.settings import Difficulty

GATES = (
    "structure",
    "reproducible",
    "solvable",
    "nontrivial",
    "strict",
    "fair",
    "grounded",
    "sealed",
    "difficulty",
    "review",
)
Review = Callable[[Computer], GateResult]
_PLAYING = {"solvable": solvable, "nontrivial": nontrivial, "grounded": grounded, "strict": strict, "fair": fair}


def _played(
    computer: Computer, sandbox: Sandbox | None, grader: Grader | None, names: list[str]
) -> dict[str, GateResult]:
    """The gates that play the solution."""
    if computer.task.needs_sandbox and sandbox is None:
        return dict.fromkeys(names, GateResult(status="skipped", note="The task needs a sandbox, and there is none."))
    trial = Trial(computer, sandbox, grader)
    # Variants of a solution that does not work would say nothing.
    works = trial.grading.passed and not any(solvable.error_of(call) for call in trial.grading.trace.calls)
    results = {name: _PLAYING[name].check(trial) for name in names if works or name not in ("strict", "fair")}
    return reactive.extended(trial, results) if computer.task.format > 1 else results


def gates_of(
    computer: Computer,
    sandbox: Sandbox | None,
    *,
    only: Container[str] = GATES,
    difficulty: Difficulty | None = None,
    grader: Grader | None = None,
) -> dict[str, GateResult]:
    """The gates that need no task file, which are all but `reproducible` and `review`. `structure` always runs."""
    results = {"structure": structure.check(computer)}
    if "difficulty" in only:
        results["difficulty"] = difficulty_gate.check(computer.task, difficulty or Difficulty())
    if results["structure"].status == "passed":
        if names := [name for name in _PLAYING if name in only]:
            results |= _played(computer, sandbox, grader, names)
        if "sealed" in only:
            results["sealed"] = sealed.check(computer)
    return results


def _data(computer: Computer) -> dict[str, Any]:
    return computer.task.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _certificate(id: str, results: dict[str, GateResult], computer: Computer | None) -> Certificate:
    waiting = GateResult(status="skipped", note="An earlier gate failed.")
    ordered = {name: results.get(name, waiting) for name in GATES}
    apps, skills = (difficulty_gate.apps_used(computer.task), computer.task.skills) if computer else ([], [])
    certificate = Certificate.of(id, ordered, apps, skills)
    return certificate.model_copy(update={"fingerprint": fingerprint(_data(computer))}) if computer else certificate


def run_gates(
    task_file: Path,
    *,
    difficulty: Difficulty | None = None,
    sandbox: Sandbox | None = None,
    review: Review | None = None,
    grader: Grader | None = None,
) -> Certificate:
    """A task that does not load fails `structure`. The reviewer costs money, so is asked only if all else holds."""
    with reproducible.second_build(task_file) as other_process:
        id = task_file.resolve().parent.name if task_file.name == TASK_FILE else task_file.stem
        try:
            task = load_task(task_file)
            id, computer = task.id, build(task)
        except InputError as error:
            findings = [
                Finding(gate="structure", place=p.place, message=p.message, fix=p.fix or "Correct it.")
                for p in error.problems
            ]
            return _certificate(id, {"structure": result_of(findings)}, None)
        results = gates_of(computer, sandbox, difficulty=difficulty, grader=grader)
        if results["structure"].status == "passed":
            results["reproducible"] = reproducible.check(computer, other_process)
    if review is None:
        results["review"] = GateResult(status="skipped", note="No reviewer is set.")
    elif all(result.status == "passed" for result in results.values()):
        results["review"] = review(computer)
    return _certificate(id, results, computer)
