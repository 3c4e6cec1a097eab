"""The dates of a repeating event. A series keeps its wall-clock time in its own zone."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import islice, takewhile
from typing import Annotated, Any

from dateutil.rrule import rrulestr
from pydantic import AfterValidator

from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import FieldType

Fields = Mapping[str, Any]
When = datetime | date
LONGEST_DATE = timedelta(days=3700)  # how long one date of a series may last
MOST_DATES = 100_000  # of one series
_UNTIL = re.compile(r";?UNTIL=(\d{8})(T\d{6})?(Z?)")
_WEEKDAY = "(MO|TU|WE|TH|FR|SA|SU)"
_DAY_OF_YEAR = r"[+-]?0*([1-9]\d?|[12]\d\d|3[0-5]\d|36[0-6])"
_WEEK_OF_YEAR = r"[+-]?0*([1-9]|[1-4]\d|5[0-3])"
# The values that RFC 5545 allows. dateutil takes others too, and fails on them only when it lists dates.
_SINGLE = {
    "FREQ": "(DAI|WEEK|MONTH|YEAR)LY",
    "INTERVAL": r"0*[1-9]\d{0,3}",
    "COUNT": r"\d{1,9}",
    "UNTIL": r"(1[6-9]|[2-9]\d)\d{6}(T\d{6})?Z?",
    "WKST": _WEEKDAY,
}
_LISTED = {
    "BYDAY": f"({_WEEK_OF_YEAR})?{_WEEKDAY}",
    "BYMONTHDAY": r"[+-]?0*([1-9]|[12]\d|3[01])",
    "BYYEARDAY": _DAY_OF_YEAR,
    "BYSETPOS": _DAY_OF_YEAR,
    "BYWEEKNO": _WEEK_OF_YEAR,
    "BYMONTH": "0*([1-9]|1[0-2])",
    "BYHOUR": r"[01]?\d|2[0-3]",
    "BYMINUTE": r"[0-5]?\d",
    "BYSECOND": r"[0-5]?\d",
}
_MOST_POSITIONS = 12


def parts_of(rule: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in rule.split(";") if part)


def _wrong_part(parts: Mapping[str, str]) -> str | None:
    for name, value in parts.items():
        pattern, items = (_SINGLE[name], [value]) if name in _SINGLE else (_LISTED.get(name), value.split(","))
        if not pattern or not all(re.fullmatch(pattern, item, re.ASCII) for item in items):
            return name
    in_month = parts.get("FREQ") == "MONTHLY" or "BYMONTH" in parts
    if in_month and any(int(nth) > 5 for nth in re.findall(r"\d+", parts.get("BYDAY", ""))):
        return "BYDAY"
    if parts.get("BYSETPOS", "").count(",") >= _MOST_POSITIONS:
        return "BYSETPOS"
    try:
        _last(f"UNTIL={parts.get('UNTIL')}", UTC)
    except ValueError:
        return "UNTIL"
    return None if "FREQ" in parts else "FREQ"


def plain_rule(text: str) -> str:
    """An RRULE's value in upper case, checked. Raises ValueError."""
    rule = re.sub(r"\s", "", text).upper().removeprefix("RRULE:")
    rule = re.sub(r"UNTIL=[^;]*", lambda until: re.sub("[-:]", "", until[0]), rule)
    if not rule.strip(";") or rule == "NONE":
        return ""
    parts = parts_of(rule)
    # A time to the minute, as the tools' other arguments take it.
    parts |= {"UNTIL": re.sub(r"(T\d{4})(Z?)$", r"\g<1>00\2", parts["UNTIL"])} if "UNTIL" in parts else {}
    if wrong := _wrong_part(parts):
        raise ValueError(
            f"{text[:200]!r} is no daily to yearly rule: check its {wrong[:40]}. "
            "Write one like FREQ=WEEKLY;BYDAY=TU;COUNT=6 or FREQ=MONTHLY;BYMONTHDAY=15;UNTIL=20010630"
        )
    return joined(parts)


