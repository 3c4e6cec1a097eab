"""One run of the stages over a workspace: what is left to do, and how it went. Nothing here imports Prefect."""

import errno
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from stageclaw.errors import InputError
from stageclaw.flows import STAGES
from stageclaw.flows.stage_run import StageRun
from stageclaw.stages.analyze.stage import Analyze
from stageclaw.stages.base import Stage
from stageclaw.stages.errors import JobFailed
from stageclaw.stages.expand.stage import Expand
from stageclaw.stages.forecast import Forecast
from stageclaw.stages.instances.stage import Instances
from stageclaw.stages.rollout.stage import Rollouts
from stageclaw.stages.session import Session
from stageclaw.stages.synthesize.stage import Synthesize
from stageclaw.stages.validate.stage import Validate
from stageclaw.stages.verify.stage import Verify
from stageclaw.store import archive
from stageclaw.store.lock import hold
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

_CLASSES: tuple[type[Stage[Any]], ...] = (Expand, Synthesize, Validate, Instances, Rollouts, Verify, Analyze)


class PipelineRun:
    def __init__(self, session: Session, stages: Sequence[str] = STAGES) -> None:
        self.session, self.ws, self.names = session, session.ws, stages
        self.begun: list[StageRun[Any]] = []

    @property
    def failures(self) -> list[JobFailed]:
        return [failure for stage_run in self.begun for failure in stage_run.failures]

    def parameters(self) -> dict[str, Any] | None:
        """As the `benchmark` flow would have them. None for a stage that runs alone."""
        chosen = {"agents": sorted(self.session.agents), "tasks": list(self.session.globs), "fresh": self.session.fresh}
        return {"workspace": str(self.ws.root), **chosen} if len(self.names) > 1 else None

    def with_work(self) -> Iterator[StageRun[Any]]:
        """Each is planned only when it is asked for, since it depends on what the one before made."""
        for kind in _CLASSES:
            if (kind.part_of or kind.name) in self.names:
                if kind is Rollouts and self.session.fresh:
                    self.session.renew()
                if (stage_run := StageRun(kind(self.session))).jobs:
                    self.begun.append(stage_run)
                    yield stage_run

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Take the workspace, refuse bad input before anything is paid for, and at the end pack what was."""
        try:
            with hold(self.ws):
                self._check()
                try:
                    yield
                finally:
                    self.session.processes.close()
                    # After the rollout stage DVC has taken note of the packs, and a push would leave out a later one.
                    if self.names[0] not in ("verify", "analyze"):
                        archive.pack(self.ws)
        except OSError as error:
            if error.filename is None and error.errno != errno.ENOSPC:
                raise
            fix = "Fix that and run this again: finished work is kept."
            raise InputError(str(error.filename or self.ws.root), f"{error.strerror}.", fix) from None

    def _check(self) -> None:
        archive.restore(self.ws)
        if self.names[0] == "expand":
            forecast = Forecast(self.session)
            if problems := list(forecast.authoring_problems()) or forecast.agent_problems():
                raise InputError.of(problems)
            self.session.prune()
        _label_outputs(self.ws)


def _label_outputs(ws: Workspace) -> None:
    """DVC fails on an output that is missing, and warns of one that is empty."""
    for folder, content in {
        ws.briefs: "The plan of each task. A pinned task needs none.",
        ws.drafts: "Each task as it was written, before validation.",
        ws.valid_tasks: "The tasks that were let in, each with its certificate.",
        ws.rejected: "The tasks that failed a gate, each with its findings.",
        ws.rollouts: "All that was paid for, packed for `dvc push`. Scripted rollouts are made anew instead.",
        ws.verdicts: "The verdict on each rollout. Read them with `stageclaw show` or `stageclaw sql`.",
    }.items():
        if not (folder / "README.txt").exists():
            write_whole(folder / "README.txt", f"{content}\n")
