"""Rewrites the figures and the table of docs/tasks.md from this checkout's last run.

uv run dvc repro && python -m benchmarks.suite
"""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

import duckdb

from stageclaw.task.load import load_task
from stageclaw.task.model import Task
from stageclaw.task.references import stated_entries
from stageclaw.validation.certificate import Certificate
from stageclaw.workspace.layout import Workspace

ROOT = Path(__file__).parents[1]
DOCUMENTS = (".xlsx", ".csv", ".pdf")


def origins() -> dict[str, dict[str, str]]:
    """What the task files cannot say: how each was made, and two labels that a model gave it."""
    with (ROOT / "tasks" / "origins.csv").open(encoding="utf-8", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def traits(task: Task, origin: dict[str, str]) -> dict[str, bool]:
    steps = [step for turn in task.solution for step in turn]
    used = {step.tool for step in steps}
    cited = {item.source for truth in task.truth.values() for item in truth.evidence}
    sources = [stated for stated in stated_entries(task) if stated.entry.label in cited]
    return {
        "several turns": len(task.turns) > 1,
        "20 or more records to judge": origin["many_records"] == "yes",
        "evidence in a spreadsheet, PDF or attachment": any(
            stated.owner or getattr(stated.entry, "path", "").endswith(DOCUMENTS) for stated in sources
        ),
        "the browser": bool(used & {"web_open", "web_submit"}),
        "the terminal or a verification program": task.needs_sandbox,
        "restraint": bool(origin["restraint"]),
    }


def _row(task: Task, certificate: Certificate, origin: dict[str, str], score: float, passed: bool) -> str:
    counts = certificate.counts
    cells = [
        f"[{task.id}](../tasks/{task.id}/task.yaml)",
        ", ".join(certificate.apps),
        ", ".join(task.skills),
        len(task.turns),
        *(counts["difficulty"][name] for name in ("evidence", "traps", "checks")),
        f"{counts['strict']['caught']}/{counts['strict']['tried']}",
        f"{counts['fair']['passed']}/{counts['fair']['tried']}",
        origin["edited"] or "no",
        "pass" if passed else f"fail ({score:.0f})",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def _lines(ws: Workspace) -> Iterator[str]:
    known = origins()
    tasks = [load_task(ws.tasks / id) for id in sorted(known)]
    found = [traits(task, known[task.id]) for task in tasks]
    yield "| tasks with | count |\n|---|--:|"
    yield from (f"| {name} | {sum(each[name] for each in found)} |" for name in found[0])
    with duckdb.connect(ws.database, read_only=True) as database:
        query = "SELECT task, score, passed FROM rollouts WHERE agent = 'recorded' AND status = 'scored'"
        blind = {task: result for task, *result in database.sql(query).fetchall()}
    yield "\n| task | apps | skills | turns | evidence | traps | checks | strict | fair | edited | blind |"
    yield "|---|---|---|--:|--:|--:|--:|--:|--:|---|---|"
    for task in tasks:
        certificate = Certificate.model_validate_json((ws.valid_tasks / task.id / "certificate.json").read_bytes())
        yield _row(task, certificate, known[task.id], *blind[task.id])


def main() -> None:
    page, table = ROOT / "docs" / "tasks.md", "\n".join(_lines(Workspace(ROOT)))
    text = re.sub(r"(?s)(?<=<!-- table -->\n).*", lambda _: f"{table}\n", page.read_text(encoding="utf-8"))
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
