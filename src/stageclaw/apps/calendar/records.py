"""Events as a task states them, and as checks read them."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta, tzinfo
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from pydantic import Field

from stageclaw.apps.base.app import Entry, Record, ToolContext
from stageclaw.apps.base.clock import exists, instant
from stageclaw.apps.base.fields import Addresses, Moment, Moments, Place, Text, Zone
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.calendar import events, recurrence
from stageclaw.apps.calendar.recurrence import Repeat, When
from stageclaw.apps.formats import ical

if TYPE_CHECKING:
    pass

DEFAULT_CALENDAR = "Personal"


class Event(Entry):
    """An event or a series."""

    calendar: Place = DEFAULT_CALENDAR
    title: Text
    start: Moment = Field(description="A bare date means all day.")
    end: Moment | None = Field(None, description="An hour later unless given. For all day, the last day.")
    timezone: Zone | None = Field(None, description="Of its times without an offset, and the one it repeats in.")
    repeat: Repeat = Field("", description="An RRULE, such as FREQ=WEEKLY;BYDAY=TU.")
    skipped: Moments = Field(default_factory=list, alias="except", description="Dates left out of the series.")
    location: Text = ""
    attendees: Addresses = Field(default_factory=list)
    notes: Text = ""


def _placed(moment: When, reading: tzinfo, keeping: tzinfo) -> When:
    if not isinstance(moment, datetime):
        return moment
    if not exists(moment, reading):
        raise ToolError(
            f"{moment:%Y-%m-%dT%H:%M} does not exist in {reading}: the clocks skip it. Choose another time."
        )
    return instant(moment, reading).astimezone(keeping)


def timing_after(ctx: ToolContext, old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Start, end, rule and left-out dates once the changes are made to an event, or to nothing."""
    named = ZoneInfo(changes["timezone"]) if changes.get("timezone") else None
    reading = named or ctx.clock.zone
    keeping = named or getattr(old.get("start"), "tzinfo", None) or ctx.clock.zone
    start: Any = _placed(changes.get("start") or old["start"], reading, keeping)
    timed = isinstance(start, datetime)
    if changes.get("end"):
        end = _placed(changes["end"], reading, keeping)
    elif old and isinstance(old["start"], datetime) == timed:
        end = start + (old["end"] - old["start"])
    else:
        end = start + timedelta(hours=timed)
    if isinstance(end, datetime) != timed:
        raise ToolError("`start` and `end` must both be times, or both be dates for an all-day event.")
    if end < start:
        raise ToolError("The event would end before it starts. Give a later `end`.")
    skipped = [recurrence.moved_with(moment, old["start"], start) for moment in old.get("except", ())]
    if "except" in changes:
        skipped = [events.original_of(_placed(moment, reading, keeping), start) for moment in changes["except"]]
    repeat = changes.get("repeat", old.get("repeat", ""))
    if changes.get("except") and not repeat:
        raise ToolError("`except` leaves dates out of a series. Give `repeat` too.")
    return {"start": start, "end": end, "repeat": repeat, "except": skipped if repeat else []}


def write_event(ctx: ToolContext, event: Event, token: str) -> None:
    fields = dict(event) | {"except": event.skipped}
    component = ical.new("VEVENT", token, ctx.clock.now)
    events.apply(component, fields | timing_after(ctx, {}, fields))
    ical.save(ctx, f"{ical.folder_for(ctx, 'Calendars', event.calendar)}/{token}.ics", [component])


def read_events(ctx: ToolContext) -> Iterator[Record]:
    return ical.records(ctx, "Calendars", "event", "calendar", "VEVENT", events.parse)
