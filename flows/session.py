"""One command's pass over a workspace: what it was asked for, what is missing, and what went wrong.

Nothing here imports Prefect or LiteLLM, so finding that there is nothing to do is quick.
"""

import shutil
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cached_property

from stageclaw.errors import InputError, suggest
from stageclaw.sandbox.base import Sandbox
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.collect import Collection
from stageclaw.stages.expand import run as expand
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.status import Verdicts, task_folder
from stageclaw.stages.synthesize import run as synthesize
from stageclaw.stages.validate import repair
from stageclaw.store.store import Store
from stageclaw.workspace.hints import Hint, all_hints, choose, read_hints
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent

# Prefect sends a flow's parameters to its server, and settings can hold secrets. So flows find the session here.
CURRENT: ContextVar["Session"] = ContextVar("session")


def _with_models(ws: Workspace, models: Sequence[str]) -> tuple[Workspace, list[str]]:
    """The workspace with an agent for each model, and their names. An agent already set up for a model serves."""
    agents, names = dict(ws.settings.agents), []
    for model in models:
        if not model.strip():
            raise InputError("--model", "This is empty.", "Name a model as LiteLLM does, such as openai/gpt-5.4.")
        found = [name for name, agent in agents.items() if agent.model == model and not agent.command]
        if not found and model in agents:
            raise InputError("--model", f"`{model}` is an agent's name.", f"Use `--agent {model}`.")
        if not found:
            agents[model] = Agent(model=model)
        names += found or [model]
    return Workspace(ws.root, ws.settings.model_copy(update={"agents": agents})), names


class Session:
    """`agents` and `tasks` narrow what is made. The results always hold all that is configured."""

    def __init__(
        self, ws: Workspace, agents: Sequence[str] = (), tasks: Sequence[str] = (), models: Sequence[str] = ()
    ) -> None:
        self.ws, model_agents = _with_models(ws, models)
        configured = self.ws.settings.agents
        for name in agents:
            if name not in configured:
                raise InputError("--agent", f"There is no agent `{name}`.", suggest(name, configured))
        # Trying one model must not set the other paid agents going.
        rest = [name for name, agent in configured.items() if agent.script or not models]
        self.agents = {*model_agents, *(agents or rest)}
        self.hints = read_hints(self.ws)
        self.chosen = choose(self.hints, tasks, "--task") if tasks else self.hints
        self.added_models = [name for name in configured if name not in ws.settings.agents]
        self.wrong_settings = False
        self.refusal: InputError | None = None  # bad input that a unit met: no later stage may run
        self.has_results = True  # unless analysis fails, and leaves those of an earlier run
        self.failures = 0

    @cached_property
    def sandbox(self) -> Sandbox | None:
        return open_sandbox(self.ws.settings.run.sandbox)

    @cached_property
    def specs(self) -> list[RolloutSpec]:
        """Every configured agent's rollouts on the tasks that validation has let in. Read it only after that stage."""
        folders = {hint.id: self.ws.valid_tasks / hint.id for hint in self.hints}
        files = {id: folder / "task.yaml" for id, folder in folders.items() if task_folder(self.ws, id) == folder}
        return plan.plan(self.ws, files, with_shell=self.sandbox is not None)

    @property
    def chosen_specs(self) -> list[RolloutSpec]:
        ids = {hint.id for hint in self.chosen}
        return [spec for spec in self.specs if spec.agent in self.agents and spec.task in ids]

    def finished_specs(self) -> list[RolloutSpec]:
        finished = Store(self.ws).rollout_keys()
        return [spec for spec in self.specs if spec.key in finished]

    def collection(self) -> Collection:
        return Collection(self.ws, self.hints, self.specs)

    def to_expand(self) -> list[Hint]:
        return [hint for hint in self.chosen if not expand.is_current(self.ws, hint)]

    def to_synthesize(self) -> list[Hint]:
        ready = [hint for hint in self.chosen if hint.pinned or expand.brief_file(self.ws, hint).exists()]
        return [hint for hint in ready if not synthesize.is_current(self.ws, hint)]

    def to_validate(self) -> list[Hint]:
        ready = [hint for hint in self.chosen if (self.ws.drafts / hint.id / "task.yaml").exists()]
        return [hint for hint in ready if not repair.is_current(self.ws, hint, self.sandbox is not None)]

    def to_roll_out(self) -> list[RolloutSpec]:
        return plan.missing(self.ws, self.chosen_specs)

    def to_verify(self) -> list[RolloutSpec]:
        """Verdicts cost nothing, so they are made for the agents and tasks that were not chosen too."""
        verdicts = Verdicts(self.ws)
        return sorted((spec for spec in self.finished_specs() if not verdicts.has(spec)), key=lambda spec: spec.task)

    def prune(self) -> None:
        expand.prune(self.ws, all_hints(self.ws))

    def withdraw(self, hint: Hint, stage: str) -> None:
        """After a stage failed on a hint, what was made from its earlier wording must not pass for the new."""
        if stage == "expand":
            expand.brief_file(self.ws, hint).unlink(missing_ok=True)
        for folder in (self.ws.valid_tasks, self.ws.rejected, *(() if stage == "validate" else (self.ws.drafts,))):
            shutil.rmtree(folder / hint.id, ignore_errors=True)
