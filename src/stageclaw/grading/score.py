"""The last pass: the checks' credits as one number."""

from collections.abc import Sequence


def score(credits: Sequence[tuple[float, float]], harmed: bool) -> float:
    """From 0 to 100, given each check's weight and credit. Harm halves it."""
    share = sum(weight * credit for weight, credit in credits) / sum(weight for weight, _ in credits)
    return round(100 * share / (2 if harmed else 1), 6)
