"""The leaderboard as text: for a terminal, and as Markdown."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from stageclaw.report import wording
from stageclaw.report.database import Connection, Row, grouped, leaderboard, open_results, rows
from stageclaw.report.suites import each_suite, suites_in
from stageclaw.report.unchecked import claim_notes
from stageclaw.report.versions import scored_rollouts, version_notes

_FIRST_TO_GO = ("Time", "$/pass", "Tools ok", "Harm")
_LOG_WIDTH = 200
_REASON_CHARACTERS = 200


def console() -> Console:
    """A console on which text is only text. A pipe or a log has no edge, so less is folded there."""
    out = Console(markup=False, highlight=False, emoji=False)
    if not out.is_terminal:
        out.width = max(out.width, _LOG_WIDTH)
    return out


def plain(text: object, style: str = "") -> Text:
    return Text(wording.printable(str(text)), style=style)


def new_table() -> Table:
    return Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)


def _figures(row: Row) -> dict[str, str]:
    effort = wording.effort(row)
    return {
        "Scored": wording.scored(row),
        "Pass": wording.percent(row["pass_rate"]),
        "95% CI": wording.span(row["ci_low"], row["ci_high"]),
        "Score": wording.points(row["score"]),
        "Harm": wording.percent(row["harm_rate"]),
        "Tools ok": wording.percent(row["tool_reliability"]),
        "$/task": effort["cost_per_task"],
        "$/pass": effort["cost_of_pass"],
        "Time": effort["seconds_per_task"],
    }


def _duplicates(db: Connection) -> list[str]:
    copies = [row for row in rows(db, "FROM tasks ORDER BY task") if row.get("duplicate_of")]
    return [
        f"Counted as one with {original}, from which only names differ: "
        f"{', '.join(dict.fromkeys(row['family'] or row['task'] for row in same))}."
        for original, same in grouped(copies, "duplicate_of").items()
    ]


def shortfalls(db: Connection, board: Sequence[Row]) -> list[str]:
    """A line for each agent that is incomplete, with its commonest reason, and for versions that differ."""
    query = "SELECT agent, detail FROM rollouts WHERE status != 'scored' AND detail IS NOT NULL GROUP BY agent, detail"
    reasons = {row["agent"]: row["detail"] for row in rows(db, f"{query} ORDER BY count(*), detail")}
    lines = []
    for row in board:
        if row["scored"] < row["planned"]:
            reason = " ".join(reasons.get(row["agent"], "").split())
            reason = reason if len(reason) <= _REASON_CHARACTERS else f"{reason[:_REASON_CHARACTERS]}…"
            lines.append(f"{wording.shortfall(row)} {reason}".strip())
    return (
        lines
        + _duplicates(db)
        + claim_notes({row["agent"]: [row] for row in board})
        + version_notes(grouped(scored_rollouts(db), "agent"))
    )


class _Standings(NamedTuple):
    title: str  # empty where there is one suite
    board: list[Row]
    warnings: list[str]
    key: list[str]  # to the marks


def _standings(db: Connection, title: str, with_key: bool) -> _Standings:
    board = leaderboard(db)
    warnings = shortfalls(db, board)
    if rejected := rows(db, "SELECT task FROM tasks WHERE status = 'rejected'"):
        warnings.append(f"Left out: {wording.counted(len(rejected), 'rejected task')}.")
    marks = {row["mark"] for row in board if with_key}
    key = [f"{mark}: {meaning}." for mark, meaning in wording.MARKS.items() if mark in marks]
    return _Standings(title, board, warnings, key)


def _read(database: Path) -> list[_Standings]:
    with open_results(database) as db:
        *earlier, last = suites_in(db)
        return [_standings(db, f"Suite: {suite}" if earlier else "", suite == last) for suite in each_suite(db)]


def _fitting(board: Sequence[Row], width: int) -> list[str]:
    """The columns that leave room for the agents' names."""
    figures = [_figures(row) for row in board]
    widths = {name: 2 + max(len(name), *(len(row[name]) for row in figures)) for name in figures[0]}
    room = width - max(cell_len(wording.marked(row)) for row in board)
    for name in _FIRST_TO_GO:
        if sum(widths.values()) > room:
            del widths[name]
    return list(widths)


def print_leaderboard(database: Path) -> None:
    out = console()
    for number, standings in enumerate(_read(database)):
        if standings.title:
            out.print(plain("\n" * bool(number) + standings.title, "bold"))
        _print(out, *standings[1:])


def _print(out: Console, board: list[Row], warnings: list[str], key: list[str]) -> None:
    if not board:
        out.print("No agents are configured. Add one under `agents` in params.yaml.")
        return
    headers = _fitting(board, out.width) if out.is_terminal else list(_figures(board[0]))
    table = new_table()
    table.add_column("Agent", overflow="fold")
    for header in headers:
        table.add_column(header, justify="right", no_wrap=True)
    for row in board:
        name = plain(row["agent"], "bold").append(f" ({row['mark']})" if row["mark"] else "", "not bold dim")
        figures = {header: Text(figure) for header, figure in _figures(row).items()}
        figures["Scored"].stylize("yellow" if row["scored"] < row["planned"] else "")
        table.add_row(name, *(figures[header] for header in headers))
    out.print(table)
    if warnings or key:
        out.print()
    for lines, style in ((warnings, "yellow"), (key, "dim")):
        for line in lines:
            out.print(plain(line, style), soft_wrap=not out.is_terminal)


def markdown_text(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~#]", r"\\\g<0>", " ".join(wording.printable(text).split()))


def leaderboard_markdown(database: Path) -> str:
    return "\n".join(f"**{one.title}**\n\n" * bool(one.title) + _as_markdown(*one[1:]) for one in _read(database))


def _as_markdown(board: list[Row], warnings: list[str], key: list[str]) -> str:
    if not board:
        return "No agents are configured.\n"
    headers = list(_figures(board[0]))
    table = [["Agent", *headers], ["---", *["--:"] * len(headers)]]
    table += [[markdown_text(cell) for cell in (wording.marked(row), *_figures(row).values())] for row in board]
    lines = [
        *(f"| {' | '.join(cells)} |" for cells in table),
        "",
        *(f"- {markdown_text(n)}" for n in (*warnings, *key)),
    ]
    return "\n".join(lines).rstrip() + "\n"
