"""The verify stage."""

from collections.abc import Mapping, Sequence
from functools import partial

from stageclaw.concurrency import in_thread
from stageclaw.grading.verdict import Verdict
from stageclaw.runtime.workers import cores
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.base import JobOutcome, Lane, Stage
from stageclaw.stages.errors import JobFailed
from stageclaw.stages.rollout.computers import computer_of
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.rollout.stage import JOBS_PER_WORKER, TASKS_FOR_PROCESSES, label_of
from stageclaw.stages.session import Session
from stageclaw.stages.status import LastErrors, Verdicts
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace

_ROLLOUTS_FOR_PROCESSES = 500  # so many are worth the processes even if their tasks are few


def grade_rollout(ws: Workspace, spec: RolloutSpec, sandbox: str) -> Verdict:
    """This may run in another process, so it takes the sandbox by name."""
    from stageclaw.grading.grade import verify
    from stageclaw.grading.grader import grader_of

    rollout = Store(ws).rollout(spec.key)
    if rollout is None:
        raise FileNotFoundError(f"The rollout {spec.key} has gone from the store.")
    computer, opened = computer_of(spec.task_file), open_sandbox(sandbox)
    return verify(computer, rollout.trace, opened, stop_reason=rollout.stop_reason, grader=grader_of(ws))


class Verify(Stage[RolloutSpec]):
    """Score the state that each rollout left."""

    name = "verify"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._verdicts = Verdicts(self.ws)
        self._in_workers = self._by_task = False

    def plan(self) -> list[RolloutSpec]:
        """Those of the agents and tasks that were not chosen too, since the results hold all that is configured."""
        return sorted(self.session.finished_specs(), key=lambda spec: spec.task)

    def key(self, job: RolloutSpec) -> str:
        return self._verdicts.key(job)

    def finished(self) -> set[str]:
        return self._verdicts.keys()

    def label(self, job: RolloutSpec) -> str:
        return f"verify {label_of(job)}"

    def prepare(self, jobs: Sequence[RolloutSpec]) -> None:
        self._verdicts.keep_only(self.plan())
        self._by_task = len({spec.task for spec in jobs}) >= TASKS_FOR_PROCESSES
        many = self._by_task or len(jobs) >= _ROLLOUTS_FOR_PROCESSES
        # With a grader to wait for, threads serve better, and they share one throttle.
        self._in_workers = many and not self.ws.settings.grader.is_set

    def lanes(self, jobs: Sequence[RolloutSpec]) -> list[Lane[RolloutSpec]]:
        if self.ws.settings.grader.is_set:
            return [Lane(jobs, self.ws.settings.run.concurrency)]
        return [Lane(jobs, JOBS_PER_WORKER * cores() if self._in_workers else cores())]

    async def run(self, job: RolloutSpec) -> JobOutcome:
        in_worker = partial(self.session.processes.run, subject=job.task if self._by_task else "")
        run = in_worker if self._in_workers else in_thread
        verdict = await run(grade_rollout, self.ws, job, self.session.sandbox_name)
        self._verdicts.add(job, verdict.model_dump_json())
        state, tag = ("Passed", "passed") if verdict.passed else ("DidNotPass", "did-not-pass")
        harm = ("harm",) if verdict.harm else ()
        return JobOutcome(state, f"Score {verdict.score:.0f}.", (tag, *harm, f"agent:{job.agent}", f"task:{job.task}"))

    def conclude(self, ended: Mapping[RolloutSpec, JobFailed | None]) -> None:
        LastErrors(self.ws.verdicts).record(
            {
                self.key(spec): ("error", f"Verification failed. {failure}") if failure else None
                for spec, failure in ended.items()
            }
        )
        self._verdicts.keep_only(self.plan())
