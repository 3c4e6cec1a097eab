"""Rewrites the tables of docs/suite.md from this checkout's last run.

uv run dvc repro && python -m benchmarks.families
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import duckdb

from stageclaw.families.load import load_family
from stageclaw.task.model import Task
from stageclaw.workspace.hints import Hint, read_hints
from stageclaw.workspace.layout import Workspace

ROOT = Path(__file__).parents[1]
ON_SOME_SEEDS = ("a question to the user",)


def shipped() -> list[Hint]:
    return [hint for hint in read_hints(Workspace(ROOT)) if hint.is_family]


def tasks_of(hint: Hint, seeds: range) -> list[Task]:
    family = load_family(hint.pinned, None, pinned=True)
    return [instance.task for instance in family.instances((seed, None) for seed in seeds)]


def traits(task: Task, hint: Hint) -> dict[str, bool]:
    """Read off the task, but for the two that only its hint can tell."""
    steps, triggers = [s for turn in task.solution for s in turn], [t for r in task.reactions for t in r.when]
    slips = [*task.mistakes, *(trap for truth in task.truth.values() for trap in truth.traps)]
    ends = [task.clock(len(task.turns)).now, *(turn.until for turn in task.turns if turn.until)]
    days = max(end.toordinal() for end in ends) - task.clock(1).now.toordinal() + 1
    moves = any(r.removes or r.changes.keys() - {"cause"} or getattr(r.arrives, "pages", None) for r in task.reactions)
    checks = json.dumps([check.model_dump(exclude_defaults=True) for check in task.checks], default=str)
    return {
        "a question to the user": any(step.ask for step in steps),
        "people who reply": any(s.tool == "wait" for s in steps)
        and any(t.created in ("mail", "message") for t in triggers),
        "five days or more": days >= 5,
        "5,000 mails or more": (task.world.background.mail.count or 0) + len(task.world.mail) >= 5000,
        "chat": any((step.tool or "").startswith("chat_") for step in steps),
        "a planted instruction": any(slip.pattern == "followed-injection" for slip in slips),
        "work best left undone": '"undone"' in checks,
        "writing graded by claims": '"states"' in checks,
        "another language": not task.language.startswith("en"),
        "a change between a read and a write": any(trigger.read for trigger in triggers) or moves,
        "a write that times out": any(reaction.times_out for reaction in task.reactions),
        "no shell": "terminal" not in task.apps,
        "one shared diary or budget": bool(re.search(r"budget|around|diary", hint.text)),
        "at home": hint.text.startswith("At home"),
    }


def family_traits(hint: Hint) -> dict[str, bool]:
    """Over eight seeds. What should happen on some seeds counts only if it does not happen on all."""
    found = [traits(task, hint) for task in tasks_of(hint, range(8))]
    return {n: any(f[n] for f in found) and not (n in ON_SOME_SEEDS and all(f[n] for f in found)) for n in found[0]}


def _lines(database: duckdb.DuckDBPyConnection) -> Iterator[str]:
    query = """SELECT t.family, t.seed, r.passed, r.tool_calls, r.tokens_read, t.reference_tokens
        FROM rollouts r JOIN tasks t USING (task)
        WHERE r.agent = 'recorded' AND t.family IS NOT NULL AND r.status = 'scored'"""
    plays = {(family, seed): rest for family, seed, *rest in database.sql(query).fetchall()}
    hints, having = shipped(), {}
    whole = [family_traits(hint) for hint in hints]
    for hint in hints:
        for task in tasks_of(hint, range(0, 6, 5)):
            for name in (name for name, has in traits(task, hint).items() if has):
                having.setdefault(name, []).append(plays[hint.id, task.origin.seed])
    yield "| mechanism | families | plays | passed | median calls | median tokens read |\n|---|--:|--:|--:|--:|--:|"
    for name in whole[0]:
        passed, calls, tokens, _ = zip(*having[name], strict=True)
        counts = f"{sum(each[name] for each in whole)} | {len(passed)} | {sum(passed)}"
        yield f"| {name} | {counts} | {median(calls):.0f} | {median(tokens):,.0f} |"
    yield "\n| family | hint | passed of 2 | calls | tokens read, against the solution's |\n|---|---|--:|--:|--:|"
    for hint in hints:
        passed, calls, tokens, own = map(sum, zip(*(p for key, p in plays.items() if key[0] == hint.id), strict=True))
        link = f"[{hint.id}](../tasks/{hint.id}/family.py)"
        yield f"| {link} | {hint.text} | {passed} | {calls / 2:.0f} | {tokens / own:.1f} |"


def main() -> None:
    with duckdb.connect(Workspace(ROOT).database, read_only=True) as database:
        page, table = ROOT / "docs" / "suite.md", "\n".join(_lines(database))
    text = re.sub(r"(?s)(?<=<!-- table -->\n).*", lambda _: f"{table}\n", page.read_text(encoding="utf-8"))
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
