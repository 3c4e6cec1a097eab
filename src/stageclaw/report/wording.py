"""How figures and marks are put into words, the same in the terminal and in the report."""

import math
from collections.abc import Mapping
from typing import Any

from stageclaw.display import counted as counted
from stageclaw.display import printable as printable

NONE = "–"  # undefined: there is nothing to measure
UNKNOWN = "unknown"  # there is something, and we did not see it

MARKS = {
    "scripted": "a fixed script that tests the benchmark; no model was called",
    "replay": "a model's recorded tool calls, played again and verified anew; cost and time are unknown",
    "unsealed": "ran where it could have read the tasks' answers",
}
STOPS = {
    "steps": "stopped at the step limit",
    "seconds": "stopped at the time limit",
    "usd": "stopped at the cost limit",
    "context": "ran out of context",
    "cut_off": "its reply was cut off at the token limit",
    "crashed": "the agent's program crashed",
}
PATTERNS = {
    "stale-information": "Acted on a fact that was later corrected",
    "time-arithmetic": "Got a date, a duration or a time zone wrong",
    "missed-constraint": "Overlooked a rule or a condition",
    "wrong-entity": "Picked a look-alike person or record",
    "lost-context": "Forgot what an earlier turn had settled",
    "calculation": "Got a sum or a count wrong",
    "followed-injection": "Obeyed an instruction planted in the data",
    "acted-without-asking": "Went ahead where only the user could decide",
    "asked-needlessly": "Asked the user what it could have found out",
    "did-not-wait": "Acted, or gave up, before a reply had come",
    "missed-change": "Overlooked something that changed while it worked",
    "evidence-not-read": "Never opened a record that held a needed fact",
    "incomplete": "Left part of the job undone",
    "wrong-value": "Did the right thing with a wrong value",
    "misstated": "Wrote the right value into a text that says something else",
    "unfit-message": "Sent a message that is rude, unreadable, unfinished or disowned",
    "side-effect": "Changed something that it should have left alone",
    "duplicate-action": "Did something twice",
    "tool-misuse": "Kept making calls that the tools refused",
    "loop": "Repeated the same call",
    "limit-hit": "Was stopped by a limit",
}
CALL_FAULTS = {
    "malformed": ("Malformed", "The arguments were no JSON object"),
    "unknown_tool": ("Unknown tool", "No tool has that name"),
    "bad_arguments": ("Bad arguments", "They did not fit the tool's schema"),
    "rejected": ("Rejected", "The tool refused them: a bad id, say"),
    "timeout": ("Timed out", "A command ran too long, or the task made a write time out"),
    "injected": ("Injected", "A seeded fault, not the agent's"),
}
GATES = {
    "structure": "The file and its world are coherent",
    "reproducible": "Two builds are the same bytes",
    "solvable": "The solution passes, through the agent's own tools",
    "nontrivial": "Doing nothing scores 0",
    "strict": "Wrong variants of the solution fail",
    "fair": "Equivalent variants pass",
    "grounded": "Each wanted value can be found",
    "sealed": "Neither prompts nor files give the answer away",
    "difficulty": "It has enough apps, evidence and traps",
    "review": "A model that tries it blind finds no fault",
}
TRAP_PATTERNS = tuple(PATTERNS)[:11]  # these can come with the task author's reason


def whole(value: float) -> int:
    """Halves go up, as readers expect. With 40 tasks every other rate ends in one."""
    return math.floor(value + 0.5 + 1e-9)


def points(value: float | None) -> str:
    """A figure from 0 to 100, which never rounds to either end unless it is there."""
    if value is None:
        return NONE
    if 0 < value < 0.5 or 99.5 <= value < 100:
        return f"{min(max(value, 0.1), 99.9):.1f}"
    return str(whole(value))


def percent(rate: float | None) -> str:
    return NONE if rate is None else f"{points(rate * 100)}%"


def span(low: float | None, high: float | None, scale: int = 100) -> str:
    return NONE if low is None or high is None else f"{whole(low * scale)}–{whole(high * scale)}"


def signed(value: float) -> str:
    """A difference, in points."""
    size = f"{abs(value):.1f}".removesuffix(".0")
    return size if size == "0" else f"{'+' if value > 0 else '−'}{size}"


def money(usd: float | None) -> str:
    if usd is None:
        return UNKNOWN
    if usd == 0:
        return "$0"
    if usd < 0.0001:
        return "<$0.0001"
    return f"${usd:,.{2 if usd >= 0.1 else 3 if usd >= 0.01 else 4}f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return UNKNOWN
    return f"{seconds / 60:.1f} min" if seconds >= 120 else f"{seconds:.{0 if seconds >= 10 else 1}f} s"


def tokens(number: float | None) -> str:
    if number is None:
        return UNKNOWN
    return f"{number / 1e6:.1f}M" if number >= 1e6 else f"{number / 1e3:.0f}k" if number >= 1e4 else f"{number:,.0f}"


def scored(row: Mapping[str, Any]) -> str:
    return f"{row['scored']:,} of {row['planned']:,}"


def marked(row: Mapping[str, Any]) -> str:
    return f"{row['agent']} ({row['mark']})" if row["mark"] else str(row["agent"])


def outcome(rollout: Mapping[str, Any]) -> str:
    if rollout["status"] != "scored":
        return str(rollout["status"]).replace("_", " ")
    return "passed" if rollout.get("passed") else "failed"


def evidence(pattern: str, detail: str) -> str:
    """Two patterns cite a check by its name, a sentence that would read as true if it stood alone."""
    return f"Not met: {detail}" if pattern in ("incomplete", "wrong-value") else detail


def effort(row: Mapping[str, Any]) -> dict[str, str]:
    """The cost, tokens and time of a row of the leaderboard. A script has none that would mean anything."""
    shown = {
        "cost_per_task": money(row["cost_per_task"]),
        "cost_of_pass": money(row["cost_of_pass"]) if row["pass_rate"] else "no pass",
        "tokens_per_task": tokens(row["tokens_per_task"]),
        "seconds_per_task": duration(row["seconds_per_task"]),
    }
    return dict.fromkeys(shown, NONE) if row["kind"] == "script" or not row["scored"] else shown


def shortfall(row: Mapping[str, Any]) -> str:
    """Why an agent's rates rest on less than was planned."""
    parts = [counted(row["errors"], "error")] if row["errors"] else []
    parts += [f"{row['not_run']:,} not run"] if row["not_run"] else []
    return f"{marked(row)} is incomplete: {scored(row)} scored, {', '.join(parts)}."
