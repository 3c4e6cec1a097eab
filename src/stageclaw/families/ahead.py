"""Instances for a caller who walks through the train seeds. Starting a family's code costs ten instances' time."""

import threading
from contextlib import suppress
from itertools import count, islice

from stageclaw.families.ids import MAX_SEED, split_of
from stageclaw.families.load import Family, Instance
from stageclaw.families.runner import FamilyError

_AHEAD = 20
_FAMILIES = 32


def _train_seeds_from(seed: int, how_many: int) -> list[int]:
    return [n for n in islice((n for n in count(seed) if split_of(n) == "train"), how_many) if n <= MAX_SEED]


class ReadAhead:
    """Once two train seeds have been asked for in order, the next ones are written in the same run. Safe in threads."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str, int | None], dict[int, Instance]] = {}
        self._lock = threading.Lock()

    def instance(self, family: Family, seed: int, size: int | None) -> Instance:
        kept = self._kept.get(key := (family.id, family.source, size), {})
        if seed not in kept:
            follows = bool(kept) and _train_seeds_from(max(kept) + 1, 1) == [seed]
            made = family.instances((n, size) for n in (_train_seeds_from(seed, _AHEAD) if follows else [seed]))
            kept = {seed: next(made)}
            with suppress(FamilyError):  # a later seed's fault is raised when that seed is asked for
                for instance in made:
                    kept[instance.seed] = instance
            with self._lock:
                self._kept = dict([*self._kept.items()][-_FAMILIES:]) | {key: kept}
        return kept[seed]
