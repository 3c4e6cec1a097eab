"""The names in a task's answers, reactions and timed rules that would not resolve."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from stageclaw.apps.base.app import Kind
from stageclaw.errors import Problem, suggest
from stageclaw.task.model import Task
from stageclaw.task.reactions import CAUSE, QUOTE, Reaction, Trigger
from stageclaw.task.references import Path, Stated, labelled, references, stated_rules

Problems = Iterator[tuple[Path, str, str]]


def _format_2_keys(task: Task) -> Iterator[Path]:
    yield from [("reactions",)] if task.reactions else []
    for n, turn in enumerate(task.turns):
        yield from (("turns", n, key) for key in ("until", "answers", "otherwise") if getattr(turn, key))
    for n, steps in enumerate(task.solution):
        yield from (("solution", n, at, "ask") for at, step in enumerate(steps) if step.ask)
    for path, rule in stated_rules(task):
        keys = ("asked", "after", "before", "by", "without_asking")
        yield from ((*path, key) for key in keys if getattr(rule, key, None))


def _unknown(path: Path, names: Collection[str] | None, known: Collection[str], what: str) -> Problems:
    for name in names or ():
        if name not in known:
            yield path, f"`{name}` is not {what}.", suggest(name, known)


def _taken(task: Task, records: Mapping[str, Stated]) -> Problems:
    named: list[tuple[Path, str | None]] = [
        (("reactions", n), reaction.label) for n, reaction in enumerate(task.reactions)
    ]
    named += [
        (("turns", t, "answers", n), a.label) for t, turn in enumerate(task.turns) for n, a in enumerate(turn.answers)
    ]
    taken = {*records, *task.truth, "prompt", CAUSE}
    for path, label in named:
        if label in taken:
            yield (*path, "label"), f"The name `{label}` is already taken.", "Rename one."
        taken |= {label} if label else set()
    if CAUSE in records and task.reactions:
        yield (*records[CAUSE].path, "label"), f"`{CAUSE}` stands for what sets a reaction off.", "Rename the record."


def trigger_kinds(task: Task, trigger: Trigger, records: Mapping[str, Stated]) -> list[Kind]:
    """The kinds of the records that a trigger can have as its cause."""
    kinds = task.app_set.kinds
    if trigger.created:
        return [kinds[trigger.created]] if trigger.created in kinds else []
    names = trigger.updated or trigger.deleted or []
    return [records[name].kind if name in records else kinds[name] for name in names if name in {*records, *kinds}]


def _trigger(task: Task, path: Path, trigger: Trigger, records: Mapping[str, Stated]) -> Problems:
    kinds, at = task.app_set.kinds, (*path, trigger.form)
    yield from _unknown(at, [trigger.created] if trigger.created else [], kinds, "a kind")
    yield from _unknown(at, trigger.updated or trigger.deleted, [*records, *kinds], "a record's label or a kind")
    yield from _unknown(at, trigger.read, records, "a record's label")
    yield from _unknown(at, trigger.fired, task.reaction_labels, "a reaction's label")
    yield from _unknown((*path, "tool"), [trigger.tool] if trigger.tool else [], task.app_set.tools, "a tool")
    for kind in trigger_kinds(task, trigger, records):
        yield from _unknown((*path, "fields"), trigger.fields, kind.fields, f"a field of a {kind.name}")
    for inner, name in references(trigger.fields, (*path, "fields")):
        yield from _unknown(inner, [name], [*records, *task.truth], "a truth or a record's label")


def _quoted(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _quoted(item)
    elif isinstance(value, str):
        yield from (name.partition(".")[0] for name in QUOTE.findall(value))


def _reaction(task: Task, path: Path, reaction: Reaction, records: Mapping[str, Stated]) -> Problems:
    for n, trigger in enumerate(reaction.when):
        yield from _trigger(task, (*path, "when", *([n] if len(reaction.when) > 1 else [])), trigger, records)
    whole = [label for label, stated in records.items() if stated.owner is None]
    yield from _unknown((*path, "unless"), reaction.unless, task.reaction_labels, "a reaction's label")
    yield from _unknown((*path, "removes"), reaction.removes, whole, "a record's label")
    yield from _unknown((*path, "changes"), reaction.changes, [*whole, CAUSE], "a record's label")
    kinds = [kind for trigger in reaction.when for kind in trigger_kinds(task, trigger, records)]
    quoted = set(_quoted([reaction.changes, reaction.arrives and reaction.arrives.model_dump()]))
    if any(trigger.fired for trigger in reaction.when):
        return
    if not kinds and (quoted or CAUSE in reaction.changes):
        yield path, "This reaction has no record as its cause.", "Give `when` with `created`, `updated` or `deleted`."
    elif kinds:
        fields = {"id", *(name for kind in kinds for name in kind.fields)}
        yield from _unknown(path, sorted(quoted), fields, "a field of the cause")


def _problems(task: Task) -> Problems:
    if task.format == 1:
        fix = "Write `format: 2` at the top, and name the task's `apps`."
        yield from ((path, f"`{path[-1]}` needs format 2.", fix) for path in _format_2_keys(task))
        return
    records = labelled(task)
    yield from _taken(task, records)
    for n, reaction in enumerate(task.reactions):
        yield from _reaction(task, ("reactions", n), reaction, records)
    either = [*task.answer_labels, *task.reaction_labels]
    for path, rule in stated_rules(task):
        yield from _unknown((*path, "asked"), rule.asked, task.answer_labels, "an answer's label")
        for key in ("after", "before"):
            yield from _unknown((*path, key), getattr(rule, key), either, "the label of an answer or a reaction")
    for n, mistake in enumerate(task.mistakes):
        yield from _unknown(("mistakes", n, "ignores"), mistake.ignores, task.reaction_labels, "a reaction's label")


def reaction_problems(task: Task) -> Iterator[Problem]:
    return (Problem(task.place(*path), message, fix) for path, message, fix in _problems(task))
