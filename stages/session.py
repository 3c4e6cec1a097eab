"""What one command or flow was asked for in a workspace, and what its stages share."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from stageclaw.errors import InputError, suggest
from stageclaw.filenames import FAMILY_FILE, TASK_FILE
from stageclaw.runtime.workers import Processes
from stageclaw.sandbox.base import Sandbox
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.collect import Collection
from stageclaw.stages.expand.run import prune
from stageclaw.stages.instances.choose import FamilyPlan, InstanceSpec
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.rollout.player import Player
from stageclaw.stages.status import certificate_of, task_folder
from stageclaw.store.store import Store
from stageclaw.workspace.hints import Hint, all_hints, choose, read_hints
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent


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
        self,
        ws: Workspace,
        agents: Sequence[str] = (),
        tasks: Sequence[str] = (),
        models: Sequence[str] = (),
        *,
        fresh: bool = False,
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
        self.globs, self.fresh = tasks, fresh
        self.has_results = True  # unless analysis fails, and leaves those of an earlier run
        self.processes = Processes()
        self.player: Player | None = None  # without one, models are called from this process

    @cached_property
    def sandbox(self) -> Sandbox | None:
        return open_sandbox(self.ws.settings.run.sandbox)

    @property
    def sandbox_name(self) -> str:
        return self.sandbox.name if self.sandbox else "none"

    def instances_of(self, hint: Hint, folder: Path, *, chosen: bool) -> list[InstanceSpec]:
        """Those that the results hold, or only those that are `chosen`. None unless the folder holds a family."""
        if not (file := folder / FAMILY_FILE).is_file():
            return []
        family = FamilyPlan(self.ws, hint, file, self.sandbox)
        return family.chosen(self.globs) if chosen else family.configured(self.globs)

    def instances(self, *, chosen: bool = False) -> list[InstanceSpec]:
        """Of the families that validation has found valid."""
        return [
            spec
            for hint in (self.chosen if chosen else self.hints)
            if (certificate := certificate_of(self.ws, hint.id)) and certificate.valid
            for spec in self.instances_of(hint, self.ws.valid_tasks / hint.id, chosen=chosen)
        ]

    def task_ids(self, *, chosen: bool = False) -> list[str]:
        """The hints' ids, then their instances'."""
        return [
            task.id
            for tasks in (self.chosen if chosen else self.hints, self.instances(chosen=chosen))
            for task in tasks
        ]

    def task_files(self) -> dict[str, Path]:
        """The tasks and instances that validation has let in, by id."""
        files = {id: self.ws.valid_tasks / id / TASK_FILE for id in self.task_ids()}
        return {id: file for id, file in files.items() if file.is_file() and task_folder(self.ws, id) == file.parent}

    @cached_property
    def specs(self) -> list[RolloutSpec]:
        """Every configured agent's rollouts on those tasks. Read it only after validation."""
        return plan.plan(self.ws, self.task_files(), with_shell=self.sandbox is not None)

    @property
    def chosen_specs(self) -> list[RolloutSpec]:
        ids = set(self.task_ids(chosen=True))
        return [spec for spec in self.specs if spec.agent in self.agents and spec.task in ids]

    def finished_specs(self) -> list[RolloutSpec]:
        finished = Store(self.ws).rollout_keys()
        return [spec for spec in self.specs if spec.key in finished]

    def collection(self) -> Collection:
        return Collection(self.ws, self.hints, self.specs, self.instances())

    def renew(self) -> None:
        """Have the chosen rollouts made anew. They get new keys, so what was planned no longer holds."""
        plan.renew(self.ws, self.chosen_specs)
        del self.specs

    def prune(self) -> None:
        prune(self.ws, all_hints(self.ws))
