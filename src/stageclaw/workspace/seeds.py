"""`instances` in params.yaml: which seeds and sizes of each family are run."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from stageclaw.apps.base.fields import Model, listed
from stageclaw.families.ids import MAX_SEED, Split, seeds_of, split_of

MOST_SEEDS = 100_000
_SPAN = re.compile(r"(\d{1,11})(?::(\d{1,11}))?")
_NAMED_SIZES = {"smallest": slice(1), "largest": slice(-1, None), "all": slice(None)}


def _words(value: Any) -> list[str]:
    return [word for item in listed(value) for word in re.sub(r"\s*:\s*", ":", str(item)).replace(",", " ").split()]


def parse_seeds(value: Any) -> list[int]:
    """Seeds and spans such as `0:500`, which leaves out its end: in a list, or separated by commas."""
    seeds: list[int] = []
    for word in _words(value):
        if not (match := _SPAN.fullmatch(word)):
            raise ValueError(f"`{word}` is no seed. Write a whole number such as 7, or a span such as 0:50")
        span = range(int(match[1]), int(match[2] or int(match[1]) + 1))
        if not span:
            raise ValueError(f"`{word}` holds no seed. A span leaves out its end, so 0:2 is the seeds 0 and 1")
        if span[-1] > MAX_SEED or len(seeds) + len(span) > MOST_SEEDS:
            raise ValueError(f"`{word}` is too much. Use up to {MOST_SEEDS:,} seeds, none above {MAX_SEED:,}")
        seeds += span
    if not seeds:
        raise ValueError("This names no seed. Write a whole number such as 7, or a span such as 0:50")
    return list(dict.fromkeys(seeds))


def _size_names(value: Any) -> list[str]:
    words = [word.lower() for word in _words(value)]
    if not words or not all(word in _NAMED_SIZES or word.isdecimal() for word in words):
        raise ValueError(f"These are no sizes. Write whole numbers, or one of: {', '.join(_NAMED_SIZES)}")
    return words


class InstanceChoice(Model):
    count: int = Field(2, ge=1, le=MOST_SEEDS)  # seeds for each size
    split: Split = "test"
    private: bool = False  # the test seeds are drawn with the workspace's secret salt
    seeds: Annotated[list[int], BeforeValidator(parse_seeds)] | None = None  # in place of `count`
    sizes: Annotated[list[str], BeforeValidator(_size_names)] = Field(default_factory=lambda: ["smallest"])

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.seeds and (self.private or "count" in self.model_fields_set):
            raise ValueError("`seeds` names the seeds, so `count` and `private` have no say. Keep one way")
        if self.private and self.split == "train":
            raise ValueError("Only the test split can be private. Take out `private`, or set `split: test`")
        if self.seeds and not self.chosen_seeds():
            raise ValueError(f"None of these seeds is in the {self.split} split. Test seeds are the multiples of 5")
        return self

    def chosen_seeds(self, salt: str = "") -> list[int]:
        if self.seeds:
            return [seed for seed in self.seeds if "split" not in self.model_fields_set or split_of(seed) == self.split]
        return list(islice(seeds_of(self.split, salt), self.count))

    def chosen_sizes(self, offered: Sequence[int]) -> list[int]:
        """Families differ in their sizes, so a number stands for the nearest that this one has."""
        sizes: set[int] = set()
        for name in self.sizes:
            if name in _NAMED_SIZES:
                sizes.update(offered[_NAMED_SIZES[name]])
            else:
                sizes.add(min((abs(size - int(name)), size) for size in offered)[1])
        return sorted(sizes)
