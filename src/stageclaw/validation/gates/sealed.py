"""`sealed`: neither the prompts nor the home give the answers away."""

from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from stageclaw.apps.base.app import Entry
from stageclaw.env.computer import Computer, build
from stageclaw.matching import spellings
from stageclaw.task.model import Task
from stageclaw.task.references import labelled, truth_values
from stageclaw.task.world import Records
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.gates.reproducible import differences, fingerprint
from stageclaw.validation.trial import result_of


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


def _told(task: Task) -> Iterator[Finding]:
    for name, value in truth_values(task).items():
        if all(evidence.source == "prompt" for evidence in task.truth[name].evidence):
            continue
        for index, turn in enumerate(task.turns):
            if _states(turn.prompt, value, task.user.zone):
                message = f"The prompt states the value of `{name}`, which the agent is meant to find."
                fix = "Take it out of the prompt. If the user does give it, cite only `in: prompt` for it."
                yield Finding(gate="sealed", place=task.place("turns", index, "prompt"), message=message, fix=fix)


def _renamed(entry: Entry, names: dict[str, str]) -> Entry:
    changes: dict[str, Any] = {key: names.get(value) for key, value in entry if key in ("label", *entry.links())}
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
    private: dict[str, Any] = {key: [] for key in ("skills", "checks", "allow", "forbid", "solution", "mistakes")}
    private |= {"id": "renamed", "hint": "", "truth": {}}
    return task.model_copy(update=private | {"world": relabelled(task.world), "turns": turns})


def check(computer: Computer) -> GateResult:
    task, findings = computer.task, list(_told(computer.task))
    if differing := differences(fingerprint(computer), fingerprint(build(_public(task)))):
        message = f"{differing[0]} depends on a label or a private key."
        findings.append(Finding(gate="sealed", place=task.place("world"), message=message, fix="Report this as a bug."))
    return result_of(findings, truths=len(task.truth), labels=len(labelled(task)))
