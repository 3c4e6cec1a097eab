"""Names and seeds of a family's instances."""

import hashlib
import re
from collections.abc import Iterator
from itertools import count
from typing import Literal, NamedTuple

MAX_SEED = 10**10 - 1
_TEST_EVERY = 5
_TYPED = re.compile(r"(?P<family>.+)@(?P<seed>\d{1,10})(?:x(?P<size>\d{1,5}))?")
_FILED = re.compile(r"(?P<family>.+)-s(?P<seed>\d{1,10})x(?P<size>\d{1,5})")

Split = Literal["train", "test"]


class InstanceName(NamedTuple):
    family: str  # an id or a path
    seed: int
    size: int | None  # None stands for the family's smallest


def instance_id(family: str, seed: int, size: int) -> str:
    """The id that files and results use. It is a legal task id, which `ID@7x30` is not."""
    return f"{family}-s{seed}x{size}"


def parse_instance(name: str) -> InstanceName | None:
    """What `ID@7`, `ID@7x30` or an `instance_id` names. None for any other name."""
    if match := _TYPED.fullmatch(name) or _FILED.fullmatch(name):
        return InstanceName(match["family"], int(match["seed"]), int(match["size"]) if match["size"] else None)
    return None


def split_of(seed: int) -> Split:
    return "train" if seed % _TEST_EVERY else "test"


def seeds_of(split: Split, salt: str = "") -> Iterator[int]:
    """A split's seeds, without end. A salt picks test seeds that nobody without it can list."""
    if split == "train" or not salt:
        return (seed for seed in count() if split_of(seed) == split)
    drawn = (int.from_bytes(hashlib.sha256(f"{salt} {number}".encode()).digest()) for number in count())
    return (number % (MAX_SEED // _TEST_EVERY) * _TEST_EVERY for number in drawn)
