"""A family's task, completed with what follows from its rules: traps, mistakes, evidence and credit by row."""

import json
import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any

Data = dict[str, Any]
_REFERENCE = re.compile(r"(?<!\$)\$\{([^{}]*)\}")


def _values(task: Data) -> Data:
    return {name: truth["value"] for name, truth in task.get("truth", {}).items()}


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ("\n" if value and isinstance(value[0], list) else ", ").join(map(_text, value))
    return "" if value is None else str(value)


def _filled(value: Any, truths: Data) -> Any:
    """With the truths' values in place of their names. Labels stay."""
    if isinstance(value, dict):
        return {key: _filled(item, truths) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, truths) for item in value]
    if not isinstance(value, str) or "${" not in value:
        return value
    if (whole := _REFERENCE.fullmatch(value)) and whole[1] in truths:
        return truths[whole[1]]
    return _REFERENCE.sub(lambda match: _text(truths[match[1]]) if match[1] in truths else match[0], value)


def _edits(right: Data, wrong: Data) -> Iterator[Data]:
    """What turns one task's solution into the other's."""
    ours, theirs = (_filled(task["solution"], _values(task)) for task in (right, wrong))
    for turn, (steps, others) in enumerate(zip(ours, theirs, strict=False), 1):
        old, new = ([json.dumps(step, sort_keys=True) for step in each] for each in (steps, others))
        for tag, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if tag != "equal":
                yield {"turn": turn, "at": start + 1, "remove": end - start, "insert": others[first:last]}


def _add_traps(task: Data, wrong: Data, about: Data, used: set[str]) -> None:
    for name, value in _values(wrong).items():
        truth = task.get("truth", {}).get(name)
        if name in used and truth and not _same(truth, value):
            truth.setdefault("traps", []).append({"value": value, **about})


def _same(truth: Data, value: Any) -> bool:
    if isinstance(value, list) and isinstance(truth["value"], list):
        return sorted(map(json.dumps, value)) == sorted(map(json.dumps, truth["value"]))
    return bool(value == truth["value"])


def assemble(task: Data, overlooking: Mapping[str, Data], rules: Mapping[str, tuple[str, str]], seed: int) -> Data:
    """`overlooking` has, for each rule that changes this instance's answer, the task as written with that rule off."""
    stated = task.pop("rules", {})
    solution = json.dumps(task["solution"])
    used = set(_REFERENCE.findall(solution)) & set(_REFERENCE.findall(json.dumps(task["checks"])))
    for rule, wrong in overlooking.items():
        pattern, why = rules[rule]
        about = {"pattern": pattern, "why": why, "rule": rule}
        _add_traps(task, wrong, about, used)
        # Where the steps are the same, the traps say it all.
        if json.dumps(wrong["solution"]) != solution and (edits := list(_edits(task, wrong))):
            task.setdefault("mistakes", []).append({"name": f"Overlooks {rule}", **about, "edits": edits})
    for rule in (rule for rule in overlooking if rule in stated):
        evidence = stated[rule] if isinstance(stated[rule], list) else [stated[rule]]
        task.setdefault("truth", {})[f"rule_{rule}"] = {"type": "text", "value": rules[rule][1], "evidence": evidence}
    for check in task["checks"]:
        if "rows" in check.get("fields", {}):
            check.setdefault("each", True)
    if isinstance(background := task["world"].get("background"), dict):
        background.setdefault("seed", seed)
    return task
