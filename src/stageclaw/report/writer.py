"""Filling a new database, in batches that pandera has checked."""

from collections import defaultdict
from collections.abc import Iterable

import pandas as pd
import pandera.pandas as pa

from stageclaw.report.database import FORMAT, Connection, Row
from stageclaw.report.schema import MARK, TABLES, TRANSCRIPTS, Column, Table

_DTYPES = {"VARCHAR": "string", "BIGINT": "Int64", "DOUBLE": "Float64", "BOOLEAN": "boolean"}
_ALL = TABLES | {TRANSCRIPTS.name: TRANSCRIPTS}
_BATCH_ROWS = {TRANSCRIPTS.name: 500}
_ROW_RULES = {
    "rollouts": {
        "only a scored rollout has a verdict": lambda t: (t.status == "scored") == (t.passed.notna() & t.score.notna())
    },
    "leaderboard": {
        "every planned rollout is accounted for": lambda t: t.planned == t.scored + t.errors + t.not_run,
        "an interval holds its rate": lambda t: t.pass_rate.between(t.ci_low, t.ci_high).fillna(t.scored == 0),
    },
}


def _column_schema(column: Column) -> pa.Column:
    checks = [pa.Check.isin(column.among)] if column.among else []
    if column.type in ("BIGINT", "DOUBLE"):
        checks.append(pa.Check.in_range(0, column.most or float("inf")))
    return pa.Column(_DTYPES[column.type], checks, nullable=column.null)


def _schema(table: Table) -> pa.DataFrameSchema:
    rules = [pa.Check(rule, error=name, ignore_na=False) for name, rule in _ROW_RULES.get(table.name, {}).items()]
    columns = {column.name: _column_schema(column) for column in table.columns}
    return pa.DataFrameSchema(columns, rules, name=table.name, unique=list(table.key) or None, strict=True)


def _frame(table: Table, batch: list[Row]) -> pd.DataFrame:
    columns = {}
    for column in table.columns:
        values = [row.get(column.name) for row in batch]
        columns[column.name] = pd.array(values, dtype=_DTYPES[column.type])
    return pd.DataFrame(columns)


def _definition(table: Table) -> str:
    parts = [f"{column.name} {column.type}" for column in table.columns]
    if table.key:
        parts.append(f"PRIMARY KEY ({', '.join(table.key)})")
    docs = {column.name: column.doc.replace("'", "''") for column in table.columns}
    comments = (f"COMMENT ON COLUMN {table.name}.{name} IS '{doc}';" for name, doc in docs.items())
    return f"CREATE TABLE {table.name} ({', '.join(parts)}); {' '.join(comments)}"


class TableWriter:
    """Creates the tables and takes their rows. A column that a row leaves out is null."""

    def __init__(self, db: Connection, note: str) -> None:
        self._db = db
        self._waiting: dict[str, list[Row]] = defaultdict(list)
        db.execute("CREATE SCHEMA internal; CREATE TABLE internal.about (format BIGINT, note VARCHAR)")
        db.execute("INSERT INTO internal.about VALUES (?, ?)", (FORMAT, note))
        db.execute(" ".join(map(_definition, _ALL.values())))

    def add(self, table: str, new: Iterable[Row]) -> None:
        self._waiting[table].extend(new)
        if len(self._waiting[table]) >= _BATCH_ROWS.get(table, 20_000):
            self._write(table)

    def flush(self) -> None:
        for table in list(self._waiting):
            self._write(table)

    def spread_marks(self) -> None:
        """Copy each agent's mark to all its rows, so that no table or export shows a script as a model."""
        for name, table in TABLES.items():
            if MARK in table.columns and name != "agents":
                self._db.execute(
                    f"UPDATE {name} t SET mark = a.mark FROM agents a WHERE t.agent = a.agent AND a.mark IS NOT NULL"
                )

    def _write(self, name: str) -> None:
        if batch := self._waiting.pop(name):
            table = _ALL[name]
            self._db.register("batch", _schema(table).validate(_frame(table, batch), inplace=True))
            self._db.execute(f"INSERT INTO {name} SELECT * FROM batch")
            self._db.unregister("batch")
