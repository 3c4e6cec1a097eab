"""Rates over rows of `task_results`. A family's instances count as one task together, and so do duplicates."""

from collections.abc import Callable, Sequence
from statistics import fmean

from stageclaw.report import statistics
from stageclaw.report.database import Row


def unit_of(cell: Row) -> str:
    return str(cell.get("duplicate_of") or cell.get("family") or cell["task"])


def unit_means(cells: Sequence[Row], value: Callable[[Row], float]) -> list[float]:
    """One value for each single task, and the mean over its instances for each family."""
    units: dict[str, list[float]] = {}
    for cell in cells:
        units.setdefault(unit_of(cell), []).append(value(cell))
    return [fmean(values) for values in units.values()]


def rates(cells: Sequence[Row]) -> Row:
    """Pass rate and score, with their intervals, over one agent's results on some tasks."""
    counted = ("planned", "scored", "errors", "unchecked", "false_claims")
    row: Row = {name: sum(cell[name] for cell in cells) for name in counted}
    done = [cell for cell in cells if cell["scored"]]
    scores = unit_means(done, lambda cell: cell["score"])
    passing = statistics.rate_interval(unit_means(done, lambda cell: cell["passes"] / cell["scored"]))
    score = statistics.rate_interval([value / 100 for value in scores])
    if passing and score:
        row |= {"pass_rate": passing.value, "ci_low": passing.low, "ci_high": passing.high}
        row |= {"score": fmean(scores), "score_low": score.low * 100, "score_high": score.high * 100}
    return row
