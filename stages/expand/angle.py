"""What makes briefs differ however alike their hints: a place, a person and kinds of difficulty, drawn per hint."""

import random
from dataclasses import dataclass

from stageclaw.templates import packaged_text

_INITIALS = "ABCDEFGHIJKLMNOPRSTVWYZ"


@dataclass(frozen=True)
class Angle:
    place: str
    person: str
    difficulties: tuple[str, ...]


def draw_angle(hint: str, variant: int) -> Angle:
    """The same for the same hint, whatever other hints there are. Variants of a hint take turns through each list."""
    chance = random.Random(hint)

    def take(choices: list[str], count: int = 1) -> list[str]:
        chance.shuffle(choices)
        return [choices[(variant * count + n) % len(choices)] for n in range(count)]

    places, difficulties = (
        packaged_text(__package__, name).splitlines() for name in ("places.txt", "difficulties.txt")
    )
    [place], [given], [family] = take(places), take(list(_INITIALS)), take(list(_INITIALS))
    [age] = take([str(age) for age in range(23, 72)])
    person = f"about {age} years old, with a name at home there whose initials are, if natural, {given}. {family}."
    return Angle(place, person, tuple(take(difficulties, 2)))
