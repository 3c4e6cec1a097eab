"""Times of day, written and spoken."""

import re
from datetime import time, tzinfo
from functools import cache, lru_cache

from stageclaw.matching.spellings.languages import Language, any_of, languages_of
from stageclaw.matching.spellings.text import in_zone

_HALF = r"([ap])\.?m\b"
_WRITTEN = re.compile(
    rf"(?:(?<=\dt)|(?<![\w:])(?<!\d[.,]))(\d\d?)(?:([:.h])(\d\d)(?::\d\d)?|(h)\b)?(?![\d]|[.,]\d)"
    rf"(?: ?{_HALF}|(?= ?(?:-|–|—|to|until|and) ?(\d\d?)(?:[:.]\d\d)? ?{_HALF}))?"
)
# 1500 hours may be a duration, unless a word or a leading zero says otherwise.
_MILITARY = re.compile(r"(?<![\w.,:-])(?:(?<=at )|(?=0)|(?=\d{4} ?hrs))([01]\d|2[0-3])([0-5]\d) ?(?:hrs|hours|h)\b")
_CELL = re.compile(r"\d\d?(:\d\d){1,2}( ?[ap]\.?m\.?)?|\d\d? ?[ap]m|\d\d?([:.]\d\d)? uhr|\d\d? ?h ?\d\d|\d{4} ?hrs")
_CLAUSE_END = re.compile(r"[.,;!?)](?!\d)|$| (?:on|today|tomorrow|am|le|el)\b")


def _written_hours(found: re.Match[str]) -> set[int]:
    hour, half = int(found[1]), found[5]
    if not half and found[7]:
        # In "11–1 pm" the first hour is in the other half of the day.
        half = found[7] if hour % 12 <= int(found[6]) % 12 else {"a": "p", "p": "a"}[found[7]]
    if half and hour <= 12:
        return {hour % 12 + 12 * (half == "p")}
    if not (found[2] or found[4]):
        return set()
    return {hour, hour + 12} if len(found[1]) == 1 and 1 <= hour <= 7 and found[2] == ":" else {hour}


@cache
def _spoken(language: Language) -> re.Pattern[str]:
    """An hour with the words around it. `_spoken_times` decides whether they make it a time."""
    speech = language.speech
    before, after = (
        "|".join(words for words, _ in phrases) or "(?!)" for phrases in (speech.before_hour, speech.after_hour)
    )
    return re.compile(
        rf"(?<![\w:])(?<!\d[.,])(?:(?P<at>{speech.at}) )?(?:(?P<before>{before}) )?"
        rf"(?:(?P<noon>{speech.noon})|(?P<midnight>{speech.midnight})|(?P<word>{any_of(language.counts)})"
        rf"|(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?(?![:.,]?\d))"
        rf"(?:(?: ?(?P<oclock>{speech.oclock})| ?(?P<hours>{speech.hours}))(?: ?(?P<more>[0-5]\d)(?![:.,]?\d))?)?"
        rf"(?: (?P<after>{after}))?(?: ?(?:(?P<am>{speech.am})|(?P<pm>{speech.pm})))?(?!\w)"
        rf"(?=(?P<span> ?(?:-|–|{speech.to}) ?\d\d?(?:[:.]\d\d)? (?:{speech.oclock}))|)"
    )


def _shift(said: str | None, phrases: tuple[tuple[str, int], ...]) -> int:
    return next((minutes for words, minutes in phrases if said and re.fullmatch(words, said)), 0)


def _is_time(found: re.Match[str], language: Language) -> bool:
    if found["noon"] or found["midnight"] or found["oclock"] or found["span"] or found["before"]:
        return True
    if found["am"] or found["pm"]:
        # A plain "2:30 pm" is left to the written form, which knows spans such as "2–3 pm".
        return bool(found["word"]) or not re.fullmatch(r"[ap]\.?m\.?", found["am"] or found["pm"])
    if found["hours"]:
        return bool(found["at"] or found["more"]) or (found["hours"] == "h" and int(found["hour"] or 0) > 12)
    ends = _CLAUSE_END.match(found.string, found.end())
    return bool(found["at"] and not found["minute"] and found["word"] not in language.speech.articles[:1]) and bool(
        found["after"] or ends
    )


def _spoken_times(found: re.Match[str], language: Language) -> set[time]:
    if found["noon"] or found["midnight"]:
        hours = {12 if found["noon"] else 0}
    else:
        hour = language.counts[found["word"]] if found["word"] else int(found["hour"])
        # People say "half past eight" of either half of the day, and write "8 Uhr" for the morning.
        either = hour <= 7 or bool(found["word"] or found["before"] or found["after"]) or language.month_first
        if hour <= 12 and (found["am"] or found["pm"]):
            hours = {hour % 12 + 12 * bool(found["pm"])}
        else:
            hours = {hour, hour + 12} if 1 <= hour < 12 and either and (found["hour"] or " ")[0] != "0" else {hour}
    minute = int(found["minute"] or found["more"] or 0)
    shift = _shift(found["before"], language.speech.before_hour) + _shift(found["after"], language.speech.after_hour)
    return {time(*divmod((hour * 60 + minute + shift) % 1440, 60)) for hour in hours if hour < 24 and minute < 60}


@lru_cache(maxsize=1024)
def _times(flat: str, language: str) -> frozenset[time]:
    times = {time(int(found[1]), int(found[2])) for found in _MILITARY.finditer(flat)}
    for each in languages_of(language):
        rest, end = [], 0
        for found in _spoken(each).finditer(flat):
            if _is_time(found, each):
                times |= _spoken_times(found, each)
                # Taken out, so that "half past 2 pm" is not 2 pm as well.
                rest.append(flat[end : found.start()])
                end = found.end()
        flat = "|".join([*rest, flat[end:]])
    for found in _WRITTEN.finditer(flat):
        minute = int(found[3] or 0)
        times |= {time(hour, minute) for hour in _written_hours(found) if hour < 24 and minute < 60}
    return frozenset(times)


def times_in(text: str, zone: tzinfo, language: str = "en") -> set[time]:
    """Every time of day. `2:30` with no am or pm may be either."""
    return set(_times(in_zone(text, zone), language))


def time_spelt(text: str, zone: tzinfo, language: str = "en") -> time | None:
    """The time of day that a whole cell spells."""
    return min(times_in(text, zone, language), default=None) if _CELL.fullmatch(text.lower()) else None
