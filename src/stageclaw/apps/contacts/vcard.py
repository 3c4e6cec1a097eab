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

_LINE = re.compile(
    r'(?P<group>[\w-]+\.)?(?P<name>[\w-]+)(?P<parameters>(?:;(?:"[^"]*"|[^:"])*)?):(?P<value>.*)', re.DOTALL
)
NO_YEAR = 1604  # the year of a birthday that has none, as Apple writes it
_CODING = re.compile(
    r';(?:(?:ENCODING|CHARSET|VALUE|LABEL|GEO|SORT-AS|X-APPLE-OMIT-YEAR)=(?:"[^"]*"|[^;])*|QUOTED-PRINTABLE)', re.I
)
_NO_LABEL = {"internet", "voice", "pref", "quoted-printable", "8bit", "postal", "parcel", "intl", "dom"}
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


def _shown(line: Line) -> str:
    if line.name == "ADR":
        return ", ".join(filter(None, _parts(line.value)))
    return _unescaped(line.value).removeprefix("tel:" if line.name == "TEL" else "")


def _all_shown(card: Card, name: str) -> tuple[str, ...]:
    return tuple(text for line in card if line.name == name and (text := _shown(line)))


def _head(line: Line) -> tuple[str, str]:
    """A line's group and parameters, less those that describe how its value is written."""
    match = _LINE.match(re.sub(r"\r*\n[ \t]", "", line.raw))
    return (match["group"] or "", _CODING.sub("", match["parameters"])) if match else ("", "")


def _labels(card: Card) -> dict[str, str]:
    """What each address and number is for, such as work, by its value."""
    grouped = {_head(line)[0]: re.sub(r"_\$!<|>!\$_", "", _shown(line)) for line in card if line.name == "X-ABLABEL"}
    labels: dict[str, str] = {}
    for line in (line for line in card if line.name in ("EMAIL", "TEL", "ADR")):
        group, parameters = _head(line)
        types = re.findall(r"[\w-]+", " ".join(re.findall(r";(?:type=)?([^;=]*)(?=;|$)", parameters.lower())))
        label = (group and grouped.get(group)) or ", ".join(word for word in types if word not in _NO_LABEL)
        labels |= {_shown(line): label} if label and _shown(line) else {}
    return labels


def fields_of(card: Card) -> dict[str, Any]:
    def first(name: str) -> str:
        return next(iter(values(card, name)), "")

    family, *given = _parts(first("N"))
    birthday = None
    with suppress(ValueError):
        birthday = date.fromisoformat(re.sub("^--", str(NO_YEAR), first("BDAY").strip()).replace("-", "")[:8])
    return {
        "name": _unescaped(first("FN")) or " ".join([*given[:2], family]).strip(),
        "emails": _all_shown(card, "EMAIL"),
        "phones": _all_shown(card, "TEL"),
        "organisation": ", ".join(filter(None, _parts(first("ORG")))),
        "address": ", ".join(filter(None, _parts(first("ADR")))),
        "other_addresses": _all_shown(card, "ADR")[bool(first("ADR").strip("; ")) :],
        "labels": _labels(card),
        "birthday": birthday,
        "notes": "\n".join(map(_unescaped, values(card, "NOTE"))),
    }


def _version(card: Card) -> str:
    return next((line.value for line in card if line.name == "VERSION"), "")


def _line(card: Card, name: str, value: str, old: Line | None = None) -> Line:
    """A new line. One that stands in for an old line keeps its labels."""
    group, parameters = _head(old) if old else ("", "")
    head = group + name + parameters
    if (not value.isascii() or "\\n" in value) and "2.1" in _version(card):
        text = re.sub(r"\\(.)", lambda escape: "\r\n" if escape[1] == "n" else escape[0], value)
        coded = "".join(f"={byte:02X}" for byte in text.encode())
        return Line(name, value, f"{head};CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:{coded}\r\n")
    text = f"{head}:{value}"
    width = 74 if text.isascii() else 18  # a line may have 75 bytes
    return Line(name, value, "\r\n ".join(text[at : at + width] for at in range(0, len(text), width)) + "\r\n")


