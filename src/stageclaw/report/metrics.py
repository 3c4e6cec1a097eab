"""The leaderboard as DVC reads it: a metrics file for each agent, and the data of the plots."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from stageclaw.report.database import Row, leaderboard, open_results
from stageclaw.report.suites import each_suite
from stageclaw.textfile import write_whole

METRICS = ("pass_rate", "score", "harm_rate", "cost_per_task", "scored", "planned", "unchecked")


def leaderboards(database: Path) -> dict[str, list[Row]]:
    """The leaderboard's rows, by suite."""
    with open_results(database) as db:
        return {suite: leaderboard(db) for suite in each_suite(db)}


def write_metrics(boards: Mapping[str, Sequence[Row]], metrics: Path, plots: Path) -> None:
    """Write `metrics/SUITE/AGENT.json`, which DVC shows as one row, and `plots`, which holds all the rows."""
    metrics.mkdir(parents=True)
    points = []
    for suite, board in boards.items():
        for row in board:
            # DVC shows no text among metrics, so the file's name says that an agent is a script or a replay.
            name = ".".join(filter(None, (row["agent"], row["mark"])))
            known = {metric: row[metric] for metric in METRICS if row[metric] is not None}
            write_whole(metrics / suite / f"{quote(name, safe='@')}.json", _json(known))
            label = f"{row['agent']} ({row['mark']})" if row["mark"] else row["agent"]
            label = f"{suite}: {label}" if len(boards) > 1 else label
            points.append({"suite": suite, "agent": label} | {metric: row[metric] for metric in METRICS})
    write_whole(plots, _json(points))


def _json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"
