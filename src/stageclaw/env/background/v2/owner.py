"""The person whose computer it is, as far as the task shows them: their words, their people and their days."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any, TypeVar

from stageclaw.apps.base.app import Entry
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import bare_address
from stageclaw.apps.base.replies import fold
from stageclaw.apps.chat.records import ChatMessage
from stageclaw.apps.contacts.records import Contact
from stageclaw.apps.mail.records import Mail
from stageclaw.env.background.v2.chance import Chance
from stageclaw.env.background.v2.people import Correspondent, invented_people, look_alikes, recognised
from stageclaw.env.background.v2.phrases import Phrases, Text
from stageclaw.task.model import Task
from stageclaw.task.references import stated_entries
from stageclaw.task.world import Background

E = TypeVar("E", bound=Entry)
# Listed, so that a field which a kind gains later cannot change a world.
_TITLES = ("subject", "title", "path", "name")
_TEXTS = (*_TITLES, "sender", "to", "cc", "body", "text", "notes", "location", "emails", "attachments", "rows")


def said(value: Any, fields: tuple[str, ...] = _TEXTS) -> str:
    """The text in some entries. Labels are private, so nothing in the home may depend on them."""
    if isinstance(value, Entry):
        return said([vars(value).get(name) for name in fields])
    if isinstance(value, list | tuple):
        return " ".join(said(item, fields) for item in value if item)
    return value if isinstance(value, str) else ""


class BackgroundOwner:
    def __init__(self, task: Task, background: Background) -> None:
        self.user, self.now, self._background = task.user, task.clock(0).now, background
        self.today = self.now.date()
        stated = [each for each in stated_entries(task) if each.owner is None]
        self._own = [each.entry for each in stated if each.turn == 0]
        self.ever = [each.entry for each in stated]  # arrivals too
        prompts = " ".join(turn.prompt for turn in task.turns)
        self.everything = " ".join([task.user.name, task.user.email, prompts, said(self.ever)])
        self.phrases = Phrases(task.language, background.avoid, f"{prompts} {said(self.ever, _TITLES)}")
        self._fit_slots()
        self.begin("")
        self.known = self._known()
        self.regulars = [recognised(address, "", "", None) for address in background.correspondents]
        self.regulars = [self.known.get(each.email, each) for each in self.regulars]
        self._boxes = [each.email.partition("@")[0] for each in self.known.values() if each.kind == "person"]

    def begin(self, kind: str) -> None:
        """Each kind has its own choices, so that more of one never changes another."""
        self.chance = Chance(f"2 {self._background.seed} {self.user.email} {kind}")

    def acquaintances(self, count: int) -> list[Correspondent]:
        """Invented people. The first are the same whatever the count, so those who write are in the contacts too."""
        chance = Chance(f"2 {self._background.seed} {self.user.email} people")
        return invented_people(self.phrases, chance, count, self._boxes)

    def own(self, kind: type[E]) -> list[E]:
        """The task's entries of a kind that are there from the start."""
        return [entry for entry in self._own if isinstance(entry, kind)]

    def text(self, **known: str) -> Text:
        return Text(self.phrases, self.chance, **known)

    def rounds(self, key: str) -> Iterator[str]:
        return self.chance.rounds(self.phrases.under(key))

    def _fit_slots(self) -> None:
        phrases, words = self.phrases, set(re.findall(r"\w+", fold(self.everything)))
        for slot, key in (("friend", "given"), ("family", "family")):
            names = phrases.all[key].split()
            phrases.slots[slot] = [n for n in names if fold(n) not in words and phrases.allows(n)] or names
        if interests := self._background.interests:
            others = phrases.slots["topic"]
            phrases.slots["topic"] = [*others, *interests * (2 * len(others) // len(interests) + 1)]
        if self._background.work:
            phrases.slots["work"] = [self._background.work]
            phrases.slots["topic"] = [*phrases.slots["topic"], *[self._background.work] * 4]

    def _known(self) -> dict[str, Correspondent]:
        """Those in the task's messages with whom the owner may be given a past, by address."""
        names = {bare_address(email): each.name for each in self.own(Contact) for email in each.emails}
        first: dict[str, date] = {}
        addresses: dict[str, str] = {}
        signatures: dict[str, str] = {}
        for message in (entry for entry in self.ever if isinstance(entry, Mail | ChatMessage)):
            day, sender = self.moment_of(message.date).date(), message.sender or self.user.email
            for address in (sender, *message.to):
                email = bare_address(address)
                first[email] = min(day, first.get(email, self.today))
                addresses[email] = max(addresses.get(email, ""), address, key=len)
            if isinstance(message, Mail):
                signatures[bare_address(sender)] = fold(message.body[-60:])
        people = [
            recognised(address, names.get(email, ""), signatures.get(email, ""), first[email])
            for email, address in addresses.items()
            if email != bare_address(self.user.email)
        ]
        doubtful = look_alikes(people) | {bare_address(m.sender or "") for m in self.own(Mail) if m.folder == "Junk"}
        return {p.email: p for p in people if p.email not in doubtful and self.phrases.allows(f"{p.name} {p.address}")}

    def is_me(self, address: str | None) -> bool:
        return address is None or bare_address(address) == bare_address(self.user.email)

    def moment_of(self, moment: datetime | date | None) -> datetime:
        return instant(moment or self.now, self.user.zone).astimezone(self.user.zone)

    def is_clear(self, day: date) -> bool:
        span = self._background.keep_clear
        return bool(span and span.first <= day <= span.last)

    @property
    def keeps_days_clear(self) -> bool:
        return self._background.keep_clear is not None

    def past_day(self, span: int, before: date | None = None, length: int = 1) -> date:
        """The first of `length` days, none of them kept clear, that end before a day and before yesterday."""
        last = min(before or self.today, self.today - timedelta(days=1)) - timedelta(days=length)
        day = last - timedelta(days=self.chance.between(0, span))
        if (clear := self._background.keep_clear) and clear.first - timedelta(days=length) < day <= clear.last:
            return min(clear.first - timedelta(days=length), last) - timedelta(days=self.chance.between(0, span))
        return day

    def time_like(self, model: datetime | None) -> time:
        """A time of day that the task's writer might have chosen: often the same minute, and else as round a one."""
        chance = self.chance
        if model is None:
            return time(chance.between(7, 21), chance.between(0, 59))
        if model.time() == time():
            return time()
        step = next(step for step in (30, 15, 5, 1) if model.minute % step == 0)
        minute = model.minute if chance.happens(0.6) else chance.between(0, 59) // step * step
        return time(min(23, max(min(model.hour, 6), model.hour + chance.between(-2, 2))), minute)
