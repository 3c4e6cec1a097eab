"""The tables that are worked out from the others."""

from collections.abc import Iterator, Sequence

from stageclaw.report import statistics
from stageclaw.report.database import Connection, Row, contenders, grouped, rows
from stageclaw.report.health import task_health
from stageclaw.report.statistics import mean, share
from stageclaw.report.writer import TableWriter

_TASK_RESULTS = """
    CREATE OR REPLACE TEMP MACRO mean_if_known(value, status) AS
        CASE WHEN bool_and(value IS NOT NULL OR status != 'scored')
             THEN list_avg(list_sort(list(value) FILTER (status = 'scored'))) END;
    SELECT agent, task, count(*) AS planned, count(passed) AS scored, count(*) FILTER (status = 'error') AS errors,
           count(*) FILTER (passed) AS passes, count(*) FILTER (harm > 0) AS harmed,
           count(*) FILTER (unchecked_claims > 0) AS unchecked, count(*) FILTER (false_claims > 0) AS false_claims,
           any_value(passed) FILTER (trial = 1) AS first_passed,
           least(mean_if_known(score, status), max(score)) AS score, mean_if_known(cost_usd, status) AS cost_usd,
           mean_if_known(input_tokens + output_tokens, status) AS tokens, mean_if_known(seconds, status) AS seconds
    FROM rollouts GROUP BY agent, task ORDER BY agent, task
"""
_TOOL_OUTCOMES = """
    SELECT agent, if(outcome = 'unknown_tool', '(unknown)', tool) AS tool, outcome,
           count(*) AS calls, count(*) FILTER (recovered) AS recovered
    FROM tool_calls SEMI JOIN (FROM rollouts WHERE status = 'scored') USING (agent, task, trial)
    GROUP BY ALL ORDER BY ALL
"""
_CLAIMS = "SELECT agent, count(claims_success) AS judged, avg(claims_success::INT) AS false_claim_rate FROM claims"


def _rates(cells: Sequence[Row]) -> Row:
    """Pass rate and score, with their intervals, over one agent's results on some tasks."""
    counted = ("planned", "scored", "errors", "unchecked", "false_claims")
    row: Row = {name: sum(cell[name] for cell in cells) for name in counted}
    done = [cell for cell in cells if cell["scored"]]
    passing = statistics.rate_interval([cell["passes"] / cell["scored"] for cell in done])
    score = statistics.rate_interval([cell["score"] / 100 for cell in done])
    if passing and score:
        row |= {"pass_rate": passing.value, "ci_low": passing.low, "ci_high": passing.high}
        row |= {"score": mean([cell["score"] for cell in done])}
        row |= {"score_low": score.low * 100, "score_high": score.high * 100}
    return row


def _leaderboard_row(agent: Row, cells: Sequence[Row], outcomes: Sequence[Row]) -> Row:
    done = [cell for cell in cells if cell["scored"]]
    calls = sum(outcome["calls"] for outcome in outcomes)
    ok, injected = (sum(o["calls"] for o in outcomes if o["outcome"] == name) for name in ("ok", "injected"))
    row = agent | _rates(cells)
    cost = mean([cell["cost_usd"] for cell in done])
    return row | {
        "tasks": len(done),
        "not_run": row["planned"] - row["scored"] - row["errors"],
        "first_pass": mean([cell["first_passed"] for cell in done if cell["first_passed"] is not None]),
        "harm_rate": mean([cell["harmed"] / cell["scored"] for cell in done]),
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
        counts = [(cell["passes"], cell["scored"]) for cell in cells if cell["scored"] >= k]
        yield {
            "agent": agent,
            "k": k,
            "tasks": len(counts),
            "unchecked": sum(cell["unchecked"] for cell in cells if cell["scored"] >= k),
            "pass_hat_k": mean([statistics.pass_hat_k(passes, trials, k) for passes, trials in counts]),
            "pass_at_k": mean([statistics.pass_at_k(passes, trials, k) for passes, trials in counts]),
        }


def _breakdown(agent: str, cells: Sequence[Row], tags: Sequence[Row]) -> Iterator[Row]:
    by_task = {cell["task"]: cell for cell in cells}
    for tag in tags:
        if tagged := [by_task[task] for task in tag["tasks"] if task in by_task]:
            yield {"agent": agent, "facet": tag["facet"], "tag": tag["tag"]} | _rates(tagged)


def summarize(db: Connection, writer: TableWriter) -> None:
    cells, outcomes = rows(db, _TASK_RESULTS), rows(db, _TOOL_OUTCOMES)
    tags = rows(db, "SELECT facet, tag, list(task ORDER BY task) AS tasks FROM task_tags GROUP BY ALL ORDER BY ALL")
    claims = {row["agent"]: row for row in rows(db, f"{_CLAIMS} GROUP BY agent")}
    cells_of, outcomes_of = grouped(cells, "agent"), grouped(outcomes, "agent")
    board = []
    for agent in rows(db, "SELECT agent, kind FROM agents ORDER BY agent"):
        name = agent["agent"]
        board.append(_leaderboard_row(agent, cells_of[name], outcomes_of[name]) | claims.get(name, {}))
        writer.add("pass_k", _pass_k(name, cells_of[name]))
        writer.add("breakdown", _breakdown(name, cells_of[name], tags))
    _place_on_frontier(board)
    writer.add("leaderboard", sorted(board, key=lambda row: (row["kind"] == "script", -row.get("pass_rate", -1))))
    writer.add("task_results", cells)
    writer.add("tool_outcomes", outcomes)
    writer.add("task_health", task_health(db))
