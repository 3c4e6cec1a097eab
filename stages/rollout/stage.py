"""The rollout stage."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from stageclaw.errors import InputError
from stageclaw.runtime.progress import say
from stageclaw.runtime.workers import cores
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.base import JobOutcome, Lane, Stage
from stageclaw.stages.errors import JobFailed
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.status import LastErrors, Verdicts
from stageclaw.store import ledger
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace

if TYPE_CHECKING:
    from stageclaw.stages.rollout.cluster import Cluster
    from stageclaw.stages.rollout.run import Ending, Runner

TASKS_FOR_PROCESSES = 10  # below this, starting them costs more than it saves
JOBS_PER_WORKER = 8  # the rollouts of a few tasks, so that each worker has some of its own waiting


def _play_script(ws: Workspace, spec: RolloutSpec, sandbox: str) -> "Ending":
    """In another process."""
    from stageclaw.stages.rollout.run import Runner

    return asyncio.run(Runner(ws, open_sandbox(sandbox)).run(spec))


def label_of(spec: RolloutSpec) -> str:
    return f"{spec.agent} · {spec.task} · trial {spec.trial}"


class Rollouts(Stage[RolloutSpec]):
    """Run every agent on every valid task."""

    name = "rollout"
    _cluster: "Cluster | None" = None
    _in_workers: frozenset[RolloutSpec] = frozenset()

    def plan(self) -> list[RolloutSpec]:
        return [spec for spec in self.session.chosen_specs if spec.key]

    def key(self, job: RolloutSpec) -> str:
        return job.key

    def finished(self) -> set[str]:
        return Store(self.ws).rollout_keys()

    def label(self, job: RolloutSpec) -> str:
        return label_of(job)

    def prepare(self, jobs: Sequence[RolloutSpec]) -> None:
        if not jobs:
            return
        ledger.refuse_repayment(self.ws, {spec.key for spec in jobs})
        if problems := plan.problems(self.ws, jobs):
            raise InputError.of(problems)
        for warning in plan.warnings(self.ws, jobs):
            say(f"warning: {warning}")
        # A rollout that is played anew keeps its key, so a verdict on the lost one would pass for its own.
        Verdicts(self.ws).keep_only(self.session.finished_specs())
        if self.ws.settings.run.dask:
            from stageclaw.stages.rollout.cluster import Cluster

            self._cluster = Cluster(self.ws, jobs, with_shell=self.session.sandbox is not None)
        else:
            scripted = frozenset(spec for spec in jobs if self.ws.settings.agents[spec.agent].script)
            if len({spec.task for spec in scripted}) >= TASKS_FOR_PROCESSES:
                self._in_workers = scripted

    def lanes(self, jobs: Sequence[RolloutSpec]) -> list[Lane[RolloutSpec]]:
        """Every agent has its own workers, so a slow provider holds up no other."""
        from stageclaw.stages.rollout.run import concurrency_of

        rest = [spec for spec in jobs if spec not in self._in_workers]
        lanes = [
            Lane([spec for spec in rest if spec.agent == agent], concurrency_of(self.ws, agent), agent)
            for agent in dict.fromkeys(spec.agent for spec in rest)
        ]
        by_task = sorted((spec for spec in jobs if spec in self._in_workers), key=lambda spec: spec.task)
        return [*lanes, Lane(by_task, JOBS_PER_WORKER * cores(), "scripted agents")]

    @cached_property
    def _runner(self) -> "Runner":
        from stageclaw.stages.rollout.run import Runner

        return Runner(self.ws, self.session.sandbox)

    async def run(self, job: RolloutSpec) -> JobOutcome:
        if job in self._in_workers:
            sandbox = self.session.sandbox_name
            ending = await self.session.processes.run(_play_script, self.ws, job, sandbox, subject=job.task)
        elif self.session.player and not self._cluster and self.ws.settings.agents[job.agent].model:
            ending = await self.session.player.run(job, self.session.sandbox_name)
        else:
            ending = await (self._cluster or self._runner).run(job)
        if ending.status != "done":
            raise JobFailed(ending.detail, ending.retry, ending.settings, not_run=ending.status == "not_run")
        return JobOutcome(tags=(f"agent:{job.agent}", f"task:{job.task}"))

    def conclude(self, ended: Mapping[RolloutSpec, JobFailed | None]) -> None:
        if self._cluster:
            self._cluster.close()
        if self.session.player:
            self.session.player.close()
        LastErrors(self.ws.rollouts).record(
            {
                spec.key: ("not_run" if failure.not_run else "error", str(failure)) if failure else None
                for spec, failure in ended.items()
            }
        )
