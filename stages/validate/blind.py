"""The reviewer's blind attempt. It is all text, so that any model or model CLI can make it."""

import json
from typing import Any

from stageclaw.env.play import Environment
from stageclaw.env.trace import Trace
from stageclaw.stages.prompting import Complete, Messages, assistant, render, user
from stageclaw.task.reference import tools_reference

_UNREADABLE = 'That was not valid JSON. Reply with {"calls": [{"tool": ..., "args": {...}}]} or {"say": "..."}.'


def object_in(reply: str, *keys: str) -> dict[str, Any] | None:
    """The first JSON object in a reply that has one of the keys."""
    decoder = json.JSONDecoder(strict=False)
    for start in (at for at, letter in enumerate(reply) if letter == "{"):
        try:
            value, _ = decoder.raw_decode(reply, start)
        except (ValueError, RecursionError):
            continue
        if any(key in value for key in keys):
            return dict(value)
    return None


def _run(episode: Environment, calls: Any) -> str:
    lines = []
    for call in calls if isinstance(calls, list) else [calls]:
        named = call if isinstance(call, dict) else {}
        done = episode.call(str(named.get("tool", "")), named.get("args") or {})
        lines.append(f"{done.tool} -> {done.reply}")
    return "\n".join(lines)


def attempt(ask: Complete, episode: Environment, steps: int) -> tuple[Trace, Messages]:
    """Play the episode with a model that sees only the prompts and the tools. Returns the conversation too."""
    tools = tools_reference(episode.tools.values())
    messages = [user(render(__package__, "blind.md", system=episode.system_prompt, tools=tools, prompt=episode.prompt))]
    for _ in range(steps):
        reply = ask(messages).text
        messages.append(assistant(reply))
        act = object_in(reply, "calls", "say")
        if act and act.get("calls"):
            messages.append(user(_run(episode, act["calls"])))
        elif act is None and ('"calls"' in reply or '"tool"' in reply):
            messages.append(user(_UNREADABLE))
        elif episode.end_turn(str(act.get("say", "")) if act else reply):
            messages.append(user(f"# The user\n\n{episode.prompt}"))
        else:
            break
    return episode.stop(), messages
