"""Changing and deleting an event, a whole series or one of its dates, for the tools and for the world's reactions."""

import copy
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from stageclaw.apps.base.app import Record, ToolContext
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.calendar import events, recurrence, series
from stageclaw.apps.calendar.records import DEFAULT_CALENDAR, SharedEvent, timing_after, with_people
from stageclaw.apps.calendar.recurrence import When
from stageclaw.apps.formats import ical

if TYPE_CHECKING:
    from icalendar import Component

_TIMING = {"start", "end", "timezone", "repeat", "except"}


def _original_of(ctx: ToolContext, component: "Component", event: Record) -> When | None:
    named = ical.moment(component, "RECURRENCE-ID", ctx.clock.zone)
    return named and events.original_of(named, event.fields["start"])


def _apply(ctx: ToolContext, component: "Component", old: recurrence.Fields, changes: Mapping[str, Any]) -> None:
    moved = any(recurrence.key(changes.get(name, old[name])) != recurrence.key(old[name]) for name in ("start", "end"))
    if moved and ctx.format > 1:
        events.forget_answers(component, ctx.user.email)
    events.apply(component, with_people(ctx, old, changes))


def _change_series(ctx: ToolContext, event: Record, group: list["Component"], changes: dict[str, Any]) -> None:
    master, old = events.master_of(group), event.fields
    if retimed := bool(changes.keys() & _TIMING):
        changes = changes | timing_after(ctx, old, changes)
    new = {**old, **changes}
    answers = {name: changes[name] for name in (*events.ANSWERS, "response") if name in changes}
    for other in [component for component in group if component is not master]:
        if (original := _original_of(ctx, other, event)) is None:
            continue
        own, now = old["overrides"].get(original), series.counterpart(original, old, new)
        # A cancelled date lives on in the series' left-out dates.
        if retimed and not (own and recurrence.is_series(new) and series.has_date(new, now)):
            group[:] = [component for component in group if component is not other]
        elif own:
            _apply(ctx, other, own, series.followed(own, original, old, new) | answers)
            ical.put(other, "RECURRENCE-ID", events.as_stored(now, new["start"]))
    _apply(ctx, master, old, changes)


def _override(ctx: ToolContext, event: Record, group: list["Component"], original: When) -> "Component":
    """The component of one date of a series, made from the series' own where there is none yet."""
    for other in group:
        if _original_of(ctx, other, event) == original:
            return other
    other = copy.deepcopy(events.master_of(group))
    other.pop("RDATE", None)
    fields = recurrence.occurrence(event.fields, original)
    events.apply(other, {name: fields[name] for name in ("start", "end", "repeat", "except")})
    ical.put(other, "RECURRENCE-ID", events.as_stored(original, event.fields["start"]))
    group.append(other)
    return other


def update(ctx: ToolContext, event: Record, original: When | None, changes: dict[str, Any]) -> None:
    """Change the date that began at `original`, or with None the whole event."""
    calendar = changes.get("calendar")
    folder = ical.folder_for(ctx, "Calendars", calendar or event.fields["calendar"] or DEFAULT_CALENDAR)
    moves = calendar and not event.path.startswith(f"{folder}/")
    if original is not None and (changes.get("repeat") or changes.get("except") or moves):
        raise ToolError("`repeat`, `except` and `calendar` belong to the whole series. Leave out `occurrence`.")

    def change(group: list["Component"]) -> None:
        if original is None:
            _change_series(ctx, event, group, changes)
        else:
            old = recurrence.occurrence(event.fields, original)
            _apply(ctx, _override(ctx, event, group, original), old, changes | timing_after(ctx, old, changes))

    ical.edit(ctx, event, "VEVENT", change, folder if calendar else "")


def delete(ctx: ToolContext, event: Record, original: When | None = None) -> None:
    """Delete the date that began at `original`, or with None the whole event."""

    def change(group: list["Component"]) -> None:
        if original is None:
            group.clear()
        else:
            gone = _override(ctx, event, group, original)
            if gone is events.master_of(group):
                group.clear()
            else:
                group[:] = [component for component in group if component is not gone]
                events.master_of(group).add("EXDATE", events.as_stored(original, event.fields["start"]))

    ical.edit(ctx, event, "VEVENT", change)


def change_event(ctx: ToolContext, event: Record, fields: Mapping[str, Any]) -> None:
    """A change by the world, in a task file's words. Guests' answers add to those that the event has."""
    try:
        stated = SharedEvent.model_validate({"title": event.fields["title"], "start": event.fields["start"], **fields})
    except ValidationError as error:
        problem = error.errors()[0]
        raise ToolError(f"`{problem['loc'][0]}` cannot be changed so: {problem['msg']}.") from None
    values = dict(stated) | {"except": stated.skipped}
    update(ctx, event, None, {name: values[name] for name in fields})
