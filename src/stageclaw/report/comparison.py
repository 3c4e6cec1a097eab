"""Two agents on the tasks that both were scored on. Pairing takes the tasks' difficulty out of the difference."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from statistics import fmean

from stageclaw.report import statistics, wording
from stageclaw.report.database import Connection, Row, rows
from stageclaw.report.rates import unit_means
from stageclaw.report.statistics import Estimate


@dataclass(frozen=True)
class Side:
    """One agent's figures over the shared tasks."""

    pass_rate: float
    score: float
    cost_per_task: float | None
    seconds_per_task: float | None


@dataclass(frozen=True)
class Flip:
    """A task on which the share of passed trials differs."""

    task: str
    a_passes: int
    a_scored: int
    b_passes: int
    b_scored: int


@dataclass(frozen=True)
class PairedComparison:
    """Differences are B less A."""

    tasks: int
    a: Side
    b: Side
    pass_rate: Estimate
    score: Estimate
    p_value: float
    gained: list[Flip]
    lost: list[Flip]
    only_a: list[str]
    only_b: list[str]
    b_unfinished: list[str]  # shared tasks on which B lacks a planned trial that A has

    @property
    def clear(self) -> bool:
        """The interval and the test can disagree at the edge, and then no difference is claimed."""
        return self.p_value < 2 * statistics.TAIL and not self.pass_rate.low <= 0 <= self.pass_rate.high


def scored_tasks(db: Connection, agent: str) -> dict[str, Row]:
    query = "SELECT *, passes / scored AS rate FROM task_results WHERE agent = ? AND scored > 0 ORDER BY task"
    return {row["task"]: row for row in rows(db, query, agent)}


def _side(cells: Sequence[Row]) -> Side:
    cost, seconds = (statistics.mean([cell[name] for cell in cells]) for name in ("cost_usd", "seconds"))
    return Side(
        fmean(unit_means(cells, itemgetter("rate"))), fmean(unit_means(cells, itemgetter("score"))), cost, seconds
    )


def _flip(a: Row, b: Row) -> Flip:
    return Flip(a["task"], a["passes"], a["scored"], b["passes"], b["scored"])


def compare(a: dict[str, Row], b: dict[str, Row]) -> PairedComparison | None:
    """Each side is what `scored_tasks` gives. None where they share no task. A family counts as one task."""
    pairs = [(a[task], b[task]) for task in a if task in b]
    changes = [y | {"rate": y["rate"] - x["rate"], "score": (y["score"] - x["score"]) / 100} for x, y in pairs]
    by_unit = unit_means(changes, itemgetter("rate"))
    rate = statistics.difference_interval(by_unit)
    score = statistics.difference_interval(unit_means(changes, itemgetter("score")))
    if not rate or not score:
        return None
    gained = [_flip(x, y) for x, y in pairs if y["rate"] > x["rate"]]
    lost = [_flip(x, y) for x, y in pairs if y["rate"] < x["rate"]]
    return PairedComparison(
        tasks=len(pairs),
        a=_side([x for x, _ in pairs]),
        b=_side([y for _, y in pairs]),
        pass_rate=rate,
        score=Estimate(*(100 * value for value in score)),
        p_value=statistics.sign_test(sum(d > 1e-9 for d in by_unit), sum(d < -1e-9 for d in by_unit)),
        gained=gained,
        lost=lost,
        only_a=[task for task in a if task not in b],
        only_b=[task for task in b if task not in a],
        b_unfinished=[y["task"] for x, y in pairs if y["scored"] < min(y["planned"], x["scored"])],
    )


def regressions(found: PairedComparison, margin: float) -> list[str]:
    """Why a gate should stop B. Missing results count, or an outage on the hard tasks would pass for a gain."""
    reasons = []
    if (drop := round(-100 * found.pass_rate.value, 9)) > margin:
        reasons.append(f"B's pass rate is {drop:.3g} points lower, and the margin is {margin:g}.")
    if missing := len(found.only_a) + len(found.b_unfinished):
        reasons.append(f"B lacks results that A has, on {wording.counted(missing, 'task')}.")
    return reasons
