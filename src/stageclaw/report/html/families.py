"""The report's tables by family, size and rule."""

from collections.abc import Sequence
from statistics import fmean

from stageclaw.display import counted
from stageclaw.report import wording
from stageclaw.report.database import Connection, Row, grouped, rows
from stageclaw.report.html.links import link
from stageclaw.report.html.matrices import Cell, MatrixRow, in_order, interval_cell

_OVERLOOKED = """
    SELECT r.*, family || ' ' || rule AS key,
           (SELECT first([task, trial::TEXT] ORDER BY size, task, trial) FROM failures f JOIN tasks t USING (task)
            WHERE f.agent = r.agent AND t.family = r.family AND f.rule = r.rule) AS example
    FROM rule_results r ORDER BY family, rule
"""


def _voting(found: Sequence[Row], board: Sequence[Row]) -> list[Row]:
    """The models' rows; or the scripts', where only they ran."""
    models = {row["agent"] for row in board if row["kind"] != "script" and row["scored"]}
    return [row for row in found if not models or row["agent"] in models]


def family_lines(db: Connection, board: Sequence[Row]) -> list[MatrixRow]:
    """Hardest first. A family that ran at several sizes has a line for each below its own."""

    def line(label: str, found: Sequence[Row]) -> MatrixRow:
        cells = in_order(board, {row["agent"]: interval_cell(row) for row in found})
        return MatrixRow(label, cells, f"({counted(found[0]['instances'], 'instance')})")

    def ease(found: Sequence[Row]) -> float:
        return fmean([row["pass_rate"] for row in _voting(found, board) if row["scored"]] or [2])

    sizes, lines = grouped(rows(db, "FROM size_results ORDER BY size"), "family"), []
    families = grouped(rows(db, "FROM family_results ORDER BY family"), "family")
    for family, found in sorted(families.items(), key=lambda item: ease(item[1])):
        lines.append(line(family, found))
        if len(by_size := grouped(sizes[family], "size")) > 1:
            lines += [line(f"\N{EM SPACE}size {size}", same) for size, same in by_size.items()]
    return lines


def rule_lines(db: Connection, board: Sequence[Row]) -> list[MatrixRow]:
    """The rules that were overlooked, most often first. A cell leads to the smallest instance that shows it."""

    def cell(row: Row) -> Cell:
        text = f"{row['overlooked']:,}/{row['scored']:,}"
        title = f"95% interval {wording.span(row['ci_low'], row['ci_high'])}%"
        if not row["overlooked"]:
            return Cell(text, title)
        return Cell(text, title, link("rollout", row["agent"], *row["example"]), "bad", row["overlook_rate"])

    def count(found: Sequence[Row]) -> int:
        return sum(row["overlooked"] for row in _voting(found, board))

    return [
        MatrixRow(
            found[0]["rule"], in_order(board, {row["agent"]: cell(row) for row in found}), f"in {found[0]['family']}"
        )
        for found in sorted(grouped(rows(db, _OVERLOOKED), "key").values(), key=count, reverse=True)
        if count(found)
    ]
