"""Pairing what is wanted with what is found, one to one: a maximum bipartite matching."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def grouped(keys: Iterable[Hashable]) -> list[list[int]]:
    """The positions of equal keys, in groups."""
    groups: dict[Hashable, list[int]] = {}
    for position, key in enumerate(keys):
        groups.setdefault(key, []).append(position)
    return list(groups.values())


class Pairing:
    """Pairs between groups of equal items, so that a thousand equal rows cost one comparison.

    `room` is the size of each found group, and `candidates` gives those that a wanted group might fit, or None for all.
    """

    def __init__(
        self, room: Sequence[int], fits: Callable[[int, int], bool], candidates: Callable[[int], Iterable[int] | None]
    ) -> None:
        self.holders: list[Counter[int]] = [Counter() for _ in room]
        self._room, self._fits, self._candidates = list(room), fits, candidates
        self._known: dict[tuple[int, int], bool] = {}
        self._untried: dict[int, Iterator[int]] = {}
        self._hopeless: set[int] = set()  # wanted groups from which no chain of moves leads to room

    def _fit(self, wanted: int, found: int) -> bool:
        if (wanted, found) not in self._known:
            self._known[wanted, found] = self._fits(wanted, found)
        return self._known[wanted, found]

    def _options(self, wanted: int) -> Iterable[int]:
        if (some := self._candidates(wanted)) is not None:
            return some
        # From the same position on, so that lists which are already in order cost one comparison an item.
        return chain(range(wanted, len(self._room)), range(min(wanted, len(self._room))))

    def _with_room(self, wanted: int) -> Iterator[int]:
        # A group that is full stays full, so one pass over the options serves for good.
        for found in self._options(wanted):
            while self._room[found] and self._fit(wanted, found):
                yield found

    def _free(self, wanted: int) -> int | None:
        if wanted not in self._untried:
            self._untried[wanted] = self._with_room(wanted)
        return next(self._untried[wanted], None)

    def add(self, start: int) -> bool:
        """Pair one more item of a wanted group, moving others if that makes room."""
        displaced: dict[int, tuple[int, int] | None] = {start: None}  # by which group, and from where
        queue, reached = deque([start] if start not in self._hopeless else []), set()
        while queue:
            wanted = queue.popleft()
            if (free := self._free(wanted)) is not None:
                self._room[free] -= 1
                self.holders[free][wanted] += 1
                while step := displaced[wanted]:
                    self.holders[step[1]][wanted] -= 1
                    wanted = step[0]
                    self.holders[step[1]][wanted] += 1
                return True
            for found in self._options(wanted):
                if found not in reached and self._fit(wanted, found):
                    reached.add(found)
                    for holder, count in self.holders[found].items():
                        if count and holder not in displaced and holder not in self._hopeless:
                            displaced[holder] = (wanted, found)
                            queue.append(holder)
        self._hopeless.update(displaced)
        return False


def paired(
    wanted: Sequence[A],
    found: Sequence[B],
    fits: Callable[[A, B], bool],
    index: Callable[[Sequence[B]], Callable[[A], Iterable[int] | None]] | None = None,
    give_up: bool = False,
) -> dict[int, int]:
    """As many pairs as there can be, as the position in `wanted` for each position in `found`.

    Equal texts and maps are compared once. `index` is given the distinct found items, and returns a function
    that narrows them down for a wanted one. With `give_up`, pairing stops at the first wanted item that is left over.
    """
    asked, offered = (grouped(map(_identity, items)) for items in (wanted, found))
    distinct = [found[group[0]] for group in offered]
    narrow = index(distinct) if index else lambda item: None
    pairing = Pairing(
        [len(group) for group in offered],
        lambda i, j: fits(wanted[asked[i][0]], distinct[j]),
        lambda i: narrow(wanted[asked[i][0]]),
    )
    for number in (number for number, group in enumerate(asked) for _ in group):
        if not pairing.add(number) and give_up:
            break
    waiting = [iter(group) for group in asked]
    return {
        position: next(waiting[holder])
        for group, holders in zip(offered, pairing.holders, strict=True)
        for position, holder in zip(group, holders.elements(), strict=False)
    }


def _identity(item: object) -> Hashable:
    return (type(item), repr(item)) if isinstance(item, str | dict) else id(item)
