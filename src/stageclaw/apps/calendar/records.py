"""Events as a task states them, and as checks read them."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta, tzinfo
from typing import TYPE_CHECKING, Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from stageclaw.apps.base.app import Entry, Record, ToolContext
from stageclaw.apps.base.clock import exists, instant
from stageclaw.apps.base.fields import (
    Address,
    Addresses,
    FieldType,
    Flag,
    Moment,
    Moments,
    Place,
    Text,
    Zone,
    bare_address,
)
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.calendar import events, recurrence, series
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


class SharedEvent(Event):
    """An event or a series. Guests are told when the agent makes, changes or deletes one that is the user's own."""

    organiser: Address | None = Field(None, description="Who invited the user. Leave it out for the user's own event.")
    response: Annotated[Literal["accepted", "declined", "tentative", "unanswered"], FieldType.TEXT] = Field(
        "unanswered", description="The user's answer to `organiser`: accepted, declined or tentative."
    )
    accepted: Addresses = Field(default_factory=list, description="The attendees who have accepted.")
    declined: Addresses = Field(default_factory=list, description="The attendees who have declined.")
    tentative: Addresses = Field(default_factory=list, description="The attendees who have said maybe.")
    free: Flag = Field(False, description="It does not take up the time, like a birthday or a deadline.")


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
    repeat = changes.get("repeat", old.get("repeat", ""))
    if old and repeat == old["repeat"] and (repeat := series.carried_rule(old, start)) is None:
        raise ToolError(f"The new start does not fit the rule {old['repeat']}. Give a `repeat` that it fits, too.")
    skipped = [series.counterpart(moment, old, {"start": start, "repeat": repeat}) for moment in old.get("except", ())]
    if "except" in changes:
        skipped = [events.original_of(_placed(moment, reading, keeping), start) for moment in changes["except"]]
    repeats = repeat or old.get("extra_dates")
    if changes.get("except") and not repeats:
        raise ToolError("`except` leaves dates out of a series. Give `repeat` too.")
    if repeats and end - start > recurrence.LONGEST_DATE:
        raise ToolError("`end` is the end of a series' first date. To end the series, put UNTIL into `repeat`.")
    return {"start": start, "end": end, "repeat": repeat, "except": skipped if repeats else []}


def with_people(ctx: ToolContext, old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """The changes with each answer under `answers`, by address. Whoever is invited by another is an attendee."""
    answers = {address: name for name in events.ANSWERS for address in changes.get(name, ())}
    new, result = {**old, **changes}, dict(changes)
    if new.get("organiser") and "response" in changes:
        answers[ctx.user.address] = changes["response"]
        if not any(map(ctx.user.has, new["attendees"])):
            result["attendees"] = [*new["attendees"], ctx.user.address]
    elif ctx.format > 1 and changes.get("attendees") and not new.get("organiser"):
        result["organiser"] = ctx.user.address
    return result | {"answers": answers}


def write_event(ctx: ToolContext, event: Event, token: str) -> None:
    fields: dict[str, Any] = dict(event) | {"except": event.skipped}
    invited = set(map(bare_address, event.attendees))
    if strangers := [
        one for name in events.ANSWERS for one in fields.get(name, ()) if bare_address(one) not in invited
    ]:
        raise ToolError(f"{strangers[0]} has answered but is not invited. Add them to `attendees`.")
    if fields.get("response", "unanswered") != "unanswered" and not fields["organiser"]:
        raise ToolError("`response` is the user's answer to someone else's event. Give its `organiser` too.")
    component = ical.new("VEVENT", token, ctx.clock.now)
    events.apply(component, with_people(ctx, {}, fields) | timing_after(ctx, {}, fields))
    ical.save(ctx, f"{ical.folder_for(ctx, 'Calendars', event.calendar)}/{token}.ics", [component])


def read_events(ctx: ToolContext) -> Iterator[Record]:
    return ical.records(ctx, "Calendars", "event", "calendar", "VEVENT", events.parser_for(ctx.user.email))
