"""The validate stage."""

from collections.abc import Sequence
from pathlib import Path

from stageclaw.concurrency import in_thread
from stageclaw.filenames import TASK_FILE
from stageclaw.grading.version import GRADING_VERSION
from stageclaw.runtime.workers import cores
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.sandbox.recipe import recipe
from stageclaw.stages.authoring import AuthoringStage, folder_digests
from stageclaw.stages.base import JobOutcome, Lane
from stageclaw.stages.rollout.outline import outline_ahead
from stageclaw.store.digest import digest
from stageclaw.validation.certificate import GATES_VERSION, Certificate
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace


def _admit(ws: Workspace, hint: Hint, sandbox: str) -> Certificate:
    """This may run in another process, so it takes the sandbox by name."""
    from stageclaw.stages.validate.repair import admit

    certificate = admit(ws, hint, open_sandbox(sandbox))
    outline_ahead(ws, ws.valid_tasks / hint.id / TASK_FILE)
    return certificate


def outcome_of(certificate: Certificate) -> JobOutcome:
    if certificate.status == "rejected":
        failed = [gate for gate, status in certificate.gates.items() if status == "failed"]
        return JobOutcome("Rejected", f"It failed these gates: {', '.join(failed)}.", ("rejected",))
    return JobOutcome("Valid" if certificate.valid else "Unproven")


class Validate(AuthoringStage):
    """Put each draft through the gates, and have the author repair it."""

    name = "validate"
    _in_workers: Sequence[Hint] = ()

    @property
    def folder(self) -> Path:
        return self.ws.valid_tasks

    def plan(self) -> list[Hint]:
        return [hint for hint in self.session.chosen if (self.ws.drafts / hint.id / hint.file).exists()]

    def key(self, job: Hint) -> str:
        return digest(
            [GATES_VERSION, GRADING_VERSION, self.session.sandbox and recipe()],
            [job.id, bool(job.pinned), folder_digests(self.ws.drafts / job.id)],
            self.ws.settings.difficulty.model_dump(),
            self.writer("reviewer") if job.pinned else self.writer("reviewer", "author"),
        )

    def outputs(self, job: Hint) -> list[Path]:
        return [self.ws.valid_tasks / job.id, self.ws.rejected / job.id]

    def _only_computing(self, jobs: Sequence[Hint]) -> list[Hint]:
        return [hint for hint in jobs if hint.pinned and not self.ws.settings.reviewer.is_set]

    def prepare(self, jobs: Sequence[Hint]) -> None:
        if len(computing := self._only_computing(jobs)) > 1:
            self._in_workers = computing

    def lanes(self, jobs: Sequence[Hint]) -> list[Lane[Hint]]:
        """The gates compute, so they get a process for each core. With a model to wait for, threads serve better."""
        computing = self._only_computing(jobs)
        waiting = [hint for hint in jobs if hint not in computing]
        # The largest go first, so that no core is left with a long one at the end.
        computing.sort(key=lambda hint: -(self.ws.drafts / hint.id / hint.file).stat().st_size)
        return [Lane(computing, cores()), Lane(waiting, self.ws.settings.run.concurrency)]

    async def make(self, job: Hint) -> JobOutcome:
        run = self.session.processes.run if job in self._in_workers else in_thread
        certificate = await run(_admit, self.ws, job, self.session.sandbox_name)
        return outcome_of(certificate)
