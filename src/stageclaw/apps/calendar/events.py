"""An event's fields to and from its VEVENT components."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from stageclaw.apps.base.fields import bare_address, one_line
from stageclaw.apps.calendar import recurrence
from stageclaw.apps.formats import ical

if TYPE_CHECKING:
    from icalendar import Component

_TEXTS = {"title": "SUMMARY", "location": "LOCATION", "notes": "DESCRIPTION"}
ANSWERS = ("accepted", "declined", "tentative")


def _address(attendee: Any) -> str:
    address = str(attendee)[7:] if str(attendee).lower().startswith("mailto:") else str(attendee)
    name = attendee.params.get("CN", address)
    return address if name == address else f"{name} <{address}>"


def _answer(attendee: Any) -> str:
    return answer if (answer := str(attendee.params.get("PARTSTAT", "")).lower()) in ANSWERS else "unanswered"


def _people(component: "Component", user: str) -> dict[str, Any]:
    """Who invited and who answered what. `organiser` is empty for the user's own event."""
    answers = {_address(attendee): _answer(attendee) for attendee in ical.every(component, "ATTENDEE")}
    organiser = next(
        (one for one in map(_address, ical.every(component, "ORGANIZER")) if bare_address(one) != user), ""
    )
    own = next((answer for address, answer in answers.items() if bare_address(address) == user), "unanswered")
    guests = {address: answer for address, answer in answers.items() if bare_address(address) != user}
    return {name: tuple(address for address in guests if guests[address] == name) for name in ANSWERS} | {
        "attendees": tuple(answers),
        "organiser": organiser,
        "response": own if organiser or own == "declined" else "",
    }


def _own(component: "Component", zone: tzinfo, user: str) -> dict[str, Any]:
    start = ical.aware(ical.raw_time(component, "DTSTART"), zone)
    end: Any = ical.moment(component, "DTEND", zone)
    if end is None:
        end = start + (ical.raw_time(component, "DURATION") or timedelta())
    if not isinstance(start, datetime):
        end = max(start, date(end.year, end.month, end.day) - timedelta(days=1))
    texts = {field: ical.text(component, name) for field, name in _TEXTS.items()}
    return (
        texts
        | _people(component, user)
        | {
            "start": start,
            "end": max(start, end),
            "free": ical.text(component, "TRANSP").upper() == "TRANSPARENT",
            "text": "\n".join(texts.values()).strip(),
        }
    )


def _dates(component: "Component", name: str, zone: tzinfo) -> list[datetime | date]:
    return [ical.aware(item.dt, zone) for value in ical.every(component, name) for item in value.dts]


def _zone_name(start: datetime | date) -> str:
    """Empty for a whole day, and for a zone that only its file's table describes."""
    zone = getattr(start, "tzinfo", None)
    return "UTC" if zone is UTC else getattr(zone, "key", "")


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


@cache
def parser_for(user: str) -> ical.Parser:
    """The same function for each user, so that what it has parsed is found again."""
    return partial(_parse, bare_address(user))


def _parse(user: str, group: list["Component"], zone: tzinfo) -> dict[str, Any] | None:
    """The fields, with `overrides` by original start. A cancelled event has none."""
    master = master_of(group)
    if _cancelled(master):
        return None
    fields = _own(master, zone, user)
    start = fields["start"]
    changed = {
        original_of(ical.aware(ical.raw_time(other, "RECURRENCE-ID"), zone), start): other
        for other in group
        if other is not master and "RECURRENCE-ID" in other
    }
    skipped = {original_of(moment, start) for moment in _dates(master, "EXDATE", zone)}
    skipped |= {original for original, other in changed.items() if _cancelled(other)}
    rules = [rule.to_ical().decode() for rule in ical.every(master, "RRULE")]
    if (rules or "RDATE" in master) and fields["end"] - start > recurrence.LONGEST_DATE:
        raise ValueError(fields["end"])
    return fields | {
        "timezone": _zone_name(start),
        "repeat": recurrence.plain_rule(rules[0]) if rules else "",
        "except": tuple(sorted(skipped)),
        "extra_dates": tuple(sorted(original_of(moment, start) for moment in _dates(master, "RDATE", zone))),
        "overrides": {
            original: _own(other, zone, user) for original, other in changed.items() if original not in skipped
        },
    }


def as_stored(moment: datetime | date, like: datetime | date) -> datetime | date:
    """A time in the zone of another. A bare offset cannot be written, so it becomes UTC."""
    if isinstance(moment, datetime) and isinstance(like, datetime):
        return moment.astimezone(UTC if isinstance(like.tzinfo, timezone) else like.tzinfo)
    return moment


def _person(address: str) -> Any:
    from icalendar import vCalAddress

    name, _, inner = address.rpartition("<")
    person = vCalAddress(f"mailto:{inner.rstrip('>')}")
    if name := one_line(name.replace('"', "")):
        person.params["CN"] = name
    return person


def _attendees(component: "Component") -> dict[str, Any]:
    return {bare_address(_address(attendee)): attendee for attendee in ical.every(component, "ATTENDEE")}


def _put_attendees(component: "Component", addresses: Sequence[str]) -> None:
    # Those who stay keep their answers and roles.
    known = _attendees(component)
    component.pop("ATTENDEE", None)
    for bare, address in {bare_address(address): address for address in addresses}.items():
        component.add("ATTENDEE", known.get(bare, _person(address)))


def forget_answers(component: "Component", user: str) -> None:
    """At a new time, everyone but the user is asked again."""
    for bare, attendee in _attendees(component).items():
        if bare != bare_address(user):
            attendee.params.pop("PARTSTAT", None)


def apply(component: "Component", changes: Mapping[str, Any]) -> None:
    """Write the given fields. `start` and `end` come together, and with them `repeat` and `except` if they change."""
    for field, name in _TEXTS.items():
        if field in changes:
            ical.put(component, name, changes[field])
    if "attendees" in changes:
        _put_attendees(component, changes["attendees"])
    if changes.get("organiser"):
        component["ORGANIZER"] = _person(changes["organiser"])
    for address, answer in changes.get("answers", {}).items():
        if attendee := _attendees(component).get(bare_address(address)):
            attendee.params["PARTSTAT"] = answer.upper() if answer in ANSWERS else "NEEDS-ACTION"
    if "free" in changes:
        ical.put(component, "TRANSP", "TRANSPARENT" if changes["free"] else "")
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
