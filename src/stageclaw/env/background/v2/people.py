"""Who writes to the owner: the task's own people and firms, and invented ones."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal

from stageclaw.apps.base.fields import bare_address
from stageclaw.apps.base.replies import fold
from stageclaw.env.background.v2.chance import Chance
from stageclaw.env.background.v2.phrases import Phrases, Text

_ROLES = re.compile(
    r"no.?reply|^(?:info|hello|hallo|hola|ola|bonjour|hr|it|hv|team|mail|post|news\w*|help\w*)\b|admin|account|alert|billing"
    r"|booking|buero|bureau|care\b|claims|conta[ck]t|desk|factur|invoice|kontakt|notif|office|order|pay|recep|rechnung"
    r"|reserv|sales|secret|service|servicio|shop|support|ventas|verwaltung"
)


@dataclass(frozen=True)
class Correspondent:
    email: str
    name: str
    kind: Literal["person", "firm", "shop", "paper"]
    address: str  # as it stands in a header
    known_since: date | None = None  # the day of the task's first message with them; filler comes before it

    @property
    def given(self) -> str:
        words = self.name.split()
        return (
            self.name
            if len(words) < 2 or re.match(r"(?i)(dr|mrs?|ms|prof|herr|frau|mme|sra?)\b", words[0])
            else words[0]
        )


def display_name(address: str) -> str:
    return address.rpartition("<")[0].strip(' "')


def recognised(address: str, contact_name: str, signatures: str, since: date | None) -> Correspondent:
    """A person has a name that shows in their address, or signs with it. Anyone else is taken for a firm."""
    email = bare_address(address)
    box, _, domain = email.partition("@")
    name = display_name(address) or contact_name
    words = re.findall(r"[^\W\d_]{2,}", fold(name))
    parts = re.findall(r"[^\W\d_]+", box)
    if name:
        # A firm's name shows in its domain too, and a person's rarely does in full.
        personal = any(word in box for word in words) and not (len(words) > 1 and all(w in domain for w in words))
    else:
        personal = bool(parts) and (len(parts) == 2 or parts[0] in re.findall(r"\w+", signatures))
    if personal and not _ROLES.search(box):
        return Correspondent(email, name or " ".join(parts).title(), "person", address, since)
    firm = name or domain.rpartition(".")[0].rpartition(".")[2].replace("-", " ").title()
    return Correspondent(email, firm, "firm", address, since)


def look_alikes(people: Iterable[Correspondent]) -> set[str]:
    """Addresses that share a name, or a mailbox on a similar domain. A past with either would say which is real."""
    by_key: dict[str, list[Correspondent]] = {}
    for person in people:
        for key in (f"name {fold(person.name)}", f"box {person.email.partition('@')[0]}"):
            by_key.setdefault(key, []).append(person)
    found = set()
    for key, group in by_key.items():
        ordered = sorted(person.email for person in group)
        for a, b in pairwise(ordered):
            first, second = (email.partition("@")[2].rpartition(".")[0] for email in (a, b))
            if key.startswith("name") or SequenceMatcher(None, first, second).ratio() > 0.6:
                found |= {a, b}
    return found


def _slug(text: str, joint: str = "") -> str:
    return joint.join(re.findall(r"[a-z]+", fold(text)))


def invented_people(phrases: Phrases, chance: Chance, count: int, boxes: Sequence[str]) -> list[Correspondent]:
    """`boxes` are the task's people's mailboxes, whose style these follow."""
    given, family = (chance.shuffled(phrases.slots[key]) for key in ("friend", "family"))
    people = {}
    for number in range(min(count, len(given) * len(family))):
        first, last = given[number % len(given)], family[(number + number // len(given)) % len(family)]
        home = chance.pick([last, last, chance.pick(family), chance.pick(phrases.slots["town"])])
        domain = _slug(home, chance.pick(["", "-"])) + chance.pick(["", "", "mail", "post", "net", "web"])
        dotted = "." in chance.pick(boxes or ["a", "a.b"])
        email = f"{_slug(f'{first} {last}' if dotted else first, '.')}@{domain}.example"
        people[f"{first} {last}"] = Correspondent(email, f"{first} {last}", "person", f"{first} {last} <{email}>")
    return list(people.values())


def invented_firms(phrases: Phrases, chance: Chance, count: int, kind: Literal["shop", "paper"]) -> list[Correspondent]:
    firms = []
    for _ in range(count):
        name = Text(phrases, chance).write(chance.pick(phrases.all[f"{kind}s"]))
        email = f"{chance.pick(phrases.all[f'{kind}_boxes'].split())}@{_slug(name, chance.pick(['', '-']))}.example"
        firms.append(Correspondent(email, name, kind, f"{name} <{email}>"))
    return firms
