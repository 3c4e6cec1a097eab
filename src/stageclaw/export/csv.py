"""The tables of the results, one CSV file each."""

import csv
import re
from pathlib import Path

from stageclaw.errors import InputError
from stageclaw.report.database import Connection, open_results
from stageclaw.report.schema import TABLES
from stageclaw.workspace.layout import Workspace

# Spreadsheets skip leading space, and some take the full-width signs too.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\ufeff]*[=+\-@＝＋－＠]")


def _inert(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _write(db: Connection, table: str, path: Path) -> None:
    cursor = db.execute(f"FROM {table}")
    aside = path.with_name(f".{path.name}.tmp")
    try:
        with aside.open("w", encoding="utf-8", newline="") as file:
            # All text is quoted, so that a semicolon or a tab in it starts no new cell in any locale.
            writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
            writer.writerow(column[0] for column in cursor.description)
            while batch := cursor.fetchmany(10_000):
                writer.writerows(map(_inert, row) for row in batch)
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)


def export_csv(ws: Workspace, out_dir: Path) -> list[Path]:
    """Write `TABLE.csv` for every table, and return the files."""
    paths = {table: out_dir / f"{table}.csv" for table in TABLES}
    with open_results(ws.database) as db:
        try:
            out_dir.mkdir(parents=True, exist_ok=True)
            for table, path in paths.items():
                _write(db, table, path)
        except OSError as error:
            raise InputError(str(out_dir), f"{error.strerror}.", "Name a folder that you can write to.") from None
    return list(paths.values())
