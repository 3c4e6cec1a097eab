"""`${name}` in a task's private keys: a truth value, or a labelled record's id."""

import math
import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import Any, NamedTuple

from stageclaw.apps.base.app import Entry, Kind
from stageclaw.apps.base.clock import Clock
from stageclaw.apps.base.fields import listed, parse_moment
from stageclaw.errors import Problem, suggest
from stageclaw.task.model import Task
from stageclaw.task.rules import Check, Rule

REFERENCE = re.compile(r"\$\$\{|\$\{([^{}]*)\}")
Path = tuple[Any, ...]


class Stated(NamedTuple):
    """An entry, and where the task states it."""

    entry: Entry
    kind: Kind  # for an attachment, its mail's
    turn: int  # when it arrives; 0 for the world, and one past the last turn for what a reaction brings
    path: Path
    owner: Entry | None = None  # an attachment's mail


def stated_entries(task: Task) -> Iterator[Stated]:
    """Every entry that the task states, attachments and arrivals included."""
    arrivals = [(n, ("turns", n - 1, "arrives"), t.arrives) for n, t in enumerate(task.turns, 1) if t.arrives]
    late = len(task.turns) + 1
    arrivals += [(late, ("reactions", n, "arrives"), r.arrives) for n, r in enumerate(task.reactions) if r.arrives]
    for turn, top, records in [(0, ("world",), task.world), *arrivals]:
        for kind, index, entry in records.entries():
            path = (*top, kind.key, index)
            yield Stated(entry, kind, turn, path)
            for number, part in enumerate(entry.parts()):
                yield Stated(part, kind, turn, (*path, "attachments", number), entry)


def labelled(task: Task) -> dict[str, Stated]:
    return {stated.entry.label: stated for stated in stated_entries(task) if stated.entry.label}


def stated_rules(task: Task) -> Iterator[tuple[Path, Rule]]:
    """Every check, `touches`, `allow` and `forbid` entry, with its path."""
    for index, check in enumerate(task.checks):
        yield ("checks", index), check
        yield from ((("checks", index, "touches", n), rule) for n, rule in enumerate(check.touches))
        if check.undone:
            yield ("checks", index, "undone"), check.undone
    yield from ((("allow", n), rule) for n, rule in enumerate(task.allow))
    yield from ((("forbid", n), rule) for n, rule in enumerate(task.forbid))


def made_labels(task: Task) -> dict[str, Check]:
    """The checks that name a record which the agent makes."""
    return {check.label: check for check in task.checks if check.label}


def step_labels(task: Task) -> dict[str, str]:
    """A record that a step makes has no id until the step is played, so its reference stands for itself."""
    steps = [*(step for steps in task.solution for step in steps), *(s for m in task.mistakes for s in m.add)]
    steps += (step for mistake in task.mistakes for edit in mistake.edits for step in edit.insert)
    return {step.label: f"${{{step.label}}}" for step in steps if step.label}


def typed(kind: str, value: Any, clock: Clock) -> Any:
    """A truth's or a trap's value as its declared type. Raises ValueError."""
    if kind == "list" and all(not isinstance(item, list | dict) for item in listed(value)):
        return [str(item) for item in listed(value)]
    if kind == "rows" and isinstance(value, list) and all(isinstance(row, list) for row in value):
        return [[cell if cell is None else str(cell) for cell in row] for row in value]
    if kind in ("list", "rows") or value is None or isinstance(value, list | dict):
        raise ValueError(value)
    if kind == "number":
        if not math.isfinite(number := float(value)):
            raise ValueError(value)
        return int(number) if number.is_integer() else number
    if kind == "text":
        return str(value)
    moment = parse_moment(value)
    if isinstance(moment, datetime) != (kind == "datetime"):
        raise ValueError(value)
    return clock.localize(moment)


def truth_values(task: Task) -> dict[str, Any]:
    """Each truth's value: str, int or float, date, aware datetime, list of str, or list of lists of str."""
    return {name: typed(truth.type, truth.value, task.clock()) for name, truth in task.truth.items()}


def as_text(value: Any) -> str:
    """A value as it is written inside text. A time is the user's local one, in ISO."""
    if isinstance(value, datetime):
        return value.replace(tzinfo=None).isoformat(timespec="seconds" if value.second else "minutes")
    if isinstance(value, list):
        return ("\n" if value and isinstance(value[0], list) else ", ").join(map(as_text, value))
    return "" if value is None else str(value)


