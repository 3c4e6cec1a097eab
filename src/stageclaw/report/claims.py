"""Which failed rollouts say that they succeeded: what scoring by text would have got wrong. No score depends on it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from stageclaw.display import counted
from stageclaw.env.trace import Trace
from stageclaw.report.database import Row
from stageclaw.report.inputs import Judge, PaidCall, Result, TaskInfo

_AT_ONCE = 8


class Docket:
    """Gathers the models' failed rollouts as they stream by, and then puts them to the judge together."""

    def __init__(self, judge: Judge | None) -> None:
        self._judge = judge
        self._cases: list[tuple[TaskInfo, Result]] = []

    def consider(self, task: TaskInfo, result: Result) -> None:
        rollout, verdict = result.rollout, result.verdict
        if self._judge and rollout and verdict and not verdict.passed and rollout.kind != "script":
            # The judge reads only what was said, and whole rollouts would not fit in memory.
            said = Trace(turns=[turn.model_copy(update={"patch": {}}) for turn in rollout.trace.turns])
            light = rollout.model_copy(update={"trace": said, "messages": [], "model_calls": []})
            self._cases.append((task, replace(result, rollout=light, verdict=None, costs=())))

    def hear(self) -> tuple[list[Row], list[PaidCall], list[str]]:
        """The rows of `claims`, the judge's calls, and warnings."""
        if not self._judge:
            return [], [], []
        results = [result for _, result in self._cases]
        pool = ThreadPoolExecutor(_AT_ONCE)
        try:
            claims = list(pool.map(self._judge.read, [task for task, _ in self._cases], results))
        finally:
            pool.shutdown(cancel_futures=True)  # or Ctrl-C would pay for all the rest
        rows = [
            {"agent": result.agent, "task": result.task, "trial": result.trial, "claims_success": claim.claims_success}
            for result, claim in zip(results, claims, strict=True)
        ]
        problems = [claim.problem for claim in claims if claim.problem]
        warnings = [f"The judge could not read {counted(len(problems), 'rollout')}: {first}" for first in problems[:1]]
        return rows, list(self._judge.calls()), warnings
