"""Values for the formulas of a workbook that was saved without them, as openpyxl saves every one."""

import re
from datetime import date, time
from typing import Any

import ironcalc
from openpyxl.utils.datetime import to_excel

from stageclaw.apps.formats.tables import Table

# These would read the host's clock or dice, and a verdict must not.
_VOLATILE = re.compile(r"\b(NOW|TODAY|RAND\w*|INFO|CELL)\(", re.IGNORECASE)


def _enter(model: Any, place: tuple[int, int, int], typed: Any) -> None:
    if isinstance(typed, bool):
        model.update_cell_with_bool(*place, typed)
    elif isinstance(typed, int | float | date | time):
        model.update_cell_with_number(*place, to_excel(typed) if isinstance(typed, date | time) else typed)
    elif isinstance(typed, str) and typed.startswith("="):
        model.set_user_input(*place, "=NA()" if _VOLATILE.search(typed) else typed)
    elif typed is not None:
        model.update_cell_with_text(*place, str(typed))


def fill_in(values: dict[str, Table], typed: dict[str, Table]) -> None:
    """Complete `values`, given the same sheets with their formulas as they were typed."""
    model = ironcalc.create("book")
    model.rename_sheet(0, next(iter(typed)))
    for name in list(typed)[1:]:
        model.add_sheet(name)
    missing = []
    for sheet, (name, rows) in enumerate(typed.items()):
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                saved = values[name][r][c]
                _enter(model, (sheet, r + 1, c + 1), cell if saved is None else saved)
                if saved is None and cell is not None:
                    missing.append((sheet, name, r, c))
    model.evaluate()
    for sheet, name, r, c in missing:
        value = model.get_cell_value(sheet, r + 1, c + 1)
        # Text that only starts like a formula stays that text.
        values[name][r][c] = typed[name][r][c] if value in ("#ERROR!", "#NAME?") else value
