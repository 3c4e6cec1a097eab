"""What an agent was shown, to tell whether it ever saw a piece of evidence."""

import json
from collections.abc import Iterator
from typing import Any

from stageclaw.apps.formats.tables import cell_text
from stageclaw.env.trace import Trace
from stageclaw.matching.spellings import spaced
from stageclaw.task.model import Task


def strings(value: Any) -> Iterator[str]:
    """Every piece of text in a value. A table's row comes whole too, in the forms in which it is quoted."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield str(key)
            yield from strings(item)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from strings(item)
        if not any(isinstance(item, dict | list | tuple) for item in value):
            yield from (joint.join(map(cell_text, value)) for joint in (",", ", ", " | "))
    elif value is not None:
        yield str(value)


def seen_text(task: Task, trace: Trace) -> str:
    """The prompts and the tools' replies, with each run of space as one."""
    prompts = (turn.prompt for turn in task.turns[: max(len(trace.turns), 1)])
    replies = (text for call in trace.calls for text in strings(json.loads(call.reply)))
    return spaced("\n".join([*prompts, *(question.reply for question in trace.questions), *replies]))


def is_in(quote: str, text: str) -> bool:
    """A workbook shows 12.50 as 12.5, so a quoted number may have lost its last zeros."""
    wanted = spaced(quote)
    return wanted in text or (wanted.replace(".", "", 1).isdecimal() and f"{float(wanted):.15g}" in text)
