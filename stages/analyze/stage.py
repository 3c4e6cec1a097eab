"""The analyze stage."""

from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from stageclaw.concurrency import in_thread
from stageclaw.runtime.progress import say
from stageclaw.stages.analyze.run import analyze
from stageclaw.stages.base import JobOutcome
from stageclaw.stages.collect import Collection
from stageclaw.stages.errors import JobFailed
from stageclaw.stages.receipts import FileStage
from stageclaw.store.digest import digest

# Raise it when the same results would give other tables or pages.
REPORT_VERSION = 3
_PARTIAL = "Partial"


class Analyze(FileStage[Collection]):
    """Build the database and the report."""

    name = "analyze"

    @property
    def folder(self) -> Path:
        return self.ws.report

    def plan(self) -> list[Collection]:
        return [self.session.collection()]

    def key(self, job: Collection) -> str:
        """Prices come with LiteLLM, so its release counts."""
        return digest(REPORT_VERSION, version("stageclaw"), version("litellm"), job.digest())

    def label(self, job: Collection) -> str:
        return "database and report"

    def outputs(self, job: Collection) -> list[Path]:
        return [self.ws.database, self.ws.report, self.ws.metrics, self.ws.plots]

    async def make(self, job: Collection) -> JobOutcome:
        warnings = await in_thread(lambda: analyze(job.inputs(), self.ws.data))
        for warning in warnings:
            say(f"warning: {warning}")
        return JobOutcome(_PARTIAL, " ".join(warnings)) if warnings else JobOutcome()

    def is_final(self, outcome: JobOutcome) -> bool:
        return outcome.state != _PARTIAL

    def conclude(self, ended: Mapping[Collection, JobFailed | None]) -> None:
        self.session.has_results = not any(ended.values())
