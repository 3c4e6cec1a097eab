"""The synthesize stage."""

from pathlib import Path

from stageclaw.concurrency import in_thread
from stageclaw.stages.authoring import AuthoringStage, folder_digests
from stageclaw.stages.base import JobOutcome
from stageclaw.stages.expand.run import brief_file
from stageclaw.stages.kept import author_key
from stageclaw.stages.receipts import file_digest
from stageclaw.stages.synthesize.run import synthesize
from stageclaw.store.digest import digest
from stageclaw.workspace.hints import Hint


class Synthesize(AuthoringStage):
    """Turn each brief into a draft of a task."""

    name = "synthesize"

    @property
    def folder(self) -> Path:
        return self.ws.drafts

    def plan(self) -> list[Hint]:
        return [hint for hint in self.session.chosen if hint.pinned or brief_file(self.ws, hint).exists()]

    def key(self, job: Hint) -> str:
        if job.pinned:
            return digest(job.id, folder_digests(job.pinned))
        brief = file_digest(brief_file(self.ws, job))
        return digest(job.id, author_key(self.ws, job), brief)

    def outputs(self, job: Hint) -> list[Path]:
        return [self.ws.drafts / job.id]

    async def make(self, job: Hint) -> JobOutcome:
        await in_thread(synthesize, self.ws, job)
        return JobOutcome()
