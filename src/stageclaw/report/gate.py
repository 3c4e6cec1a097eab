"""Whether one agent's stored results meet what a team requires of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from stageclaw.display import counted
from stageclaw.report.database import Row, grouped

SAME_ROLLOUTS = "These are the very same rollouts on both sides, so the comparison shows nothing about a change."


class Figure(NamedTuple):
    title: str
    column: str
    scale: int
    higher_is_better: bool
    pattern: str

    def show(self, value: float | None) -> str:
        return "unknown" if value is None else self.pattern.format(value)


FIGURES = {
    "pass_rate": Figure("Pass rate", "passed", 100, True, "{:.4g}%"),
    "score": Figure("Score", "score", 1, True, "{:.4g}"),
    "harm_rate": Figure("Harm rate", "harmed", 100, False, "{:.4g}%"),
    "cost": Figure("Cost per task", "cost_usd", 1, False, "${:.4g}"),
}


@dataclass(frozen=True)
class Requirement:
    name: str
    wanted: str
    found: str
    met: bool


@dataclass
class GateReport:
    agent: str
    rollouts: list[Row]  # every planned one, as a row of the table `rollouts`
    requirements: list[Requirement] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return all(requirement.met for requirement in self.requirements)

    @property
    def scored(self) -> list[Row]:
        return [row for row in self.rollouts if row["status"] == "scored"]


def figure_of(figure: Figure, rollouts: Sequence[Row]) -> float | None:
    """The mean over tasks of each task's mean, with a family's instances as one task. None if any is unknown."""
    rows = [row | {"harmed": row["harm"] > 0} for row in rollouts]
    if not rows or any(row.get(figure.column) is None for row in rows):
        return None
    tasks = [
        {"unit": trials[0].get("family") or task, "value": fmean(row[figure.column] for row in trials)}
        for task, trials in grouped(rows, "task").items()
    ]
    units = grouped(tasks, "unit").values()
    return round(figure.scale * fmean(fmean(task["value"] for task in unit) for unit in units), 9)


def completeness(report: GateReport) -> Iterator[Requirement]:
    planned, scored = len(report.rollouts), len(report.scored)
    found = f"{scored:,} of {planned:,}"
    if unscored := next((row for row in report.rollouts if row["status"] != "scored"), None):
        found += f". {unscored['task']}: {' '.join(unscored['detail'].split())[:300]}"
    yield Requirement("Rollouts scored", "all, for today's code and settings", found, 0 < scored == planned)
    if unknown := sum(row.get("code_known") is False for row in report.scored):
        found = f"unknown for {counted(unknown, 'rollout')} from an earlier release. Use `stageclaw run --fresh`."
        yield Requirement("The agent's code", "known", found, False)


def threshold(report: GateReport, name: str, bound: float) -> Requirement:
    figure = FIGURES[name]
    value, sign = figure_of(figure, report.scored), 1 if figure.higher_is_better else -1
    wanted = f"at {'least' if figure.higher_is_better else 'most'} {figure.show(bound)}"
    return Requirement(figure.title, wanted, figure.show(value), value is not None and sign * value >= sign * bound)


def against_baseline(report: GateReport, baseline: Sequence[Row], margin: float) -> Iterator[Requirement]:
    """On the tasks that both have. One that only the baseline has counts, or dropping hard tasks would pass."""
    now, then = grouped(report.scored, "task"), grouped(baseline, "task")
    shared, lacking = sorted(now.keys() & then.keys()), sorted(then.keys() - now.keys())
    found = f"{len(shared):,} of {len(then):,}{f'. It lacks {lacking[0]}' if lacking else ''}"
    yield Requirement("The baseline's tasks", "all scored", found, bool(shared) and not lacking)
    for figure in (FIGURES[name] for name in ("pass_rate", "score", "harm_rate")):
        new, old = (figure_of(figure, [row for task in shared for row in side[task]]) for side in (now, then))
        if new is not None and old is not None:
            loss = round(old - new if figure.higher_is_better else new - old, 9)
            way = "lower" if figure.higher_is_better else "higher"
            wanted = f"at most {margin:g} points {way}" if margin else f"no {way}"
            found = f"{figure.show(old)} → {figure.show(new)}"
            yield Requirement(f"{figure.title} against the baseline", wanted, found, loss <= margin)


def are_the_same(a: Sequence[Row], b: Sequence[Row]) -> bool:
    """Whether two sides hold the same stored rollouts wherever both have one. No two plays take the same time."""
    marks = [
        {(row["task"], row["trial"]): (row.get("seconds"), row.get("tool_calls"), row["score"]) for row in side}
        for side in (a, b)
    ]
    shared = marks[0].keys() & marks[1].keys()
    return bool(shared) and all(marks[0][rollout] == marks[1][rollout] for rollout in shared)
