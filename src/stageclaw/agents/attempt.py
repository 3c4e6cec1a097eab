"""One agent's try at one task: its limits, its meter and its journal.

What an earlier try journaled is handed back in place of a new call, so an agent resumes by starting from the top.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from stageclaw.agents.answerer import answerer_of
from stageclaw.agents.limits import limits_for
from stageclaw.concurrency import in_thread
from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Trace
from stageclaw.llm.client import Client
from stageclaw.llm.errors import LimitReached
from stageclaw.llm.prices import cost_usd
from stageclaw.sandbox.base import Sandbox
from stageclaw.store.digest import digest
from stageclaw.store.journal import Journal, JournalEntry
from stageclaw.store.records import ModelCall, Reply, Rollout, StopReason
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent, Limits

NO_ROOM = "Even the first request does not fit, so nothing is scored. Give the model a larger context."


def fault_seed(computer: Computer, trial: int) -> str:
    """The same for every agent, so that all meet their faults at the same steps."""
    return f"{computer.world_digest} {trial}"


@dataclass
class Attempt:
    ws: Workspace
    key: str
    agent: Agent
    trial: int
    computer: Computer
    sandbox: Sandbox | None
    client: Client | None  # None for a command without a `model`
    journal: Journal
    model_calls: list[ModelCall] = field(default_factory=list)
    seconds: float = 0  # in the model and the tools. Waiting out a provider's errors is not the agent's time.
    usd: float = 0  # of the calls whose cost is known
    steps: int = 0  # the model's replies
    code: dict[str, str] = field(default_factory=dict)  # what an outside agent was seen to run

    def __post_init__(self) -> None:
        past = self.journal.past
        self._past_replies = [entry for entry in past if entry.reply]
        self._past_calls = deque(entry.call for entry in past if entry.call)
        for entry in past:
            if entry.wasted:
                self._count(entry.wasted)

    @cached_property
    def limits(self) -> Limits:
        return limits_for(self.ws.settings.limits, self.computer.task)

    def episode(self, directory: Path | None = None) -> Environment:
        faults, seed = self.ws.settings.run.tool_faults, fault_seed(self.computer, self.trial)
        answerer = answerer_of(self.ws, self.computer.task.id)
        return Environment(
            self.computer, sandbox=self.sandbox, directory=directory, faults=faults, fault_seed=seed, answerer=answerer
        )

    def system_prompt(self, episode: Environment) -> str:
        return "\n\n".join(filter(None, [episode.system_prompt, self.agent.system_prompt]))

    async def complete(
        self,
        messages: list[dict[str, Any]],
        tools: Any = None,
        on_text: Callable[[str], None] | None = None,
        **options: Any,
    ) -> Reply:
        """The model's next reply, journaled. The agent's `params` win over `options`.

        With `on_text` the reply is streamed, and that gets its text as it comes.

        Raises LimitReached, which ends the rollout, and ProviderError or SettingsError, which leave it unscored.
        """
        assert self.client, "only an agent with a model calls one"
        options |= {"tools": tools} if tools else {}
        # Our own loop asks the same things in the same order. An outside program may not.
        request = digest(messages, options) if self.agent.command else ""
        # Also before a journaled reply, since the limits may have been lowered in between.
        self._check_limits()
        if entry := next((entry for entry in self._past_replies if entry.request == request), None):
            self._past_replies.remove(entry)
        else:
            left = self.limits.seconds - self.seconds
            try:
                options |= {"stream": True} if on_text else {}
                reply = await self.client.complete(
                    messages, options, on_wasted=self._waste, seconds=left, on_text=on_text
                )
            except LimitReached as limit:
                self.seconds += left if limit.reason is StopReason.SECONDS else 0
                if limit.reason is StopReason.CONTEXT and not (self.steps or self.agent.command):
                    raise self.client.refuse(f"{limit.detail} {NO_ROOM}") from None
                raise
            self.journal.append(entry := JournalEntry(reply=reply, request=request))
        assert entry.reply
        self.steps += 1
        self._count(entry.reply.call)
        return entry.reply

    async def call(self, episode: Environment, name: str, arguments: Any) -> Call:
        """One tool call of our own loop, journaled with its changes."""
        if self._past_calls:
            episode.replay(call := self._past_calls.popleft())
        else:
            if self.seconds >= self.limits.seconds:
                raise LimitReached(StopReason.SECONDS)
            call = await in_thread(episode.call, name, arguments)
            self.journal.append(JournalEntry(call=call))
        self.seconds += call.seconds
        return call

    def finish(self, trace: Trace, stop_reason: StopReason, **fields: Any) -> Rollout:
        """The rollout. `fields` are any of its `messages`, `seconds`, `metered` and `sealed`."""
        fields = {"seconds": self.seconds, "metered": self.client is not None, **fields}
        kind = "command" if self.agent.command else "model"
        made = {"key": self.key, "kind": kind, "stop_reason": stop_reason, "trace": trace}
        return Rollout(**made, model_calls=self.model_calls, **fields)

    def unused_calls(self) -> list[ModelCall]:
        """What earlier tries paid for and this one never asked again."""
        return [entry.reply.call for entry in self._past_replies if entry.reply]

    def _check_limits(self) -> None:
        for reason, used, limit in (
            (StopReason.STEPS, self.steps, self.limits.steps),
            (StopReason.USD, self.usd, self.limits.usd),
            (StopReason.SECONDS, self.seconds, self.limits.seconds),
        ):
            if used >= limit:
                raise LimitReached(reason)

    def _waste(self, call: ModelCall) -> None:
        self.journal.append(JournalEntry(wasted=call))
        self._count(call)

    def _count(self, call: ModelCall) -> None:
        self.model_calls.append(call)
        self.seconds += call.seconds
        self.usd += cost_usd(call, self.agent) or 0
