"""Tables: CSV, and workbooks."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time
from typing import Any

from stageclaw.apps.base import limits
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.formats import archives
from stageclaw.apps.formats.text import Unreadable

Table = list[list[Any]]
# A leading zero, or more digits than a float holds, marks a code and not an amount.
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,11})(\.\d{1,6})?")


def cell_text(cell: Any) -> str:
    return "" if cell is None else str(cell).upper() if isinstance(cell, bool) else str(cell)


def write_csv(rows: Iterable[Sequence[Any]], delimiter: str = ",") -> str:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(map(cell_text, row) for row in rows)
    return buffer.getvalue()


def _delimiter(text: str) -> str:
    """The mark that splits the most of the first lines alike. A title or a comment may stand above the header."""
    lines = [line for line in re.sub(r'"[^"]*"', "", text[:20_000]).split("\n") if line.strip()][:12] or [""]

    def fit(mark: str) -> tuple[int, int]:
        count, times = next(iter(Counter(n for line in lines if (n := line.count(mark))).most_common(1)), (0, 0))
        return (times, count) if times > 1 or mark in lines[0] else (0, 0)

    # On a tie the comma is the likeliest to be part of a cell, as in 12,50.
    best = max("\t;,", key=fit)
    return best if any(fit(best)) else ","


def read_csv(text: str) -> Table:
    """Comma, semicolon or tab divides the cells, or what a spreadsheet's `sep=` line says where there is one."""
    stated = re.match(r"sep=(.)\r?\n", text)
    csv.field_size_limit(limits.FILE_BYTES)
    lines = io.StringIO(text[stated.end() if stated else 0 :], newline="")
    return _trimmed(csv.reader(lines, delimiter=stated[1] if stated else _delimiter(text)))


def _trimmed(rows: Iterable[Sequence[Any]]) -> Table:
    table = [list(row) for row in rows]
    while table and not any(cell_text(cell).strip() for cell in table[-1]):
        table.pop()
    return table


def _stored(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell if cell is None or abs(cell) < 1e300 else str(cell)  # a workbook holds no larger number
    if match := _NUMBER.fullmatch(cell):
        return float(cell) if match[2] else int(cell)
    return re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", "", cell) or None


def write_workbook(sheets: Mapping[str, Table]) -> bytes:
    """A cell that starts with `=` is a formula, as it is when typed into a spreadsheet."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in (sheets or {"Sheet1": []}).items():
        if not re.fullmatch(r"[^\\/?*\[\]:\x00-\x1f]{1,31}", name):
            raise ToolError(f"{name!r} cannot name a sheet. Use up to 31 characters, with none of \\ / ? * [ ] :")
        if any(len(row) > limits.SHEET_COLUMNS for row in rows):
            raise ToolError(f"A sheet may have {limits.SHEET_COLUMNS:,} columns. Give each row as a list of its own.")
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([_stored(cell) for cell in row])
    buffer = io.BytesIO()
    book.properties.creator = None
    book.save(buffer)
    members = archives.unpack(buffer.getvalue())
    members["docProps/core.xml"] = re.sub(rb"\d{4}-[\d-]+T[\d:]+", b"2020-01-01T00:00:00", members["docProps/core.xml"])
    return archives.pack(members)


def _shown(value: Any) -> Any:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, datetime | time):
        return value.isoformat(timespec="seconds" if value.second else "minutes")
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(f"{value:.15g}")
    if isinstance(value, date):
        return value.isoformat()
    return value if value is None or isinstance(value, str | int) else str(value)


def _cells(data: bytes, cached: bool) -> dict[str, Table]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=cached)
    sheets: dict[str, Table] = {}
    room = limits.SHEET_CELLS
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        sheets[sheet.title] = []
        for row in sheet.iter_rows(values_only=True):
            if (room := room - len(row) - 1) < 0:
                raise Unreadable(f"a workbook of over {limits.SHEET_CELLS:,} cells")
            sheets[sheet.title].append(list(row))
    return sheets


def read_workbook(data: bytes) -> dict[str, Table]:
    """Each sheet's values. A formula has the value that was saved with it, or else the one that it works out to."""
    has_formulas = any(re.search(rb"<f[ >]", part) for part in archives.unpack(data).values())
    sheets = _cells(data, cached=True)
    if has_formulas:
        from stageclaw.apps.formats.formulas import fill_in

        fill_in(sheets, _cells(data, cached=False))
    return {name: _trimmed([_shown(cell) for cell in row] for row in rows) for name, rows in sheets.items()}
