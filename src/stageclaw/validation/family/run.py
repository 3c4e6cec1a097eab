"""One family through all the gates."""

from collections.abc import Callable
from pathlib import Path

from stageclaw.families.load import Family, Instance, family_id, load_family
from stageclaw.families.runner import FamilyError
from stageclaw.filenames import SECOND_SOLVER_FILE
from stageclaw.grading.grader import Grader
from stageclaw.sandbox.base import Sandbox
from stageclaw.validation.certificate import Certificate, Finding, GateResult
from stageclaw.validation.duplicates import fingerprint
from stageclaw.validation.family import reproducible, rules, second_solver, varied
from stageclaw.validation.family.instances import InstanceGates
from stageclaw.validation.family.sample import Sample
from stageclaw.validation.gates.difficulty import apps_used
from stageclaw.validation.run import GATES
from stageclaw.validation.trial import result_of
from stageclaw.workspace.settings import Difficulty

FAMILY_GATES = (*(gate for gate in GATES if gate != "review"), "varied", "rules", "second_solver", "review")
FamilyReview = Callable[[Family, Instance], GateResult]


def _certificate(id: str, results: dict[str, GateResult], note: str = "An earlier gate failed.") -> Certificate:
    waiting = GateResult(status="skipped", note=note)
    return Certificate.of(id, {name: results.get(name, waiting) for name in FAMILY_GATES}, [], [])


def _all_passed(results: dict[str, GateResult]) -> bool:
    return all(result.status == "passed" for result in results.values())


def run_family_gates(
    file: Path,
    *,
    pinned: bool = False,
    difficulty: Difficulty | None = None,
    sandbox: Sandbox | None = None,
    write_solver: second_solver.WriteSolver | None = None,
    review: FamilyReview | None = None,
    grader: Grader | None = None,
    keep: bool = False,
) -> Certificate:
    """The gates that ask a model run only if all the others hold. With `keep`, a new second solver is saved."""
    id = family_id(file)
    if sandbox is None and not pinned:
        return _certificate(id, {}, "A family that is not pinned needs a sandbox, and there is none.")
    try:
        sample = Sample.of(load_family(file, sandbox, pinned=pinned))
        results = {"reproducible": reproducible.check(sample), "rules": rules.check(sample)}
    except FamilyError as error:
        findings = [Finding(gate="structure", place=p.place, message=p.message, fix=p.fix) for p in error.problems]
        return _certificate(id, {"structure": result_of(findings)})
    gates = InstanceGates(sample, difficulty, grader)
    results |= gates.results()
    if results["structure"].status == "passed":
        results["varied"] = varied.check(sample, gates.built)
    if _all_passed(results):
        results["second_solver"] = second_solver.check(sample, file.with_name(SECOND_SOLVER_FILE), write_solver, keep)
    if review is None:
        results["review"] = GateResult(status="skipped", note="No reviewer is set.")
    elif "second_solver" in results and results["second_solver"].status != "failed":
        results["review"] = review(sample.family, sample.covering[0])
    certificate = _certificate(id, results)
    if gates.built:
        instance, computer = gates.built[0]
        about = {
            "apps": apps_used(computer.task),
            "skills": computer.task.skills,
            "fingerprint": fingerprint(instance.data),
        }
        return certificate.model_copy(update=about)
    return certificate