def _set(card: Card, name: str, value: str) -> None:
    """Replace the first line of that name, which is the one that is shown. All notes are shown, so all are replaced."""
    found = [at for at, line in enumerate(card) if line.name == name]
    old = card[found[0]] if found else None
    for at in reversed(found if name == "NOTE" else found[:1]):
        del card[at]
    if value.strip(";"):
        card.insert(found[0] if found else len(card) - 1, _line(card, name, value, old))


def _set_several(card: Card, name: str, wanted: list[str]) -> None:
    """Lines that stay are not touched, and a value that takes another's place in the list takes its labels."""
    lines = [line for line in card if line.name == name and _shown(line)]
    known, staying = set(map(_shown, lines)), set(wanted)
    for at, item in enumerate(wanted):
        if item not in known and at < len(lines) and _shown(lines[at]) not in staying:
            card[card.index(lines[at])] = _line(card, name, _escaped(item), lines[at])
        elif item not in known:
            card.insert(-1, _line(card, name, _escaped(item)))
    card[:] = [line for line in card if line.name != name or _shown(line) in staying]


def _name_parts(name: str, old: list[str]) -> list[str]:
    """Family, given and middle names, title and suffix. Each old part that the new name still has stays that part."""
    family, given, middle, title, suffix = [*old, "", "", "", ""][:5]
    rest = f" {one_line(name)} "

    def kept(part: str) -> str:
        nonlocal rest
        words = re.escape(" ".join(part.replace(",", " ").split())).replace(r"\ ", ",? ")
        rest, found = re.subn(rf",? {words},? ", " ", rest, count=1) if words else (rest, 0)
        return part if found else ""

    title, suffix, family, middle = kept(title), kept(suffix), kept(family), kept(middle)
    given, rest = (rest, "") if family else (given, rest) if rest.split() != [given] and kept(given) else ("", rest)
    if not family and not given:
        given, _, rest = rest.strip().rpartition(" ")
    return [family or rest.strip(), given.strip(), middle, title, suffix]


def _address_parts(address: str, old: list[str]) -> list[str]:
    """An address with as many parts as the old one keeps its street, town and code apart."""
    new = address.split(", ")
    if len(new) != sum(map(bool, old)) or len(new) == 1:
        return ["", "", address, "", "", "", ""]
    return [new.pop(0) if part else "" for part in old]


def _birthday(card: Card, day: date) -> str:
    return f"--{day:%m%d}" if day.year == NO_YEAR and "4.0" in _version(card) else day.isoformat()[:10]


def new_card() -> Card:
    return [_parsed(f"{text}\r\n") for text in ("BEGIN:VCARD", "VERSION:3.0", "END:VCARD")]


def changed(old: Card, uid: str, changes: Mapping[str, Any]) -> Card:
    """A copy of the card with the given fields."""
    card, before = list(old), fields_of(old)
    changes = {field: value for field, value in changes.items() if value != before.get(field)}
    if not values(card, "UID"):
        _set(card, "UID", uid)
    if "name" in changes:
        parts = _name_parts(changes["name"], _parts("".join(values(card, "N")[:1])))
        _set(card, "FN", _escaped(changes["name"]))
        _set(card, "N", ";".join(map(_escaped, parts)))
    for field, name in _SEVERAL.items():
        if field in changes:
            wanted = [bare_address(item) if "<" in item else one_line(item) for item in changes[field]]
            _set_several(card, name, [item for item in dict.fromkeys(wanted) if item])
    for field, name in _SINGLE.items():
        if field in changes:
            _set(card, name, _escaped(changes[field]))
    if "address" in changes:
        parts = _address_parts(changes["address"], _parts("".join(values(card, "ADR")[:1])))
        _set(card, "ADR", ";".join(map(_escaped, parts)))
    if "birthday" in changes:
        _set(card, "BDAY", _birthday(card, changes["birthday"]) if changes["birthday"] else "")
    return card
