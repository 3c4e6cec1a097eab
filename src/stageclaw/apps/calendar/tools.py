"""The calendar tools."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Record, ToolContext, find, given, reads, writes
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import Addresses, Flag, Id, Moment, Moments, Place, Text, Zone
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.frozen import frozen
from stageclaw.apps.base.replies import Limit, Offset, fold, holds, page, terms, view, with_problems
from stageclaw.apps.calendar import edits, events, invitations, recurrence
from stageclaw.apps.calendar.availability import free_busy
from stageclaw.apps.calendar.records import DEFAULT_CALENDAR, SharedEvent, read_events, write_event
from stageclaw.apps.calendar.recurrence import Repeat, When
from stageclaw.apps.formats import ical
from stageclaw.errors import suggest

_LONGEST_LISTING = timedelta(days=3700)
_LONGEST_FREE_BUSY = timedelta(days=93)
_MOST_PEOPLE = 20
_ORGANISERS_OWN = ("title", "start", "end", "repeat", "location", "attendees")
_Response = Annotated[Literal["accepted", "declined", "tentative"], BeforeValidator(lambda word: str(word).lower())]


def _find(ctx: ToolContext, id: str) -> Record:
    return find(read_events(ctx), id, "event", "calendar_list")


def _original(ctx: ToolContext, event: Record, named: When | None) -> When | None:
    """None stands for the whole event, which is also what the only date of a single event means."""
    if named is None:
        return None
    if (original := recurrence.original_start(event.fields, named, ctx.clock.zone)) is None:
        raise ToolError(f"This event has no date at {ctx.clock.show(named)}. Use calendar_list to see its dates.")
    return original if recurrence.is_series(event.fields) else None


def _fields(event: Record, original: When | None) -> dict[str, Any]:
    return dict(event.fields if original is None else recurrence.occurrence(event.fields, original))


def _view(ctx: ToolContext, event: Record, original: When | None = None) -> dict[str, Any]:
    fields = _fields(event, original)
    fields |= {"repeat": event.fields["repeat"], "occurrence": recurrence.is_series(event.fields) and original}
    if fields["timezone"] == ctx.user.timezone:
        fields["timezone"] = ""
    names = ("calendar", "title", "start", "end", "timezone", "occurrence", "repeat", "except", "location", "attendees")
    people = ("organiser", "response", *events.ANSWERS)
    return view(Record("event", event.id, event.path, fields), ctx.clock, *names, *people, "free", "notes")


@reads
def calendar_list(
    ctx: ToolContext,
    start: Moment | None = None,
    end: Moment | None = None,
    query: str = "",
    calendar: Place = "",
    limit: Limit = limits.PAGE_ITEMS,
    offset: Offset = 0,
) -> dict[str, Any]:
    """List events in order of time, each date of a series on its own, from all calendars or the one named. A date as
    `end` includes that day. Unless given, the span is a year from today, or with a query the year before as well. An
    all-day event has dates for times, and its `end` is its last day. An event takes up its time unless it is `free` or
    the user's `response` is declined. `accepted`, `declined` and `tentative` are the guests who have answered."""
    zone, year, words = ctx.clock.zone, timedelta(days=366), terms(query, ctx.clock.language)
    last = instant(end, zone) + timedelta(days=not isinstance(end, datetime)) if end else None
    today = instant(ctx.clock.now.date(), zone)
    first = instant(start, zone) if start else today - year * bool(words) if not last or last > today else last - year
    last = last or max(first, today) + year
    if not timedelta() <= last - first <= _LONGEST_LISTING:
        raise ToolError("`end` must come after `start`, by ten years at most. Give another span.")
    records, calendars = list(read_events(ctx)), ical.names(ctx, "Calendars")
    if (name := ctx.home.place("Calendars", calendar).partition("/")[2]) and name not in calendars:
        raise ToolError(f"There is no calendar {calendar[:100]!r}. {suggest(calendar[:100], calendars)}")
    hits = [
        (instant(fields["start"], zone), record.id, record, original)
        for record in records
        if not record.problem and name in ("", record.fields["calendar"])
        for original, fields in recurrence.occurrences(record.fields, first, last, zone)
        if not words or holds(fold(" ".join([fields["calendar"], fields["text"], *fields["attendees"]])), words)
    ]
    reply = page(sorted(hits, key=lambda hit: hit[:2]), offset, lambda hit: _view(ctx, *hit[2:]), limit)
    return with_problems(reply | {"calendars": calendars}, records)


