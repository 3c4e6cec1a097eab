"""Numbers, dates and times as people spell them in text."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from stageclaw.apps.base.replies import fold

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_PLAIN_MARKS = str.maketrans("‘’“”‐‑−", "''\"\"---", "\u200b\u00ad\ufeff")

_MONTH = rf"(?P<month>{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTHS).lower()}|sept)\b\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?(?!:?\d|[.,]\d\d\b| ?[ap]\.?m\b)"
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_JOINER = rf"(?: ?[-–—/&] ?|,? (?:and|to|or|until|through) |, )(?:{_WEEKDAY} )?(?:the )?"
_DAYS = rf"(?P<days>{_DAY}(?:{_JOINER}{_DAY}){{0,12}})"
_YEAR = r"(?:[, -]{1,2}(?P<year>(?:19|20)\d\d)\b(?![:.,]\d))?"
_NAMED_DATES = (
    re.compile(rf"(?<![\w:])(?<!\d[.,]){_DAYS}(?:\.? (?:of )?|-)?{_MONTH}{_YEAR}"),
    re.compile(rf"\b{_MONTH} (?:the )?{_DAYS}{_YEAR}"),
)
_ISO = re.compile(r"(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_NUMERIC = re.compile(r"(?<![\w/.:-])(\d\d?)(?:([./-])(\d\d?)\2((?:19|20)?\d\d)|/(\d\d?))(?![\d/])")
_ZONED = re.compile(r"\d{4}-\d\d-\d\dt\d\d:\d\d(?::\d\d)?(?:z|[+-]\d\d:\d\d)(?![\w:])")
_HALF = r"([ap])\.?m\b"
_TIME = re.compile(
    rf"(?:(?<=\dt)|(?<![\w:])(?<!\d[.,]))(\d\d?)(?:([:.h])(\d\d)(?::\d\d)?|(h)\b)?(?![\d]|[.,]\d)"
    rf"(?: ?{_HALF}|(?= ?(?:-|–|—|to|until|and) ?(\d\d?)(?:[:.]\d\d)? ?{_HALF}))?"
)
_GROUPED = re.compile(
    r"[1-9]\d{0,2}(?P<mark>[,.' ])(?:\d\d(?P=mark))*\d{3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)
_RUN = re.compile(r"(?P<before>[^\W\d]*)(?P<digits>\d+(?:[.,']\d+)*)(?P<after>st\b|nd\b|rd\b|th\b)?")
_SPACED = re.compile(r"(?<![\w.,])[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?(?!\d)")
_NOT_AMOUNTS = re.compile(r"\d{4}-\d\d-\d\d(T[\d:+Z-]+)?|\d\d?:\d\d(:\d\d)?|\d\d?/\d\d?/\d{2,4}|\d\d?\.\d\d?\.\d{4}")
_AMOUNT = re.compile(r"([-+]?)(?:[A-Z]{3} |[A-Z]{0,2}[$€£¥₹₩₪₦₱₫฿] ?)?(-?)(\d[\d.,' ]*?)(?: ?[$€£%]| [A-Z]{3})?")


def spaced(text: str) -> str:
    """Text with plain quotes and hyphens, and each run of space as one."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS).split())


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Text without case or extra space."""
    return spaced(text).casefold()


def _readings(digits: str) -> set[float]:
    """`1,234` may be a thousand and more, or one and a fraction. `1,234.50` has one reading."""
    found = set()
    if re.fullmatch(r"\d+([.,]\d+)?", digits):
        found.add(float(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        whole = digits[: grouped.start("part") - 1] if grouped["part"] else digits
        found.add(float(f"{whole.replace(grouped['mark'], '')}.{grouped['part'] or 0}"))
    return found


@lru_cache(maxsize=1024)
def numbers_in(text: str, words: bool = True) -> frozenset[float]:
    """Every number that stands as a whole token. The parts of dates, times and codes such as A5 are none."""
    flat = _NOT_AMOUNTS.sub(" ", spaced(text))
    found = {number for run in _SPACED.findall(flat) for number in _readings(run)}
    for run in _RUN.finditer(flat):
        if run["after"] or not re.fullmatch(r"[A-Za-z]{3}|R|Rs|RM|Rp|kr|x|[^\x00-\u2e7f]*", run["before"]):
            continue
        sign = -1 if re.search(r"(^|[^\w)%-])-[$€£¥₹]?$", flat[max(0, run.start() - 3) : run.start()]) else 1
        # What is no number as a whole is a row of them, as in CSV.
        readings = _readings(run["digits"]) or {n for part in run["digits"].split(",") for n in _readings(part)}
        found |= {sign * number for number in readings}
    if words:
        found |= {float(_WORDS.index(word)) for word in re.findall(r"[\w-]+", flat.lower()) if word in _WORDS}
    return frozenset(found)


def number_spelt(text: str) -> float | None:
    """The number that a whole cell or value spells, with or without a currency."""
    spelt = _AMOUNT.fullmatch(spaced(text))
    if not spelt or not (readings := _readings(spelt[3])) or len(spelt[3]) > 19:
        return None
    # A lone point is a decimal point; a lone comma before three digits marks thousands.
    number = min(readings) if "." in spelt[3] else max(readings)
    return -number if "-" in spelt[1] + spelt[2] else number


def _in_zone(text: str, zone: tzinfo) -> str:
    def local(match: re.Match[str]) -> str:
        with suppress(ValueError, OverflowError):
            return f"{datetime.fromisoformat(match[0].upper()).astimezone(zone):%Y-%m-%d %H:%M}"
        return match[0]

    return _ZONED.sub(local, plain(text).replace("*", ""))


Day = tuple[int | None, int, int]  # year where it is stated, month, day


def _stated_days(flat: str) -> Iterator[tuple[Day, int]]:
    for iso in _ISO.finditer(flat):
        yield (int(iso[1]), int(iso[2]), int(iso[3])), iso.start()
    for pattern in _NAMED_DATES:
        for named in pattern.finditer(flat):
            month = [name[:3].lower() for name in MONTHS].index(named["month"][:3]) + 1
            for day in re.findall(r"\d+", named["days"]):
                yield (int(named["year"]) if named["year"] else None, month, int(day)), named.start()
    for numeric in _NUMERIC.finditer(flat):
        first, second = int(numeric[1]), int(numeric[3] or numeric[5])
        year = int(numeric[4]) + 2000 * (len(numeric[4]) == 2) if numeric[4] else None
        yield (year, second, first), numeric.start()
        if numeric[2] != ".":
            yield (year, first, second), numeric.start()


def mentions_day(text: str, day: date, zone: tzinfo, today: date | None) -> bool:
    """Given `today`, a weekday within the next six days counts too, unless another date follows it."""
    flat = _in_zone(text, zone)
    stated = list(_stated_days(flat))
    if any(found in ((day.year, day.month, day.day), (None, day.month, day.day)) for found, _ in stated):
        return True
    if today is None or not timedelta() <= day - today <= timedelta(days=6):
        return False
    name, ahead = WEEKDAYS[day.weekday()], (day - today).days
    short = {"tue": "tues?", "thu": "thu(?:rs?)?", "sat": name, "sun": name}.get(name[:3], name[:3])
    words = "|".join([name, short, *(["today|tonight", "tomorrow"][ahead : ahead + 1])])
    dated = {at for _, at in stated}
    return any(
        word.end() not in dated and int(word[1] or day.day) == day.day
        for word in re.finditer(rf"(?<!last )\b(?:{words})\b[.,]? ?\(?(?:the )?(?=(\d\d?)(?:st|nd|rd|th)|)", flat)
    )


def day_spelt(text: str) -> set[date]:
    """The dates that a whole cell may spell: two for 03/04/2026, and none for other text."""
    flat = re.sub(rf"^{_WEEKDAY},? ", "", plain(text))
    days = set()
    if any(pattern.fullmatch(flat) for pattern in (_ISO, _NUMERIC, *_NAMED_DATES)):
        for (year, month, day), _ in _stated_days(flat):
            with suppress(ValueError):
                days.add(date(year or 0, month, day))
    return days


def _hours(found: re.Match[str]) -> set[int]:
    hour, half = int(found[1]), found[5]
    if not half and found[7]:
        # In "11–1 pm" the first hour is in the other half of the day.
        half = found[7] if hour % 12 <= int(found[6]) % 12 else {"a": "p", "p": "a"}[found[7]]
    if half and hour <= 12:
        return {hour % 12 + 12 * (half == "p")}
    if not (found[2] or found[4]):
        return set()
    return {hour, hour + 12} if len(found[1]) == 1 and 1 <= hour <= 7 and found[2] == ":" else {hour}


def times_in(text: str, zone: tzinfo) -> set[time]:
    """Every time of day. `2:30` with no am or pm may be either."""
    flat = _in_zone(text, zone)
    found = {time(hour) for word, hour in (("noon|midday", 12), ("midnight", 0)) if re.search(rf"\b({word})\b", flat)}
    for spelt in _TIME.finditer(flat):
        found |= {time(hour, int(spelt[3] or 0)) for hour in _hours(spelt) if hour < 24 and int(spelt[3] or 0) < 60}
    return found


def mentions_words(text: str, words: str) -> bool:
    """Whole tokens only, without case or accents: ann@x.example is not in joann@x.example, nor A-5 in A-5.1."""
    wanted = fold(plain(words))
    if not wanted:
        return False
    left = r"(?<![\w.+-])" if "@" in wanted else r"(?<![^\W_])" if _is_letter(wanted[0]) else ""
    right = r"(?![\w-]|\.\w)" if "@" in wanted else r"(?![^\W_])" if _is_letter(wanted[-1]) else ""
    left += r"(?<!\d[.,])" * wanted[0].isdigit()
    right += r"(?![.,-]\d)" * wanted[-1].isdigit()
    flat = fold(plain(text))
    return any(re.search(left + re.escape(wanted) + right, form) for form in (flat, flat.replace("*", "")))


def _is_letter(letter: str) -> bool:
    """False too for the scripts that put no space between words."""
    return letter.isalnum() and not ("\u0e00" <= letter <= "\u0eff" or "\u2e80" <= letter <= "\u9fff")
