"""Reading the results. This needs DuckDB alone, so the commands that only read start quickly."""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from stageclaw.errors import InputError, suggest

FORMAT = 1
LEAST_COVERAGE = 0.9  # of the tasks on which the fullest model was scored
Row = dict[str, Any]
Connection = duckdb.DuckDBPyConnection
NO_DOWNLOADS: dict[str, Any] = {"autoinstall_known_extensions": False}
_REBUILD = "Run `stageclaw run` to build it anew; finished rollouts are kept and cost nothing."


@contextmanager
def open_results(database: Path) -> Iterator[Connection]:
    """A connection that can change nothing, and reaches no other file and no network."""
    if not database.is_file():
        raise InputError(str(database), "There are no results yet.", "Run `stageclaw run` first.")
    config = NO_DOWNLOADS | {"enable_external_access": False, "lock_configuration": True}
    try:
        db = duckdb.connect(database, read_only=True, config=config)
    except duckdb.Error as error:
        if "lock" in str(error).replace(str(database), "").lower().split():
            fix = "Close it there, or open it with `duckdb -readonly`."
            raise InputError(str(database), "Another program has this open for writing.", fix) from None
        raise InputError(str(database), "This cannot be read as a results database.", _REBUILD) from None
    with db:
        try:
            found = rows(db, "SELECT format FROM internal.about")[0]["format"]
        except (duckdb.Error, IndexError):
            found = "unknown"
        if found != FORMAT:
            raise InputError(str(database), f"Its format is {found}, and this StageClaw reads {FORMAT}.", _REBUILD)
        yield db


def rows(db: Connection, query: str, *parameters: object) -> list[Row]:
    cursor = db.execute(query, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]


def pack(value: object, level: int = 6) -> str:
    """Text that is safe anywhere in a page, and that a browser can unpack by itself."""
    return base64.b64encode(
        zlib.compress(json.dumps(value, separators=(",", ":"), default=str).encode(), level)
    ).decode()


def unpack(packed: str) -> Any:
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def grouped(items: Sequence[Row], column: str) -> dict[Any, list[Row]]:
    """Rows by their value in one column. A value that no row has gives an empty list."""
    groups: dict[Any, list[Row]] = defaultdict(list)
    for item in items:
        groups[item[column]].append(item)
    return groups


def leaderboard(db: Connection) -> list[Row]:
    """Suite by suite, best first, with the scripts last: they are yardsticks and do not compete."""
    order = "kind = 'script', pass_rate DESC NULLS LAST, score DESC, agent"
    return sorted(rows(db, f"SELECT * FROM leaderboard ORDER BY {order}"), key=lambda row: row.get("suite", ""))


def contenders(board: Sequence[Row]) -> list[Row]:
    """The rows that can be set against each other: no scripts, and nobody who sat a much shorter exam."""
    models = [row for row in board if row["kind"] != "script" and row["tasks"]]
    fullest = max((row["tasks"] for row in models), default=0)
    return [row for row in models if row["tasks"] >= LEAST_COVERAGE * fullest]


def named(db: Connection, table: str, column: str, name: str) -> Row:
    """The row for an agent or a task that a user named."""
    known = {row[column]: row for row in rows(db, f"SELECT * FROM {table}")}
    if name not in known:
        raise InputError(f"{column} `{name}`", f"The results have no such {column}.", suggest(name, known))
    return known[name]
