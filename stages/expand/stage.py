"""The expand stage."""

from pathlib import Path

from stageclaw.concurrency import in_thread
from stageclaw.filenames import BRIEF_FILE
from stageclaw.stages.authoring import AuthoringStage
from stageclaw.stages.base import JobOutcome
from stageclaw.stages.expand.run import brief_file, expand
from stageclaw.stages.kept import author_key
from stageclaw.stages.receipts import file_digest
from stageclaw.store.digest import digest
from stageclaw.workspace.hints import Hint


class Expand(AuthoringStage):
    """Turn each hint into a brief."""

    name = "expand"

    @property
    def folder(self) -> Path:
        return self.ws.briefs

    def plan(self) -> list[Hint]:
        """A pinned task needs no brief. It has a job only to copy its own, or to remove one that it no longer has."""
        return [
            hint
            for hint in self.session.chosen
            if not hint.pinned or (hint.pinned / BRIEF_FILE).exists() or brief_file(self.ws, hint).exists()
        ]

    def key(self, job: Hint) -> str:
        if job.pinned:
            return digest(job.id, file_digest(job.pinned / BRIEF_FILE))
        return digest(job.id, author_key(self.ws, job))

    def outputs(self, job: Hint) -> list[Path]:
        return [brief_file(self.ws, job)]

    async def make(self, job: Hint) -> JobOutcome:
        await in_thread(expand, self.ws, job)
        return JobOutcome()
