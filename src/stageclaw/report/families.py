"""One agent's results by family, by size and by rule. Within a family, the instance is the unit."""

from collections.abc import Iterator, Sequence

from stageclaw.report import statistics
from stageclaw.report.database import Connection, Row, grouped, rows
from stageclaw.report.rates import rates

_RULES = """
    SELECT agent, family, tag AS rule, task, count(*) AS scored, count(overlooked.rule) AS overlooked
    FROM rollouts JOIN tasks USING (task) JOIN task_tags USING (task)
    LEFT JOIN (SELECT DISTINCT agent, task, trial, rule, rule AS tag FROM failures) overlooked
        USING (agent, task, trial, tag)
    WHERE rollouts.status = 'scored' AND facet = 'rule' AND family IS NOT NULL
    GROUP BY agent, family, tag, task ORDER BY ALL
"""


def _by(cells: Sequence[Row], *columns: str) -> Iterator[Row]:
    keyed = [cell | {"key": tuple(cell[column] for column in columns)} for cell in cells if cell["family"]]
    for key, same in sorted(grouped(keyed, "key").items()):
        instances = [cell | {"family": None, "duplicate_of": None} for cell in same]
        yield dict(zip(columns, key, strict=True)) | {"instances": len(same)} | rates(instances)


def family_results(cells: Sequence[Row]) -> Iterator[Row]:
    return _by(cells, "agent", "family")


def size_results(cells: Sequence[Row]) -> Iterator[Row]:
    return _by(cells, "agent", "family", "size")


def rule_results(db: Connection) -> Iterator[Row]:
    keyed = [row | {"key": (row["agent"], row["family"], row["rule"])} for row in rows(db, _RULES)]
    for same in grouped(keyed, "key").values():
        rate = statistics.rate_interval([row["overlooked"] / row["scored"] for row in same])
        assert rate, "a group has rows"
        counts = {name: sum(row[name] for row in same) for name in ("scored", "overlooked")}
        yield same[0] | counts | {"overlook_rate": rate.value, "ci_low": rate.low, "ci_high": rate.high}
