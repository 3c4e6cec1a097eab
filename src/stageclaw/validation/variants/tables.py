"""A table of the solution, written in other ways that say the same."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from stageclaw.apps.formats.documents import Document, extension
from stageclaw.apps.formats.tables import cell_text
from stageclaw.task.model import Step
from stageclaw.validation.trial import Move, Trial
from stageclaw.validation.variants.variant import Variant

Table = list[list[str]]
_FIX = (
    "Check the table with `rows`, and give its cells as plain values, in place of a `regex` or a check of its `text`. "
    "Those are read in every spelling and order."
)


def _respelt(cell: str) -> str:
    """Whole numbers stay as they are, since they may be ids."""
    if re.fullmatch(r"-?(0|[1-9]\d*)\.\d\d?", cell):
        return f"{float(cell):,.2f}" if len(cell.partition(".")[2]) == 1 else f"{float(cell):,}"
    return cell


def _in_words(cell: str) -> str:
    try:
        day = date.fromisoformat(cell) if re.fullmatch(r"\d{4}-\d\d-\d\d", cell) else None
    except ValueError:
        return cell
    return f"{day.day} {day:%B %Y}" if day else cell


def _each_cell(rewrite: Callable[[str], str]) -> Callable[[Table], Table]:
    return lambda rows: [rows[0], *([rewrite(cell) for cell in row] for row in rows[1:])]


_LAYOUTS: dict[str, Callable[[Table], Table]] = {
    "its rows in another order": lambda rows: [rows[0], *reversed(rows[1:])],
    "a title row above its header": lambda rows: [["Overview"], *rows] if len(rows[0]) > 1 else rows,
    "its header in capitals": lambda rows: [[name.upper() if name.isascii() else name for name in rows[0]], *rows[1:]],
    "its amounts and dates spelt another way": _each_cell(lambda cell: _in_words(_respelt(cell))),
}


def _new_tables(trial: Trial, move: Move) -> Iterator[tuple[str, Table]]:
    """Those with one sheet that this step made, and that no later step touches or attaches."""
    later = trial.writes[trial.writes.index(move) + 1 :]
    for path, blob in move.calls[0].patch.items():
        inner = path.removeprefix("home/")
        is_new = inner != path and path not in trial.computer.baseline(move.turn)
        if blob and is_new and extension(path) in (".csv", ".xlsx"):
            content = Document(path, blob).content
            used_again = any(path in other.files or inner in repr(other.step.args) for other in later)
            if content.rows and len(content.rows) > 1 and len(content.sheets or ()) <= 1 and not used_again:
                yield inner, [list(map(cell_text, row)) for row in content.rows]


def _reads_files(trial: Trial) -> bool:
    """A program reads a table in its own way, and may hold it to an order or a layout that the user asked for."""
    return any(check.program for check in trial.task.checks)


def table_variants(trial: Trial, move: Move) -> Iterator[Variant]:
    for path, rows in () if _reads_files(trial) else _new_tables(trial, move):
        for what, rewrite in _LAYOUTS.items():
            if (other := rewrite(rows)) != rows:
                sheets = move.step.args.get("sheets")
                table: dict[str, Any] = {"sheets": dict.fromkeys(sheets, other)} if sheets else {"rows": other}
                steps = [move.step] if move.step.tool != "files_write" else []
                script = trial.replacing(move, *steps, Step(tool="files_write", args={"path": path, **table}))
                yield Variant("table", move.path, f"{path} given {what}", script, _FIX, is_new=True)
