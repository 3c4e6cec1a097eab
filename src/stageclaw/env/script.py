"""Playing a script: a task's solution, or an edit of it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Trace
from stageclaw.task.model import Mistake, Step
from stageclaw.task.references import as_text, jsonable, resolve

Script = Sequence[Sequence[Step]]


def resolved(script: Script, names: Mapping[str, Any]) -> list[list[Step]]:
    """The script with its references filled in, as JSON values."""

    def fill(step: Step) -> Step:
        say = None if step.say is None else as_text(resolve(step.say, names))
        return step.model_copy(update={"args": jsonable(resolve(step.args, names)), "say": say})

    return [[fill(step) for step in steps] for steps in script]


def with_mistake(script: Script, mistake: Mistake) -> list[list[Step]]:
    """The script as an agent that makes the mistake would play it."""
    return [
        [*(step for n, step in enumerate(steps, 1) if n not in mistake.drop), *mistake.add]
        if turn == mistake.turn
        else list(steps)
        for turn, steps in enumerate(script, 1)
    ]


def play_step(episode: Environment, step: Step) -> list[Call]:
    """The calls that one resolved step makes: none for `say`, several for `all_pages`."""
    if step.tool is None:
        return []
    calls = [episode.call(step.tool, step.args)]
    while step.all_pages and (offset := json.loads(calls[-1].reply).get("next_offset")):
        calls.append(episode.call(step.tool, {**step.args, "offset": offset}))
    return calls


def last_said(steps: Sequence[Step]) -> str:
    return next((step.say for step in reversed(steps) if step.say is not None), "Done.")


def play(episode: Environment, script: Script) -> Trace:
    """Play a resolved script through every turn. A turn that it has no steps for passes in idleness."""
    while not episode.over:
        steps = script[episode.turn - 1] if episode.turn <= len(script) else ()
        for step in steps:
            play_step(episode, step)
        episode.end_turn(last_said(steps))
    return episode.stop()
