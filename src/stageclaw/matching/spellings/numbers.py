"""Numbers in text and in cells."""

import re
from functools import cache, lru_cache

from stageclaw.apps.base.replies import fold
from stageclaw.matching.spellings.languages import languages_of
from stageclaw.matching.spellings.text import spaced, unmarked

_GROUPED = re.compile(
    r"[1-9]\d{0,2}(?P<mark>[,.' ])(?:\d\d(?P=mark))*\d{3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)
_RUN = re.compile(r"(?<![^\W\d])(?P<before>[^\W\d]*+)(?P<digits>\d+(?:[.,']\d+)*)(?P<after>st\b|nd\b|rd\b|th\b)?")
_UNIT = re.compile(r"[A-Za-z]{3}|R|Rs|RM|Rp|kr|x|[^\x00-\u2e7f]*")
_SPACED = re.compile(r"(?<![\w.,])[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?(?!\d)")
_NOT_AMOUNTS = re.compile(r"\d{4}-\d\d-\d\d(T[\d:+Z-]+)?|\d\d?:\d\d(:\d\d)?|\d\d?/\d\d?/\d{2,4}|\d\d?\.\d\d?\.\d{4}")
_CURRENCY = r"(?:[A-Z]{3} |[A-Z]{0,2}[$€£¥₹₩₪₦₱₫฿] ?)"
_AMOUNT = re.compile(rf"([-–+]?){_CURRENCY}?([-–]?)(\d[\d.,' ]{{0,18}}?)(?: ?[$€£%]| [A-Z]{{3}})?")
_EXPONENT = re.compile(r"[-+]?\d(?:[.,]\d{1,17})?[eE][-+]\d\d?")
_CODE = re.compile(r"0\d{2,}|\d{16,}")


def is_code(text: str) -> bool:
    """Digits that name something: 0123 is not 123, and a float cannot tell long ids apart. 05 is still 5."""
    return bool(_CODE.fullmatch(text))


def _readings(digits: str) -> set[float]:
    """`1,234` may be a thousand and more, or one and a fraction. `1,234.50` has one reading."""
    found: set[float] = set()
    if len(digits) > 40:
        return found
    if re.fullmatch(r"\d+([.,]\d+)?", digits):
        found.add(float(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        whole = digits[: grouped.start("part") - 1] if grouped["part"] else digits
        found.add(float(f"{whole.replace(grouped['mark'], '')}.{grouped['part'] or 0}"))
    return found


@cache
def _minus(language: str) -> re.Pattern[str]:
    """What stands just before a negative number. A dash that joins two things, or has space after it, is no sign."""
    words = "|".join(each.speech.minus for each in languages_of(language))
    return re.compile(rf"(?:(?<![\w)%–-])[-–]|(?P<word>\b(?i:{words}) )){_CURRENCY}?$")


@cache
def _counts(language: str) -> dict[str, int]:
    return {
        word: count
        for each in languages_of(language)
        for word, count in each.counts.items()
        if word not in each.speech.articles
    }


def _signs(flat: str, at: int, language: str) -> tuple[int, ...]:
    # In "the rent minus 45" the word subtracts, so it allows both readings.
    minus = _minus(language).search(flat, max(0, at - 14), at)
    return (1,) if not minus else (1, -1) if minus["word"] else (-1,)


@lru_cache(maxsize=1024)
def numbers_in(text: str, words: bool = True, language: str = "en") -> frozenset[float]:
    """Every number that stands as a whole token. The parts of dates, times and codes such as A5 or 007 are none."""
    flat = _NOT_AMOUNTS.sub(" ", unmarked(spaced(text)))
    runs = [(run.start(), _readings(run[0])) for run in _SPACED.finditer(flat)]
    for run in _RUN.finditer(flat):
        if not run["after"] and _UNIT.fullmatch(run["before"]) and not is_code(run["digits"]):
            # What is no number as a whole is a row of them, as in CSV.
            parts = (n for part in run["digits"].split(",") if not is_code(part) for n in _readings(part))
            runs.append((run.start(), _readings(run["digits"]) or set(parts)))
    found = {sign * number for at, readings in runs for sign in _signs(flat, at, language) for number in readings}
    if words:
        counts = _counts(language)
        found |= {float(counts[word]) for word in re.findall(r"[\w-]+", fold(flat)) if word in counts}
    return frozenset(found)


def numbers_spelt(text: str, language: str = "en") -> tuple[float, ...]:
    """What a whole cell or value may spell, with or without a currency. The likeliest reading is first."""
    flat = unmarked(spaced(text))
    if _EXPONENT.fullmatch(flat):
        return (float(flat.replace(",", ".")),)
    # Accounts put a negative amount in brackets. With no currency or cents, (2) is more likely a note's number.
    bracketed = flat[:1] + flat[-1:] == "()" and not flat[1:-1].isdecimal()
    spelt = _AMOUNT.fullmatch(flat[1:-1] if bracketed else flat)
    if not spelt or not (readings := sorted(_readings(spelt[3]))):
        return ()
    if not languages_of(language)[0].decimal_comma:
        # A lone point is a decimal point; a lone comma before three digits marks thousands.
        readings = readings[:1] if "." in spelt[3] else readings[-1:]
    elif "." not in spelt[3]:
        # 1.234 keeps both readings, since tools write a decimal point in any language.
        readings = readings[:1]
    sign = -1 if bracketed or (spelt[1] + spelt[2]).strip("+") else 1
    return tuple(sign * number for number in readings)


def number_spelt(text: str) -> float | None:
    """The number that a value in a task file spells."""
    return next(iter(numbers_spelt(text)), None)
