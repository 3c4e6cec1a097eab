"""The gates that every instance passes before it is run.

The others, `reproducible`, `difficulty` and `review`, are about the family, and are run when it is validated.
"""

from pathlib import Path

from stageclaw.env.computer import Computer, build
from stageclaw.errors import InputError
from stageclaw.sandbox.base import Sandbox
from stageclaw.task.load import load_task
from stageclaw.validation.certificate import Certificate, Finding
from stageclaw.validation.gates.difficulty import apps_used
from stageclaw.validation.run import gates_of
from stageclaw.validation.trial import result_of

INSTANCE_GATES = ("structure", "solvable", "nontrivial", "strict", "fair", "grounded", "sealed")


def unloadable(id: str, error: InputError) -> Certificate:
    findings = [Finding(gate="structure", place=p.place, message=p.message, fix=p.fix) for p in error.problems]
    return Certificate.of(id, {"structure": result_of(findings)}, [], [])


def certify_instance(file: Path, sandbox: Sandbox | None) -> Certificate:
    """For a task file in a folder that is named by its id."""
    try:
        computer = build(load_task(file))
    except InputError as error:
        return unloadable(file.parent.name, error)
    return certify_built(computer, sandbox)


def certify_built(computer: Computer, sandbox: Sandbox | None) -> Certificate:
    task = computer.task
    return Certificate.of(task.id, gates_of(computer, sandbox, only=INSTANCE_GATES), apps_used(task), task.skills)