def joined(parts: Mapping[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


Repeat = Annotated[str, AfterValidator(plain_rule), FieldType.RULE]


def _wall(moment: When, zone: tzinfo) -> datetime:
    return instant(moment, zone).astimezone(zone).replace(tzinfo=None)


def _last(rule: str, zone: tzinfo) -> datetime:
    if not (until := _UNTIL.search(rule)):
        return datetime.max
    moment = datetime.fromisoformat(until[1] + (until[2] or "T235959"))
    return _wall(moment.replace(tzinfo=UTC), zone) if until[3] and moment.year < 9999 else moment


def last_start(rule: str, start: When) -> datetime | None:
    """A rule's UNTIL in the zone of its series."""
    zone = (start.tzinfo if isinstance(start, datetime) else None) or UTC
    return None if (last := _last(rule, zone)).year == 9999 else last.replace(tzinfo=zone)


def rule_for_file(rule: str, start: When) -> str:
    """The rule with its UNTIL as the standard wants it: a date for all-day events, and else a time in UTC."""
    if (last := last_start(rule, start)) is None:
        return _UNTIL.sub("", rule).strip(";")
    until = f"{last.astimezone(UTC):%Y%m%dT%H%M%SZ}"
    return f"{_UNTIL.sub('', rule).strip(';')};UNTIL={until if isinstance(start, datetime) else until[:8]}"


def _to_the_end(series: Iterable[datetime]) -> Iterator[datetime]:
    with suppress(ValueError):  # dateutil's last week runs into the year 10000
        yield from series


def starts(rule: str, start: When) -> Iterator[When]:
    """Every start that a rule gives, the first one included whatever the rule says."""
    zone = (start.tzinfo if isinstance(start, datetime) else None) or UTC
    first, last = _wall(start, zone), _last(rule, zone)
    # dateutil searches up to the year 9999 for a date that never comes. The calendar repeats every 400 years.
    shift = (9900 - max(first.year, 2000)) // 400 * 400
    series = rrulestr(_UNTIL.sub("", rule).strip(";"), dtstart=first.replace(year=first.year + shift))
    yield start
    for shifted in islice(_to_the_end(series), MOST_DATES):
        if (moment := shifted.replace(year=shifted.year - shift)) > last:
            return
        if moment != first:
            yield moment.replace(tzinfo=zone) if isinstance(start, datetime) else moment.date()


def key(moment: When) -> When:
    """A start in the one form by which occurrences are told apart."""
    return moment.astimezone(UTC) if isinstance(moment, datetime) else moment


def is_series(event: Fields) -> bool:
    return bool(event["repeat"] or event["extra_dates"])


def _planned(event: Fields, before: datetime) -> list[When]:
    ruled = starts(event["repeat"], event["start"]) if event["repeat"] else iter([event["start"]])
    bound = before + timedelta(days=1)
    return [*takewhile(lambda start: instant(start, UTC) < bound, ruled), *event["extra_dates"]]


def occurrence(event: Fields, original: When) -> dict[str, Any]:
    """One date of a series as an event of its own."""
    changed = event["overrides"].get(key(original))
    if changed is None:
        zone = event["start"].tzinfo if isinstance(event["start"], datetime) else None
        start = original.astimezone(zone) if isinstance(original, datetime) else original
        changed = {"start": start, "end": start + (event["end"] - event["start"])}
    return {**event, **changed, "repeat": "", "except": (), "overrides": {}, "extra_dates": ()}


def span(event: Fields, zone: tzinfo) -> tuple[datetime, datetime]:
    """When an event begins and when it is over. An all-day event's `end` is its last day."""
    end = event["end"] if isinstance(event["end"], datetime) else event["end"] + timedelta(days=1)
    return instant(event["start"], zone), instant(end, zone)


def occurrences(event: Fields, start: datetime, end: datetime, zone: tzinfo) -> list[tuple[When, dict[str, Any]]]:
    """The dates that overlap a span, each with its original start."""
    skipped = set(map(key, event["except"]))
    reach = event["end"] - event["start"] + timedelta(days=2)
    near = (key(moment) for moment in _planned(event, end) if start - instant(moment, zone) < reach)
    found = []
    for original in dict.fromkeys([*near, *event["overrides"]]):
        fields = occurrence(event, original)
        begins, ends = span(fields, zone)
        if original not in skipped and begins < end and (ends > start or begins >= start):
            found.append((original, fields))
    return found


def original_start(event: Fields, named: When, zone: tzinfo) -> When | None:
    """The occurrence that a time names: by its original start, where it has moved to, or its day alone."""
    wanted = instant(named, zone)
    skipped = set(map(key, event["except"]))
    planned = map(key, _planned(event, wanted + timedelta(days=1)))
    moved = [(original, fields["start"]) for original, fields in event["overrides"].items()]
    for original, start in [*((moment, moment) for moment in (*planned, *event["overrides"])), *moved]:
        same_day = _wall(start, zone).date() == _wall(named, zone).date()
        by_day = not isinstance(start, datetime) or not isinstance(named, datetime)
        if original not in skipped and same_day and (by_day or instant(start, zone) == wanted):
            return original
    return None
