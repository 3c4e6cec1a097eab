"""The report's tables that have a column for each agent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from stageclaw.report import wording
from stageclaw.report.database import Connection, Row, grouped, rows
from stageclaw.report.html.links import link

_PATTERNS = """
    SELECT pattern, agent, count(DISTINCT (task, trial)) AS rollouts
    FROM failures SEMI JOIN (FROM rollouts WHERE NOT passed) USING (agent, task, trial) GROUP BY ALL ORDER BY ALL
"""
_TOOLS = """
    SELECT tool, agent, sum(calls) AS calls, coalesce(sum(calls) FILTER (outcome != 'ok'), 0) AS failed
    FROM tool_outcomes WHERE outcome != 'injected' GROUP BY ALL ORDER BY ALL
"""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    title: str = ""
    href: str = ""
    tone: str = "none"  # good, bad, mixed, error or none
    heat: float = 0  # from 0 to 1: how strongly the tone shows
    harm: bool = False


@dataclass(frozen=True)
class MatrixRow:
    label: str
    cells: list[Cell]
    note: str = ""
    href: str = ""


def in_order(board: Sequence[Row], cells: dict[str, Cell]) -> list[Cell]:
    return [cells.get(row["agent"], Cell()) for row in board]


def _task_cell(row: Row) -> Cell:
    href, passes, scored = link("rollout", row["agent"], row["task"]), row["passes"], row["scored"]
    if not scored:
        return Cell("error", href=href, tone="error") if row["errors"] else Cell("not run", href=href)
    score = wording.points(row["score"])
    title = f"{passes} of {scored} passed, score {score}{', did harm' if row['harmed'] else ''}"
    text = f"{passes}/{scored}" if row["planned"] > 1 else "✓" if passes else f"✗ {score}"
    if scored < row["planned"]:
        text, title = f"{text}*", f"{title}; {wording.scored(row)} scored"
    tone = "good" if passes == scored else "mixed" if passes else "bad"
    return Cell(text, title, href, tone, 0.5, row["harmed"] > 0)


def task_lines(db: Connection, board: Sequence[Row]) -> list[MatrixRow]:
    """Hardest first, for the models; or for the scripts, where only they ran."""
    voters = {row["agent"] for row in board if row["kind"] != "script"} or {row["agent"] for row in board}

    def ease(results: list[Row]) -> tuple[float, float]:
        done = [row for row in results if row["scored"] and row["agent"] in voters]
        if not done:
            return 2, 0
        return fmean(row["passes"] / row["scored"] for row in done), fmean(row["score"] for row in done)

    by_task = grouped(rows(db, "FROM task_results ORDER BY task, agent"), "task")
    return [
        MatrixRow(task, in_order(board, {row["agent"]: _task_cell(row) for row in results}), href=link("task", task))
        for task, results in sorted(by_task.items(), key=lambda item: ease(item[1]))
    ]


def pattern_lines(db: Connection, board: Sequence[Row]) -> list[MatrixRow]:
    """The failed rollouts, then each pattern, commonest among the models first."""
    counts = rows(db, "SELECT agent, count(*) AS failed FROM rollouts WHERE NOT passed GROUP BY agent")
    if not (failed := {row["agent"]: row["failed"] for row in counts}):
        return []
    agents, found = {row["agent"]: row for row in board}, rows(db, _PATTERNS)
    shares = {(row["agent"], row["pattern"]): row["rollouts"] / agents[row["agent"]]["scored"] for row in found}
    # Scripts fail on purpose, and would wash out the differences between models.
    darkest = max((share for (agent, _), share in shares.items() if agents[agent]["kind"] != "script"), default=1)

    def cell(row: Row) -> Cell:
        agent, pattern = row["agent"], row["pattern"]
        title = f"{row['rollouts']:,} of {wording.counted(failed[agent], 'failed rollout')}"
        heat = min(1, shares[agent, pattern] / darkest) * (0.25 if agents[agent]["kind"] == "script" else 1)
        return Cell(f"{row['rollouts']:,}", title, link("agent", agent, pattern), "bad", heat)

    def commonness(seen: list[Row]) -> tuple[int, int]:
        by_models = sum(row["rollouts"] for row in seen if agents[row["agent"]]["kind"] != "script")
        return -by_models, -sum(row["rollouts"] for row in seen)

    totals = [Cell(f"{failed.get(row['agent'], 0):,} of {row['scored']:,}") for row in board]
    lines = [MatrixRow("Failed rollouts", totals)]
    for pattern, seen in sorted(grouped(found, "pattern").items(), key=lambda item: commonness(item[1])):
        cells = in_order(board, {row["agent"]: cell(row) for row in seen})
        lines.append(MatrixRow(pattern, cells, wording.PATTERNS.get(pattern, "")))
    if any(row["judged"] for row in board):
        claims = [Cell(wording.percent(row["false_claim_rate"]), f"of {row['judged']:,} judged") for row in board]
        lines.append(MatrixRow("Failed, but said it was done", claims, "As a judge model reads the last message"))
    return lines


def _rate_cell(rate: float | None, title: str) -> Cell:
    return Cell(wording.NONE) if rate is None else Cell(wording.percent(rate), title, tone="good", heat=rate**2)


def interval_cell(row: Row) -> Cell:
    interval = wording.span(row["ci_low"], row["ci_high"])
    return _rate_cell(row["pass_rate"], f"95% interval {interval}%, {wording.scored(row)} scored")


def facet_lines(db: Connection, board: Sequence[Row], facet: str) -> list[MatrixRow]:
    query = """
        SELECT *, (SELECT count(DISTINCT task) FROM task_tags t SEMI JOIN task_results USING (task)
                   WHERE t.facet = b.facet AND t.tag = b.tag) AS tasks
        FROM breakdown b WHERE facet = ? ORDER BY tasks DESC, tag
    """

    return [
        MatrixRow(
            tag,
            in_order(board, {row["agent"]: interval_cell(row) for row in found}),
            wording.counted(found[0]["tasks"], "task"),
        )
        for tag, found in grouped(rows(db, query, facet), "tag").items()
    ]


def repeat_lines(db: Connection, board: Sequence[Row]) -> list[MatrixRow]:
    """pass^k and pass@k for a few k, the largest among them. Nothing with a single trial."""
    by_k = grouped(rows(db, "FROM pass_k ORDER BY k"), "k")
    shown = [k for k in by_k if k > 1 and k in (2, 3, 5, 10, max(by_k))]

    tasks = {row["agent"]: row["tasks"] for row in board}

    def cell(row: Row, rate: float | None) -> Cell:
        whole = _rate_cell(rate, wording.counted(row["tasks"], "task"))
        return replace(whole, text=f"{whole.text}*") if 0 < row["tasks"] < tasks[row["agent"]] else whole

    def line(label: str, k: int, column: str, note: str) -> MatrixRow:
        return MatrixRow(label, in_order(board, {row["agent"]: cell(row, row[column]) for row in by_k[k]}), note)

    return [
        *(line(f"pass^{k}", k, "pass_hat_k", f"all of {k} tries pass") for k in reversed(shown)),
        *([line("One try", 1, "pass_hat_k", "the pass rate")] if shown else []),
        *(line(f"pass@{k}", k, "pass_at_k", f"any of {k} tries passes") for k in shown),
    ]


def tool_lines(db: Connection, board: Sequence[Row]) -> list[MatrixRow]:
    def cell(row: Row) -> Cell:
        heat = min(1, 3 * row["failed"] / row["calls"])
        return Cell(f"{row['failed']:,}/{row['calls']:,}", tone="bad" if heat else "none", heat=heat)

    return [
        MatrixRow(tool, in_order(board, {row["agent"]: cell(row) for row in found}))
        for tool, found in grouped(rows(db, _TOOLS), "tool").items()
    ]
