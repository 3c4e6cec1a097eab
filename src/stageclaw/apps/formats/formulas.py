"""Values for the formulas of a workbook that was saved without them, as openpyxl saves every one."""

import json
import re
import subprocess
import sys
from datetime import date, time, timedelta
from typing import Any

from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.datetime import to_excel

from stageclaw.apps.base import limits
from stageclaw.apps.formats import calculator
from stageclaw.apps.formats.tables import Table
from stageclaw.apps.formats.text import Unreadable

# These would read the host's clock or dice, and a verdict must not.
_VOLATILE = re.compile(r"\b(NOW|TODAY|RAND\w*|INFO|CELL)\(", re.IGNORECASE)
# These give another value when a range has fewer empty cells.
_COUNTS_EMPTY = re.compile(r"\b(ROWS|COLUMNS|COUNTBLANK)\(", re.IGNORECASE)
_COLUMN, _ROW = r"\$?[A-Za-z]{1,3}", r"\$?[1-9]\d{0,6}"
_RANGE = re.compile(
    rf""""[^"]*"|'[^']*'|(?<![\w.$:])({_COLUMN}{_ROW}:{_COLUMN}{_ROW}|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW})(?![\w.(!:])"""
)
_SPARE_ROWS, _SPARE_COLUMNS = 200, 30  # room for an array to spill into


def _trimmed(formula: str, rows: int, columns: int) -> str:
    """IronCalc visits all million rows of `A:A`, so ranges are cut to a size that still covers every cell in use."""

    def cut(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        left, top, right, bottom = range_boundaries(found[1])
        left, top, right, bottom = left or 1, top or 1, right or 2**14, bottom or 2**20
        if right < left or bottom < top or (bottom - top < rows and right - left < columns):
            return found[0]
        right, bottom = min(right, left + columns - 1), min(bottom, top + rows - 1)
        return f"{get_column_letter(left)}{top}:{get_column_letter(right)}{bottom}"

    return formula if _COUNTS_EMPTY.search(formula) else _RANGE.sub(cut, formula)


def _entry(cell: Any, is_formula: bool, rows: int, columns: int) -> tuple[str, Any]:
    if isinstance(cell, bool):
        return "flag", cell
    if isinstance(cell, int | float | date | time | timedelta):
        return "number", cell if isinstance(cell, int | float) else to_excel(cell)
    if is_formula:
        return "formula", "=NA()" if _VOLATILE.search(cell) else _trimmed(cell, rows, columns)
    return "text", str(cell)


def _calculated(job: dict[str, Any]) -> list[Any]:
    """IronCalc cannot be interrupted and aborts when memory runs out, so it gets a process of its own."""
    command = [sys.executable, "-P", calculator.__file__, str(limits.FORMULA_SECONDS), str(limits.FORMULA_BYTES)]
    done = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True, check=False)
    if done.returncode < 0:
        most = f"{limits.FORMULA_SECONDS} seconds or {limits.FORMULA_BYTES // 10**6:,} MB"
        raise Unreadable(f"a workbook whose formulas need over {most}")
    done.check_returncode()
    results: list[Any] = json.loads(done.stdout)
    return results


def fill_in(values: dict[str, Table], typed: dict[str, Table]) -> None:
    """Complete `values`, given the same sheets with their formulas as they were typed."""
    names = list(typed)
    rows = max(map(len, typed.values())) + _SPARE_ROWS
    columns = max((len(row) for table in typed.values() for row in table), default=0) + _SPARE_COLUMNS
    cells, wanted = [], []
    for sheet, name in enumerate(names):
        for r, row in enumerate(typed[name]):
            for c, cell in enumerate(row):
                saved, place = values[name][r][c], (sheet, r + 1, c + 1)
                if cell is not None or saved is not None:
                    is_formula = saved is None and isinstance(cell, str) and cell.startswith("=")
                    kind, value = _entry(cell if saved is None else saved, is_formula, rows, columns)
                    cells.append((kind, *place, value))
                    wanted += [place] if saved is None else []
    results = _calculated({"sheets": names, "cells": cells, "wanted": wanted}) if wanted else []
    for (sheet, r, c), value in zip(wanted, results, strict=True):
        # Text that only starts like a formula stays that text.
        name = names[sheet]
        values[name][r - 1][c - 1] = typed[name][r - 1][c - 1] if value in ("#ERROR!", "#NAME?") else value
