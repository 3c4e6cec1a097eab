"""The tables that are worked out from the others."""

from collections.abc import Iterable, Iterator, Sequence

from stageclaw.report import effort, families, statistics
from stageclaw.report.database import Connection, Row, contenders, grouped, rows
from stageclaw.report.health import task_health
from stageclaw.report.injections import injections
from stageclaw.report.rates import rates, unit_means
from stageclaw.report.statistics import mean, pass_at_k, pass_hat_k, share
from stageclaw.report.suites import each_suite
from stageclaw.report.writer import TableWriter

_TASK_RESULTS = """
    CREATE OR REPLACE TEMP MACRO mean_if_known(value, status) AS
        CASE WHEN bool_and(value IS NOT NULL OR status != 'scored')
             THEN list_avg(list_sort(list(value) FILTER (status = 'scored'))) END;
    SELECT agent, task, family, seed, size, duplicate_of,
           count(*) AS planned, count(passed) AS scored, count(*) FILTER (status = 'error') AS errors,
           count(*) FILTER (passed) AS passes, count(*) FILTER (harm > 0) AS harmed,
           count(*) FILTER (unchecked_claims > 0) AS unchecked, count(*) FILTER (false_claims > 0) AS false_claims,
           any_value(passed) FILTER (trial = 1) AS first_passed,
           least(mean_if_known(score, status), max(score)) AS score, mean_if_known(cost_usd, status) AS cost_usd,
           mean_if_known(input_tokens + output_tokens, status) AS tokens, mean_if_known(seconds, status) AS seconds
    FROM rollouts JOIN (SELECT task, family, seed, size, duplicate_of FROM tasks) USING (task)
    GROUP BY agent, task, family, seed, size, duplicate_of ORDER BY agent, task
"""
_TOOL_OUTCOMES = """
    SELECT agent, if(outcome = 'unknown_tool', '(unknown)', tool) AS tool, outcome,
           count(*) AS calls, count(*) FILTER (recovered) AS recovered
    FROM tool_calls SEMI JOIN (FROM rollouts WHERE status = 'scored') USING (agent, task, trial)
    GROUP BY ALL ORDER BY ALL
"""
_TAGS = """
    SELECT facet, tag, list(task ORDER BY task) AS tasks FROM task_tags WHERE facet != 'rule' GROUP BY ALL ORDER BY ALL
"""
_CLAIMS = "SELECT agent, count(claims_success) AS judged, avg(claims_success::INT) AS false_claim_rate FROM claims"


def _leaderboard_row(agent: Row, cells: Sequence[Row], outcomes: Sequence[Row]) -> Row:
    done = [cell for cell in cells if cell["scored"]]
    firsts = [cell for cell in done if cell["first_passed"] is not None]
    calls = sum(outcome["calls"] for outcome in outcomes)
    ok, injected = (sum(o["calls"] for o in outcomes if o["outcome"] == name) for name in ("ok", "injected"))
    row = agent | rates(cells)
    cost = mean([cell["cost_usd"] for cell in done])
    return row | {
        "tasks": len(done),
        "not_run": row["planned"] - row["scored"] - row["errors"],
        "first_pass": mean(unit_means(firsts, lambda cell: cell["first_passed"])),
        "harm_rate": mean(unit_means(done, lambda cell: cell["harmed"] / cell["scored"])),
        "tool_reliability": share(ok, calls - injected),
        "recovery_rate": share(sum(outcome["recovered"] for outcome in outcomes), calls - ok),
        "cost_per_task": cost,
        "cost_of_pass": None if cost is None else share(cost, row["pass_rate"]),
        "tokens_per_task": mean([cell["tokens"] for cell in done]),
        "seconds_per_task": mean([cell["seconds"] for cell in done]),
        "judged": 0,
    }


def _place_on_frontier(board: Sequence[Row]) -> None:
    compared = [row for row in contenders(board) if row["cost_per_task"] is not None]
    best = statistics.frontier({row["agent"]: (row["cost_per_task"], row["score"]) for row in compared})
    for row in compared:
        row["frontier"] = row["agent"] in best


def _pass_k(agent: str, cells: Sequence[Row]) -> Iterator[Row]:
    for k in range(1, max((cell["planned"] for cell in cells), default=0) + 1):
        counts = [
            cell
            | {
                "all": pass_hat_k(cell["passes"], cell["scored"], k),
                "any": pass_at_k(cell["passes"], cell["scored"], k),
            }
            for cell in cells
            if cell["scored"] >= k
        ]
        yield {
            "agent": agent,
            "k": k,
            "tasks": len(counts),
            "unchecked": sum(cell["unchecked"] for cell in cells if cell["scored"] >= k),
            "pass_hat_k": mean(unit_means(counts, lambda cell: cell["all"])),
            "pass_at_k": mean(unit_means(counts, lambda cell: cell["any"])),
        }


def _breakdown(agent: str, cells: Sequence[Row], tags: Sequence[Row]) -> Iterator[Row]:
    by_task = {cell["task"]: cell for cell in cells}
    for tag in tags:
        if tagged := [by_task[task] for task in tag["tasks"] if task in by_task]:
            yield {"agent": agent, "facet": tag["facet"], "tag": tag["tag"]} | rates(tagged)


def _summaries(db: Connection) -> Iterator[tuple[str, Iterable[Row]]]:
    """Rows for one suite, by table."""
    cells, outcomes = rows(db, _TASK_RESULTS), rows(db, _TOOL_OUTCOMES)
    tags = rows(db, _TAGS)
    claims = {row["agent"]: row for row in rows(db, f"{_CLAIMS} GROUP BY agent")}
    cells_of, outcomes_of = grouped(cells, "agent"), grouped(outcomes, "agent")
    board, read = [], effort.reading(db)
    for agent in rows(db, "SELECT agent, kind FROM agents ORDER BY agent"):
        name = agent["agent"]
        board.append(_leaderboard_row(agent, cells_of[name], outcomes_of[name]) | claims.get(name, {}))
        yield "pass_k", _pass_k(name, cells_of[name])
        yield "breakdown", _breakdown(name, cells_of[name], tags)
    board = [row | read.get(row["agent"], {}) for row in board]
    _place_on_frontier(board)
    yield "leaderboard", sorted(board, key=lambda row: (row["kind"] == "script", -row.get("pass_rate", -1)))
    yield "task_results", cells
    yield "tool_outcomes", outcomes
    yield "task_health", task_health(db)
    yield "family_results", families.family_results(cells)
    yield "size_results", families.size_results(cells)
    yield "rule_results", families.rule_results(db)
    yield "budget_curves", effort.budget_curves(db)
    yield "injections", injections(db)


def summarize(db: Connection, writer: TableWriter) -> None:
    made = [
        (table, [row | {"suite": suite} for row in found])
        for suite in each_suite(db)
        for table, found in _summaries(db)
    ]
    for table, found in made:
        writer.add(table, found)
