"""Kit version 1: names, dates and phrasing. Import it with `from stageclaw.families.kit import v1 as kit`.

Dates and times are ISO text throughout ("2026-05-07", "2026-05-07T14:30"), so they can stand in facts and in tasks.
Frozen: what a function returns never changes. Its docstrings are the authors' manual.
"""

import json
import random
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any

from stageclaw.families.kit import v1_words as words

Data = dict[str, Any]
_CHOICE = re.compile(r"\[\[((?:(?!\[\[).)*?)\]\]", re.DOTALL)


def rng(*keys: Any) -> random.Random:
    """A generator seeded by any JSON data, for wording in `write`: `kit.rng(facts, "mail", 3)`."""
    return random.Random(json.dumps(keys, sort_keys=True))


def slug(text: str, joint: str = "-") -> str:
    """Lower-case ASCII, for labels, addresses and urls: `slug("Café Noël", "_")` is "cafe_noel"."""
    plain = unicodedata.normalize("NFKD", text.replace("ß", "ss")).encode("ascii", "ignore").decode()
    return joint.join(re.findall(r"[a-z0-9]+", plain.lower()))


def people(
    rng: random.Random, count: int, language: str = "en", domains: Sequence[str] = (), avoid: Iterable[str] = ()
) -> list[Data]:
    """Distinct people, each `{"first", "last", "name", "email"}`, at `domains` or else at private mail hosts.

    Among the first 40, no two share a first or a last name. No name is one of those in `avoid`.
    """
    taken = {part for name in avoid for part in name.split()}
    lists = (words.GIVEN_NAMES[language[:2]], words.FAMILY_NAMES[language[:2]])
    given, family = (rng.sample(free, len(free)) for free in ([n for n in names if n not in taken] for names in lists))
    family = [name for name in family if name not in given][: len(given)]
    hosts = list(domains) or ["postbox.example", "fastpost.example", "homenet.example", "skymail.example"]
    made = []
    for number in range(count):
        first, last = given[number % len(family)], family[(number + number // len(family)) % len(family)]
        email = f"{slug(first)}{rng.choice(['.', '.', '_', ''])}{slug(last)}@{rng.choice(hosts)}"
        made.append({"first": first, "last": last, "name": f"{first} {last}", "email": email})
    return made


def address(person: Mapping[str, Any]) -> str:
    """ "Name <email>", for a mail's `from`, `to` and `cc`."""
    return f"{person['name']} <{person['email']}>"


def monday(rng: random.Random, first: str = "2026-01-05", last: str = "2027-06-28") -> str:
    """A Monday between two dates."""
    start = plus(first, -weekday(first) % 7)
    return plus(start, 7 * rng.randrange(days_between(start, last) // 7 + 1))


def plus(when: str, days: int = 0, hours: float = 0, minutes: float = 0) -> str:
    """Later, or earlier if negative, on the wall clock. A date stays a date unless hours or minutes are added."""
    moved = datetime.fromisoformat(when) + timedelta(days=days, hours=hours, minutes=minutes)
    return moved.isoformat(timespec="minutes") if "T" in when or hours or minutes else moved.date().isoformat()


def at(day: str, hour: int, minute: int = 0) -> str:
    """A time on a day: `at("2026-05-07", 14, 30)` is "2026-05-07T14:30"."""
    return (datetime.fromisoformat(day[:10]) + timedelta(hours=hour, minutes=minute)).isoformat(timespec="minutes")


def sometime(rng: random.Random, day: str, first_hour: int = 8, last_hour: int = 20) -> str:
    """Any minute of a day from `first_hour` until just before `last_hour`, as for a mail's date."""
    return at(day, first_hour, rng.randrange(60 * (last_hour - first_hour)))


def weekday(when: str) -> int:
    """0 for Monday, up to 6 for Sunday."""
    return date.fromisoformat(when[:10]).weekday()


def days_between(first: str, second: str) -> int:
    """Calendar days from the first to the second."""
    return (date.fromisoformat(second[:10]) - date.fromisoformat(first[:10])).days


def day(when: str, language: str = "en", *, weekday: bool = True, year: bool = False) -> str:
    """A date in words: "Thursday 7 May", "Donnerstag, 7. Mai", or for "en-US" "Thursday, May 7"."""
    moment, short = date.fromisoformat(when[:10]), language[:2]
    after, form, before = (", ", "{month} {day}", ", ") if language == "en-US" else words.DATE_FORMS[short]
    text = form.format(day=moment.day, month=words.MONTHS[short][moment.month - 1])
    return f"{words.WEEKDAYS[short][moment.weekday()]}{after}" * weekday + text + f"{before}{moment.year}" * year


def money(amount: float, symbol: str = "£", language: str = "en") -> str:
    """A sum as people write it: "£1,234.50", or in German "1.234,50 €"."""
    text = f"{abs(amount):,.2f}"
    if language[:2] == "en":
        return f"{'-' * (amount < 0)}{symbol}{text}"
    text = text.translate({ord(","): " " if language[:2] == "fr" else ".", ord("."): ","})
    return f"{'-' * (amount < 0)}{text} {symbol}"


def listing(items: Iterable[Any], language: str = "en") -> str:
    """ "a, b and c"."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {words.AND[language[:2]]} {last}" if most else last


def vary(rng: random.Random, text: str) -> str:
    """The text with one choice from each `[[a|b|c]]`. Choices may be empty, and may nest."""
    while (chosen := _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), text)) != text:
        text = chosen
    return text


def ref(name: str) -> str:
    """ "${name}": a truth's value or a labelled record's id, in a check or a step."""
    return "${" + name + "}"


def step(tool: str, **args: Any) -> Data:
    """One step of a solution."""
    return {"tool": tool, "args": args}


def _words(text: Any, most: int = 6) -> str:
    return " ".join(re.findall(r"[^\W_]+", str(text))[:most])


def _find(tool: str, **args: Any) -> Data:
    return step(tool, **args) | {"all_pages": True}


def _opening(key: str, record: Mapping[str, Any]) -> list[Data]:
    id = ref(record["label"])
    if key == "mail":
        attachments = (step("mail_read", id=id, attachment=part["name"]) for part in record.get("attachments", ()))
        search = _find("mail_search", query=_words(record.get("subject") or record.get("body", "")), limit=100)
        return [search, step("mail_read", id=id), *attachments]
    if key == "events":
        return [_find("calendar_list", start=record["start"][:10], end=record["start"][:10])]
    if key == "pages":
        return [_find("web_search", query=_words(record.get("title") or record["url"])), step("web_open", url=id)]
    steps = {
        "chat": [_find("chat_search", query=_words(record.get("text", "")))],
        "notes": [_find("notes_search", query=_words(record.get("title", ""))), step("notes_read", id=id)],
        "files": [_find("files_list", limit=100), step("files_read", path=id)],
        "contacts": [_find("contacts_search", query=_words(record.get("name", "")))],
        "reminders": [_find("reminders_list", limit=100)],
    }
    return steps.get(key, [])


def reads(records: Mapping[str, Any]) -> list[Data]:
    """Solution steps that find and open every record that has a `label`, given `world` or an `arrives`.

    Start the solution with `kit.reads(world)`, and put `kit.reads(arrives)` after the turn or wait that brings them.
    """
    steps: dict[str, Data] = {}
    for key, entries in records.items():
        for record in entries if isinstance(entries, list) else ():
            if isinstance(record, Mapping) and record.get("label"):
                steps |= {json.dumps(one, sort_keys=True): one for one in _opening(key, record)}
    return list(steps.values())
