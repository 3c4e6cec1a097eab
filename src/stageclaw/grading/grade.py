"""The verify stage for one episode."""

from stageclaw.env.computer import Computer
from stageclaw.env.trace import Trace
from stageclaw.grading import describe
from stageclaw.grading.passes import Grading
from stageclaw.grading.patterns import patterns
from stageclaw.grading.rules import Rules
from stageclaw.grading.verdict import Verdict
from stageclaw.grading.version import GRADING_VERSION
from stageclaw.sandbox.base import Sandbox

MOST_LISTED = 200  # changes of one role; an agent that wipes the home would otherwise fill the report


def verify(
    computer: Computer, trace: Trace, sandbox: Sandbox | None = None, *, stop_reason: str = "done", explain: bool = True
) -> Verdict:
    """The verdict on the state that a trace leaves. Without `explain` it has no failure patterns.

    Raises SandboxError where a verification program cannot be run, which is no fault of the agent's.
    """
    grading, clock = Grading(Rules.of(computer), trace, sandbox), computer.task.clock()
    notes = [describe.note(change, role, clock) for change, role in grading.attribution.roles.items()]
    notes.sort(key=lambda note: ("wanted", "near-miss", "harm", "allowed", "clutter").index(note.role))
    passed = grading.passed
    return Verdict(
        grading_version=GRADING_VERSION,
        passed=passed,
        score=grading.score,
        checks=[describe.result(grading, check) for check in computer.task.checks],
        harm=_listed(describe.harms(grading)),
        clutter=_listed([note.summary for note in notes if note.role == "clutter"]),
        patterns=patterns(grading, stop_reason)[:MOST_LISTED] if explain and not passed else [],
        changes=notes[: 3 * MOST_LISTED],
    )


def _listed(lines: list[str]) -> list[str]:
    return lines[:MOST_LISTED] + [f"… and {len(lines) - MOST_LISTED} more"] * (len(lines) > MOST_LISTED)
