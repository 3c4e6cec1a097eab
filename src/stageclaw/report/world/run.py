"""One rollout as layers over its task's world: what the world did, what the agent did, and what it looked at."""

import json
from collections.abc import Iterator
from typing import Any

from stageclaw.apps.base.tree import Tree, patched
from stageclaw.apps.browser.records import Page
from stageclaw.env.computer import Computer
from stageclaw.env.trace import NOTIFICATIONS, Outcome, Trace
from stageclaw.grading.verdict import Verdict
from stageclaw.report.world.records import Json, layer, page_path
from stageclaw.task.model import Task

_NAMING = ("id", "path", "url")
_CONTENT = ("body", "text", "rows", "sheets")


def final_state(computer: Computer, trace: Trace) -> Tree:
    if not trace.turns:
        return computer.baseline(1)
    return patched(patched(computer.baseline(len(trace.turns)), trace.turns[-1].world), trace.turns[-1].patch)


def _objects(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = [item for key, item in value.items() if key != NOTIFICATIONS]
    for item in value if isinstance(value, list) else ():
        yield from _objects(item)


def _looks(task: Task, trace: Trace) -> dict[str, dict[str, int]]:
    """By id, the first turn in which a reply listed a record, and the first in which one gave its content."""
    looks: dict[str, dict[str, int]] = {"listed": {}, "opened": {}}
    for call in trace.calls:
        if call.outcome is not Outcome.OK or task.app_set.tools[call.tool].writes:
            continue
        reply = json.loads(call.reply)
        for item in _objects(reply):
            # A reply that is one record's content need not name the record again.
            naming = call.arguments | item if item is reply and isinstance(call.arguments, dict) else item
            how = "opened" if any(key in item for key in _CONTENT) else "listed"
            for id in (naming[key] for key in _NAMING if isinstance(naming.get(key), str)):
                looks[how].setdefault(id, call.turn)
    return looks


def _by_world(task: Task, trace: Trace, turn: int) -> Json:
    """Pages are in no patch, so those that reactions replaced or removed are taken from the task."""
    pages: dict[str, Page | None] = {}
    for event in (event for event in trace.events if event.turn <= turn):
        arrives = task.reactions[event.reaction].arrives
        brought = {
            entry.url: entry for _, _, entry in (arrives.entries() if arrives else ()) if isinstance(entry, Page)
        }
        pages |= {page_path(e.id): brought.get(e.id) for e in event.effects if e.kind == "page"}
    made = layer(task, trace.turns[turn - 1].world, filter(None, pages.values()))
    return made | {"paths": [*made["paths"], *pages]}


def run_of(task: Task, trace: Trace, verdict: Verdict | None, evidence: list[Json], links: Json) -> Json:
    turns = [
        {
            "said": end.said,
            "now": task.clock().show(end.at or task.clock(turn).now)[:16],
            "questions": [{"said": q.said, "reply": q.reply} for q in trace.questions if q.turn == turn and q.reply],
            "world": _by_world(task, trace, turn),
            "agent": layer(task, end.patch),
        }
        for turn, end in enumerate(trace.turns, 1)
    ]
    run = {"turns": turns, "missed": [item["missed"] for item in evidence], **_looks(task, trace)}
    if verdict:
        run["checks"] = [{"name": c.name, "passed": c.passed, "places": links.get(c.name, [])} for c in verdict.checks]
        run["changes"] = [change.model_dump(include={"kind", "id", "role", "summary"}) for change in verdict.changes]
    return run
