"""`stageclaw sql`."""

import argparse
import json
import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from stageclaw.display import counted, printable
from stageclaw.textfile import well_formed

_FIX = 'The results are read-only. "SHOW TABLES" lists the tables, and "DESCRIBE rollouts" the columns of one.'


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "query", metavar="QUERY", type=well_formed, help='DuckDB SQL, such as "FROM leaderboard" or "SHOW TABLES"'
    )
    parser.add_argument("--json", action="store_true", help="print a list of row objects")


def _jsonable(value: Any) -> Any:
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None  # JSON has no NaN
    if isinstance(value, dict):
        return {str(key): _jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_jsonable(item) for item in value]
    return value if value is None or isinstance(value, int | str) else str(value)


def _distinct(names: Sequence[str]) -> list[str]:
    """A join can repeat a name, and an object would keep only one of its columns."""
    distinct: list[str] = []
    for name in names:
        options = (name, *(f"{name}_{number}" for number in range(1, len(names) + 1)))
        distinct.append(next(option for option in options if option not in distinct))
    return distinct


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    return f"{round(value, 6):.12g}" if isinstance(value, float) and abs(value) >= 0.001 else json.dumps(value)


def _print_table(found: list[dict[str, Any]], names: list[str]) -> None:
    from rich.cells import cell_len

    from stageclaw.report.terminal import console, new_table, plain

    out, table = console(), new_table()
    cells = [[plain(_cell(value), "dim" if value is None else "") for value in row.values()] for row in found]
    if not out.is_terminal:
        out.width = 100_000  # a row a line, for grep
    if sum(cell_len(name) + 2 for name in names) > out.width:
        # Columns would be folded to a few letters each, so every row gets a block.
        for row in cells:
            for name, cell in zip(names, row, strict=True):
                out.print(plain(name.rjust(max(map(len, names))), "bold"), cell)
            out.print()
    else:
        for name in names:
            numeric = any(type(row[name]) in (int, float) for row in found)
            table.add_column(plain(name), justify="right" if numeric else "left", overflow="fold")
        for row in cells:
            table.add_row(*row)
        out.print(table)
    out.print(counted(len(found), "row"), style="dim")


def run(args: argparse.Namespace) -> int:
    import duckdb

    from stageclaw.errors import InputError
    from stageclaw.report.database import open_results
    from stageclaw.workspace.layout import Workspace

    with open_results(Workspace.here().database) as db:
        try:
            if not db.extract_statements(args.query):
                raise InputError("QUERY", "It is empty.", 'Try `stageclaw sql "FROM leaderboard"`.')
            cursor = db.execute(args.query)
            names = _distinct([column[0] for column in cursor.description])
            found = [dict(zip(names, map(_jsonable, row), strict=True)) for row in cursor.fetchall()]
        except duckdb.Error as error:
            raise InputError("QUERY", f"{printable(str(error)).rstrip()}\n{_FIX}", "") from None
    if args.json:
        print(json.dumps(found))
    else:
        _print_table(found, names)
    return 0
