"""The agent loop: a model and the tools, over one history that only grows."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from stageclaw.agents.attempt import Attempt
from stageclaw.agents.dialects import Dialect, Message, ToolCalls
from stageclaw.concurrency import in_thread
from stageclaw.env.play import Environment
from stageclaw.env.trace import Call
from stageclaw.llm.errors import LimitReached
from stageclaw.llm.received import CONTEXT_FULL
from stageclaw.store.records import Rollout, StopReason

_UNFINISHED = {"length": StopReason.CUT_OFF, CONTEXT_FULL: StopReason.CONTEXT}


async def run_loop(
    episode: Environment,
    history: list[Message],
    dialect: Dialect,
    ask: Callable[[list[Message]], Awaitable[Message]],
    call: Callable[[str, Any], Awaitable[Call]],
) -> StopReason:
    """Play until the episode is over or a limit is reached. `history` holds the first prompt, and gets the rest."""
    try:
        while not episode.over:
            move = dialect.read(await ask(history))
            history.append(move.message)
            if move.said is None:
                done: list[Call] = []
                try:
                    for name, arguments in move.calls:
                        done.append(await call(name, arguments))
                finally:
                    history += dialect.results(move, done)
            elif await in_thread(episode.end_turn, move.said) if episode.answerer else episode.end_turn(move.said):
                history.append(dialect.prompt(episode.prompt))
    except LimitReached as limit:
        return limit.reason
    return StopReason.DONE


async def run_model_agent(attempt: Attempt) -> Rollout:
    """The built-in agent."""
    with attempt.episode() as episode:

        async def ask(history: list[Message]) -> Message:
            reply = await attempt.complete(history, episode.schemas)
            if reason := _UNFINISHED.get(reply.finish_reason):
                history.append({"role": "assistant", "content": reply.message["content"]})  # half a call is not run
                raise LimitReached(reason)
            return reply.message

        system = attempt.system_prompt(episode)
        history = [{"role": "system", "content": system}, {"role": "user", "content": episode.prompt}]
        stop_reason = await run_loop(episode, history, ToolCalls(), ask, partial(attempt.call, episode))
        return attempt.finish(episode.stop(), stop_reason, messages=history)
