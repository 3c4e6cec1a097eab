"""A few real calls that show whether a model can play at all, before a run spends money on it."""

from dataclasses import dataclass, field
from typing import Any

from stageclaw.agents.dialects import Message, ToolCalls
from stageclaw.agents.loop import run_loop
from stageclaw.display import counted
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Outcome
from stageclaw.llm.client import Client
from stageclaw.llm.errors import LimitReached, ProviderError, SettingsError
from stageclaw.llm.prices import cost_usd
from stageclaw.store.records import ModelCall, StopReason
from stageclaw.task.load import parse_task
from stageclaw.templates import packaged_text
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent

MOST_CALLS = 6
_SECONDS = 180  # for each call


@dataclass
class Checkup:
    faults: list[str] = field(default_factory=list)
    calls: list[ModelCall] = field(default_factory=list)

    def spent(self, agent: Agent) -> str:
        calls, usages = counted(len(self.calls), "call"), [call.usage for call in self.calls if call.usage]
        if len(usages) < len(self.calls):
            return f"{calls}, with no token counts"
        given, made = sum(usage.input_tokens for usage in usages), sum(usage.output_tokens for usage in usages)
        costs = [cost_usd(call, agent) for call in self.calls]
        cost = "cost unknown" if None in costs else f"${sum(filter(None, costs)):.4f}"
        return f"{calls}, {given:,} tokens in, {made:,} out, {cost}"


async def check_up(ws: Workspace, agent: Agent) -> Checkup:
    """Play two turns with the agent's model and all the tools, as a rollout would."""
    found = Checkup()
    run = ws.settings.run.model_copy(update={"budget_usd": None, "retries": min(1, ws.settings.run.retries)})
    with Environment(build(parse_task(packaged_text(__package__, "checkup.yaml")))) as episode:

        async def ask(history: list[Message]) -> Message:
            if len(found.calls) >= MOST_CALLS:
                raise LimitReached(StopReason.STEPS)
            options = {"tools": episode.schemas}
            reply = await client.complete(history, options, on_wasted=found.calls.append, seconds=_SECONDS)
            found.calls.append(reply.call)
            if reply.finish_reason == "length":
                raise LimitReached(StopReason.CUT_OFF)
            return reply.message

        async def call(name: str, arguments: Any) -> Call:
            return episode.call(name, arguments)

        history = [{"role": "system", "content": episode.system_prompt}, {"role": "user", "content": episode.prompt}]
        try:
            client = Client(Workspace(ws.root, ws.settings.model_copy(update={"run": run})), agent, 1)
            stop = await run_loop(episode, history, ToolCalls(), ask, call)
        except (ProviderError, SettingsError) as error:
            found.faults.append(str(error))
        else:
            found.faults += filter(None, [_STOPS.get(stop) or _fault(episode)])
    if any(call.usage is None for call in found.calls):
        found.faults.append("Its replies have no token counts, so its cost would be unknown.")
    return found


_STOPS = {
    StopReason.CONTEXT: "The tools and one request do not fit its context. Give the model a larger one.",
    StopReason.CUT_OFF: "A reply was cut off. Raise `params.max_tokens`.",
    StopReason.SECONDS: f"A reply took over {_SECONDS} seconds.",
}


def _fault(episode: Environment) -> str:
    if not episode.calls:
        return "It called no tool. Check that the model and its server support tool calls."
    forms = [call for call in episode.calls if call.tool == "web_submit"]
    sent = [call.arguments for call in forms if call.outcome is Outcome.OK and isinstance(call.arguments, dict)]
    if not any(arguments.get("values") == episode.task.solution[0][0].args["values"] for arguments in sent):
        last = (forms or episode.calls)[-1]
        return f"The form's nested values did not arrive. Its last try was {last.tool} {str(last.arguments)[:200]}."
    if len(episode.ended) < 2 or "north" not in episode.ended[1].said.lower():
        return f"It did not answer the second turn from the first, within {MOST_CALLS} calls."
    return ""
