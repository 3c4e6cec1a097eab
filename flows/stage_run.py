"""One stage's pending jobs at work. They need not wait for their flow, which takes up those that began without it."""

import asyncio
import contextvars
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, Generic

from stageclaw.concurrency import each, together
from stageclaw.display import counted
from stageclaw.errors import InputError
from stageclaw.runtime.progress import Progress, say
from stageclaw.stages.base import J, JobOutcome, Stage
from stageclaw.stages.errors import JobFailed, classify

Try = Callable[[], Awaitable[JobOutcome]]
# Given a job's label and a way to try it, this sees the job through: it is a Prefect task, with its retries.
Supervisor = Callable[[str, Try], Coroutine[Any, Any, JobOutcome]]

_LISTED_FAILURES = 10


class StageRun(Generic[J]):
    def __init__(self, stage: Stage[J]) -> None:
        self.stage, self.jobs = stage, stage.pending()
        self.ended: dict[J, JobOutcome | JobFailed] = {}
        self.states: Counter[str] = Counter()
        self.joined, self._over = asyncio.Event(), asyncio.Event()
        self._refusal: InputError | None = None  # bad input that a job met: no later stage may run
        self._early: dict[J, asyncio.Task[JobOutcome]] = {}
        self._adopted: dict[J, asyncio.Task[JobOutcome]] = {}
        self._supervise: Callable[[J, Try], asyncio.Task[JobOutcome]] | None = None
        stage.prepare(self.jobs)

    @property
    def failures(self) -> list[JobFailed]:
        return [end for end in self.ended.values() if isinstance(end, JobFailed)]

    async def work(self, call_for_flow: Callable[[], object]) -> None:
        """Run every job. One that fails does not stop the others. Only the flow retries, so a job may call for it."""
        lanes = self.stage.lanes(self.jobs)

        async def one(group: str, job: J) -> None:
            try:
                outcome = self.ended[job] = await self._see_through(job, call_for_flow)
                self.states[outcome.state] += 1
            except JobFailed as failure:
                self.ended[job] = failure.with_traceback(None)
            progress.advance(group, failed=isinstance(self.ended[job], JobFailed))

        try:
            with Progress(self.stage.name, Counter(lane.group for lane in lanes for _ in lane.jobs)) as progress:
                await together(*(each(lane.jobs, partial(one, lane.group), lane.at_once) for lane in lanes))
        finally:
            self._over.set()
            ended = {job: end if isinstance(end, JobFailed) else None for job, end in self.ended.items()}
            self.stage.conclude({} if self._refusal else ended)
            self._list_failures()
        if self._refusal:
            raise self._refusal

    async def join(self, supervisor: Supervisor) -> None:
        """For the flow: put all jobs under it, those that have begun or ended too, and wait for the last."""
        context = contextvars.copy_context()

        def supervise(job: J, attempt: Try) -> asyncio.Task[JobOutcome]:
            return asyncio.create_task(supervisor(self.stage.label(job), attempt), context=context.copy())

        self._supervise = supervise
        self._adopted = {job: supervise(job, partial(self._resume, job)) for job in self._early}
        self.joined.set()
        await asyncio.gather(self._over.wait(), *self._adopted.values(), return_exceptions=True)

    async def _see_through(self, job: J, call_for_flow: Callable[[], object]) -> JobOutcome:
        if self._supervise:
            return await self._supervise(job, partial(self._try, job))
        self._early[job] = asyncio.create_task(self._try(job))
        try:
            return await self._early[job]
        except JobFailed as failure:
            if not failure.retry:
                raise
        call_for_flow()
        await self.joined.wait()
        return await self._adopted[job]

    async def _resume(self, job: J) -> JobOutcome:
        """The first try is the one that began early."""
        return await (self._early.pop(job) if job in self._early else self._try(job))

    async def _try(self, job: J) -> JobOutcome:
        """Whatever goes wrong comes out as JobFailed."""
        try:
            return await self.stage.run(job)
        except Exception as error:
            failure = classify(error, self.stage.ws.settings)
            if isinstance(error, InputError):
                self._refusal = error
        raise failure

    def _list_failures(self) -> None:
        labels: defaultdict[str, list[str]] = defaultdict(list)
        for job, end in self.ended.items():
            if isinstance(end, JobFailed):
                labels[str(end)].append(self.stage.label(job))
        for message, (first, *rest) in sorted(labels.items(), key=lambda item: -len(item[1]))[:_LISTED_FAILURES]:
            say(f"  {first}{f' and {len(rest):,} more' if rest else ''}: {message}")
        if len(labels) > _LISTED_FAILURES:
            say(f"  The Prefect UI has {counted(len(labels) - _LISTED_FAILURES, 'more reason')}.")
