"""Reporting a run that was over before Prefect's server was up. A process of its own does it, so that nobody waits."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from stageclaw.flows.stage_run import StageRun
from stageclaw.flows.work import Work
from stageclaw.runtime.connection import quiet_prefect, reporting_to
from stageclaw.runtime.server import Server, servers_environment
from stageclaw.stages.base import JobOutcome, Lane, Stage
from stageclaw.stages.errors import JobFailed
from stageclaw.workspace.layout import Workspace

_PATIENCE_SECONDS = 300


@dataclass(frozen=True)
class _PastJob:
    label: str
    outcome: JobOutcome | None
    failure: str


@dataclass(frozen=True)
class _PastRun:
    parameters: dict[str, Any] | None  # of the `benchmark` flow, or None for a stage that ran alone
    stages: list[tuple[str, str, list[_PastJob]]]  # with their names and descriptions


class _PastStage(Stage[_PastJob]):
    """Its jobs end at once, as they ended before."""

    def __init__(self, ws: Workspace, jobs: list[_PastJob]) -> None:
        self.ws, self._jobs = ws, jobs

    def plan(self) -> list[_PastJob]:
        return self._jobs

    def key(self, job: _PastJob) -> str:
        return job.label

    def finished(self) -> set[str]:
        return set()

    def label(self, job: _PastJob) -> str:
        return job.label

    def lanes(self, jobs: Sequence[_PastJob]) -> list[Lane[_PastJob]]:
        return [Lane(jobs, 1)]

    async def run(self, job: _PastJob) -> JobOutcome:
        if job.outcome is None:
            raise JobFailed(job.failure)
        return job.outcome


def _past_jobs(stage_run: StageRun[Any]) -> Iterator[_PastJob]:
    for job, end in stage_run.ended.items():
        label = stage_run.stage.label(job)
        yield _PastJob(label, end, "") if isinstance(end, JobOutcome) else _PastJob(label, None, str(end))


def report_later(ws: Workspace, parameters: dict[str, Any] | None, stage_runs: Sequence[StageRun[Any]]) -> None:
    stages = [(run.stage.name, run.stage.__doc__ or "", list(_past_jobs(run))) for run in stage_runs]
    with tempfile.TemporaryFile() as record:
        record.write(TypeAdapter(_PastRun).dump_json(_PastRun(parameters, stages)))
        record.seek(0)
        subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(ws.root)],
            env=servers_environment(),
            stdin=record,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )


async def _replay(ws: Workspace, past: _PastRun) -> None:
    from stageclaw.flows.stage import follow

    stages = (type(name, (_PastStage,), {"name": name, "__doc__": doc})(ws, jobs) for name, doc, jobs in past.stages)
    async with Work(map(StageRun, stages), eager=False) as work:
        await follow(ws, work, past.parameters)


def main(ws: Workspace) -> None:
    signal.alarm(_PATIENCE_SECONDS)
    os.nice(10)
    if (server := Server(ws)).answers():  # else it was stopped meanwhile
        quiet_prefect(ws)
        with reporting_to(server):
            asyncio.run(_replay(ws, TypeAdapter(_PastRun).validate_json(sys.stdin.buffer.read())))


if __name__ == "__main__":
    main(Workspace(sys.argv[1]))
