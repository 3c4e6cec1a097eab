"""Dates in text and in cells."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, timedelta, tzinfo
from functools import cache, lru_cache

from stageclaw.matching.spellings.languages import Language, any_of, languages_of
from stageclaw.matching.spellings.text import in_zone

Day = tuple[int | None, int, int]  # year where it is stated, month, day

_ISO = re.compile(r"(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_NUMERIC = re.compile(r"(?<![\w/.:-])(\d\d?)(?:([./-])(\d\d?)\2((?:19|20)?\d\d)|/(\d\d?))(?![\d/])")
_DOTTED = re.compile(r"(?<![\w.,])(\d\d?)\. ?(\d\d?)\.(?: ((?:19|20)\d\d))?(?!\d)")
_EASTERN = re.compile(r"(?<!\d)(?:(\d{4}) ?年 ?)?(\d\d?) ?月 ?(\d\d?) ?[日号]")


@cache
def _named(language: Language) -> tuple[re.Pattern[str], ...]:
    """The patterns for days before their month's name, and after it."""
    speech = language.speech
    month = rf"(?P<month>{any_of(language.months)})\b\.?"
    day = rf"\d\d?(?:{speech.ordinal})?(?!:?\d|[.,]\d\d\b| ?[ap]\.?m\b| ?(?:h|uhr)\b)"
    joiner = rf"(?: ?[-–—/&] ?|,? (?:{speech.to}) |, )(?:(?:{language.short_weekdays}),? )?(?:(?:{speech.the}) )?"
    days = rf"(?P<days>{day}(?:{joiner}{day}){{0,12}})"
    year = rf"(?:(?: (?:{speech.of}) |[, -]{{1,2}})(?P<year>(?:19|20)\d\d)\b(?![:.,]\d))?"
    return (
        re.compile(rf"(?<![\w:])(?<!\d[.,]){days}(?:\.? (?:(?:{speech.of}) )?|-)?{month}{year}"),
        re.compile(rf"\b{month} (?:(?:{speech.the}) )?{days}{year}"),
    )


def _stated_days(flat: str, language: str) -> Iterator[tuple[Day, re.Match[str]]]:
    languages = languages_of(language)
    for pattern in (_ISO, _EASTERN):
        for found in pattern.finditer(flat):
            yield (int(found[1]) if found[1] else None, int(found[2]), int(found[3])), found
    for each in languages:
        # Only English puts the month first. Elsewhere "März 3" is a month, and then some other number.
        for pattern in _named(each)[: 2 if each is languages[-1] or each.month_first else 1]:
            for found in pattern.finditer(flat):
                year = int(found["year"]) if found["year"] else None
                for day in re.findall(r"\d+", found["days"]):
                    yield (year, each.months[found["month"]], int(day)), found
    for found in _NUMERIC.finditer(flat):
        first, second = int(found[1]), int(found[3] or found[5])
        year = int(found[4]) + 2000 * (len(found[4]) == 2) if found[4] else None
        yield (year, second, first), found
        if found[2] != "." and (languages[0].month_first or second > 12):
            yield (year, first, second), found
    if languages[0].speech.ordinal == r"\.":
        for found in _DOTTED.finditer(flat):
            yield (int(found[3]) if found[3] else None, int(found[2]), int(found[1])), found


@lru_cache(maxsize=1024)
def _days_at(flat: str, language: str) -> tuple[tuple[Day, int], ...]:
    return tuple((day, found.start()) for day, found in _stated_days(flat, language))


def days_in(text: str, zone: tzinfo, language: str = "en") -> set[Day]:
    """Every date that the text may state. 3/4 gives two where the language leaves the order open."""
    return {day for day, _ in _days_at(in_zone(text, zone), language) if 1 <= day[1] <= 12 and 1 <= day[2] <= 31}


def mentions_day(text: str, day: date, zone: tzinfo, today: date | None, language: str = "en") -> bool:
    """Given `today`, a weekday within the next six days counts too, unless another date follows it."""
    flat = in_zone(text, zone)
    stated = _days_at(flat, language)
    if any(found in ((day.year, day.month, day.day), (None, day.month, day.day)) for found, _ in stated):
        return True
    if today is None or not timedelta() <= day - today <= timedelta(days=6):
        return False
    dated, ahead, languages = {at for _, at in stated}, (day - today).days, languages_of(language)
    for each in languages:
        speech = each.speech
        # The short English names are other words elsewhere, such as the French "mon".
        weekday = each.weekdays[day.weekday()] if each is languages[0] else f"(?={each.weekdays[day.weekday()]})\\w+day"
        words = "|".join([weekday, *[speech.today, speech.tomorrow][ahead : ahead + 1]])
        pattern = (
            rf"\b(?P<past>(?:{speech.last[0]}) )?(?:{words})\b(?P<gone> (?:{speech.last[1]})\b)?[.,]? ?\(?"
            rf"(?:(?:{speech.the}) )?(?=(?P<day>\d\d?)(?:{speech.ordinal})(?!\d)|)"
        )
        for word in re.finditer(pattern, flat):
            if not (word["past"] or word["gone"] or word.end() in dated) and int(word["day"] or day.day) == day.day:
                return True
    return False


def day_spelt(text: str, language: str = "en") -> set[date]:
    """The dates that a whole cell may spell: two for 03/04/2026 in English, and none for other text."""
    days: set[date] = set()
    if len(text) > 80 or not re.search(r"\d\d", text):
        return days
    flat = in_zone(text, UTC)
    forms = {flat}
    for each in languages_of(language):
        forms.add(re.sub(rf"^(?:(?:{each.short_weekdays})\.?,? )?(?:(?:{each.speech.the}) )?", "", flat))
    for form in forms:
        for (year, month, day), found in _stated_days(form, language):
            if found[0] == form:
                with suppress(ValueError):
                    days.add(date(year or 0, month, day))
    return days
