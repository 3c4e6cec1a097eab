"""One run of the stages over a workspace: what is left to do, and how it went. Nothing here imports Prefect."""

import errno
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic

from stageclaw.concurrency import each, together
from stageclaw.display import counted
from stageclaw.errors import InputError
from stageclaw.flows import STAGES
from stageclaw.runtime.progress import Progress, say
from stageclaw.stages.analyze.stage import Analyze
from stageclaw.stages.base import J, Outcome, Stage
from stageclaw.stages.errors import JobFailed, classify
from stageclaw.stages.expand.stage import Expand
from stageclaw.stages.forecast import Forecast
from stageclaw.stages.rollout.stage import Rollouts
from stageclaw.stages.session import Session
from stageclaw.stages.synthesize.stage import Synthesize
from stageclaw.stages.validate.stage import Validate
from stageclaw.stages.verify.stage import Verify
from stageclaw.store import archive
from stageclaw.store.lock import hold
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

_CLASSES: tuple[type[Stage[Any]], ...] = (Expand, Synthesize, Validate, Rollouts, Verify, Analyze)
_LISTED_FAILURES = 10


class StageRun(Generic[J]):
    """One stage's pending jobs."""

    def __init__(self, stage: Stage[J]) -> None:
        self.stage, self.jobs = stage, stage.pending()
        self.ended: dict[J, JobFailed | None] = {}
        self.states: Counter[str] = Counter()
        self.refusal: InputError | None = None  # bad input that a job met: no later stage may run
        stage.prepare(self.jobs)

    @property
    def failures(self) -> list[JobFailed]:
        return [failure for failure in self.ended.values() if failure]

    async def attempt(self, job: J) -> Outcome:
        """One try at a job. Whatever goes wrong comes out as JobFailed."""
        try:
            return await self.stage.run(job)
        except Exception as error:
            failure = classify(error, self.stage.ws.settings)
            if isinstance(error, InputError):
                self.refusal = error
        raise failure

    async def work(self, do: Callable[[J], Awaitable[Outcome]]) -> None:
        """Have `do` see to every job. One that fails does not stop the others."""
        lanes = self.stage.lanes(self.jobs)
        totals = Counter(lane.group for lane in lanes for _ in lane.jobs)

        async def one(group: str, job: J) -> None:
            try:
                outcome = await do(job)
            except JobFailed as failure:
                self.ended[job] = failure
            else:
                self.ended[job] = None
                self.states[outcome.state] += 1
            progress.advance(group, failed=self.ended[job] is not None)

        try:
            with Progress(self.stage.name, totals) as progress:
                await together(*(each(lane.jobs, partial(one, lane.group), lane.at_once) for lane in lanes))
        finally:
            self.stage.conclude({} if self.refusal else self.ended)
            self._list_failures()
        if self.refusal:
            raise self.refusal

    def _list_failures(self) -> None:
        labels: defaultdict[str, list[str]] = defaultdict(list)
        for job, failure in self.ended.items():
            if failure:
                labels[str(failure)].append(self.stage.label(job))
        for message, (first, *rest) in sorted(labels.items(), key=lambda item: -len(item[1]))[:_LISTED_FAILURES]:
            say(f"  {first}{f' and {len(rest):,} more' if rest else ''}: {message}")
        if len(labels) > _LISTED_FAILURES:
            say(f"  The Prefect UI has {counted(len(labels) - _LISTED_FAILURES, 'more reason')}.")


class Run:
    def __init__(self, session: Session, stages: Sequence[str] = STAGES) -> None:
        self.session, self.ws, self.names = session, session.ws, stages
        self.begun: list[StageRun[Any]] = []

    @property
    def failures(self) -> list[JobFailed]:
        return [failure for stage_run in self.begun for failure in stage_run.failures]

    def with_work(self) -> Iterator[StageRun[Any]]:
        """Each is planned only when it is asked for, since it depends on what the one before made."""
        for kind in _CLASSES:
            if kind.name in self.names:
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
