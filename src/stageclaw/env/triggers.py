"""What a call did, and whether that sets a reaction off."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from stageclaw.apps.base.app import Record
from stageclaw.apps.base.clock import Clock
from stageclaw.apps.base.tree import Tree
from stageclaw.env.computer import Computer
from stageclaw.env.trace import NOTIFICATIONS, Call, Outcome
from stageclaw.matching.literals import Context
from stageclaw.matching.matchers import matches
from stageclaw.task.model import Task
from stageclaw.task.reactions import Trigger
from stageclaw.task.references import resolve


class Act(NamedTuple):
    form: str  # created, updated or deleted
    record: Record  # as the call left it, or as it was before it was deleted


def acts_of(task: Task, clock: Clock, before: Tree, call: Call) -> list[Act]:
    """What a call did to records, apart from drafts and changes that anyone may make."""

    def records(files: Tree) -> dict[tuple[str, str], Record]:
        return {(r.kind, r.id): r for r in task.app_set.read_records(files, task.user, clock) if not r.problem}

    old = records({path: before[path] for path in call.patch if path in before})
    new = records({path: blob for path, blob in call.patch.items() if blob is not None})
    acts = [Act("deleted", record) for key, record in old.items() if key not in new]
    for key, record in new.items():
        compare, was = task.app_set.kinds[record.kind].compare, old.get(key)
        if compare.is_discarded(record.fields):
            acts += [Act("deleted", was)] if was and not compare.is_discarded(was.fields) else []
        elif not compare.is_draft(record.fields) and (was is None or compare.is_draft(was.fields)):
            acts.append(Act("created", record))
        elif (
            was and {n for n, v in record.fields.items() if v != was.fields.get(n)} - compare.trivial - compare.derived
        ):
            acts.append(Act("updated", record))
    return acts


def shows(computer: Computer, call: Call, label: str) -> bool:
    """Whether a call showed the agent a labelled record."""
    tool, id = computer.task.app_set.tools.get(call.tool), computer.ids[label]
    if call.tool == "shell":
        return id in str(call.arguments)
    if tool is None or tool.writes or call.outcome is not Outcome.OK:
        return False
    reply = {key: value for key, value in json.loads(call.reply).items() if key != NOTIFICATIONS}
    if computer.is_page(label):
        return call.tool == "web_open" and reply.get("url") == id
    return json.dumps(id) in json.dumps(reply)


def causes(computer: Computer, trigger: Trigger, call: Call, acts: list[Act], clock: Clock) -> Iterator[Record | None]:
    """One item for each time that the call meets the trigger: the record that it wrote, if any."""
    if trigger.fired or trigger.tool not in (None, call.tool):
        return
    if trigger.read and any(shows(computer, call, label) for label in trigger.read):
        yield None
    names = [trigger.created] if trigger.created else trigger.updated or trigger.deleted or []
    for form, record in acts:
        meant = (
            computer.ids[n] == record.id if n in computer.ids and form != "created" else n == record.kind for n in names
        )
        if form == trigger.form and any(meant):
            types, context = (
                computer.task.app_set.kinds[record.kind].fields,
                Context(clock, computer.ids, record=record.fields),
            )
            specs = resolve(trigger.fields, computer.remember("names", computer.names))
            if all(matches(types[name], spec, record.fields[name], context) for name, spec in specs.items()):
                yield record
