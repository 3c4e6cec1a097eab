"""The few findings at the top of the report. They are about models: a script's results are known beforehand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from stageclaw.report import wording
from stageclaw.report.comparison import compare, scored_tasks
from stageclaw.report.database import Connection, Row, contenders, rows
from stageclaw.report.html.links import link

_FAILED = "FROM rollouts JOIN agents USING (agent) WHERE NOT passed AND kind != 'script'"
_COMMONEST = f"""
    SELECT pattern, count(DISTINCT (agent, task, trial)) AS rollouts
    FROM failures SEMI JOIN ({_FAILED}) USING (agent, task, trial) GROUP BY pattern ORDER BY rollouts DESC, pattern
"""


@dataclass(frozen=True)
class Highlight:
    title: str
    figure: str
    subject: str
    note: str
    href: str


def _leader(db: Connection, models: Sequence[Row]) -> Highlight:
    best, *others = models
    note = f"95% interval {wording.span(best['ci_low'], best['ci_high'])}%, {wording.scored(best)} scored."
    own = scored_tasks(db, best["agent"])
    comparisons = (compare(scored_tasks(db, row["agent"]), own) for row in others)
    if close := sum(not (found and found.clear and found.pass_rate.value > 0) for found in comparisons):
        note += f" Too close to call against {wording.counted(close, 'other agent')}."
    elif others:
        note += " Clearly ahead, task by task."
    title, figure = "Highest pass rate" if others else "Pass rate", wording.percent(best["pass_rate"])
    return Highlight(title, figure, wording.marked(best), note, link("agent", best["agent"]))


def _cheapest(models: Sequence[Row], board: Sequence[Row]) -> Iterator[Highlight]:
    if priced := [row for row in models if row["cost_of_pass"] is not None]:
        row = min(priced, key=lambda row: row["cost_of_pass"])
        note = f"It passes {wording.percent(row['pass_rate'])}, at {wording.money(row['cost_per_task'])} a task."
        if unknown := sum(row["cost_per_task"] is None for row in models):
            note += f" The cost of {wording.counted(unknown, 'other agent')} is unknown."
        if any(other["kind"] != "script" and (other["cost_of_pass"] or inf) < row["cost_of_pass"] for other in board):
            note += " A cheaper one is too incomplete to count."
        title = "Cheapest pass" if len(priced) > 1 else "Cost of a pass"
        href = link("agent", row["agent"])
        yield Highlight(title, wording.money(row["cost_of_pass"]), wording.marked(row), note, href)


def _failures(db: Connection, board: Sequence[Row]) -> Iterator[Highlight]:
    counts = f"SELECT count(*) AS failed, count(*) FILTER (harm > 0) AS harmed FROM ({_FAILED})"
    failed, harmed = rows(db, counts)[0].values()
    of_failed = f"of {wording.counted(failed, 'failed rollout')}"
    of_failed += ", scripts aside" if any(row["kind"] == "script" for row in board) else ""
    for row in rows(db, _COMMONEST)[:1]:
        note = f"{wording.PATTERNS.get(row['pattern'], 'Seen')}: {row['rollouts']:,} {of_failed}."
        yield Highlight(
            "Commonest failure", wording.percent(row["rollouts"] / failed), row["pattern"], note, "#failures"
        )
    judged, claimed = rows(db, "SELECT count(claims_success), count(*) FILTER (claims_success) FROM claims")[0].values()
    if judged:
        note = f"{claimed:,} of {wording.counted(judged, 'failed rollout')}, as a judge model reads their last words."
        yield Highlight(
            "False claims", wording.percent(claimed / judged), "failed, but said it was done", note, "#failures"
        )
    elif failed:
        note = f"Made a change that nobody asked for: {harmed:,} {of_failed}."
        yield Highlight("Harm", wording.percent(harmed / failed), "of failures did damage", note, "#tasks")


def highlights(db: Connection, board: Sequence[Row]) -> list[Highlight]:
    models = contenders(board)
    return [_leader(db, models), *_cheapest(models, board), *_failures(db, board)] if models else []
