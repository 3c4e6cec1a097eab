"""From the store and the stages' outputs to the inputs of analysis."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from stageclaw.errors import InputError
from stageclaw.filenames import TASK_FILE
from stageclaw.llm.prices import cost_usd
from stageclaw.report.inputs import AgentInfo, Inputs, PaidCall, Result, Status, TaskInfo
from stageclaw.stages.instances.choose import InstanceSpec
from stageclaw.stages.rollout.computers import stamp
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.snapshots import snapshot
from stageclaw.stages.status import LastErrors, Verdicts, certificate_of, task_folder
from stageclaw.store.digest import digest
from stageclaw.store.store import Store
from stageclaw.validation.duplicates import originals
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.suites import suite_of


def duplicates_among(ws: Workspace, hints: Sequence[Hint]) -> dict[str, str]:
    """For each valid task or family that duplicates an earlier one, that one's id."""
    certificates = filter(None, (certificate_of(ws, hint.id) for hint in hints))
    return dict(originals((found.id, found.fingerprint) for found in certificates if found.valid))


class Collection:
    """Where each planned rollout stands. Making one reads no rollout."""

    def __init__(
        self, ws: Workspace, hints: Sequence[Hint], specs: Sequence[RolloutSpec], instances: Sequence[InstanceSpec]
    ) -> None:
        self.ws, self.hints, self.specs, self.instances = ws, hints, specs, instances
        self._store, self._verdicts = Store(ws), Verdicts(ws)
        self._finished = self._store.rollout_keys()
        self._unplayed, self._unverified = LastErrors(ws.rollouts), LastErrors(ws.verdicts)

    def status(self, spec: RolloutSpec) -> tuple[Status, str]:
        if spec.not_run:
            return "not_run", spec.not_run
        if spec.key not in self._finished:
            return self._unplayed.get(spec.key) or ("not_run", "Not run yet.")
        if not self._verdicts.has(spec):
            return self._unverified.get(self._verdicts.key(spec)) or ("not_run", "Not verified yet.")
        return "scored", ""

    def digest(self) -> str:
        """Covers all that the database and the report are made from."""
        return digest(
            self.ws.settings.model_dump(include={"agents", "author", "reviewer", "judge", "grader", "answerer"}),
            [(hint.id, hint.text, certificate_of(self.ws, hint.id)) for hint in self.hints],
            [(instance.id, certificate_of(self.ws, instance.id)) for instance in self.instances],
            [(s.agent, s.task, s.trial, s.key and self._verdicts.key(s), self.status(s)) for s in self.specs],
            [sorted(self._store.keys(section)) for section in ("answers", "interrupted")],
            stamp(self.ws.store / "journals"),
            self._verdicts.content_digest(),
        )

    def inputs(self) -> Inputs:
        from stageclaw.stages.analyze.judge import judge_of

        return Inputs(
            agents=[AgentInfo.of(name, agent) for name, agent in self.ws.settings.agents.items()],
            tasks=list(self._tasks()),
            results=self._results,
            calls=list(self._calls()),
            judge=judge_of(self.ws),
        )

    def _tasks(self) -> Iterator[TaskInfo]:
        """A family is listed as its instances, and as itself only where it has none."""
        families = {instance.family.id for instance in self.instances}
        copies = duplicates_among(self.ws, self.hints)
        for hint in (hint for hint in self.hints if hint.id not in families):
            yield replace(self._task(hint.id, hint), duplicate_of=copies.get(hint.id))
        for each in self.instances:
            info = replace(self._task(each.id, each.family), duplicate_of=copies.get(each.family.id))
            yield replace(info, suite="families", family=each.family.id, seed=each.seed, size=each.size)

    def _task(self, id: str, hint: Hint) -> TaskInfo:
        from stageclaw.task.load import load_task

        folder = task_folder(self.ws, id)
        suite = suite_of(folder or hint.pinned or self.ws.drafts / id)
        info = TaskInfo(id, hint.text, (), certificate_of(self.ws, id), suite=suite)
        if folder:
            with suppress(InputError):  # a rejected draft may not even load
                task = load_task(folder)
                traps = [trap for truth in task.truth.values() for trap in truth.traps]
                slips = {(slip.pattern, slip.rule) for slips in (traps, task.mistakes) for slip in slips}
                return replace(
                    info,
                    hint=hint.text or task.hint,
                    world=lambda: (task, snapshot(self.ws, task, folder / TASK_FILE)),
                    prompts=[turn.prompt for turn in task.turns],
                    rules=sorted({rule for _, rule in slips if rule}),
                    planted=any(pattern == "followed-injection" for pattern, _ in slips),
                )
        return info

    def _results(self) -> Iterator[Result]:
        for spec in self.specs:
            status, detail = self.status(spec)
            rollout = self._store.rollout(spec.key) if spec.key in self._finished else None
            verdict = self._verdicts.read(spec) if status == "scored" else None
            agent = self.ws.settings.agents[spec.agent]
            costs = [cost_usd(call, agent) for call in rollout.model_calls] if rollout else []
            yield Result(spec.agent, spec.task, spec.trial, status, detail, rollout, verdict, costs)

    def _calls(self) -> Iterator[PaidCall]:
        """The calls outside finished rollouts. Analysis adds the judge's itself."""
        settings, ids = (
            self.ws.settings,
            {*(hint.id for hint in self.hints), *(instance.id for instance in self.instances)},
        )
        writers = {role: getattr(settings, role) for role in ("author", "reviewer", "grader", "answerer")}
        for spent in self._store.spending():
            payer = settings.agents.get(spent.agent or "") if spent.purpose == "agent" else writers.get(spent.purpose)
            if payer and spent.task in ids:
                for call in spent.calls:
                    yield PaidCall(spent.purpose, spent.task, call, cost_usd(call, payer), spent.agent, spent.trial)
