"""The reviewer's blind attempt. It is all text, so that any model or model CLI can make it."""

from functools import partial

from stageclaw.agents.dialects import Message, PlainText
from stageclaw.agents.loop import run_loop
from stageclaw.concurrency import in_thread, wait_for
from stageclaw.env.play import Environment
from stageclaw.env.trace import Trace
from stageclaw.llm.errors import LimitReached
from stageclaw.stages.prompting import Complete, Messages, user
from stageclaw.store.records import StopReason
from stageclaw.task.reference import tools_reference
from stageclaw.templates import render


def attempt(ask: Complete, episode: Environment, steps: int) -> tuple[Trace, Messages]:
    """Play the episode with a model that sees only the prompts and the tools. Returns the conversation too."""

    async def reply(history: Messages) -> Message:
        if sum(message["role"] == "assistant" for message in history) >= steps:
            raise LimitReached(StopReason.STEPS)
        return {"role": "assistant", "content": (await in_thread(ask, history)).text}

    tools = tools_reference(episode.tools.values())
    messages = [user(render(__package__, "blind.md", system=episode.system_prompt, tools=tools, prompt=episode.prompt))]
    wait_for(run_loop(episode, messages, PlainText(), reply, partial(in_thread, episode.call)))
    return episode.stop(), messages
