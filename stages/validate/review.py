"""The `review` gate: a model solves the task blind, then judges it with the truth and its own attempt before it."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pydantic import AliasChoices, BaseModel, Field, ValidationError
from pydantic_core import to_json

from stageclaw.agents.answerer import answerer_of
from stageclaw.agents.limits import limits_for
from stageclaw.agents.recording import Recording
from stageclaw.env.computer import Computer, build
from stageclaw.env.play import Environment
from stageclaw.families.load import Family, Instance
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
_KEPT = "Kept from an earlier review"
_REVISED = GateResult(
    status="skipped",
    note="The checks were revised after the review, which saw the same world and prompts. "
    "To have the task reviewed again, delete its review.json.",
)
_OUTDATED = GateResult(status="skipped", note="The task has changed since its review, and no reviewer is set.")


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
    # The task after a release revised its checks. The review does not hold for it, and an upgrade pays for no other.
    revised_digest: str | None = None

    def result(self, place: str, how: str) -> GateResult:
        findings = [
            Finding(gate="review", place=f"{place} ({f.place or f.aspect})", message=f.problem, fix=f.fix)
            for f in self.judgement.faults
        ]
        counts = {"solved_blind": int(self.solved), "faults": len(findings)}
        note = f"{how} by {self.reviewer}. {self.judgement.summary}".strip()
        return GateResult(status="failed" if findings else "passed", findings=findings, counts=counts, note=note)


def task_digest(computer: Computer) -> str:
    """Changes with anything that a reviewer judges; not with comments, layout, the id, the hint or the skills."""
    data = computer.task.model_dump(mode="json", exclude_defaults=True, exclude={"id", "hint", "skills"})
    # Stored reviews hold digests of the keys in this order: the lists of records first.
    data["world"] = dict(sorted(data["world"].items(), key=lambda item: item[0] in ("background", "folders", "import")))
    content = to_json(data).decode()
    return hashlib.sha256(f"{computer.world_digest} {content}".encode()).hexdigest()


def family_digest(family: Family) -> str:
    return hashlib.sha256(family.source.encode()).hexdigest()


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


def _review(
    ws: Workspace, computer: Computer, sandbox: Sandbox | None, keep_in: Path | None, family: Family | None = None
) -> GateResult:
    ask = completer(ws, "reviewer", family.id if family else computer.task.id)
    with Environment(computer, sandbox=sandbox, answerer=answerer_of(ws, computer.task.id)) as episode:
        trace, messages = attempt(ask, episode, limits_for(ws.settings.limits, computer.task).steps)
    verdict = verify(computer, trace, sandbox)
    request = render(__package__, "review.md", task=computer.task.text.strip(), verdict=verdict, from_family=family)
    if (judgement := _judgement(ask, [*messages, user(request)])) is None:
        return GateResult(status="skipped", note="The reviewer gave no readable judgement in three tries.")
    reviewer = ws.settings.reviewer.model or "a model behind `reviewer.command`"
    digest = family_digest(family) if family else task_digest(computer)
    review = Review(task_digest=digest, reviewer=reviewer, solved=verdict.passed, judgement=judgement)
    if keep_in:
        write_whole(keep_in / REVIEW_FILE, review.model_dump_json(indent=1, exclude={"revised_digest"}) + "\n")
    if keep_in and not family:
        write_whole(keep_in / RECORDING_FILE, Recording.of(computer, trace, reviewer).model_dump_json(indent=1) + "\n")
    return review.result(family.name if family else computer.task.place(), "Reviewed")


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
            return kept.result(computer.task.place(), _KEPT)
        if kept and kept.revised_digest == task_digest(computer):
            return _REVISED
        if not ws.settings.reviewer.is_set:
            return _OUTDATED
        return _review(ws, computer, sandbox or open_sandbox(ws.settings.run.sandbox), folder if keep else None)

    return gate if kept or ws.settings.reviewer.is_set else None


def family_reviewer_for(
    ws: Workspace, file: Path, *, keep: bool = False
) -> Callable[[Family, Instance], GateResult] | None:
    """The same for a family: the reviewer plays and judges one instance, and the review holds for this very code."""
    kept = kept_review(file.parent)

    def gate(family: Family, instance: Instance) -> GateResult:
        if kept and kept.task_digest == family_digest(family):
            return kept.result(family.name, _KEPT)
        if not ws.settings.reviewer.is_set:
            return _OUTDATED
        return _review(ws, build(instance.task), family.sandbox, file.parent if keep else None, family)

    return gate if kept or ws.settings.reviewer.is_set else None
