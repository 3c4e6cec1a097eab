"""A task or a family through the gates, with the models that a workspace has set."""

import json
from functools import partial
from pathlib import Path

from stageclaw.families.load import family_id
from stageclaw.grading.grader import Grader
from stageclaw.sandbox.base import Sandbox
from stageclaw.stages.prompting import assistant, completer, program_in, user, whole_reply
from stageclaw.stages.validate.review import family_reviewer_for, reviewer_for
from stageclaw.task.dump import as_yaml
from stageclaw.templates import render
from stageclaw.validation.certificate import Certificate
from stageclaw.validation.family.run import run_family_gates
from stageclaw.validation.family.second_solver import Failures, Material
from stageclaw.validation.run import run_gates
from stageclaw.workspace.layout import Workspace


def _write_solver(ws: Workspace, id: str, material: Material, failures: Failures) -> str:
    examples = [
        {"task": as_yaml(example["task"]).strip(), "facts": json.dumps(example["facts"], ensure_ascii=False)}
        for example in material["examples"]
    ]
    messages = [user(render(__package__, "second_solver.md", **material | {"examples": examples}))]
    for source, error in failures:
        messages += [assistant(f"```python\n{source}```"), user(f"That failed. {error} Send the whole file again.")]
    return program_in(whole_reply(completer(ws, "reviewer", id), messages))


def certify(
    ws: Workspace, file: Path, sandbox: Sandbox | None, grader: Grader | None, *, pinned: bool, keep: bool = False
) -> Certificate:
    """With `keep`, what the reviewer makes is written beside the file."""
    difficulty = ws.settings.difficulty
    if file.suffix != ".py":
        review = reviewer_for(ws, file, keep=keep, sandbox=sandbox)
        return run_gates(file, difficulty=difficulty, sandbox=sandbox, review=review, grader=grader)
    return run_family_gates(
        file,
        pinned=pinned,
        difficulty=difficulty,
        sandbox=sandbox,
        write_solver=partial(_write_solver, ws, family_id(file)) if ws.settings.reviewer.is_set else None,
        review=family_reviewer_for(ws, file, keep=keep),
        grader=grader,
        keep=keep,
    )