def resolve(value: Any, names: Mapping[str, Any]) -> Any:
    """The value with its references filled in, at any depth. A whole scalar keeps the name's type."""
    if isinstance(value, dict):
        return {key: resolve(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [resolve(item, names) for item in value]
    if not isinstance(value, str):
        return value
    if (whole := REFERENCE.fullmatch(value)) and whole[1] is not None:
        return names[whole[1]]
    return REFERENCE.sub(lambda match: "${" if match[1] is None else as_text(names[match[1]]), str(value))


def jsonable(value: Any) -> Any:
    """A resolved value as a model would send it: dates and times become ISO text."""
    if isinstance(value, dict):
        return {key: jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds" if value.second else "minutes")
    return value.isoformat() if isinstance(value, date) else value


def references(value: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Each name that a value refers to, with the path to it."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from references(item, (*path, key))
    elif isinstance(value, str):
        yield from ((path, match[1]) for match in REFERENCE.finditer(value) if match[1] is not None)


def reference_problems(task: Task) -> Iterator[Problem]:
    """All that would keep the task's names from resolving."""
    if task.format == 1 and task.apps:
        yield Problem(task.place("apps"), "A task of format 1 has fixed apps.", "Write `format: 2` at the top.")
    labels: dict[str, Stated] = {}
    for stated in stated_entries(task):
        if (label := stated.entry.label) and (label in labels or label in task.truth or label == "prompt"):
            yield Problem(task.place(*stated.path, "label"), f"The name `{label}` is already taken.", "Rename one.")
        elif label:
            labels[label] = stated
    yield from _truth_problems(task, labels)
    for path, rule in stated_rules(task):
        yield from _rule_problems(task, path, rule, labels)
    yield from _made_problems(task, {*labels, *task.truth})
    known, in_steps = {*labels, *task.truth}, step_labels(task)
    for path, name in references(task.model_dump(include={"checks", "allow", "forbid", "solution", "mistakes"})):
        if name not in known and path[-1] != "program" and not (name in in_steps and "args" in path):
            fix = f"{suggest(name, known)} For a literal `${{`, write `$${{`."
            yield Problem(task.place(*path), f"`${{{name}}}` is neither a truth nor a label.", fix)


def _made_problems(task: Task, taken: set[str]) -> Iterator[Problem]:
    checks = [(("checks", n), check.label) for n, check in enumerate(task.checks)]
    steps = [(("solution", t, n), step.label) for t, turn in enumerate(task.solution) for n, step in enumerate(turn)]
    for named in (checks, steps):
        used = set(taken)
        for path, label in ((path, label) for path, label in named if label):
            if label in used:
                yield Problem(task.place(*path, "label"), f"The name `{label}` is already taken.", "Rename one.")
            used.add(label)


_TYPE_HINTS = {
    "text": "one piece of text",
    "number": "a plain number such as 1234.5",
    "date": "a date such as 2026-03-12",
    "datetime": "a time such as 2026-03-12T14:30",
    "list": "a list of scalars",
    "rows": "a list of lists, header first",
}


def _truth_problems(task: Task, labels: Mapping[str, Stated]) -> Iterator[Problem]:
    for name, truth in task.truth.items():
        values: list[tuple[Path, Any]] = [((), truth.value)]
        values += [(("traps", n), trap.value) for n, trap in enumerate(truth.traps)]
        for path, value in values:
            place = ("truth", name, *path, "value")
            try:
                typed(truth.type, value, task.clock())
            except ValueError:
                fix = f"Write {_TYPE_HINTS[truth.type]}, or change `type`."
                yield Problem(task.place(*place), f"{value!r} is not of type {truth.type}.", fix)
            if any(references(value)):
                yield Problem(task.place(*place), "A truth or trap cannot refer to other names.", "Write it out.")
        for n, evidence in enumerate(truth.evidence):
            if evidence.source not in {"prompt", *labels, *task.answer_labels, *task.reaction_labels}:
                message, fix = f"No record has the label `{evidence.source}`.", suggest(evidence.source, labels)
                yield Problem(task.place("truth", name, "evidence", n, "in"), message, fix)


def _rule_problems(task: Task, path: Path, rule: Rule, labels: Mapping[str, Stated]) -> Iterator[Problem]:
    kinds = [labels[label].kind for label in rule.labels if label in labels]
    known, made = task.app_set.kinds, made_labels(task)
    at_turn = rule.at_turn if isinstance(rule, Check) else None
    for label in (label for label in rule.labels if label not in labels):
        if label not in made:
            fix = suggest(label, [*labels, *made])
            yield Problem(task.place(*path, rule.form), f"No record has the label `{label}`.", fix)
        elif (named_in := made[label].at_turn or 0) >= (at_turn or rule.after_turn or len(task.turns)):
            message = f"`{label}` is named as it stood after turn {named_in}, and can change only later."
            yield Problem(task.place(*path, rule.form), message, "Name a later turn, or check it with `created`.")
        elif (created := made[label].created or "") in known:
            kinds.append(known[created])
    if rule.created and rule.created in known:
        kinds = [known[rule.created]]
    elif rule.created is not None:
        yield Problem(task.place(*path, "created"), f"`{rule.created}` is not a kind.", suggest(rule.created, known))
    for field in rule.fields:
        if kind := next((kind for kind in kinds if field not in kind.fields), None):
            message = f"A {kind.name} has no field `{field}`."
            yield Problem(task.place(*path, "fields", field), message, suggest(field, kind.fields))
    for key, turn in (("after_turn", rule.after_turn), ("at_turn", at_turn)):
        if turn and turn > len(task.turns):
            fix = f"Use a number from 1 to {len(task.turns)}."
            yield Problem(task.place(*path, key), f"There is no turn {turn}.", fix)
