"""What agents achieve within a budget, from the rollouts as they were played.

A rollout counts at a budget only if it ended within it. Agents were not told of any budget, and might have hurried.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from stageclaw.report.database import Connection, Row, grouped, rows
from stageclaw.report.rates import unit_of

MEASURES = ("steps", "tokens_read", "tokens", "usd")
_MOST_POINTS = 100  # of one curve
_ROLLOUTS = """
    SELECT agent, task, family, duplicate_of, passed, score,
           tool_calls AS steps, tokens_read, input_tokens + output_tokens AS tokens, cost_usd AS usd
    FROM rollouts JOIN tasks USING (task) WHERE rollouts.status = 'scored' ORDER BY agent, task, trial
"""
_READING = """
    SELECT agent, avg(tokens_read) AS tokens_read, median(tokens_read / nullif(reference_tokens, 0)) AS read_ratio
    FROM rollouts JOIN tasks USING (task) WHERE rollouts.status = 'scored' GROUP BY agent
"""


def _weights(rollouts: Sequence[Row]) -> list[float]:
    """Each rollout's share in the leaderboard's rates, so that a curve ends at them."""
    trials = Counter(row["task"] for row in rollouts)
    tasks = Counter({row["task"]: unit_of(row) for row in rollouts}.values())
    return [1 / (trials[row["task"]] * tasks[unit_of(row)] * len(tasks)) for row in rollouts]


def _curve(rollouts: Sequence[Row], measure: str) -> list[Row]:
    points: dict[float, Row] = {}
    passing = score = 0.0
    for row, weight in sorted(zip(rollouts, _weights(rollouts), strict=True), key=lambda pair: pair[0][measure]):
        passing, score = passing + weight * row["passed"], score + weight * row["score"]
        points[row[measure]] = {"budget": row[measure], "pass_rate": min(passing, 1), "score": min(score, 100)}
    every = 1 + (len(points) - 1) // _MOST_POINTS
    return list(points.values())[::-every][::-1]


def budget_curves(db: Connection) -> Iterator[Row]:
    """An agent has no curve for a measure that is unknown for any of its rollouts."""
    for agent, rollouts in grouped(rows(db, _ROLLOUTS), "agent").items():
        for measure in MEASURES:
            if all(row[measure] is not None for row in rollouts):
                yield from ({"agent": agent, "measure": measure} | point for point in _curve(rollouts, measure))


def reading(db: Connection) -> dict[str, Row]:
    """The leaderboard's columns on tokens read, by agent."""
    return {row["agent"]: row for row in rows(db, _READING)}