@reads
def calendar_free_busy(ctx: ToolContext, people: Addresses, start: Moment, end: Moment) -> dict[str, Any]:
    """Show when people (mail addresses, the user's too) are busy in a span, if their calendars are shared with the
    user. A date as `end` includes that day. A busy time that is one of the user's events names it as `event`."""
    first, last = instant(start, ctx.clock.zone), instant(end, ctx.clock.zone)
    last += timedelta(days=not isinstance(end, datetime))
    if not timedelta() < last - first <= _LONGEST_FREE_BUSY:
        raise ToolError("`end` must come after `start`, by three months at most. Give another span.")
    if not 0 < len(people) <= _MOST_PEOPLE:
        raise ToolError(f"Give 1 to {_MOST_PEOPLE} `people`.")
    records = [record for record in read_events(ctx) if not record.problem]
    return {"people": [free_busy(ctx, person, records, first, last) for person in people]}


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
    free: Flag = False,
) -> dict[str, Any]:
    """Make an event, by default an hour long and in the Personal calendar. Bare dates make it all-day, `end` being its
    last day. `repeat` is an RRULE such as FREQ=WEEKLY;BYDAY=TU;COUNT=6. Attendees get an invitation, which cannot be
    taken back; their answers show in the event when they come. With `free` it does not take up the time."""
    texts = {"title": title, "location": location, "notes": notes, "attendees": attendees or [], "free": free}
    timing = {"start": start, "end": end, "timezone": timezone, "repeat": repeat, "except": except_ or []}
    entry = SharedEvent.model_validate(texts | timing | {"calendar": calendar.strip() or DEFAULT_CALENDAR})
    write_event(ctx, entry, token := ctx.new_token())
    event = _find(ctx, token)
    return _view(ctx, event) | invitations.tell_guests(ctx, token, None, event.fields)


def _invited_by(ctx: ToolContext, fields: recurrence.Fields) -> str:
    return fields["organiser"] if ctx.format > 1 else ""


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
    free: Flag | None = None,
) -> dict[str, Any]:
    """Change the given fields of an event or a whole series, or with `occurrence` (as listed) of that one date. A new
    `start` keeps the length; for a whole series it is the first date's. A list replaces the old one. Guests are told,
    and at a new time must answer again. Of someone else's event only `calendar`, `notes` and `free` can be changed."""
    event = _find(ctx, id)
    original = _original(ctx, event, occurrence)
    timing = {"start": start, "end": end, "timezone": timezone, "repeat": repeat, "except": except_}
    names = {"title": (title or "").strip() or None, "calendar": (calendar or "").strip() or None}
    changes = given(location=location, attendees=attendees, notes=notes, free=free, **names, **timing)
    edits.update(ctx, event, original, changes)
    changed = _find(ctx, event.id)
    before, after = _fields(event, original), _fields(changed, original)
    if (organiser := _invited_by(ctx, before)) and any(before[name] != after[name] for name in _ORGANISERS_OWN):
        raise ToolError(f"Only its organiser, {organiser}, can change that. Ask them, or use calendar_respond.")
    return _view(ctx, changed, original) | invitations.tell_guests(ctx, event.id, before, after)


@writes
def calendar_respond(
    ctx: ToolContext, id: Id, response: _Response, occurrence: Moment | None = None, comment: Text = ""
) -> dict[str, Any]:
    """Answer an invitation to someone else's event or series, or with `occurrence` (as listed) to that one date. Its
    organiser is told, with the comment. A declined event stays listed, but does not take up the time."""
    event = _find(ctx, id)
    original = _original(ctx, event, occurrence)
    before = _fields(event, original)
    if not (organiser := before["organiser"]):
        raise ToolError("This is the user's own event, and no invitation. Use calendar_update or calendar_delete.")
    edits.update(ctx, event, original, {"response": response})
    invitations.send(ctx, response, [organiser], event.id, before, comment)
    return _view(ctx, _find(ctx, event.id), original) | {"told": {response: [organiser]}}


@writes
def calendar_delete(ctx: ToolContext, id: Id, occurrence: Moment | None = None) -> dict[str, Any]:
    """Delete an event or a whole series, or with `occurrence` (as listed) only that date. Guests are told that it is
    cancelled; the organiser of someone else's event is told that the user declines."""
    event = _find(ctx, id)
    original = _original(ctx, event, occurrence)
    before = _fields(event, original)
    edits.delete(ctx, event, original)
    told = invitations.tell_guests(ctx, event.id, before, None)
    if (organiser := _invited_by(ctx, before)) and before["response"] != "declined":
        invitations.send(ctx, "declined", [organiser], event.id, before)
        told = {"told": {"declined": [organiser]}}
    return {"deleted": event.id} | ({"occurrence": ctx.clock.show(original)} if original else {}) | told


TOOLS = [calendar_list, calendar_free_busy, calendar_create, calendar_update, calendar_respond, calendar_delete]
FORMAT_1_TOOLS = [
    frozen(
        calendar_list,
        "calendar",
        "limit",
        description="""List events in all calendars in order of time, each date of a series on its own. A date as `end`
        includes that day. Unless given, the span is a year from today, or with a query the year before as well. An
        all-day event has dates for times, and its `end` is its last day.""",
    ),
    frozen(
        calendar_create,
        "free",
        description="""Make an event, by default an hour long and in the Personal calendar. Bare dates make it all-day,
        `end` being its last day. `repeat` is an RRULE such as FREQ=WEEKLY;BYDAY=TU;COUNT=6. Attendees are not told.""",
    ),
    frozen(
        calendar_update,
        "free",
        description="""Change the given fields of an event or a whole series, or with `occurrence` (as listed) of that
        one date. A new `start` keeps the length; for a whole series it is the first date's. A list replaces the old
        one.""",
    ),
    frozen(
        calendar_delete,
        description="Delete an event or a whole series, or with `occurrence` (as listed) only that date.",
    ),
]
