"""Climbing a family's sizes until the agent fails, and shrinking the failure."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from stageclaw.concurrency import in_thread
from stageclaw.families.ids import seeds_of
from stageclaw.families.load import Family, Instance
from stageclaw.probe.player import Play, Prober

_DRAWN = 25  # instances of each size to pick small ones from; drawing them costs no call
_TRIED = 3  # of those, for each size


@dataclass
class Probe:
    """What was found in one family."""

    family: Family
    by_size: dict[int, list[Play]] = field(default_factory=dict)  # the sample alone, since shrinking picks its own
    smallest: Play | None = None  # a failure that came back every time
    finished: bool = False  # False where the budget or an error ended it early

    @property
    def overlooked(self) -> Counter[str]:
        return Counter(rule for plays in self.by_size.values() for play in plays for rule in sorted(play.rules))

    @property
    def ceiling(self) -> int | None:
        """The largest size with a pass, where the whole sample of the next size failed."""
        passing = [size for size, plays in self.by_size.items() if any(play.verdict.passed for play in plays)]
        return max(passing) if passing and self.finished and max(passing) < max(self.by_size) else None


def _bulk(instance: Instance) -> tuple[int, int, int]:
    return instance.size, len(instance.active), len(instance.text)


async def _draw(family: Family, size: int, count: int) -> list[Instance]:
    """From the train split, so that mending an agent by what a probe shows leaves the test split unseen."""
    return await in_thread(lambda: list(family.instances((seed, size) for seed in islice(seeds_of("train"), count))))


async def _candidates(family: Family, failures: Sequence[Play]) -> list[Instance]:
    """Smallest first: the failures themselves, and smaller instances that may share their cause.

    Where a rule is to blame, smaller sizes are searched for instances in which it matters, as the sample may have none.
    """
    failed = sorted((play.instance for play in failures), key=_bulk)
    blamed = [rule for rule, _ in Counter(rule for play in failures for rule in sorted(play.rules)).most_common(1)]
    found = {instance.id: instance for instance in failed[:_TRIED]}
    for size in family.sizes:
        if size == failed[0].size or (blamed and size < failed[0].size):
            drawn = await _draw(family, size, _DRAWN)
            alike = (each for each in drawn if {*blamed} <= {*each.active} and _bulk(each) < _bulk(failed[0]))
            found |= {instance.id: instance for instance in sorted(alike, key=_bulk)[:_TRIED]}
    return sorted(found.values(), key=_bulk)


async def _fails_again(player: Prober, instance: Instance, repeats: int) -> Play | None:
    """The first trial, if it and all the others fail."""
    plays = []
    for trial in range(1, repeats + 1):
        if (play := await player.play(instance, trial)) is None or play.verdict.passed:
            return None
        plays.append(play)
    return plays[0]


async def _shrink(player: Prober, family: Family, failures: Sequence[Play], repeats: int) -> Play | None:
    for instance in await _candidates(family, failures):
        if play := await _fails_again(player, instance, repeats):
            return play
    return None


async def probe(player: Prober, found: Probe, seeds: int, repeats: int) -> None:
    """Fill in `found`. A failure is shrunk as soon as it is seen, so a small budget goes to what tells the most."""
    for size in found.family.sizes:
        sample = await _draw(found.family, size, seeds)
        plays = [play for play in await asyncio.gather(*map(player.play, sample)) if play]
        if plays:
            found.by_size[size] = plays
        failures = [play for play in plays if not play.verdict.passed]
        if failures and not found.smallest:
            found.smallest = await _shrink(player, found.family, failures, repeats)
        if not plays or (player.out_of_budget and (len(plays) < seeds or (failures and not found.smallest))):
            return
        if len(failures) == len(plays):
            break
    found.finished = True
