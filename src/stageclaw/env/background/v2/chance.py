"""Seeded choices that are the same in every version of Python."""

import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `random()` alone, since `choice`, `shuffle` and the rest may change between versions."""

    def __init__(self, seed: str) -> None:
        self.fraction = random.Random(seed).random

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def favourite(self, items: Sequence[T]) -> T:
        """The earlier an item stands, the more often it comes."""
        fraction = self.fraction()
        return items[int(fraction * fraction * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def rounds(self, items: Sequence[T]) -> Iterator[T]:
        """The items without end, all of them before any comes again."""
        while items:
            yield from self.shuffled(items)
