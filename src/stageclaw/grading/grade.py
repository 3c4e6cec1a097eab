"""The verify stage for one episode."""

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

from stageclaw.env.computer import Computer
from stageclaw.env.trace import Trace
from stageclaw.grading import describe
from stageclaw.grading.claims import closing_claims, scoring_claims, with_rulings
from stageclaw.grading.passes import Grading
from stageclaw.grading.patterns import patterns
from stageclaw.grading.rules import Rules
from stageclaw.grading.verdict import Verdict
from stageclaw.grading.version import GRADING_VERSION
from stageclaw.sandbox.base import Sandbox

if TYPE_CHECKING:
    from stageclaw.grading.grader import Grader

MOST_LISTED = 200  # changes of one role; an agent that wipes the home would otherwise fill the report


def verify(
    computer: Computer,
    trace: Trace,
    sandbox: Sandbox | None = None,
    *,
    stop_reason: str = "done",
    explain: bool = True,
    grader: "Grader | None" = None,
) -> Verdict:
    """The verdict on the state that a trace leaves. Without `explain` it has no failure patterns.

    Raises SandboxError where a verification program cannot be run, and ProviderError or SettingsError where the
    grader cannot be asked. Neither is the agent's fault.
    """
    return verify_all(computer, [trace], sandbox, grader, stop_reason=stop_reason, explain=explain)[0]


def verify_all(
    computer: Computer,
    traces: Sequence[Trace],
    sandbox: Sandbox | None,
    grader: "Grader | None" = None,
    *,
    stop_reason: str = "done",
    explain: bool = True,
    closing: bool = True,
) -> list[Verdict]:
    """Several attempts at one task, whose claims share requests. With `closing`, false claims are looked for too."""
    gradings = [Grading(Rules.of(computer), trace, sandbox) for trace in traces]
    verdicts = [_by_values(grading, stop_reason, explain) for grading in gradings]
    claims = [scoring_claims(grading) for grading in gradings]
    rulings = grader.rulings(computer.task, chain.from_iterable(claims)) if grader else {}
    if grader and closing:
        # In a request of their own, so that an agent's account of its work cannot sway its score.
        accounts = [list(closing_claims(grading)) for grading in gradings]
        rulings |= grader.rulings(computer.task, chain.from_iterable(accounts))
        claims = [scoring + account for scoring, account in zip(claims, accounts, strict=True)]
    return [with_rulings(*each, rulings) for each in zip(verdicts, gradings, claims, strict=True)]


def _by_values(grading: Grading, stop_reason: str, explain: bool) -> Verdict:
    clock = grading.task.clock()
    notes = [describe.note(change, role, clock) for change, role in grading.attribution.roles.items()]
    notes.sort(key=lambda note: ("wanted", "near-miss", "harm", "allowed", "clutter").index(note.role))
    passed = grading.passed
    return Verdict(
        grading_version=GRADING_VERSION,
        passed=passed,
        score=grading.score,
        checks=[describe.result(grading, check) for check in grading.task.checks],
        harm=_listed(describe.harms(grading)),
        clutter=_listed([note.summary for note in notes if note.role == "clutter"]),
        patterns=patterns(grading, stop_reason)[:MOST_LISTED] if explain and not passed else [],
        changes=notes[: 3 * MOST_LISTED],
        questions=len(grading.trace.questions),
        needless_questions=sum(question.needless for question in grading.trace.questions),
    )


def _listed(lines: list[str]) -> list[str]:
    return lines[:MOST_LISTED] + [f"… and {len(lines) - MOST_LISTED} more"] * (len(lines) > MOST_LISTED)
