"""An author's repair: applying it, and refusing one that passes by asking less."""

import re
from typing import Any, NamedTuple, get_args

from stageclaw.errors import InputError
from stageclaw.filenames import TASK_FILE
from stageclaw.stages.prompting import document_in, program_in
from stageclaw.task.model import Pattern
from stageclaw.task.yamlfile import Source

_EDIT = re.compile(r"^<{5,} *\w*[ \t]*\n(.*?)^={5,}[ \t]*\n(.*?)^>{5,}", re.MULTILINE | re.DOTALL)


class Refused(Exception):
    """A repair that is not taken, with the reason and the fix."""


class Demands(NamedTuple):
    checks: int
    traps: int  # mistakes included, since a trap may fairly be restated as one


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def demands(text: str) -> Demands:
    """How much a task asks, counted even where it does not load."""
    try:
        data = Source(TASK_FILE, text).data()
    except InputError:
        section = re.search(r"(?ms)^checks:.*?(?=^\w|\Z)", text)
        dashes = re.findall(r"(?m)^( *)- ", section[0] if section else "")
        return Demands(dashes.count(dashes[0]) if dashes else 0, len(re.findall(r"\bpattern: [a-z]", text)))
    if not isinstance(data, dict):
        return Demands(0, 0)
    truths = data["truth"].values() if isinstance(data.get("truth"), dict) else ()
    traps = sum(len(_items(truth.get("traps"))) for truth in truths if isinstance(truth, dict))
    return Demands(len(_items(data.get("checks"))), traps + len(_items(data.get("mistakes"))))


def _edited(text: str, old: str, new: str) -> str:
    # Whole lines first; then part of a line, without the line ends that the markers force on it.
    for before, after in ((f"\n{old}", f"\n{new}"), (old.removesuffix("\n"), new.removesuffix("\n"))):
        if before.strip() and text.count(before) == 1:
            return text.replace(before, after)
    where = "more than once" if old.strip() in text else "nowhere"
    raise Refused(
        f"None of the last repair was applied, because this OLD text stands {where} in the file: {old[:200]!r}.",
        "Send all the edits again, each with enough exact text to be found once.",
    )


def _rules(source: str) -> int:
    """Counted in the text, since the code may not run and is never run here."""
    patterns = "|".join(get_args(Pattern))
    return len(re.findall(rf"""["']\s*:\s*\(\s*["'](?:{patterns})["']""", source))


def repaired(text: str, reply: str, *, is_family: bool = False) -> str:
    """The task or the family after the author's reply, which holds edits or a whole new one."""
    edits = _EDIT.findall(reply)
    result = text if edits else program_in(reply) if is_family else document_in(reply)
    for old, new in edits:
        result = _edited(result, old, new)
    if is_family:
        asked = [("rules", _rules(text), _rules(result))]
    else:
        asked = list(zip(("checks", "traps and mistakes"), demands(text), demands(result), strict=True))
    for name, was, now in asked:
        if now < was:
            raise Refused(
                f"The last repair was refused: it left {now} {name} of {was}.",
                "Fix what the findings name, or put one as demanding in its place.",
            )
    return result
