"""One rollout in the terminal. The verdict comes last, since the end is what stays on the screen."""

from collections.abc import Iterator
from itertools import pairwise

from rich.padding import Padding
from rich.text import Text

from stageclaw.errors import InputError
from stageclaw.families.ids import parse_instance
from stageclaw.report import wording
from stageclaw.report.database import Connection, Row, named, rows, unpack
from stageclaw.report.terminal import console, plain

_SHORT = 240
_COLOURS = {"passed": "green", "failed": "red"}
Line = tuple[int, Text]  # with its indent


def _task_id(db: Connection, name: str) -> str:
    """`ID@7` is the instance with that seed at the smallest size that was run."""
    if "@" in name and (instance := parse_instance(name)):
        query = "SELECT task FROM tasks WHERE family = ? AND seed = ? AND size = coalesce(?, size) ORDER BY size"
        return next((row["task"] for row in rows(db, query, *instance)), name)
    return name


def find_rollout(db: Connection, agent: str, task: str, trial: int | None) -> Row:
    task = _task_id(db, task)
    mark, status = named(db, "agents", "agent", agent)["mark"], named(db, "tasks", "task", task)["status"]
    query = """
        SELECT trial, packed FROM internal.transcripts JOIN rollouts USING (agent, task, trial)
        WHERE agent = ? AND task = ? ORDER BY passed IS NOT FALSE, status != 'error', trial
    """
    trials = {row["trial"]: row["packed"] for row in rows(db, query, agent, task)}
    if not trials:
        message = f"It has no rollouts; its status is `{status}`."
        raise InputError(f"task `{task}`", message, f"See why with `stageclaw validate {task}`.")
    if trial is not None and trial not in trials:
        message = f"This task has {wording.counted(len(trials), 'trial')}."
        raise InputError(f"--trial {trial}", message, "Trials count from 1; `trials` in params.yaml sets how many.")
    packed = next(iter(trials.values())) if trial is None else trials[trial]
    return {"agent": agent, "mark": mark, "task": task, "trials": len(trials), **unpack(packed)}


def _short(text: str, full: bool) -> str:
    return text if full or len(text) <= _SHORT else f"{text[:_SHORT]}… ({len(text):,} characters; see --full)"


def _heading(title: str) -> Iterator[Line]:
    yield 0, Text()
    yield 0, plain(title, "bold")


def _conversation(turns: list[Row], full: bool) -> Iterator[Line]:
    for number, turn in enumerate(turns, 1):
        yield from _heading(f"User, turn {number}" if len(turns) > 1 else "User")
        yield 2, plain(turn["prompt"].strip())
        for before, call in pairwise([{"who": "User"}, *turn["calls"]]):
            if before.get("who") == "User" and call.get("who") in (None, "World"):
                yield from _heading("Tool calls")
            if call.get("who") == "World":
                yield 2, plain(f"World, {call['text']}", "magenta")
                continue
            if "who" in call:
                yield from _heading(call["who"])
                yield 2, plain(call["text"].strip())
                continue
            failed = call["outcome"] != "ok"
            name = plain(f"{call['step']}. {call['tool']} ", "cyan") + plain(f"[{call['outcome']}] " * failed, "red")
            yield 2, Text.assemble(name, plain(_short(call["arguments"], full)))
            yield 5, plain(_short(call["reply"], full), "red" if failed else "dim")
        yield from _heading("Agent")
        yield 2, plain(turn["said"].strip() or "(nothing)")


def _changes(changes: list[Row], full: bool) -> Iterator[Line]:
    yield from _heading("What changed")
    if not changes:
        yield 2, Text("Nothing.")
    for change in changes:
        style = {"harm": "red", "near-miss": "yellow"}.get(change["role"], "")
        yield 2, plain(f"[{change['role']}] {change['summary']}", style)
        for name in change["before"] | change["after"]:
            values = [_short(side[name], full) for side in (change["before"], change["after"]) if name in side]
            yield 4, plain(f"{name}: {' → '.join(values)}", "dim")


def _verdict(verdict: Row) -> Iterator[Line]:
    yield from _heading("Checks")
    for check in verdict["checks"]:
        yield 2, Text.assemble(("ok     ", "green") if check["passed"] else ("FAILED ", "red"), plain(check["name"]))
        if not check["passed"]:
            yield 9, plain(f"expected: {check['expected']}")
            yield 9, plain(f"actual:   {check['actual']}", "red")
    patterns = [f"{seen['pattern']}: {seen['detail']}" for seen in verdict["patterns"]]
    unchecked = [f"{seen['about']}: {seen['claim']}" for seen in verdict.get("claims", ()) if seen["holds"] is None]
    parts = {"Harm": verdict["harm"], "Clutter": verdict["clutter"], "Failure patterns": patterns}
    parts |= {"False claims": verdict.get("false_claims"), "Unchecked, since no grader is set": unchecked}
    for title, items in parts.items():
        if items:
            yield from _heading(title)
            yield from ((2, plain(item)) for item in items)


def _lines(rollout: Row, full: bool) -> Iterator[Line]:
    trial = f", trial {rollout['trial']} of {rollout['trials']}" if rollout["trials"] > 1 else ""
    yield 0, plain(f"{wording.marked(rollout)} on {rollout['task']}{trial}", "bold")
    if system := rollout.get("system"):
        yield from _heading("System prompt")
        yield 2, plain(_short(system, full), "dim")
    yield from _conversation(rollout["turns"], full)
    if verdict := rollout["verdict"]:
        yield from _changes(verdict["changes"], full)
        yield from _verdict(verdict)
    yield 0, Text()
    outcome = (rollout["outcome"].capitalize(), f"bold {_COLOURS.get(rollout['outcome'], 'yellow')}")
    yield 0, Text.assemble(outcome, plain("".join(f" · {fact}" for fact in rollout["facts"])))
    if rollout["detail"]:
        yield 0, plain(rollout["detail"], "yellow")


def print_rollout(rollout: Row, *, full: bool) -> None:
    out = console()
    for indent, text in _lines(rollout, full):
        if out.is_terminal:
            out.print(Padding(text, (0, 0, 0, indent), expand=False) if indent else text)
        else:  # unfolded, so that grep finds what it is asked for
            for line in text.split(allow_blank=True):
                out.print(Text(" " * indent) + line, soft_wrap=True)
