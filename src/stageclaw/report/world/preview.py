"""The page of a task that no agent has run."""

from pathlib import Path

from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.env.script import play, resolved
from stageclaw.errors import InputError
from stageclaw.grading.grade import verify
from stageclaw.report.world.page import WorldPage
from stageclaw.report.world.snapshot import snapshot_of
from stageclaw.sandbox.base import Sandbox, SandboxError


def write_preview(file: Path, computer: Computer, sandbox: Sandbox | None) -> str:
    """The world, with the task's own solution as its one rollout. Returns why that could not be played, if so."""
    task = computer.task
    page = WorldPage(file, task, snapshot_of(computer))
    if task.needs_sandbox and sandbox is None:
        return "It needs a sandbox; run `stageclaw doctor`."
    try:
        with Environment(computer, sandbox=sandbox) as episode:
            trace = play(episode, resolved(task.solution, computer.names()))
        verdict = verify(computer, trace, sandbox)
    except (InputError, SandboxError) as error:
        return str(error)
    outcome = "passed" if verdict.passed else "failed"
    page.add({"agent": "solution", "trial": 1, "outcome": outcome, "mark": "scripted"}, trace, verdict)
    return ""
