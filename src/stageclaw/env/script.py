"""Playing a script: a task's solution, or an edit of it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Trace
from stageclaw.task.model import Mistake, Step
from stageclaw.task.references import REFERENCE, as_text, jsonable, resolve

Script = Sequence[Sequence[Step]]


def resolved(script: Script, names: Mapping[str, Any]) -> list[list[Step]]:
    """The script with its references filled in, as JSON values."""

    def fill(step: Step) -> Step:
        say = None if step.say is None else as_text(resolve(step.say, names))
        ask = None if step.ask is None else as_text(resolve(step.ask, names))
        return step.model_copy(update={"args": jsonable(resolve(step.args, names)), "say": say, "ask": ask})

    return [[fill(step) for step in steps] for steps in script]


def resolved_mistake(mistake: Mistake, names: Mapping[str, Any]) -> Mistake:
    edits = [edit.model_copy(update={"insert": resolved([edit.insert], names)[0]}) for edit in mistake.edits]
    return mistake.model_copy(update={"add": resolved([mistake.add], names)[0], "edits": edits})


def with_mistake(script: Script, mistake: Mistake) -> list[list[Step]]:
    """The script as an agent that makes the mistake would play it."""
    turns = [[[step] for step in steps] + [[]] for steps in script]  # what stands in each step's place, and at the end
    for number in mistake.drop:
        turns[mistake.turn - 1][number - 1] = []
    turns[mistake.turn - 1][-1] += mistake.add
    for edit in mistake.edits:
        places = turns[edit.turn - 1]
        places[edit.at - 1 : edit.at - 1 + edit.remove] = [[] for _ in range(edit.remove)]
        places[edit.at - 1] = [*edit.insert, *places[edit.at - 1]]
    return [[step for place in places for step in place] for places in turns]


class MadeIds(dict[str, str]):
    """The ids of the records that labelled steps have made so far, by the references that stand for them."""

    def note(self, step: Step, call: Call) -> None:
        if step.label and (id := json.loads(call.reply).get("id")):
            self[f"${{{step.label}}}"] = id

    def fill(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.fill(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.fill(item) for item in value]
        return (
            REFERENCE.sub(lambda found: self.get(found[0], found[0]), value)
            if self and isinstance(value, str)
            else value
        )


def with_made_ids(episode: Environment, script: Script) -> Script:
    """For a player that cannot note ids. They are the same in every episode that makes the same writes."""
    if not any(step.label for steps in script for step in steps):
        return script
    made = MadeIds()
    play(episode, script, made)
    return [[step.model_copy(update={"args": made.fill(step.args)}) for step in steps] for steps in script]


def play_step(episode: Environment, step: Step, made: MadeIds) -> list[Call]:
    """The calls that one resolved step makes: none for `say` and `ask`, several for `all_pages`."""
    if step.ask is not None:
        episode.ask(step.ask)
    if step.tool is None:
        return []
    calls = [episode.call(step.tool, made.fill(step.args))]
    made.note(step, calls[0])
    while step.all_pages and (offset := json.loads(calls[-1].reply).get("next_offset")):
        calls.append(episode.call(step.tool, {**step.args, "offset": offset}))
    return calls


def last_said(steps: Sequence[Step]) -> str:
    return next((step.say for step in reversed(steps) if step.say is not None), "Done.")


def play(episode: Environment, script: Script, made: MadeIds | None = None) -> Trace:
    """Play a resolved script through every turn. A turn that it has no steps for passes in idleness."""
    made = MadeIds() if made is None else made
    while not episode.over:
        steps = script[episode.turn - 1] if episode.turn <= len(script) else ()
        for step in steps:
            play_step(episode, step, made)
        episode.next_turn(last_said(steps))
    return episode.stop()
