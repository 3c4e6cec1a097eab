"""`sealed`: neither the prompts nor the home give the answers away."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from stageclaw.apps.base.app import Entry
from stageclaw.env.computer import Computer, build
from stageclaw.matching import spellings
from stageclaw.task.model import Task
from stageclaw.task.references import labelled, truth_values, typed
from stageclaw.task.world import Records
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.gates.reproducible import differences, fingerprint
from stageclaw.validation.trial import result_of

_MANY = 8  # different numbers among the truths


def _states(prompt: str, value: Any, zone: ZoneInfo) -> bool:
    if isinstance(value, list):
        items = value[1:] if value and isinstance(value[0], list) else value
        return bool(items) and all(_states(prompt, item, zone) for item in items)
    if isinstance(value, datetime):
        return _states(prompt, value.date(), zone) and time(value.hour, value.minute) in spellings.times_in(
            prompt, zone
        )
    if isinstance(value, date):
        return spellings.mentions_day(prompt, value, zone, None)
    if isinstance(value, int | float):
        return value in spellings.numbers_in(prompt, words=False)
    return spellings.mentions_words(prompt, str(value or ""))


def _by_chance(task: Task, prompt: str, name: str, values: Mapping[str, Any]) -> bool:
    """Whether a prompt holds a value without pointing to it as the answer."""
    value, truth, zone = values[name], task.truth[name], task.user.zone
    traps = [typed(truth.type, trap.value, task.clock()) for trap in truth.traps]
    if traps and all(trap != value and _states(prompt, trap, zone) for trap in traps):
        return True  # it lists the choices
    if not isinstance(value, int) or abs(value) >= 100:
        return False
    # A prompt says what to write for nothing, and among many small numbers one will be a day or a count in it.
    numbers = {other for other in values.values() if isinstance(other, int | float)}
    return value == 0 or (len(numbers) >= _MANY and 2 * sum(_states(prompt, n, zone) for n in numbers) < len(numbers))


def _told(task: Task) -> Iterator[Finding]:
    values = truth_values(task)
    for name, value in values.items():
        if all(evidence.source == "prompt" for evidence in task.truth[name].evidence):
            continue
        for index, turn in enumerate(task.turns):
            if _states(turn.prompt, value, task.user.zone) and not _by_chance(task, turn.prompt, name, values):
                message = f"The prompt states the value of `{name}`, which the agent is meant to find."
                fix = "Take it out of the prompt. If the user does give it, cite only `in: prompt` for it."
                yield Finding(gate="sealed", place=task.place("turns", index, "prompt"), message=message, fix=fix)


def _renamed(entry: Entry, names: dict[str, str]) -> Entry:
    changes: dict[str, Any] = {key: names.get(value, value) for key, value in entry if key in ("label", *entry.links())}
    if entry.parts():
        changes["attachments"] = [_renamed(part, names) for part in entry.parts()]
    return entry.model_copy(update=changes)


def _public(task: Task) -> Task:
    """The task under other labels, with none of its private keys."""
    names = {label: f"renamed{number}" for number, label in enumerate(reversed(labelled(task)))}

    def relabelled(records: Records) -> Records:
        lists: dict[str, list[Entry]] = {}
        for kind, _, entry in records.entries():
            lists.setdefault(kind.key, []).append(_renamed(entry, names))
        return records.model_copy(update=lists)

    turns = [turn.model_copy(update={"arrives": turn.arrives and relabelled(turn.arrives)}) for turn in task.turns]
    reactions = [
        reaction.model_copy(update={"arrives": reaction.arrives and relabelled(reaction.arrives), "changes": {}})
        for reaction in task.reactions
    ]
    private: dict[str, Any] = {key: [] for key in ("skills", "checks", "allow", "forbid", "solution", "mistakes")}
    private |= {"id": "renamed", "hint": "", "truth": {}}
    return task.model_copy(update=private | {"world": relabelled(task.world), "turns": turns, "reactions": reactions})


def check(computer: Computer) -> GateResult:
    task, findings = computer.task, list(_told(computer.task))
    if differing := differences(fingerprint(computer), fingerprint(build(_public(task)))):
        message = f"{differing[0]} depends on a label or a private key."
        findings.append(Finding(gate="sealed", place=task.place("world"), message=message, fix="Report this as a bug."))
    return result_of(findings, truths=len(task.truth), labels=len(labelled(task)))
