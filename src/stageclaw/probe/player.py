"""Playing and grading single instances. Rollouts go through the store, so repeating a probe pays nothing twice."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from stageclaw.concurrency import in_thread
from stageclaw.errors import InputError
from stageclaw.families.load import Instance
from stageclaw.filenames import TASK_FILE
from stageclaw.grading.verdict import Verdict
from stageclaw.grading.version import GRADING_VERSION
from stageclaw.llm.errors import BudgetSpent
from stageclaw.sandbox.base import Sandbox
from stageclaw.stages.errors import classify
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.rollout.run import Runner, concurrency_of
from stageclaw.stages.verify.stage import grade_rollout
from stageclaw.store.digest import digest
from stageclaw.textfile import write_whole
from stageclaw.validation.certificate import GATES_VERSION, Certificate
from stageclaw.validation.instance import certify_instance
from stageclaw.workspace.layout import Workspace


@dataclass(frozen=True)
class Play:
    instance: Instance
    verdict: Verdict

    @property
    def rules(self) -> set[str]:
        """Those that the agent overlooked."""
        return {failure.rule for failure in self.verdict.patterns if failure.rule}


class Prober:
    """The workspace's one agent, within its `run.budget_usd` and at most `most` new rollouts."""

    def __init__(self, ws: Workspace, sandbox: Sandbox | None, most: int | None) -> None:
        [self._agent] = ws.settings.agents
        self._ws, self._sandbox, self._most = ws, sandbox, most
        self._runner, self._turn = Runner(ws, sandbox), asyncio.Semaphore(concurrency_of(ws, self._agent))
        self.played = 0  # rollouts that were not in the store
        self.out_of_budget = False
        self.unscored: Counter[str] = Counter()  # by reason

    def _admitted(self, instance: Instance) -> Path | None:
        """Its file, if it passes the gates. The certificate is kept, since a large instance takes long."""
        file = self._ws.private / "probes" / instance.id / TASK_FILE
        kept = file.with_name(f"{digest(GATES_VERSION, GRADING_VERSION, bool(self._sandbox), instance.text)}.json")
        write_whole(file, instance.text)
        if not kept.exists():
            write_whole(kept, certify_instance(file, self._sandbox).model_dump_json())
        if findings := Certificate.model_validate_json(kept.read_bytes()).findings:
            self.unscored[f"An instance fails the gate `{findings[0].gate}`: {findings[0].message}"] += 1
        return None if findings else file

    async def play(self, instance: Instance, trial: int = 1) -> Play | None:
        """None where there is no verdict: the budget is spent, the instance is unsound, or the provider failed."""
        async with self._turn:
            if (file := await in_thread(self._admitted, instance)) is None:
                return None
            specs = await in_thread(plan.plan, self._ws, {instance.id: file}, self._sandbox is not None)
            if not await self._roll_out(spec := specs[trial - 1]):
                return None
            try:
                verdict = await in_thread(
                    grade_rollout, self._ws, spec, self._sandbox.name if self._sandbox else "none"
                )
            except Exception as error:
                self.out_of_budget |= isinstance(error, BudgetSpent)
                self.unscored[f"Verification failed. {classify(error, self._ws.settings)}"] += 1
                return None
        return Play(instance, verdict)

    async def _roll_out(self, spec: RolloutSpec) -> bool:
        if plan.missing(self._ws, [spec]):
            if self.out_of_budget or self.played == self._most:
                self.out_of_budget = True
                return False
            if problems := plan.problems(self._ws, [spec]):
                raise InputError.of(problems)
            self.played += 1
        ending = await self._runner.run(spec)
        if ending.settings:
            raise InputError(f"params.yaml (agents.{self._agent})", ending.detail, "")
        if ending.status == "not_run" and not spec.not_run:
            self.out_of_budget = True
        elif ending.status != "done":
            self.unscored[ending.detail] += 1
        return ending.status == "done"
