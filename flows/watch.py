"""What Prefect's UI shows of a running stage: a log, and a progress bar with the spend."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self, cast
from uuid import UUID

from httpx import HTTPError
from prefect.client.orchestration import PrefectClient, get_client
from prefect.client.schemas.actions import ArtifactCreate, ArtifactUpdate
from prefect.client.schemas.filters import FlowRunFilter, FlowRunFilterId
from prefect.context import FlowRunContext
from prefect.logging.loggers import flow_run_logger

from stageclaw.flows.stage_run import StageRun
from stageclaw.stages.base import JobOutcome
from stageclaw.stages.errors import JobFailed
from stageclaw.store.tally import Tally

_EVERY_SECONDS = 5
_LOGGED_JOBS = 500  # beyond these, only failures get a line
# Prefect's server drops events when 10,000 are waiting, and a job sends at least three.
_MAX_UNRECORDED = 1000


class Watch:
    """Used inside a stage's flow. The parent, whose link is the one that people have, shows the same."""

    def __init__(self, stage_run: StageRun[Any], parent: FlowRunContext | None) -> None:
        own = FlowRunContext.get()
        assert own and own.flow_run
        self._stage_run, self._name = stage_run, stage_run.stage.name
        self._client, self._id = cast(PrefectClient, own.client), own.flow_run.id
        self._flow_runs = [context.flow_run for context in (own, parent) if context and context.flow_run]
        self._logs = [flow_run_logger(flow_run) for flow_run in self._flow_runs]
        self._tally = Tally(stage_run.stage.ws)
        self._bars: list[UUID] = []
        self._shown = ""
        self._ended = 0
        logging.getLogger("prefect.flow_runs").setLevel(logging.INFO)

    async def __aenter__(self) -> Self:
        self._log(logging.INFO, f"{self._name}: {len(self._stage_run.jobs):,} to do")
        self._ticking = asyncio.create_task(self._tick())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._ticking.cancel()
        await self._show(new_bars=False)

    def line(self) -> str:
        ended, failed = len(self._stage_run.ended), len(self._stage_run.failures)
        parts = [f"{ended - failed:,} of {len(self._stage_run.jobs):,} done"]
        parts += [f"{count:,} {state}" for state, count in self._stage_run.states.items() if state != JobOutcome.state]
        parts += [f"{failed:,} failed"] if failed else []
        parts += [f"${usd:,.{2 if usd >= 1 else 4}f} spent in this run"] if (usd := self._tally.total()) else []
        return ", ".join(parts)

    @contextmanager
    def job(self, label: str) -> Iterator[Callable[[JobOutcome], None]]:
        """Logs a job's failure. Its success is logged by calling what this gives."""

        def tell(outcome: JobOutcome) -> None:
            if self._ended < _LOGGED_JOBS:
                self._log(logging.INFO, f"{label}: {outcome.state}. {outcome.message}".strip())

        try:
            yield tell
        except JobFailed as failure:
            self._log(logging.WARNING if failure.not_run else logging.ERROR, f"{label}: {failure}")
            raise
        finally:
            self._ended += 1
            if self._ended % _MAX_UNRECORDED == 0:
                self._until_recorded(self._ended - _MAX_UNRECORDED // 2)

    def _log(self, level: int, text: str) -> None:
        for log in self._logs:
            log.log(level, "%s", text)

    async def _tick(self) -> None:
        await asyncio.sleep(1)  # a stage that is over sooner needs no bar
        while True:
            await self._show(new_bars=True)
            await asyncio.sleep(_EVERY_SECONDS)

    async def _show(self, *, new_bars: bool) -> None:
        if (text := f"{self._name}: {self.line()}") == self._shown:
            return
        self._shown, percent = text, 100 * len(self._stage_run.ended) / len(self._stage_run.jobs)
        self._log(logging.INFO, text)
        with suppress(HTTPError):  # the work goes on without its bar
            for bar in self._bars:
                await self._client.update_artifact(bar, ArtifactUpdate(data=percent, description=text))
            for flow_run in self._flow_runs[len(self._bars) :] if new_bars else ():
                new = ArtifactCreate(type="progress", data=percent, description=text, flow_run_id=flow_run.id)
                self._bars.append((await self._client.create_artifact(new)).id)

    def _until_recorded(self, count: int) -> None:
        """Blocks the whole loop on purpose: it is the other jobs that must wait for the server."""
        query = {"flow_runs": FlowRunFilter(id=FlowRunFilterId(any_=[self._id])).model_dump(mode="json")}
        with get_client(sync_client=True) as client:
            before = -1
            # A server that makes no headway has lost those events, and waiting would not bring them back.
            while before < (recorded := client.request("POST", "/task_runs/count", json=query).json()) < count:
                before = recorded
                time.sleep(2)
