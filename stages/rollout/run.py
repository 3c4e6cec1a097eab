"""Playing planned rollouts into the store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Literal

from stageclaw.agents.attempt import Attempt, fault_seed
from stageclaw.agents.limits import effort, limits_used
from stageclaw.agents.loop import run_model_agent
from stageclaw.agents.recording import Recording
from stageclaw.agents.scripted import PatientEnvironment, scripts_of
from stageclaw.agents.view import versions_of
from stageclaw.concurrency import each, in_thread, together
from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.env.script import play
from stageclaw.llm.client import Client
from stageclaw.sandbox.base import Sandbox
from stageclaw.stages.errors import classify
from stageclaw.stages.rollout.computers import computer_of
from stageclaw.stages.rollout.plan import RolloutSpec, recording_file
from stageclaw.stages.snapshots import keep_snapshot
from stageclaw.store.journal import NotSaved
from stageclaw.store.records import Manifest, Rollout, Spending, StopReason
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace

_OPEN_FILES = 8192


@dataclass(frozen=True)
class Ending:
    """How one try at a rollout ended. Only `done` has put anything in the store."""

    status: Literal["done", "error", "not_run"]
    detail: str = ""  # never holds a key
    retry: bool = False  # the fault was ours, and another try may pass. A provider's were retried already.
    settings: bool = False  # the agent's settings are wrong, and it is stopped


def concurrency_of(ws: Workspace, agent: str) -> int:
    settings = ws.settings.agents[agent]
    most = ws.settings.run.concurrency
    # A script waits for nothing but the CPU, so more at once would only hold up the agents that do wait.
    return settings.concurrency or (min(most, 2) if settings.script else most)


async def fan_out(
    ws: Workspace, specs: Sequence[RolloutSpec], work: Callable[[RolloutSpec], Awaitable[object]]
) -> None:
    """Await `work` for each rollout. Every agent has its own workers, so a slow provider holds up no other."""
    own = {agent: [spec for spec in specs if spec.agent == agent] for agent in dict.fromkeys(s.agent for s in specs)}
    await together(*(each(queue, work, concurrency_of(ws, agent)) for agent, queue in own.items()))


def _allow_open_files() -> None:
    """A rollout holds a journal, its lock and a connection, and macOS starts a process with room for 256 files."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, _OPEN_FILES) if hard > 0 else _OPEN_FILES, hard))


class Runner:
    """For one run on one event loop. Several, in any processes, may share a store."""

    def __init__(self, ws: Workspace, sandbox: Sandbox | None) -> None:
        self._ws, self._sandbox, self._store = ws, sandbox, Store(ws)
        self._clients: dict[str, Client] = {}
        self._release = version("stageclaw")
        self._cannot_save = False
        _allow_open_files()

    async def run(self, spec: RolloutSpec) -> Ending:
        """Play a rollout, or go on with it from its journal. Safe to repeat, and raises only when cancelled."""
        if spec.not_run:
            return Ending("not_run", spec.not_run)
        scripted = self._ws.settings.agents[spec.agent].script
        if self._cannot_save and not scripted:
            return Ending("not_run", "It was not begun, since another rollout's replies could not be saved.")
        try:
            if not self._store.has_rollout(spec.key):
                await (in_thread(self._play_script, spec) if scripted else self._play_paid(spec))
                await in_thread(keep_snapshot, self._ws, spec.task_file)
        except Exception as error:
            self._cannot_save |= isinstance(error, NotSaved)
            return self._ending(error)
        return Ending("done")

    def _play_script(self, spec: RolloutSpec) -> None:
        computer, name = computer_of(spec.task_file), self._ws.settings.agents[spec.agent].script
        if name == "recorded":
            recording = Recording.load(recording_file(self._ws, spec.task, spec.task_file))
            with Environment(computer, sandbox=self._sandbox) as episode:
                trace = recording.replay(episode)
            # Only the limit on steps ends a recorded attempt before its last turn.
            reason = StopReason.DONE if len(trace.turns) == len(computer.task.turns) else StopReason.STEPS
            rollout = Rollout(key=spec.key, kind="replay", stop_reason=reason, trace=trace, seconds=None, metered=False)
        else:
            scripts = scripts_of(computer, str(name))
            faults, seed = self._ws.settings.run.tool_faults, fault_seed(computer, spec.trial)
            with PatientEnvironment(computer, sandbox=self._sandbox, faults=faults, fault_seed=seed) as episode:
                trace = play(episode, scripts[(spec.trial - 1) % len(scripts)])
            seconds = sum(call.seconds for call in trace.calls)
            rollout = Rollout(key=spec.key, kind="script", stop_reason=StopReason.DONE, trace=trace, seconds=seconds)
        rollout.manifest = self._manifest(spec, computer, {})
        self._store.put_rollout(rollout)

    async def _play_paid(self, spec: RolloutSpec) -> None:
        agent, journal = self._ws.settings.agents[spec.agent], self._store.journal(spec.key)
        client = self._client(spec.agent) if agent.model else None
        computer = await asyncio.to_thread(computer_of, spec.task_file)
        owner = Spending(purpose="agent", task=spec.task, agent=spec.agent, trial=spec.trial)
        async with journal.held(owner):
            if not self._store.has_rollout(spec.key):
                attempt = Attempt(self._ws, spec.key, agent, spec.trial, computer, self._sandbox, client, journal)
                if agent.command:
                    from stageclaw.agents.outside.run import run_command_agent

                    rollout = await run_command_agent(attempt)
                else:
                    rollout = await run_model_agent(attempt)
                rollout.manifest = self._manifest(spec, computer, effort(rollout, attempt.steps, attempt.usd))
                rollout.manifest.code = attempt.code
                unused = owner.model_copy(update={"calls": attempt.unused_calls()})
                await asyncio.to_thread(self._store.put_rollout, rollout, unused)
            journal.discard()

    def _manifest(self, spec: RolloutSpec, computer: Computer, needed: dict[str, float]) -> Manifest:
        return Manifest(
            task=spec.task,
            agent=spec.agent,
            model=self._ws.settings.agents[spec.agent].model,
            trial=spec.trial,
            release=self._release,
            versions=computer.remember(versions_of, lambda: versions_of(computer)),
            limits=limits_used(self._ws.settings.limits, computer.task),
            effort=needed,
        )

    def _client(self, name: str) -> Client:
        if name not in self._clients:
            self._clients[name] = Client(self._ws, self._ws.settings.agents[name], concurrency_of(self._ws, name))
        if stopped := self._clients[name].stopped:
            raise type(stopped)(*stopped.args)
        return self._clients[name]

    def _ending(self, error: Exception) -> Ending:
        failure = classify(error, self._ws.settings)
        return Ending("not_run" if failure.not_run else "error", str(failure), failure.retry, failure.settings)
