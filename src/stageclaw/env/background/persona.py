"""The seeded choices from which all filler is made: people, words and days that are clear of the task's."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any, NamedTuple

import yaml

from stageclaw.apps.base.app import Entry
from stageclaw.apps.base.clock import Clock, User
from stageclaw.apps.base.fields import Model
from stageclaw.apps.base.replies import fold
from stageclaw.apps.contacts.records import Contact
from stageclaw.task.world import Background


class Person(NamedTuple):
    given: str
    family: str
    domain: str

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}"

    @property
    def email(self) -> str:
        return re.sub(r"[^a-z.]", "", fold(f"{self.given}.{self.family}")).strip(".") + f"@{self.domain}"

    @property
    def address(self) -> str:
        return f"{self.name} <{self.email}>"


@cache
def phrases() -> dict[str, Any]:
    text = files(__package__).joinpath("phrases.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _said(value: Any) -> str:
    """All the text in an entry or a phrase. Labels are private, so nothing in the home may depend on them."""
    if isinstance(value, Entry):
        return _said([item for name, item in value if name not in ("label", "in_reply_to", "folder")])
    if isinstance(value, list | dict):
        return " ".join(map(_said, value.values() if isinstance(value, dict) else value))
    return value if isinstance(value, str) else repr(value) if isinstance(value, Model) else ""


class Persona:
    """One kind's source of choices. Each kind has its own, so that more of one never changes another."""

    def __init__(self, background: Background, user: User, clock: Clock, own: Sequence[Entry]) -> None:
        self.user, self.today, self._background = user, clock.now.date(), background
        self._avoid = [fold(" ".join(word.split())) for word in background.avoid if word.strip()]
        self._taken = fold(" ".join([user.name, user.email, *map(_said, own)]))
        self.begin("people")
        self.people = self._people(own)

    def begin(self, kind: str) -> None:
        self.chance = random.Random(f"{self._background.seed} {self.user.email} {kind}")

    def _people(self, own: Sequence[Entry]) -> list[Person]:
        words = set(re.findall(r"\w+", self._taken))
        given, family = ([n for n in phrases()[k].split() if fold(n) not in words] for k in ("given", "family"))
        domains = self.usable("domains") or ["post.example"]
        given, family = (self.chance.sample(names, len(names)) for names in (given, family))
        people = [Person(*name, self.chance.choice(domains)) for name in zip(given, family, strict=False)]
        # Near-namesakes share a family name with one of the task's people, and nothing else.
        names = sorted({e.name for e in own if isinstance(e, Contact) and re.fullmatch(r"[^\W\d]+ [^\W\d]+", e.name)})
        for at, name in enumerate(self.chance.sample(names, min(len(names), 2, len(people)))):
            people[-1 - at] = people[-1 - at]._replace(family=name.split()[1])
        return [person for person in people if self.allows(person.address) and person.email not in self._taken]

    def allows(self, text: str) -> bool:
        folded = fold(" ".join(text.split()))
        return not any(word in folded for word in self._avoid)

    def usable(self, key: str) -> list[Any]:
        return [item for item in phrases()[key] if self.allows(_said(item))]

    def round_of(self, key: str) -> Iterator[Any]:
        """The phrases under a key in a seeded order, all of them before any comes again."""
        items = self.usable(key)
        while items:
            yield from self.chance.sample(items, len(items))

    def is_clear(self, day: date) -> bool:
        span = self._background.keep_clear
        return bool(span and span.first <= day <= span.last)

    def day(self, first: int, last: int) -> date:
        """A day between two distances from today, or where that is kept clear, one before the clear days."""
        day = self.today + timedelta(days=self.chance.randint(first, last))
        if (span := self._background.keep_clear) and self.is_clear(day):
            return min(span.first, self.today) - timedelta(days=self.chance.randint(1, 60))
        return day

    def moment(self, first: int, last: int) -> datetime:
        return datetime.combine(self.day(first, last), time(self.chance.randint(7, 21), self.chance.randrange(60)))

    def fill(self, template: str, **more: str) -> str:
        """A phrase with one of each `[this|that]` chosen, and its `{slots}` filled."""
        text = re.sub(r"\[([^][]*)\]", lambda options: self.chance.choice(options[1].split("|")), template)
        slots = {
            "me": self.user.name.split()[0] if self.user.name.strip() else "there",
            "friend": self.chance.choice(self.people).given if self.people else "a friend",
            "ref": str(self.chance.randint(100_000, 999_999)),
            "amount": f"{self.chance.randint(4, 59)}.{self.chance.randrange(20) * 5:02}",
        }
        return text.format(**slots | more)

    def take(self, entries: Iterable[Entry], count: int) -> list[Entry]:
        """The first entries that use no avoided word. Where nearly all do, there are fewer."""
        fitting = (entry for entry in islice(entries, count * 5) if not self._avoid or self.allows(_said(entry)))
        return list(islice(fitting, count))
