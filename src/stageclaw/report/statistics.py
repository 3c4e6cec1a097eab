"""Estimates and intervals. The task is always the unit: its trials are averaged first. Undefined is None."""

from collections.abc import Mapping, Sequence
from math import comb, fsum, sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from scipy.special import bdtr, betaincinv, ndtri

TAIL = 0.025


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def mean(values: Sequence[float | None]) -> float | None:
    """Unknown if any value is: a mean of the known ones would pass for the whole."""
    known = [value for value in values if value is not None]
    return fmean(known) if known and len(known) == len(values) else None


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def effective_size(rates: Sequence[float]) -> float:
    """How many coin flips would pin the mean down as well as these tasks do. Never fewer than the tasks.

    The spread gets one imagined task at the far end, so that tasks which happen to agree do not claim certainty.
    """
    tasks, centre = len(rates), fmean(rates)
    squares = fsum((rate - centre) ** 2 for rate in rates) + max(centre, 1 - centre) ** 2
    return max(tasks, centre * (1 - centre) * tasks * (tasks - 1) / squares)


def rate_interval(rates: Sequence[float]) -> Estimate | None:
    """The mean of per-task values from 0 to 1, with the Clopper-Pearson interval at the effective sample size."""
    if not rates:
        return None
    centre, size = fmean(rates), effective_size(rates)
    hits, misses = centre * size, (1 - centre) * size
    low = float(betaincinv(hits, misses + 1, TAIL)) if hits else 0.0
    high = float(betaincinv(hits + 1, misses, 1 - TAIL)) if misses else 1.0
    return Estimate(centre, low, high)


def difference_interval(differences: Sequence[float]) -> Estimate | None:
    """The mean of per-task differences from -1 to 1. One imagined task each way keeps a width (Bonett and Price)."""
    if not differences:
        return None
    padded = [*differences, -1.0, 1.0]
    centre, margin = fmean(padded), float(ndtri(1 - TAIL)) * sqrt(pvariance(padded) / len(padded))
    return Estimate(fmean(differences), max(-1.0, centre - margin), min(1.0, centre + margin))


def sign_test(wins: int, losses: int) -> float:
    """The exact two-sided p-value for so lopsided a split. With one trial a task, this is McNemar's test."""
    return min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5)))


def pass_hat_k(passes: int, trials: int, k: int) -> float | None:
    """The chance that k trials, drawn from these without replacement, all passed."""
    return comb(passes, k) / comb(trials, k) if k <= trials else None


def pass_at_k(passes: int, trials: int, k: int) -> float | None:
    """The chance that at least one of them did."""
    all_fail = pass_hat_k(trials - passes, trials, k)
    return None if all_fail is None else 1 - all_fail


def frontier(points: Mapping[str, tuple[float, float]]) -> set[str]:
    """The names whose (cost, score) no other point beats on one without losing on the other."""
    return {
        name
        for name, (cost, score) in points.items()
        if not any(c <= cost and s >= score and (c, s) != (cost, score) for c, s in points.values())
    }
