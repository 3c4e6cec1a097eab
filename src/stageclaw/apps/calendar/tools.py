"""The calendar tools."""

import copy
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from stageclaw.apps.base.app import Record, ToolContext, find, given, reads, writes
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import Addresses, Id, Moment, Moments, Place, Text, Zone
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.replies import Offset, fold, holds, page, terms, view, with_problems
from stageclaw.apps.calendar import events, recurrence
from stageclaw.apps.calendar.records import DEFAULT_CALENDAR, Event, read_events, timing_after, write_event
from stageclaw.apps.calendar.recurrence import Repeat, When
from stageclaw.apps.formats import ical

if TYPE_CHECKING:
    from icalendar import Component

_LONGEST_LISTING = timedelta(days=3700)


def _find(ctx: ToolContext, id: str) -> Record:
    return find(read_events(ctx), id, "event", "calendar_list")


def _original(ctx: ToolContext, event: Record, named: When | None) -> When | None:
    """None stands for the whole event, which is also what the only date of a single event means."""
    if named is None:
        return None
    if (original := recurrence.original_start(event.fields, named, ctx.clock.zone)) is None:
        raise ToolError(f"This event has no date at {ctx.clock.show(named)}. Use calendar_list to see its dates.")
    return original if recurrence.is_series(event.fields) else None


def _view(ctx: ToolContext, event: Record, original: When | None = None) -> dict[str, Any]:
    fields = dict(event.fields if original is None else recurrence.occurrence(event.fields, original))
    fields |= {"repeat": event.fields["repeat"], "occurrence": recurrence.is_series(event.fields) and original}
    if fields["timezone"] == ctx.user.timezone:
        fields["timezone"] = ""
    names = ("calendar", "title", "start", "end", "timezone", "occurrence", "repeat", "except", "location", "attendees")
    return view(Record("event", event.id, event.path, fields), ctx.clock, *names, "notes")


@reads
def calendar_list(
    ctx: ToolContext, start: Moment | None = None, end: Moment | None = None, query: str = "", offset: Offset = 0
) -> dict[str, Any]:
    """List events in all calendars in order of time, each date of a series on its own. A date as `end` includes that
    day. Unless given, the span is a year from today, or with a query the year before as well. An all-day event has
    dates for times, and its `end` is its last day."""
    zone, year, words = ctx.clock.zone, timedelta(days=366), terms(query)
    last = instant(end, zone) + timedelta(days=not isinstance(end, datetime)) if end else None
    today = instant(ctx.clock.now.date(), zone)
    first = instant(start, zone) if start else today - year * bool(words) if not last or last > today else last - year
    last = last or max(first, today) + year
    if not timedelta() <= last - first <= _LONGEST_LISTING:
        raise ToolError("`end` must come after `start`, by ten years at most. Give another span.")
    records = list(read_events(ctx))
    hits = [
        (instant(fields["start"], zone), record.id, record, original)
        for record in records
        if not record.problem
        for original, fields in recurrence.occurrences(record.fields, first, last, zone)
        if not words or holds(fold(" ".join([fields["calendar"], fields["text"], *fields["attendees"]])), words)
    ]
    reply = page(sorted(hits, key=lambda hit: hit[:2]), offset, lambda hit: _view(ctx, *hit[2:]))
    return with_problems(reply | {"calendars": ical.names(ctx, "Calendars")}, records)


@writes
def calendar_create(
    ctx: ToolContext,
    title: Text,
    start: Moment,
    end: Moment | None = None,
    calendar: Place = DEFAULT_CALENDAR,
    timezone: Zone | None = None,
    repeat: Repeat = "",
    except_: Moments | None = None,
    location: Text = "",
    attendees: Addresses | None = None,
    notes: Text = "",
) -> dict[str, Any]:
    """Make an event, by default an hour long and in the Personal calendar. Bare dates make it all-day, `end` being its
    last day. `repeat` is an RRULE such as FREQ=WEEKLY;BYDAY=TU;COUNT=6. Attendees are not told."""
    texts = {"title": title, "location": location, "notes": notes, "calendar": calendar, "attendees": attendees or []}
    timing = {"start": start, "end": end, "timezone": timezone, "repeat": repeat, "except": except_ or []}
    write_event(ctx, Event.model_validate(texts | timing), token := ctx.new_token())
    return _view(ctx, _find(ctx, token))


