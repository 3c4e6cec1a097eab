"""Single tasks and instances of families are two suites, and no figure mixes them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from stageclaw.errors import InputError
from stageclaw.report.database import Connection, open_results, rows
from stageclaw.workspace.suites import SUITES

_COLUMNS = """
    SELECT table_name, list(column_name) AS names FROM duckdb_columns()
    WHERE database_name = current_database() AND schema_name = 'main' AND NOT internal GROUP BY ALL
"""


def suites_in(db: Connection) -> list[str]:
    """At least one. Results from the first release have no `suite`, and are all classic."""
    found = {row.get("suite") for row in rows(db, "SELECT DISTINCT COLUMNS('^(suite|status)$') FROM tasks")}
    return [suite for suite in SUITES if suite in found] or [SUITES[0]]


@contextmanager
def only(db: Connection, suite: str) -> Iterator[None]:
    """In this block every table shows the rows of one suite, so that no query has to know of suites."""
    one_suite(present := suites_in(db), suite)
    catalog = '"{}".main'.format(rows(db, "SELECT current_database() AS name")[0]["name"].replace('"', '""'))
    # The author's calls are listed under a family's own id.
    tasks = f"SELECT unnest([task, family]) FROM {catalog}.tasks WHERE suite = '{suite}'"
    filters = {
        table["table_name"]: f"suite = '{suite}'" if "suite" in table["names"] else f"task IN ({tasks})"
        for table in rows(db, _COLUMNS)
        if len(present) > 1 and {"suite", "task"} & set(table["names"])
    }
    for table, condition in filters.items():
        db.execute(f"CREATE TEMP VIEW {table} AS FROM {catalog}.{table} WHERE {condition}")
    try:
        yield
    finally:
        for table in filters:
            db.execute(f"DROP VIEW temp.{table}")


def one_suite(present: Sequence[str], name: str | None) -> str:
    """For a command that answers for one suite. It never picks among several, as a gate would then overlook one."""
    if name is None and len(present) > 1:
        fix = f"Add {' or '.join(f'`--suite {suite}`' for suite in present)}."
        raise InputError("--suite", "There are two suites here, and results never mix them.", fix)
    if name not in (None, *present):
        raise InputError("--suite", f"There is nothing of the suite `{name}` here.", f"Use `--suite {present[0]}`.")
    return name or present[0]


def chosen_suite(database: Path, name: str | None) -> str:
    with open_results(database) as db:
        return one_suite(suites_in(db), name)


def each_suite(db: Connection) -> Iterator[str]:
    """Each suite's name, with the tables narrowed to it meanwhile."""
    for suite in suites_in(db):
        with only(db, suite):
            yield suite
