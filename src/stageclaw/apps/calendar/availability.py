"""When other people are busy. Their calendars are on a server, so they are stored in the outside folder."""

import json
import posixpath
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import Field

from stageclaw.apps.base.app import Entry, Record, ToolContext
from stageclaw.apps.base.fields import Address, Model, Moment, Moments, Text, Zone, bare_address, parse_moment
from stageclaw.apps.calendar import recurrence
from stageclaw.apps.calendar.records import timing_after
from stageclaw.apps.calendar.recurrence import Fields, Repeat


class BusyTime(Model):
    """A time that is taken. Nobody sees by what."""

    start: Moment = Field(description="A bare date means all day.")
    end: Moment | None = Field(None, description="An hour later unless given. For all day, the last day.")
    repeat: Repeat = Field("", description="An RRULE, such as FREQ=WEEKLY;BYDAY=TU.")
    skipped: Moments = Field(default_factory=list, alias="except", description="Dates left out of the series.")


class Availability(Entry):
    """Another person's free and busy times. Entries for one person add up; a person with none shares nothing."""

    person: Address
    timezone: Zone | None = Field(None, description="Theirs, and that of the times in `busy`. The user's unless given.")
    hours: Text = Field("", description="Their working hours in words, such as `Mon-Thu 9:00-15:00`. Only shown.")
    busy: list[BusyTime] = Field(default_factory=list)


def write_availability(ctx: ToolContext, entry: Availability, token: str) -> None:
    zone = entry.timezone or ctx.user.timezone
    busy = [timing_after(ctx, {}, dict(time) | {"except": time.skipped, "timezone": zone}) for time in entry.busy]
    saved = {"format": 1, "person": entry.person, "timezone": entry.timezone or "", "hours": entry.hours}
    text = json.dumps(saved | {"zone": zone, "busy": busy}, indent=1, default=lambda moment: moment.isoformat())
    ctx.outside.write(f"availability/{token}.json", text.encode())


def _parse(data: bytes) -> dict[str, Any]:
    saved: dict[str, Any] = json.loads(data)

    def placed(text: str) -> date:
        moment = parse_moment(text)
        return moment.astimezone(ZoneInfo(saved["zone"])) if isinstance(moment, datetime) else moment

    def as_event(time: dict[str, Any]) -> dict[str, Any]:
        times = {"start": placed(time["start"]), "end": placed(time["end"]), "except": [*map(placed, time["except"])]}
        return time | times | {"overrides": {}, "extra_dates": ()}

    return saved | {"busy": [as_event(time) for time in saved["busy"]]}


def read_availability(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.outside.files("availability"):
        yield Record("availability", posixpath.basename(path).removesuffix(".json"), path, blob.parsed(_parse))


def _takes_up(ctx: ToolContext, event: Fields, person: str) -> bool:
    if ctx.user.has(person):
        return not event["free"] and event["response"] != "declined"
    invited = {*map(bare_address, [*event["attendees"], event["organiser"]])} - {*map(bare_address, event["declined"])}
    return not event["free"] and bare_address(person) in invited


def free_busy(
    ctx: ToolContext, person: str, events: Sequence[Record], start: datetime, end: datetime
) -> dict[str, Any]:
    """One person's busy times. The user's events count for all who are in them and have not declined."""
    shared = [
        one.fields for one in read_availability(ctx) if bare_address(one.fields["person"]) == bare_address(person)
    ]
    if not shared and not ctx.user.has(person):
        return {"person": person, "unknown": "This person's calendar is not shared with the user. Ask them."}
    zone = ctx.clock.zone
    taken = {
        (*recurrence.span(one, ZoneInfo(entry["zone"])), "")
        for entry in shared
        for time in entry["busy"]
        for _, one in recurrence.occurrences(time, start, end, ZoneInfo(entry["zone"]))
    } | {
        (*recurrence.span(one, zone), event.id)
        for event in events
        for _, one in recurrence.occurrences(event.fields, start, end, zone)
        if _takes_up(ctx, one, person)
    }
    about = {name: entry[name] for entry in shared for name in ("timezone", "hours") if entry[name]}
    busy = [
        {"start": ctx.clock.show(begins), "end": ctx.clock.show(ends)} | ({"event": id} if id else {})
        for begins, ends, id in sorted(taken)
    ]
    return {"person": person, **about, "busy": busy}
