"""vCard 2.1 to 4.0, line by line, so that an edit leaves every other line as it was.

The usual library cannot write back the cards that Outlook, Android and iPhones make.
"""

import quopri
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from stageclaw.apps.base.fields import bare_address, one_line, plain_text
from stageclaw.apps.formats.text import decode

_LINE = re.compile(r'(?:[\w-]+\.)?(?P<name>[\w-]+)(?P<parameters>(?:;(?:"[^"]*"|[^:"])*)?):(?P<value>.*)', re.DOTALL)
_SINGLE = {"organisation": "ORG", "notes": "NOTE"}
_SEVERAL = {"emails": "EMAIL", "phones": "TEL"}


class Line(NamedTuple):
    name: str
    value: str  # unfolded and decoded, with its backslash escapes
    raw: str


Card = list[Line]


def _parsed(raw: str) -> Line:
    if not (match := _LINE.match(raw)):
        return Line("", "", raw)
    parameters, value = match["parameters"].upper(), match["value"].rstrip("\r\n")
    if "QUOTED-PRINTABLE" in parameters:
        charset = re.search(r"CHARSET=([\w-]+)", parameters)
        return Line(match["name"].upper(), decode(quopri.decodestring(value.encode()), charset and charset[1]), raw)
    return Line(match["name"].upper(), re.sub(r"\r*\n[ \t]", "", value), raw)


def read_cards(data: bytes) -> list[Card] | None:
    """Each card from BEGIN to END. None for a file that has none, or ends in the middle of one."""
    raws: list[list[str]] = []
    for text in re.findall(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", decode(data)):
        soft_break = raws and raws[-1][-1].rstrip().endswith("=") and "QUOTED-PRINTABLE" in raws[-1][0].upper()
        if raws and (soft_break or text[0] in " \t\r\n"):
            raws[-1].append(text)
        else:
            raws.append([text if text.endswith(("\n", "\r")) else f"{text}\r\n"])
    cards: list[Card] = []
    for line in (_parsed("".join(parts)) for parts in raws):
        if line.name == "BEGIN" and (not cards or cards[-1][-1].name == "END"):
            cards.append([])
        if cards and (not cards[-1] or cards[-1][-1].name != "END"):
            cards[-1].append(line)
    return cards if cards and cards[-1][-1].name == "END" else None


def write_cards(cards: list[Card]) -> bytes:
    return "".join(line.raw for card in cards for line in card).encode()


def _unescaped(value: str) -> str:
    return plain_text(re.sub(r"\\(.)", lambda escape: "\n" if escape[1] in "nN" else escape[1], value))


def _escaped(text: str) -> str:
    return re.sub(r"([\\,;])", r"\\\1", plain_text(text)).replace("\n", "\\n")


def _parts(value: str) -> list[str]:
    return [_unescaped(part) for part in re.findall(r"((?:\\.|[^;])*);", f"{value};")]


def values(card: Card, name: str) -> list[str]:
    return [line.value for line in card if line.name == name]


def fields_of(card: Card) -> dict[str, Any]:
    def first(name: str) -> str:
        return next(iter(values(card, name)), "")

    family, *given = _parts(first("N"))
    birthday = None
    with suppress(ValueError):
        birthday = date.fromisoformat(first("BDAY").strip().replace("-", "")[:8])
    return {
        "name": _unescaped(first("FN")) or " ".join([*given[:2], family]).strip(),
        "emails": tuple(_unescaped(value) for value in values(card, "EMAIL") if value.strip()),
        "phones": tuple(_unescaped(value).removeprefix("tel:") for value in values(card, "TEL") if value.strip()),
        "organisation": ", ".join(filter(None, _parts(first("ORG")))),
        "address": ", ".join(filter(None, _parts(first("ADR")))),
        "birthday": birthday,
        "notes": "\n".join(map(_unescaped, values(card, "NOTE"))),
    }


def _line(card: Card, name: str, value: str) -> Line:
    if "2.1" in "".join(values(card, "VERSION")) and (not value.isascii() or "\\n" in value):
        text = re.sub(r"\\(.)", lambda escape: "\r\n" if escape[1] == "n" else escape[0], value)
        coded = "".join(f"={byte:02X}" for byte in text.encode())
        return Line(name, value, f"{name};CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:{coded}\r\n")
    text = f"{name}:{value}"
    width = 74 if text.isascii() else 18  # a line may have 75 bytes
    return Line(name, value, "\r\n ".join(text[at : at + width] for at in range(0, len(text), width)) + "\r\n")


def _set(card: Card, name: str, value: str) -> None:
    """Replace the first line of that name, which is the one that is shown. All notes are shown, so all are replaced."""
    found = [at for at, line in enumerate(card) if line.name == name]
    for at in reversed(found if name == "NOTE" else found[:1]):
        del card[at]
    if value.strip(";"):
        card.insert(found[0] if found else len(card) - 1, _line(card, name, value))


def new_card() -> Card:
    return [_parsed(f"{text}\r\n") for text in ("BEGIN:VCARD", "VERSION:3.0", "END:VCARD")]


def changed(old: Card, uid: str, changes: Mapping[str, Any]) -> Card:
    """A copy of the card with the given fields."""
    card, before = list(old), fields_of(old)
    changes = {field: value for field, value in changes.items() if value != before.get(field)}
    if not values(card, "UID"):
        _set(card, "UID", uid)
    if "name" in changes:
        given, _, family = one_line(changes["name"]).rpartition(" ")
        _set(card, "FN", _escaped(changes["name"]))
        _set(card, "N", f"{_escaped(family)};{_escaped(given)};;;")
    for field, name in _SEVERAL.items():
        if field in changes:
            wanted = [bare_address(item) if "<" in item else one_line(item) for item in changes[field]]
            card = [line for line in card if line.name != name or _unescaped(line.value) in wanted]
            new = [item for item in dict.fromkeys(wanted) if item and item not in fields_of(card)[field]]
            card[-1:-1] = [_line(card, name, _escaped(item)) for item in new]
    for field, name in _SINGLE.items():
        if field in changes:
            _set(card, name, _escaped(changes[field]))
    if "address" in changes:
        _set(card, "ADR", f";;{_escaped(changes['address'])};;;;")
    if "birthday" in changes:
        _set(card, "BDAY", changes["birthday"].isoformat()[:10] if changes["birthday"] else "")
    return card
