"""The statistics, against worked examples, against statsmodels, and in simulation."""

from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from benchmarks.coverage import SUITES, difference_coverage, rate_coverage
from stageclaw.report import statistics, wording


def test_two_passes_in_four_trials():
    assert statistics.pass_hat_k(2, 4, 2) == approx(1 / 6)
    assert statistics.pass_at_k(2, 4, 2) == approx(5 / 6)
    assert statistics.pass_hat_k(2, 4, 5) is None
    assert statistics.pass_at_k(2, 4, 5) is None


@pytest.mark.parametrize("passes", range(7))
def test_pass_k_is_the_share_of_all_draws(passes):
    trials = [True] * passes + [False] * (6 - passes)
    for k in range(1, 7):
        assert statistics.pass_hat_k(passes, 6, k) == approx(fmean(map(all, combinations(trials, k))))
        assert statistics.pass_at_k(passes, 6, k) == approx(fmean(map(any, combinations(trials, k))))


def test_an_interval_keeps_a_width_at_either_end():
    edge = 0.025 ** (1 / 40)  # the rate at which 40 passes in a row have a chance of 2.5%
    assert statistics.rate_interval([1] * 40) == approx((1, edge, 1))
    assert statistics.rate_interval([0] * 40) == approx((0, 0, 1 - edge))
    assert statistics.rate_interval([]) is None


def test_one_trial_gives_the_exact_binomial_interval_of_statsmodels():
    from statsmodels.stats.proportion import proportion_confint

    for tasks in (1, 5, 40):
        for passes in range(tasks + 1):
            found = statistics.rate_interval([1] * passes + [0] * (tasks - passes))
            assert found[1:] == approx(proportion_confint(passes, tasks, method="beta"))


def test_several_trials_give_about_the_clustered_interval_of_statsmodels():
    from statsmodels.regression.linear_model import OLS

    rng = np.random.default_rng(1)
    passed = (rng.random((400, 5)) < rng.beta(1, 1, (400, 1))).astype(float)
    model = OLS(passed.ravel(), np.ones(2000))
    clustered = model.fit(cov_type="cluster", cov_kwds={"groups": np.repeat(range(400), 5)}).conf_int()[0]
    found = statistics.rate_interval(passed.mean(axis=1).tolist())
    assert found[1:] == approx(clustered, abs=0.002)
    assert found[1:] != approx(model.fit().conf_int()[0], abs=0.005)  # what taking trials for tasks would give


def test_the_sign_test_is_mcnemars():
    from statsmodels.stats.contingency_tables import mcnemar

    assert statistics.sign_test(0, 6) == approx(2 / 64)
    assert statistics.sign_test(0, 0) == 1
    for wins, losses in [(1, 0), (3, 3), (2, 17), (12, 5)]:
        assert statistics.sign_test(wins, losses) == approx(mcnemar([[9, wins], [losses, 4]], exact=True).pvalue)


def test_a_paired_difference_follows_bonett_and_price():
    # Their formula for 40 pairs, of which 10 were gained and 2 lost.
    gained, lost = 11 / 42, 3 / 42
    margin = 1.959964 * ((gained + lost - (gained - lost) ** 2) / 42) ** 0.5
    found = statistics.difference_interval([1] * 10 + [-1] * 2 + [0] * 28)
    assert found == approx((0.2, gained - lost - margin, gained - lost + margin))


@pytest.mark.parametrize("trials", [1, 5])
@pytest.mark.parametrize("suite", SUITES)
def test_intervals_cover_the_truth_on_forty_tasks(suite, trials):
    assert min(rate_coverage(suite, trials, runs=1000)) >= 0.93
    assert difference_coverage(suite, trials, runs=1000) >= 0.93


@given(st.lists(st.floats(0, 1), min_size=1, max_size=50))
def test_an_interval_holds_its_estimate(rates):
    value, low, high = statistics.rate_interval(rates)
    assert 0 <= low <= value <= high <= 1
    assert low < high


def test_the_frontier_keeps_ties_and_drops_the_beaten():
    points = {"cheap": (1, 50), "twin": (1, 50), "best": (9, 90), "dear": (10, 90), "weak": (2, 40)}
    assert statistics.frontier(points) == {"cheap", "twin", "best"}


@pytest.mark.parametrize(
    ("rate", "shown"), [(23 / 40, "58%"), (1 / 40, "3%"), (0.9999, "99.9%"), (0.0001, "0.1%"), (1, "100%"), (None, "–")]
)
def test_rounding_never_makes_a_rate_look_perfect(rate, shown):
    assert wording.percent(rate) == shown
