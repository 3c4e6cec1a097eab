"""The error for a user's mistake. Commands print it without a traceback and exit with code 2."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and how to fix it."""

    place: str
    message: str
    fix: str

    @property
    def mend(self) -> str:
        """Another name for `fix`, which programs may use."""
        return self.fix

    def __str__(self) -> str:
        return f"{self.place}: {self.message} {self.fix}".strip()


class InputError(Exception):
    """Bad input or settings, with every problem that was found in them."""

    def __init__(self, place: str, message: str, mend: str, *more: Problem) -> None:
        super().__init__(place, message, mend, *more)
        self.problems = (Problem(place, message, mend), *more)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "InputError":
        first, *more = problems
        return cls(first.place, first.message, first.fix, *more)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(name: str, known: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest right one, or else the choices."""
    choices = sorted(known)
    if near := get_close_matches(name, choices, n=1):
        return f"Did you mean `{near[0]}`?"
    if not choices:
        return "There are none to choose from."
    return f"Use one of: {', '.join(choices[:30])}{', …' if len(choices) > 30 else ''}."
