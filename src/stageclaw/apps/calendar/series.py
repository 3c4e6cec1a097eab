"""What follows when a whole series is changed: its rule, its last date, and its left-out and changed dates."""

import calendar
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any

from stageclaw.apps.base.clock import instant
from stageclaw.apps.calendar.recurrence import Fields, When, joined, key, last_start, parts_of, starts

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_PERIOD_DAYS = {"DAILY": 1, "WEEKLY": 7, "MONTHLY": 28, "YEARLY": 365}
_COMPARED = 1000  # dates of a series
_SHARED = ("title", "location", "notes", "attendees", "free")


def _endless(rule: str) -> str:
    return joined({name: value for name, value in parts_of(rule).items() if name not in ("COUNT", "UNTIL")})


def _day(moment: When, like: When) -> date:
    """The day of a time in the zone of a series' start."""
    if not isinstance(moment, datetime):
        return moment
    return moment.astimezone(like.tzinfo if isinstance(like, datetime) else UTC).date()


def _on(day: date, like: When) -> When:
    return datetime.combine(day, like.timetz()) if isinstance(like, datetime) else day


def _fits(rule: str, start: When) -> bool:
    """Whether a rule itself gives the day on which its series starts."""
    parts, day = parts_of(_endless(rule)), _day(start, start)
    if not parts.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}:
        return str(day.month) in parts.get("BYMONTH", str(day.month)).split(",")
    # Begun long before, so that the day is not merely the series' first.
    dates = starts(joined(parts | {"INTERVAL": "1"}), day - timedelta(days=400))
    return day in takewhile(lambda other: other <= day, dates)


def _reworded(parts: dict[str, str], start: When) -> dict[str, str]:
    """A rule's single weekday, day of the month and month, made those of `start`."""
    day = _day(start, start)
    left = calendar.monthrange(day.year, day.month)[1] - day.day

    def nth(old: str) -> str:
        return "-1" if old == "-1" and left < 7 else str((day.day + 6) // 7) if day.day < 29 else "-1"

    new = {"BYMONTHDAY": str(day.day), "BYMONTH": str(day.month), "BYSETPOS": nth(parts.get("BYSETPOS", ""))}
    if "," in parts.get("BYDAY", ""):
        return parts
    new["BYDAY"] = (nth(number) if (number := parts.get("BYDAY", "")[:-2]) else "") + _WEEKDAYS[day.weekday()]
    return {name: value if "," in value else new.get(name, value) for name, value in parts.items()}


def _with_end(old: Fields, start: When, rule: str) -> str | None:
    """A series that moves by less than its period keeps each of its dates. Moved further, it keeps its last day."""
    parts, first = parts_of(rule), old["start"]
    if "UNTIL" not in parts or (until := last_start(old["repeat"], first)) is None:
        return rule
    period = _PERIOD_DAYS[parts["FREQ"]] * int(parts.get("INTERVAL", 1))
    dates = list(starts(old["repeat"], first))
    if abs((_day(start, start) - _day(first, first)).days) < period and "," not in parts.get("BYDAY", ""):
        wanted = list(islice(starts(_endless(rule), start), len(dates)))
    else:
        # An UNTIL that stops short of that day's own start does not reach it.
        last = until.date() - timedelta(days=instant(_on(until.date(), first), UTC) > until)
        wanted = list(takewhile(lambda moment: _day(moment, start) <= last, starts(_endless(rule), start)))
    if not wanted:
        return None  # it would start after its end
    if list(starts(rule, start)) == wanted and instant(start, UTC) <= (last_start(rule, start) or until):
        return rule
    return joined(parts | {"UNTIL": f"{_day(wanted[-1], start):%Y%m%d}"})


def carried_rule(old: Fields, start: When) -> str | None:
    """The rule of a series whose start alone is moved. None where the rule does not say what is meant."""
    rule, first = old["repeat"], old["start"]
    if not rule or (start == first and getattr(start, "tzinfo", None) == getattr(first, "tzinfo", None)):
        return str(rule)
    parts = parts_of(rule)
    if _day(start, start) != _day(first, first) and not _fits(rule, start):
        parts = _reworded(parts, start)
        if not _fits(joined(parts), start):
            return None
    for name, unit in (("BYHOUR", "hour"), ("BYMINUTE", "minute"), ("BYSECOND", "second")):
        if name in parts and getattr(start, unit, None) != getattr(first, unit, None):
            if "," in parts[name]:
                return None
            del parts[name]
    return _with_end(old, start, joined(parts))


def same_dates(rule: str, other: str, start: When) -> bool:
    """Whether two rules give the same dates, as far as anyone would look."""
    return list(islice(starts(rule, start), _COMPARED)) == list(islice(starts(other, start), _COMPARED))


def _rhythm(rule: str) -> tuple[str, str, int]:
    parts = parts_of(rule)
    return parts.get("FREQ", ""), parts.get("INTERVAL", "1"), rule.count(",")


@lru_cache(maxsize=64)
def _day_for_day(old_rule: str, old_start: date, new_rule: str, new_start: date) -> dict[When, When]:
    return dict(islice(zip(starts(old_rule, old_start), starts(new_rule, new_start), strict=False), _COMPARED))


def counterpart(moment: When, old: Fields, new: Fields) -> When:
    """Where one date of the series `old` falls once that has become `new`: the third stays the third."""
    if key(moment) in old.get("extra_dates", ()):
        return moment
    day, shift = _day(moment, old["start"]), _day(new["start"], new["start"]) - _day(old["start"], old["start"])
    if shift and old["repeat"] and _rhythm(old["repeat"]) == _rhythm(new["repeat"]):
        if "," in old["repeat"] and parts_of(_endless(old["repeat"])) == parts_of(_endless(new["repeat"])):
            return _on(day, new["start"])  # the same days of the week, begun on another of them
        rules = [(_endless(event["repeat"]), _day(event["start"], event["start"])) for event in (old, new)]
        if now := _day_for_day(*rules[0], *rules[1]).get(day):
            return _on(now, new["start"])
    ordinal = min(max(day.toordinal() + shift.days, date(1600, 1, 2).toordinal()), date(9000, 1, 1).toordinal())
    return _on(date.fromordinal(ordinal), new["start"])


def has_date(event: Fields, original: When) -> bool:
    """Whether a series' rule or its extra dates give this start, left out or not."""
    ruled = starts(event["repeat"], event["start"]) if event["repeat"] else [event["start"]]
    earlier = takewhile(lambda moment: instant(moment, UTC) <= instant(original, UTC), ruled)
    return key(original) in event.get("extra_dates", ()) or key(original) in map(key, earlier)


def followed(own: Fields, original: When, old: Fields, new: Fields) -> dict[str, Any]:
    """What changes in a changed date along with its series: each field that it had not changed itself."""
    changes = {name: new[name] for name in _SHARED if own[name] == old[name] != new[name]}
    length = own["end"] - own["start"]
    alike = isinstance(own["start"], datetime) == isinstance(new["start"], datetime)
    if key(own["start"]) == key(original):
        start = counterpart(original, old, new)
        if isinstance(start, datetime) and isinstance(new["start"], datetime):
            start = start.astimezone(new["start"].tzinfo)
        kept = alike and length != old["end"] - old["start"]
        changes |= {"start": start, "end": start + (length if kept else new["end"] - new["start"])}
    elif alike and length == old["end"] - old["start"]:
        changes |= {"start": own["start"], "end": own["start"] + (new["end"] - new["start"])}
    return changes
