"""The `review` gate: a model solves the task blind, then judges it with the truth and its own attempt before it."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from stageclaw.agents.limits import limits_for
from stageclaw.agents.recording import Recording
from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.filenames import (
    RECORDING_FILE,
    REVIEW_FILE,
)
from stageclaw.grading.grade import verify
from stageclaw.llm.replies import object_in
from stageclaw.sandbox.base import Sandbox
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.prompting import Complete, Messages, assistant, completer, user
from stageclaw.stages.validate.blind import attempt
from stageclaw.templates import render
from stageclaw.textfile import write_whole
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.workspace.layout import Workspace

_AGAIN = 'That does not fit. Reply with one JSON object that has "faults", "own_error" and "summary", as described.'


class Fault(BaseModel, serialize_by_alias=True):
    aspect: str = "correctness"
    place: str = ""
    problem: str
    fix: str = Field("", validation_alias=AliasChoices("mend", "fix"), serialization_alias="mend")


class ReviewReply(BaseModel):
    faults: list[Fault]
    own_error: str | None = ""
    summary: str = ""


class Review(BaseModel):
    """`review.json`, kept beside a task. It holds only for the very task that was reviewed."""

    format: Literal[1] = 1
    task_digest: str
    reviewer: str
    solved: bool
    judgement: ReviewReply

    def result(self, computer: Computer, how: str) -> GateResult:
        findings = [
            Finding(
                gate="review", place=f"{computer.task.place()} ({f.place or f.aspect})", message=f.problem, fix=f.fix
            )
            for f in self.judgement.faults
        ]
        counts = {"solved_blind": int(self.solved), "faults": len(findings)}
        note = f"{how} by {self.reviewer}. {self.judgement.summary}".strip()
        return GateResult(status="failed" if findings else "passed", findings=findings, counts=counts, note=note)


def task_digest(computer: Computer) -> str:
    """Changes with anything that a reviewer judges; not with comments, layout, the id, the hint or the skills."""
    content = computer.task.model_dump_json(exclude_defaults=True, exclude={"id", "hint", "skills"})
    return hashlib.sha256(f"{computer.world_digest} {content}".encode()).hexdigest()


def kept_review(folder: Path) -> Review | None:
    try:
        return Review.model_validate_json((folder / REVIEW_FILE).read_bytes())
    except (OSError, ValidationError):
        return None


def _judgement(ask: Complete, messages: Messages) -> ReviewReply | None:
    for _ in range(3):
        reply = ask(messages).text
        try:
            return ReviewReply.model_validate(object_in(reply, "faults"))
        except ValidationError:
            messages = [*messages, assistant(reply), user(_AGAIN)]
    return None


def _review(ws: Workspace, computer: Computer, sandbox: Sandbox | None, keep_in: Path | None) -> GateResult:
    ask = completer(ws, "reviewer", computer.task.id)
    with Environment(computer, sandbox=sandbox) as episode:
        trace, messages = attempt(ask, episode, limits_for(ws.settings.limits, computer.task).steps)
    verdict = verify(computer, trace, sandbox)
    request = render(__package__, "judge.md", task=computer.task.text.strip(), verdict=verdict)
    if (judgement := _judgement(ask, [*messages, user(request)])) is None:
        return GateResult(status="skipped", note="The reviewer gave no readable judgement in three tries.")
    reviewer = ws.settings.reviewer.model or "a model behind `reviewer.command`"
    review = Review(task_digest=task_digest(computer), reviewer=reviewer, solved=verdict.passed, judgement=judgement)
    if keep_in:
        write_whole(keep_in / REVIEW_FILE, review.model_dump_json(indent=1) + "\n")
        write_whole(keep_in / RECORDING_FILE, Recording.of(computer, trace, reviewer).model_dump_json(indent=1) + "\n")
    return review.result(computer, "Reviewed")


def reviewer_for(
    ws: Workspace, task_file: Path, *, keep: bool = False, sandbox: Sandbox | None = None
) -> Callable[[Computer], GateResult] | None:
    """The gate for one task, or None with neither a reviewer nor a review beside the task.

    With `keep`, a new review and its blind attempt are written beside the task.
    """
    folder = task_file if task_file.is_dir() else task_file.parent
    kept = kept_review(folder)

    def gate(computer: Computer) -> GateResult:
        if kept and kept.task_digest == task_digest(computer):
            return kept.result(computer, "Kept from an earlier review")
        if not ws.settings.reviewer.is_set:
            return GateResult(status="skipped", note="The task has changed since its review, and no reviewer is set.")
        return _review(ws, computer, sandbox or open_sandbox(ws.settings.run.sandbox), folder if keep else None)

    return gate if kept or ws.settings.reviewer.is_set else None