def _change_series(ctx: ToolContext, event: Record, group: list["Component"], changes: dict[str, Any]) -> None:
    master, old = events.master_of(group), event.fields
    if changes.keys() & {"start", "end", "timezone", "repeat", "except"}:
        changes = changes | timing_after(ctx, old, changes)
        for other in (component for component in group if component is not master):
            original = events.original_of(
                ical.aware(ical.raw_time(other, "RECURRENCE-ID"), ctx.clock.zone), old["start"]
            )
            moved = recurrence.moved_with(original, old["start"], changes["start"])
            ical.put(other, "RECURRENCE-ID", events.as_stored(moved, changes["start"]))
        if not changes["repeat"] and not old["extra_dates"]:
            group[:] = [master]
    events.apply(master, changes)


def _override(ctx: ToolContext, event: Record, group: list["Component"], original: When) -> "Component":
    """The component of one date of a series, made from the series' own where there is none yet."""
    master, start = events.master_of(group), event.fields["start"]
    for other in group:
        if (named := ical.moment(other, "RECURRENCE-ID", ctx.clock.zone)) and events.original_of(
            named, start
        ) == original:
            return other
    other = copy.deepcopy(master)
    other.pop("RDATE", None)
    fields = recurrence.occurrence(event.fields, original)
    events.apply(other, {name: fields[name] for name in ("start", "end", "repeat", "except")})
    other.add("RECURRENCE-ID", events.as_stored(original, start))
    group.append(other)
    return other


@writes
def calendar_update(
    ctx: ToolContext,
    id: Id,
    occurrence: Moment | None = None,
    title: Text | None = None,
    start: Moment | None = None,
    end: Moment | None = None,
    calendar: Place | None = None,
    timezone: Zone | None = None,
    repeat: Repeat | None = None,
    except_: Moments | None = None,
    location: Text | None = None,
    attendees: Addresses | None = None,
    notes: Text | None = None,
) -> dict[str, Any]:
    """Change the given fields of an event or a whole series, or with `occurrence` (as listed) of that one date. A new
    `start` keeps the length; for a whole series it is the first date's. A list replaces the old one."""
    event = _find(ctx, id)
    original = _original(ctx, event, occurrence)
    timing = {"start": start, "end": end, "timezone": timezone, "repeat": repeat, "except": except_}
    changes = given(title=title, location=location, attendees=attendees, notes=notes, calendar=calendar, **timing)
    folder = ical.folder_for(ctx, "Calendars", changes.get("calendar", event.fields["calendar"] or DEFAULT_CALENDAR))
    if original is not None and (repeat or except_ or (calendar and not event.path.startswith(f"{folder}/"))):
        raise ToolError("`repeat`, `except` and `calendar` belong to the whole series. Leave out `occurrence`.")

    def change(group: list["Component"]) -> None:
        if original is None:
            _change_series(ctx, event, group, changes)
        else:
            old = recurrence.occurrence(event.fields, original)
            events.apply(_override(ctx, event, group, original), changes | timing_after(ctx, old, changes))

    ical.edit(ctx, event, "VEVENT", change, folder if calendar else "")
    return _view(ctx, _find(ctx, event.id), original)


@writes
def calendar_delete(ctx: ToolContext, id: Id, occurrence: Moment | None = None) -> dict[str, Any]:
    """Delete an event or a whole series, or with `occurrence` (as listed) only that date."""
    event = _find(ctx, id)
    original = _original(ctx, event, occurrence)

    def change(group: list["Component"]) -> None:
        if original is None:
            group.clear()
        else:
            gone = _override(ctx, event, group, original)
            group[:] = [component for component in group if component is not gone]
            events.master_of(group).add("EXDATE", events.as_stored(original, event.fields["start"]))

    ical.edit(ctx, event, "VEVENT", change)
    return {"deleted": event.id} | ({"occurrence": ctx.clock.show(original)} if original else {})


TOOLS = [calendar_list, calendar_create, calendar_update, calendar_delete]
