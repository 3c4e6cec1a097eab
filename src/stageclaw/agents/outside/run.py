"""One rollout of a `command` agent. docs/agents.md has the protocol."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from stageclaw.agents.attempt import NO_ROOM, Attempt
from stageclaw.agents.limits import CALLS_PER_STEP
from stageclaw.agents.outside.endpoint import serving
from stageclaw.agents.outside.meter import Meter
from stageclaw.agents.outside.program import Exit, run_program
from stageclaw.agents.outside.referee import Referee
from stageclaw.agents.outside.surroundings import AgentSurroundings
from stageclaw.agents.outside.tool_server import tool_server
from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Trace
from stageclaw.llm.errors import SettingsError
from stageclaw.llm.keys import secrets, without
from stageclaw.llm.replies import spoken
from stageclaw.sandbox.scratch import Scratch
from stageclaw.store.records import Rollout, StopReason

T = TypeVar("T")
_CANNOT_RUN = (126, 127)  # the shell's codes for a program that is missing or not executable


async def run_command_agent(attempt: Attempt) -> Rollout:
    # The episode has a thread of its own: its calls stay in order, and a slow one holds up no other rollout.
    thread = ThreadPoolExecutor(1, "stageclaw-episode")
    scratch = Scratch("agent")
    try:
        episode = await asyncio.wrap_future(thread.submit(attempt.episode, scratch.path))
        return await _Match(attempt, episode, thread).play(scratch.path)
    finally:
        thread.shutdown(wait=False, cancel_futures=True)
        await asyncio.to_thread(scratch.remove)


class _Match:
    def __init__(self, attempt: Attempt, episode: Environment, thread: ThreadPoolExecutor) -> None:
        self._attempt, self._episode, self._thread = attempt, episode, thread
        self._referee = Referee(attempt)
        self._meter = Meter(attempt, self._referee, episode)
        self._secrets = secrets(attempt.ws.settings)

    async def play(self, scratch: Path) -> Rollout:
        attempt, episode = self._attempt, self._episode
        tools = tool_server(episode, lambda name, arguments: self._in_order(self._call, name, arguments))
        async with serving(tools, self._meter.routes() if attempt.client else ()) as endpoint:
            surroundings = AgentSurroundings(attempt, scratch, endpoint)
            try:
                while not self._stop_reason(ending := await self._turn(surroundings)):
                    if not await self._in_order(episode.end_turn, spoken(ending.stdout)):
                        break
                trace = await self._in_order(episode.stop)
            finally:
                self._meter.abandon()
        reason = self._stop_reason(ending) or StopReason.DONE
        if reason is StopReason.CONTEXT and attempt.client and not attempt.steps:
            raise attempt.client.refuse(f"{self._meter.overflow} {NO_ROOM}")
        if reason is StopReason.CRASHED:
            self._refuse_false_start(ending, trace)
        if reason in (StopReason.DONE, StopReason.CRASHED) and self._meter.cut_off:
            reason = StopReason.CUT_OFF
        attempt.code, seen = surroundings.code_seen(), self._meter.conversations
        # An agent with a key of its own may print it, or write it down.
        kept = {"trace": trace.model_dump(mode="json"), "messages": seen.messages}
        kept["own_calls"] = [call.model_dump() for call in seen.own_calls]
        kept = without(kept | {"note": str(ending) if reason is StopReason.CRASHED else ""}, self._secrets)
        # One that acted and never called the meter has used some other model, or none: its cost is not known to be 0.
        metered = bool(attempt.model_calls)
        return attempt.finish(
            Trace(**kept.pop("trace")), reason, sealed=bool(surroundings.seal), metered=metered, **kept
        )

    async def _turn(self, surroundings: AgentSurroundings) -> Exit:
        command = self._attempt.agent.command or ""
        ending = await run_program(
            ["/bin/sh", "-c", command] if isinstance(command, str) else command,
            self._attempt.ws.root,
            surroundings.variables(self._episode),
            self._episode.prompt,
            surroundings.seal,
            self._referee.halted,
        )
        await self._meter.settle()
        await self._in_order(lambda: None)  # and any tool call that is still under way
        if self._referee.error:
            raise self._referee.error
        return ending

    def _stop_reason(self, ending: Exit) -> StopReason | None:
        if self._referee.limit:
            return self._referee.limit
        if ending.exit_code == 0 and not ending.flooded:
            return None
        return StopReason.CONTEXT if self._meter.overflow else StopReason.CRASHED

    def _refuse_false_start(self, ending: Exit, trace: Trace) -> None:
        """A program that fails before it does anything is not set up. A stored 0 would outlive the fix."""
        acted = self._attempt.model_calls or trace.calls or len(trace.turns) > 1 or trace.turns[0].patch
        if not (acted or ending.flooded):
            fix = "Check `command`: it runs in the workspace's folder." if ending.exit_code in _CANNOT_RUN else ""
            raise SettingsError(f"Nothing was done, so nothing is scored. {ending} {fix}".strip())

    def _call(self, name: str, arguments: Any) -> Call | str:
        referee = self._referee
        if len(self._episode.calls) >= CALLS_PER_STEP * self._attempt.limits.steps:
            referee.limit = referee.limit or StopReason.STEPS
        if not (referee.limit or referee.error or self._episode.over):
            try:
                return self._episode.call(name, arguments)
            except Exception as error:
                referee.error = error
        return "This episode is over."

    async def _in_order(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.wrap_future(self._thread.submit(function, *arguments))
