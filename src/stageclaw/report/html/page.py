"""Putting the page together. Jinja escapes every value, and the page's policy lets only its own script run."""

import base64
import hashlib
import json
from collections import Counter
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, FunctionLoader, StrictUndefined

from stageclaw.report import wording
from stageclaw.report.database import LEAST_COVERAGE, Connection, Row, grouped, leaderboard, open_results, rows
from stageclaw.report.health import LEAST_MODELS
from stageclaw.report.html import families, matrices
from stageclaw.report.html.highlights import highlights
from stageclaw.report.html.links import link, suite_pages, world_file
from stageclaw.report.html.shards import shard
from stageclaw.report.suites import each_suite, suites_in
from stageclaw.report.terminal import shortfalls
from stageclaw.templates import packaged_text

_TRAPS = """
    SELECT task, pattern, detail, count(DISTINCT agent) AS agents, first(agent ORDER BY agent, trial) AS agent,
           first(trial ORDER BY agent, trial) AS trial
    FROM failures JOIN agents USING (agent) WHERE kind != 'script' AND pattern IN (SELECT unnest(?))
    GROUP BY task, pattern, detail ORDER BY agents DESC, count(*) DESC, task, pattern, detail LIMIT 6
"""
# One example of each pattern on each task keeps the page's size apart from the number of trials.
_EVIDENCE = """
    SELECT agent, task, pattern, min(trial) AS trial, first(left(detail, 400) ORDER BY trial, detail) AS detail,
           count(DISTINCT detail) - 1 AS more
    FROM failures SEMI JOIN (FROM rollouts WHERE NOT passed) USING (agent, task, trial)
    GROUP BY agent, task, pattern ORDER BY NOT list_contains(?, pattern), pattern
"""
_SPENDING = """
    SELECT purpose, count(*) AS calls, count(*) - count(cost_usd) AS unpriced, fsum(cost_usd) AS cost_usd,
           sum(input_tokens) AS input_tokens, sum(output_tokens) AS output_tokens
    FROM model_calls GROUP BY purpose ORDER BY purpose
"""


def _asset(name: str) -> str:
    return packaged_text(__package__, name)


def _charts(board: list[Row]) -> Row:
    models = [row for row in board if row["kind"] != "script" and row["scored"]]
    points = [row for row in models if row["cost_per_task"]]
    charts: Row = {"points": points, "left_out": [row for row in models if not row["cost_per_task"]]}
    if points:
        from stageclaw.report.html.charts import cost_chart

        charts |= {"wide": cost_chart(points, narrow=False), "narrow": cost_chart(points, narrow=True)}
    return charts


def _budgets(db: Connection, board: list[Row]) -> Row | None:
    if any(row["kind"] != "script" and row["scored"] for row in board):
        from stageclaw.report.html.curves import budget_charts

        return budget_charts(db, board)
    return None


def _agents(db: Connection) -> list[Row]:
    """The leaderboard, with what each agent's own panel shows."""
    configured = {row["agent"]: row for row in rows(db, "FROM agents")}
    missed = grouped(rows(db, "FROM task_results WHERE passes < planned ORDER BY score NULLS LAST, task"), "agent")
    evidence = grouped(rows(db, _EVIDENCE, list(wording.TRAP_PATTERNS)), "agent")
    outcomes = grouped(rows(db, "FROM tool_outcomes"), "agent")
    board = leaderboard(db)
    for rank, row in enumerate(board, 1):
        name = row["agent"]
        calls: Counter[str] = Counter()
        for outcome in outcomes[name]:
            calls[outcome["outcome"]] += outcome["calls"]
        row |= {"rank": rank, "settings": json.loads(configured[name]["settings"]), "model": configured[name]["model"]}
        row |= {"missed": missed[name], "evidence": grouped(evidence[name], "task"), "calls": calls}
    return board


def _tasks(db: Connection) -> list[Row]:
    return [
        row | {"prompts": json.loads(row["prompts"]), "certificate": json.loads(row["certificate"] or "null")}
        for row in rows(db, "FROM tasks ORDER BY task")
    ]


def _content(db: Connection, folder: Path) -> Row:
    board, tasks = _agents(db), _tasks(db)
    names = {"agents": [row["agent"] for row in board], "tasks": [row["task"] for row in tasks]}
    shards = shard(db, names["agents"], names["tasks"], folder)
    return {
        "board": board,
        "tasks": tasks,
        "index": names | {"marks": [row["mark"] for row in board], "files": shards.file_of},
        "shards": shards,
        "worlds": {task for task in names["tasks"] if world_file(folder, task).exists()},
        "note": rows(db, "SELECT note FROM internal.about")[0]["note"],
        "trials": rows(db, "SELECT coalesce(max(trial), 0) AS trials FROM rollouts")[0]["trials"],
        "shortfalls": shortfalls(db, board),
        "highlights": highlights(db, board),
        "chart": _charts(board),
        "budgets": _budgets(db, board),
        "injections": {row["agent"]: row for row in rows(db, "FROM injections")},
        "family_count": len({row["family"] for row in tasks if row["family"]}),
        "families": families.family_lines(db, board),
        "rules": families.rule_lines(db, board),
        "patterns": matrices.pattern_lines(db, board),
        "traps": rows(db, _TRAPS, list(wording.TRAP_PATTERNS)),
        "grid": matrices.task_lines(db, board),
        "facets": {facet: matrices.facet_lines(db, board, facet) for facet in ("app", "skill")},
        "repeats": matrices.repeat_lines(db, board),
        "tools": matrices.tool_lines(db, board),
        "health": grouped(rows(db, "FROM task_health"), "finding"),
        "spending": rows(db, _SPENDING),
    }


def write_report(database: Path, folder: Path) -> None:
    """Write a page for each suite into a folder, and `rollouts/` beside them where those would not fit in."""
    folder.mkdir(exist_ok=True)
    with open_results(database) as db:
        pages = suite_pages(suites_in(db))
        for suite in each_suite(db):
            _write_page(folder / pages[suite], _content(db, folder) | {"suite": suite, "pages": pages})


def _write_page(file: Path, content: Row) -> None:
    jinja = Environment(
        loader=FunctionLoader(_asset), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    jinja.globals |= {"say": wording, "link": link, "least_models": LEAST_MODELS, "least_coverage": LEAST_COVERAGE}
    script = _asset("page.js") + _asset("beside.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    content |= {"script": script, "script_digest": digest, "style": _asset("page.css"), "version": version("stageclaw")}
    with file.open("w", encoding="utf-8", newline="\n") as page:
        page.writelines(jinja.get_template("page.html").generate(content))
