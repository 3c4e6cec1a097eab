"""The validate stage for one draft: the gates, then repairs by the author, then the task's place in or out."""

import shutil
import tempfile
from pathlib import Path

from stageclaw.filenames import (
    CERTIFICATE_FILE,
    SECOND_SOLVER_FILE,
)
from stageclaw.grading.grader import grader_of
from stageclaw.sandbox.base import Sandbox
from stageclaw.stages.kept import Outcomes
from stageclaw.stages.outputs import read_folder, write_folder
from stageclaw.stages.prompting import completer, user, whole_reply
from stageclaw.stages.synthesize.run import guide, named
from stageclaw.stages.upgrade import earlier_review
from stageclaw.stages.validate.certify import certify
from stageclaw.stages.validate.edits import Refused, repaired
from stageclaw.stages.validate.proof import kept_certificate, subject_of
from stageclaw.templates import render
from stageclaw.textfile import read_text, write_whole
from stageclaw.validation.certificate import Certificate, Finding
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace

MAX_FINDINGS = 40  # in one request


def _certify(ws: Workspace, hint: Hint, file: Path, sandbox: Sandbox | None) -> Certificate:
    if hint.pinned and hint.is_family and (kept := kept_certificate(file.parent, ws.settings)):
        return kept
    # A pinned task is admitted without the grader, so that its outage keeps no rollout from running.
    grader = None if hint.pinned else grader_of(ws)
    certificate = certify(ws, file, sandbox, grader, pinned=bool(hint.pinned), keep=True)
    if certificate.id != hint.id and "failed" not in certificate.gates.values():
        message = f"The task's id is `{certificate.id}`, but its folder is `{hint.id}`."
        finding = Finding(gate="structure", place=str(file), message=message, fix="Make them agree.")
        certificate.findings.append(finding)
        certificate.gates["structure"], certificate.status, certificate.valid = "failed", "rejected", False
    # Findings name the file that a person would fix, not the scratch copy that was tested.
    shown = f"tasks/{hint.id}/{hint.file}" if hint.pinned else hint.file
    for finding in (*certificate.findings, *certificate.warnings):
        if hint.file in finding.place:
            finding.place = shown + finding.place.partition(hint.file)[2]
    if hint.is_family:
        certificate.subject, certificate.minimums = subject_of(file.parent), dict(ws.settings.difficulty)
    return certificate.model_copy(update={"id": hint.id})


def _repair(ws: Workspace, hint: Hint, file: Path, findings: list[Finding], number: int) -> str:
    text, solver = read_text(file), file.with_name(SECOND_SOLVER_FILE)
    disputed = solver.exists() and any(finding.gate == "second_solver" for finding in findings)
    request = render(
        __package__,
        "repair.md",
        product="family" if hint.is_family else "task",
        fence="python" if hint.is_family else "yaml",
        text=text.strip(),
        findings=findings,
        second_solver=disputed and read_text(solver).strip(),
        number=number,
        most=ws.settings.author.max_repairs,
    )
    reply = whole_reply(completer(ws, "author", hint.id), [user(f"{guide(ws, hint)}\n\n{request}")])
    return repaired(text, reply, is_family=True) if hint.is_family else named(repaired(text, reply), hint)


def _fixed(ws: Workspace, hint: Hint, file: Path, sandbox: Sandbox | None, outcomes: Outcomes) -> Certificate:
    """The certificate after as many repairs as it takes, or as are allowed. A pinned task is its owner's to fix."""
    repairs, was_valid = outcomes.resume(file.parent, earlier_review(ws, hint) if hint.pinned else None)
    most = 0 if hint.pinned or was_valid else ws.settings.author.max_repairs
    certificate = _certify(ws, hint, file, sandbox)
    refusal: list[Finding] = []
    while certificate.status == "rejected" and repairs < most:
        repairs += 1
        try:
            text = _repair(ws, hint, file, [*refusal, *certificate.findings][:MAX_FINDINGS], repairs)
        except Refused as error:
            refusal = [Finding(gate="repair", place=hint.file, message=error.args[0], fix=error.args[1])]
        else:
            write_whole(file, text.encode(errors="replace"))
            certificate, refusal = _certify(ws, hint, file, sandbox), []
    return certificate.model_copy(
        update={"repairs": repairs or certificate.repairs, "findings": [*certificate.findings, *refusal]}
    )


def admit(ws: Workspace, hint: Hint, sandbox: Sandbox | None) -> Certificate:
    """Put a draft in `data/tasks` or `data/rejected`, with its certificate. The draft itself is never rewritten."""
    with tempfile.TemporaryDirectory(prefix="stageclaw-draft-") as scratch:
        folder = Path(scratch) / hint.id
        write_folder(folder, draft := read_folder(ws.drafts / hint.id))
        outcomes = Outcomes(ws, hint, draft)
        certificate = _fixed(ws, hint, folder / hint.file, sandbox, outcomes)
        outcomes.add(folder, certificate)
        content = read_folder(folder)
    content |= {CERTIFICATE_FILE: certificate.model_dump_json(indent=1).encode()}
    place, other = (ws.rejected, ws.valid_tasks) if certificate.status == "rejected" else (ws.valid_tasks, ws.rejected)
    shutil.rmtree(other / hint.id, ignore_errors=True)
    write_folder(place / hint.id, content)
    return certificate
