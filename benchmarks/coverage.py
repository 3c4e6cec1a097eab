"""How often the 95% intervals hold the truth, in seeded simulations of 40 tasks."""

import numpy as np

from stageclaw.report.statistics import difference_interval, rate_interval

TASKS = 40
CHECKS = 4
# Each task's chance of a pass is drawn from a beta distribution with these parameters.
SUITES = {
    "tasks alike": (50, 50),
    "tasks of all kinds": (1, 1),
    "all or nothing": (0.14, 0.06),
    "the paper's best, 80%": (2, 0.5),
    "nearly solved": (4.85, 0.15),
    "nearly hopeless": (0.1, 1.9),
}


def _covered(interval, samples, truth):
    return float(np.mean([found.low <= truth <= found.high for found in map(interval, samples.tolist())]))


def rate_coverage(suite, trials, runs):
    """Of the pass rate and of the score. A failed trial meets from none to all but one of the checks."""
    rng, (a, b) = np.random.default_rng(0), SUITES[suite]
    passed = rng.random((runs, TASKS, trials)) < rng.beta(a, b, (runs, TASKS, 1))
    scores = np.where(passed, 1, rng.integers(0, CHECKS, passed.shape) / CHECKS)
    rate = a / (a + b)
    score = rate + (1 - rate) * (CHECKS - 1) / (2 * CHECKS)
    return _covered(rate_interval, passed.mean(axis=2), rate), _covered(rate_interval, scores.mean(axis=2), score)


def difference_coverage(suite, trials, runs):
    """Of B less A, where B cannot do one task in seven and is otherwise as good as A."""
    rng, (a, b) = np.random.default_rng(0), SUITES[suite]
    chances = rng.beta(a, b, (runs, TASKS))
    weaker = chances * (rng.random(chances.shape) >= 1 / 7)
    differences = (rng.binomial(trials, weaker) - rng.binomial(trials, chances)) / trials
    return _covered(difference_interval, differences, -a / (a + b) / 7)


def main():
    print(f"{'suite':24} trials  pass rate   score  difference")
    for suite in SUITES:
        for trials in (1, 5):
            rate, score = rate_coverage(suite, trials, 10_000)
            print(f"{suite:24} {trials:6} {rate:10.1%} {score:7.1%} {difference_coverage(suite, trials, 10_000):11.1%}")


if __name__ == "__main__":
    main()
