"""What a run will have to do in all its stages, worked out before the first of them, and what would stop it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from stageclaw.display import counted
from stageclaw.errors import InputError, Problem
from stageclaw.families.runner import FamilyError
from stageclaw.filenames import FAMILY_FILE, TASK_FILE
from stageclaw.llm.keys import key_problem
from stageclaw.stages.expand import run as expand
from stageclaw.stages.expand.stage import Expand
from stageclaw.stages.instances.stage import Instances
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.session import Session
from stageclaw.stages.status import task_folder
from stageclaw.stages.synthesize import run as synthesize
from stageclaw.stages.synthesize.stage import Synthesize
from stageclaw.stages.validate.stage import Validate
from stageclaw.store import ledger
from stageclaw.store.store import Store
from stageclaw.workspace.hints import Hint

_NOT_KNOWN_YET = "?"  # stands for the key of a rollout whose task is still to be written


def _loading_problems(folder: Path) -> Sequence[Problem]:
    from stageclaw.task.load import load_task

    try:
        load_task(folder)
    except InputError as error:
        return error.problems
    return ()


class Forecast:
    def __init__(self, session: Session) -> None:
        self.session, self.ws = session, session.ws
        to_expand = [hint for hint in Expand(session).pending() if not hint.pinned]
        self.to_synthesize = self._in_order(to_expand, Synthesize(session).pending())
        # A job whose answers are in the store needs no author.
        self.to_expand = [hint for hint in to_expand if not expand.is_current(self.ws, hint)]
        unwritten = [h for h in self.to_synthesize if not h.pinned and not synthesize.is_current(self.ws, h)]
        self.to_author = self._in_order(self.to_expand, unwritten)

    def _in_order(self, *groups: Sequence[Hint]) -> list[Hint]:
        ids = {hint.id for group in groups for hint in group}
        return [hint for hint in self.session.chosen if hint.id in ids]

    @cached_property
    def to_validate(self) -> list[Hint]:
        return self._in_order(self.to_synthesize, Validate(self.session).pending())

    def _specs_of(self, hint: Hint) -> list[RolloutSpec]:
        """Supposing that a task still to be validated will pass."""
        folder = task_folder(self.ws, hint.id)
        if hint in self.to_validate:
            folder = hint.pinned or (
                None if hint in self.to_author or folder != self.ws.valid_tasks / hint.id else folder
            )
        elif folder != self.ws.valid_tasks / hint.id:
            return []
        if folder and (folder / FAMILY_FILE).is_file():
            return self._specs_of_family(hint, folder)
        if folder:
            with suppress(InputError):  # validation will say what is wrong with it
                return plan.plan(self.ws, {hint.id: folder / TASK_FILE}, with_shell=self.session.sandbox is not None)
        return self._not_known_yet(hint.id) * (len(self.ws.settings.instances.chosen_seeds()) if hint.is_family else 1)

    def _specs_of_family(self, hint: Hint, folder: Path) -> list[RolloutSpec]:
        try:
            instances = self.session.instances_of(hint, folder, chosen=True)
        except FamilyError:  # validation will say what is wrong with it
            return []
        stage = Instances(self.session)
        finished = stage.finished()
        files = {
            spec.id: self.ws.valid_tasks / spec.id / TASK_FILE for spec in instances if stage.key(spec) in finished
        }
        written = {id: file for id, file in files.items() if file.is_file()}
        specs = plan.plan(self.ws, written, with_shell=self.session.sandbox is not None)
        return specs + [spec for each in instances if each.id not in files for spec in self._not_known_yet(each.id)]

    def _not_known_yet(self, task: str) -> list[RolloutSpec]:
        agents = [name for name, agent in self.ws.settings.agents.items() if agent.script != "recorded"]
        trials = range(1, self.ws.settings.trials + 1)
        return [RolloutSpec(agent, task, trial, Path(), _NOT_KNOWN_YET) for agent in agents for trial in trials]

    @cached_property
    def specs(self) -> list[RolloutSpec]:
        return [
            spec for hint in self.session.chosen for spec in self._specs_of(hint) if spec.agent in self.session.agents
        ]

    @cached_property
    def to_roll_out(self) -> list[RolloutSpec]:
        if self.session.fresh:
            return [spec for spec in self.specs if spec.key]
        return plan.missing(self.ws, self.specs)

    def authoring_problems(self) -> Iterator[Problem]:
        settings = self.ws.settings
        if self.to_author and not settings.author.is_set:
            hints = f"{counted(len(self.to_author), 'hint')} with no pinned task, such as `{self.to_author[0].id}`"
            fix = "Set `author.model` or `author.command`."
            yield Problem("params.yaml (author)", f"No author is set, and tasks/hints.txt has {hints}.", fix)
        elif self.to_author and not self._lacks_paid_answers():
            yield from filter(None, [key_problem(settings.author, "params.yaml (author)")])
        if self.to_author:
            yield from filter(None, [key_problem(settings.reviewer, "params.yaml (reviewer)")])
        for hint in self.to_synthesize:
            if hint.pinned and not hint.is_family:
                yield from _loading_problems(hint.pinned)

    def _lacks_paid_answers(self) -> bool:
        """A clone that has not pulled needs `dvc pull` and no key, as the first request for the author will say."""
        store = Store(self.ws)
        return not self.ws.settings.run.repay and bool(
            ledger.paid_keys(self.ws) - store.keys("answers") - store.keys("rollouts")
        )

    def agent_problems(self) -> list[Problem]:
        """An agent whose rollouts are all finished needs no key. Finding that out is slow, so it is done last."""
        anyone = [RolloutSpec(agent, "", 1, Path(), _NOT_KNOWN_YET) for agent in self.session.agents]
        problems = plan.problems(self.ws, anyone) and plan.problems(self.ws, self.to_roll_out)
        grader = key_problem(self.ws.settings.grader, "params.yaml (grader)")
        return [*problems, grader] if grader and self.to_roll_out else problems
