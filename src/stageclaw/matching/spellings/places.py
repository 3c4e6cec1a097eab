"""Addresses and places: with a street's usual abbreviations, and with or without the town."""

import re

from stageclaw.apps.base.replies import fold
from stageclaw.matching.spellings.text import plain, unmarked

_SHORT = {
    "st": "street saint",
    "rd": "road",
    "av": "avenue ave avenida avda",
    "bd": "boulevard blvd",
    "dr": "drive",
    "ln": "lane",
    "ct": "court",
    "pl": "place platz plaza pza",
    "sq": "square",
    "ter": "terrace",
    "cres": "crescent",
    "gdns": "gardens",
    "hwy": "highway",
    "pkwy": "parkway",
    "apt": "apartment",
    "ste": "suite",
    "rm": "room",
    "str": "strasse",
    "r": "rua rue",
    "c": "calle",
}
_STREET_WORDS = {word: short for short, words in _SHORT.items() for word in (short, *words.split())}
# German joins the word to the name, as in Schlossstrasse and Schlossstr.
_STREET = re.compile(rf"(?<![^\W_])(?<![@.'])({'|'.join(_STREET_WORDS)})\b(?![@'])[./]?|(?<=\w)(str)(?:asse\b|\b\.?)")
_POSTCODE = re.compile(r"\b(?:\d{4,6}(?:-\d{3,4})?|[a-z]{1,2}\d[a-z\d]? \d[a-z]{2})\b")
_TOWN = re.compile(r"[^\W\d_]+(?:[ '.-]+[^\W\d_]+){0,3}\.?")
_DOUBT = re.compile(r"\b(?:or|and|not|no|maybe|else|tb[acd]|instead|unless|if|cancell?ed|oder|und|nicht|ou|o|nao)\b")
_BEFORE_TOWN = re.compile(r", ?| \(| [-–] | in ")


def shortened(folded: str) -> str:
    """Folded text with each word for a street in its short form."""
    return _STREET.sub(lambda found: _STREET_WORDS[found[1] or found[2]], folded)


def is_address(folded: str) -> bool:
    """Whether it has a word for a street beside some other word."""
    return " " in folded and len(folded) < 200 and bool(_STREET.search(folded))


def place_form(text: str) -> str:
    """A place without case, accents, punctuation or long words for a street."""
    return " ".join(re.findall(r"[^\s,.;()]+", shortened(fold(unmarked(plain(text))))))


def _is_town(part: str, place: str) -> bool:
    """A name or a postcode. A second room or street is neither, and nor is a doubt."""
    name = _POSTCODE.sub("", part).strip(" )")
    if not name:
        return True
    again = set(place_form(name).split()) & set(place_form(place).split()) & _SHORT.keys()
    return bool(_TOWN.fullmatch(name)) and not again and not _DOUBT.search(name)


def place_forms(text: str) -> set[str]:
    """The places that a text names: itself, and itself less a town, region and country at its end."""
    flat = fold(unmarked(plain(re.sub(r"\n+", ", ", text.strip()))))
    forms, end = {place_form(flat)}, len(flat)
    for mark in list(_BEFORE_TOWN.finditer(flat))[:-4:-1]:
        if not mark.start() or not _is_town(flat[mark.end() : end], flat[: mark.start()]):
            break
        end = mark.start()
        forms.add(place_form(flat[:end]))
    return forms
