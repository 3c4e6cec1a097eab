"""An event's fields to and from its VEVENT components."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from stageclaw.apps.base.fields import bare_address, one_line
from stageclaw.apps.calendar import recurrence
from stageclaw.apps.formats import ical

if TYPE_CHECKING:
    from icalendar import Component

_TEXTS = {"title": "SUMMARY", "location": "LOCATION", "notes": "DESCRIPTION"}


def _address(attendee: Any) -> str:
    address = str(attendee)[7:] if str(attendee).lower().startswith("mailto:") else str(attendee)
    name = attendee.params.get("CN", address)
    return address if name == address else f"{name} <{address}>"


def _own(component: "Component", zone: tzinfo) -> dict[str, Any]:
    start = ical.aware(ical.raw_time(component, "DTSTART"), zone)
    end: Any = ical.moment(component, "DTEND", zone)
    if end is None:
        end = start + (ical.raw_time(component, "DURATION") or timedelta())
    if not isinstance(start, datetime):
        end = max(start, date(end.year, end.month, end.day) - timedelta(days=1))
    texts = {field: ical.text(component, name) for field, name in _TEXTS.items()}
    return texts | {
        "start": start,
        "end": max(start, end),
        "attendees": tuple(map(_address, ical.every(component, "ATTENDEE"))),
        "text": "\n".join(texts.values()).strip(),
    }


def _dates(component: "Component", name: str, zone: tzinfo) -> list[datetime | date]:
    return [ical.aware(item.dt, zone) for value in ical.every(component, name) for item in value.dts]


def _cancelled(component: "Component") -> bool:
    return ical.text(component, "STATUS").upper() == "CANCELLED"


def master_of(group: Sequence["Component"]) -> "Component":
    return next((component for component in group if "RECURRENCE-ID" not in component), group[0])


def original_of(moment: datetime | date, start: datetime | date) -> datetime | date:
    """The occurrence that an EXDATE or RECURRENCE-ID means. Programs mix dates and times there."""
    if isinstance(moment, datetime) and not isinstance(start, datetime):
        return moment.date()
    if isinstance(start, datetime) and not isinstance(moment, datetime):
        moment = datetime.combine(moment, start.timetz())
    return recurrence.key(moment)


def parse(group: list["Component"], zone: tzinfo) -> dict[str, Any] | None:
    """The fields, with `overrides` by original start. A cancelled event has none."""
    master = master_of(group)
    if _cancelled(master):
        return None
    fields = _own(master, zone)
    start = fields["start"]
    changed = {
        original_of(ical.aware(ical.raw_time(other, "RECURRENCE-ID"), zone), start): other
        for other in group
        if other is not master and "RECURRENCE-ID" in other
    }
    skipped = {original_of(moment, start) for moment in _dates(master, "EXDATE", zone)}
    skipped |= {original for original, other in changed.items() if _cancelled(other)}
    rules = [rule.to_ical().decode() for rule in ical.every(master, "RRULE")]
    return fields | {
        "timezone": getattr(start.tzinfo, "key", str(start.tzinfo)) if isinstance(start, datetime) else "",
        "repeat": recurrence.plain_rule(rules[0]) if rules else "",
        "except": tuple(sorted(skipped)),
        "extra_dates": tuple(sorted(original_of(moment, start) for moment in _dates(master, "RDATE", zone))),
        "overrides": {original: _own(other, zone) for original, other in changed.items() if original not in skipped},
    }


def as_stored(moment: datetime | date, like: datetime | date) -> datetime | date:
    """A time in the zone of another. Only a named zone can be written, so any other becomes UTC."""
    if isinstance(moment, datetime) and isinstance(like, datetime):
        return moment.astimezone(like.tzinfo if isinstance(like.tzinfo, ZoneInfo) else UTC)
    return moment


def _put_attendees(component: "Component", addresses: Sequence[str]) -> None:
    from icalendar import vCalAddress

    # Those who stay keep their answers and roles.
    known = {bare_address(_address(attendee)): attendee for attendee in ical.every(component, "ATTENDEE")}
    component.pop("ATTENDEE", None)
    for bare, address in {bare_address(address): address for address in addresses}.items():
        name, _, inner = address.rpartition("<")
        attendee = vCalAddress(f"mailto:{inner.rstrip('>')}")
        if name := one_line(name.replace('"', "")):
            attendee.params["CN"] = name
        component.add("ATTENDEE", known.get(bare, attendee))


def apply(component: "Component", changes: Mapping[str, Any]) -> None:
    """Write the given fields. `start` and `end` come together, and with them `repeat` and `except` if they change."""
    for field, name in _TEXTS.items():
        if field in changes:
            ical.put(component, name, changes[field])
    if "attendees" in changes:
        _put_attendees(component, changes["attendees"])
    if start := changes.get("start"):
        component.pop("DURATION", None)
        ical.put(component, "DTSTART", as_stored(start, start))
        end = changes["end"]
        ical.put(component, "DTEND", as_stored(end, start) if isinstance(end, datetime) else end + timedelta(days=1))
    if start and "repeat" in changes:
        from icalendar import vRecur

        rule = changes["repeat"]
        ical.put(component, "RRULE", rule and vRecur.from_ical(recurrence.rule_for_file(rule, start)))
    if start and "except" in changes:
        component.pop("EXDATE", None)
        for moment in changes["except"]:
            component.add("EXDATE", as_stored(moment, start))
