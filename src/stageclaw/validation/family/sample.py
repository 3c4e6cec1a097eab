"""The instances that a family's gates look at. All have train seeds, so no repair is tuned to the test split."""

from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice

from stageclaw.families.ids import seeds_of
from stageclaw.families.load import Family, Instance
from stageclaw.validation.certificate import Finding

SEEDS = 50
_AT_EACH_LARGER_SIZE = 2


@dataclass(frozen=True)
class Sample:
    family: Family
    instances: list[Instance]

    @classmethod
    def of(cls, family: Family) -> "Sample":
        smallest, *larger = family.sizes
        sizes = [smallest] * (SEEDS - _AT_EACH_LARGER_SIZE * len(larger))
        sizes += sorted(islice(cycle(larger), _AT_EACH_LARGER_SIZE * len(larger)))
        return cls(family, list(family.instances(zip(seeds_of("train"), sizes, strict=False))))

    @cached_property
    def smallest(self) -> list[Instance]:
        return [instance for instance in self.instances if instance.size == self.family.sizes[0]]

    @cached_property
    def covering(self) -> list[Instance]:
        """A few instances, small ones first, in which every rule that ever matters does."""
        chosen: list[Instance] = []
        left = {rule for instance in self.instances for rule in instance.active}
        while left or not chosen:
            useful = [instance for instance in self.instances if left.intersection(instance.active)] or self.smallest
            chosen.append(min(useful, key=lambda instance: (instance.size, -len(left.intersection(instance.active)))))
            left.difference_update(chosen[-1].active)
        return chosen

    def finding(self, gate: str, place: str, message: str, fix: str) -> Finding:
        return Finding(gate=gate, place=f"{self.family.name} ({place})", message=message, fix=fix)


def named(instance: Instance) -> str:
    return f"seed {instance.seed}, size {instance.size}"
