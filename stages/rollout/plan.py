"""Which rollouts the settings call for, and which of them are missing. This imports nothing heavy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from stageclaw.agents.answerer import answerer_key
from stageclaw.agents.outside.code import code_of
from stageclaw.agents.outside.fingerprint import fingerprint
from stageclaw.agents.recording import RECORDING_FILE, Recording
from stageclaw.agents.view import ANSWERS
from stageclaw.errors import InputError, Problem
from stageclaw.families.ids import parse_instance
from stageclaw.filenames import RECORDINGS_FOLDER
from stageclaw.llm.keys import identity, key_problem
from stageclaw.llm.prices import UNPRICED_FIX, is_priced
from stageclaw.stages.rollout.history import History
from stageclaw.stages.rollout.legacy import LegacyKeys
from stageclaw.stages.rollout.outline import Outline, outline_of
from stageclaw.store import archive, ledger
from stageclaw.store.digest import digest
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent

_NO_SANDBOX = "needs a sandbox, and there is none. See `stageclaw doctor`."


@dataclass(frozen=True, slots=True)
class RolloutSpec:
    """One planned rollout."""

    agent: str
    task: str
    trial: int
    task_file: Path
    key: str  # empty where it cannot run. Agents with the same settings share their keys.
    not_run: str = ""  # why it cannot run
    slot: str = ""  # the digest of all that the user chose; its rollouts' keys follow from it


def recording_file(ws: Workspace, task: str, task_file: Path) -> Path:
    """The pinned recording, or else the one beside the validated task. An instance's is kept beside its family."""
    pinned = ws.tasks / task / RECORDING_FILE
    if not pinned.parent.exists() and (instance := parse_instance(task)):
        pinned = ws.tasks / instance.family / RECORDINGS_FOLDER / f"{task}.json"
    return pinned if pinned.exists() else task_file.with_name(RECORDING_FILE)


def plan(ws: Workspace, task_files: Mapping[str, Path], with_shell: bool) -> list[RolloutSpec]:
    """Every rollout of the settings' agents and trials on these tasks, given by id."""
    agents, history = ws.settings.agents, History(ws)
    setups = {name: _setup(ws, name, agent) for name, agent in agents.items()}
    legacy = {
        name: LegacyKeys(ws, agent) for name, agent in agents.items() if not (agent.script or agent.system_prompt)
    }
    specs: list[RolloutSpec] = []
    for task, file in task_files.items():
        outline = outline_of(ws, file)
        answerer = answerer_key(ws) if ANSWERS in outline.view else None
        for name, agent in agents.items():
            if agent.script == "recorded":
                slots = _replay_slots(recording_file(ws, task, file), outline, with_shell)
            else:
                setup = digest(setups[name], answerer) if answerer and not agent.script else setups[name]
                slots = _slots(agent, setup, outline, with_shell, ws.settings.trials)
            for trial, (slot, not_run) in enumerate(slots, 1):
                earlier = legacy[name].of(outline.legacy_view, with_shell, trial) if name in legacy else ()
                key = slot and history.current(slot, agent, earlier)
                specs.append(RolloutSpec(name, task, trial, file, key, not_run, slot))
    # Trial by trial, so that a run cut short has covered as many tasks as it could.
    return sorted(specs, key=lambda spec: spec.trial)


def renew(ws: Workspace, specs: Sequence[RolloutSpec]) -> None:
    """Have these rollouts made anew: every later plan gives them new keys. Those that are stored stay stored."""
    History(ws).renew(spec.slot for spec in specs if spec.slot)


def _setup(ws: Workspace, name: str, agent: Agent) -> str:
    faults = float(ws.settings.run.tool_faults)
    if agent.script:
        return digest("script", faults)
    program = [agent.command, fingerprint(agent.command, ws.root)] if agent.command else None
    more = {"system_prompt": agent.system_prompt, "code": agent.command and code_of(ws, agent, name)}
    return digest("agent", faults, identity(agent), program, *({part: value} for part, value in more.items() if value))


def _slots(agent: Agent, setup: str, outline: Outline, with_shell: bool, trials: int) -> Iterator[tuple[str, str]]:
    for trial in range(1, trials + 1):
        if outline.needs_sandbox and not with_shell:
            yield "", f"This task {_NO_SANDBOX}"
        elif agent.script:
            # What costs nothing is made again whenever the apps change.
            script = (scripts := outline.scripts[agent.script])[(trial - 1) % len(scripts)]
            yield digest("script", outline.view, with_shell, setup, trial, script, outline.versions.apps), ""
        else:
            yield digest("rollout", 2, outline.view, with_shell, setup, trial), ""


def _replay_slots(file: Path, outline: Outline, with_shell: bool) -> Iterator[tuple[str, str]]:
    """One at most, whatever `trials` says: a second replay would pass for a second attempt."""
    if not file.exists():
        yield "", "This task has no recording."
        return
    try:
        recording = Recording.load(file)
    except InputError as error:
        yield "", str(error)
        return
    if stale := recording.staleness(outline.view, outline.legacy_view):
        yield "", stale
    elif not with_shell and (outline.needs_sandbox or recording.uses_shell):
        yield "", f"This replay {_NO_SANDBOX}"
    else:
        yield digest("replay", recording.model_dump(exclude={"solver"}), outline.versions.apps), ""


def missing(ws: Workspace, specs: Sequence[RolloutSpec]) -> list[RolloutSpec]:
    """The rollouts that can run and are not in the store. Raises InputError rather than have one paid for again."""
    store = Store(ws)
    wanted = {spec.key for spec in specs if spec.key} - store.rollout_keys()
    if wanted and archive.restore(ws):
        wanted -= store.rollout_keys()
    ledger.refuse_repayment(ws, wanted)
    return [spec for spec in specs if spec.key in wanted]


def _paying_agents(ws: Workspace, specs: Sequence[RolloutSpec]) -> Iterator[tuple[str, Agent]]:
    for name in dict.fromkeys(spec.agent for spec in specs):
        if not (agent := ws.settings.agents[name]).script:
            yield f"params.yaml (agents.{name})", agent


def problems(ws: Workspace, specs: Sequence[RolloutSpec]) -> list[Problem]:
    """What keeps the agents of these rollouts from starting: a missing key, or no price under a budget."""
    found = []
    for place, agent in _paying_agents(ws, specs):
        if problem := key_problem(agent, place):
            found.append(problem)
        elif agent.model and ws.settings.run.budget_usd is not None and not is_priced(agent):
            message = f"{agent.model} has no known price, so `run.budget_usd` cannot hold it."
            found.append(Problem(place, message, UNPRICED_FIX))
    return found


def warnings(ws: Workspace, specs: Sequence[RolloutSpec]) -> list[Problem]:
    """The agents of these rollouts whose spending cannot be seen."""
    found = []
    for place, agent in _paying_agents(ws, specs):
        if agent.model and not is_priced(agent) and ws.settings.run.budget_usd is None:
            message = f"{agent.model} has no known price: its cost is unknown, and `limits.usd` cannot hold it."
            found.append(Problem(place, message, UNPRICED_FIX))
        elif not agent.model and ws.settings.run.budget_usd is not None:
            message = "This command is not metered, so `run.budget_usd` cannot hold it."
            found.append(Problem(place, message, "Give it a `model`."))
    return found
