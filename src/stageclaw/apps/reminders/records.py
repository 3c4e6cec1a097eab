"""Reminders as a task states them, and as VTODO components."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, tzinfo
from typing import TYPE_CHECKING, Any

from stageclaw.apps.base.app import Entry, Record, ToolContext
from stageclaw.apps.base.clock import exists
from stageclaw.apps.base.fields import Flag, Moment, Place, Priority, Text, priority_name
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.formats import ical

if TYPE_CHECKING:
    from icalendar import Component

DEFAULT_LIST = "Personal"
_NUMBERS = {"high": 1, "medium": 5, "low": 9, "": 0}


class Reminder(Entry):
    """A reminder."""

    list: Place = DEFAULT_LIST
    title: Text
    due: Moment | None = None
    done: Flag = False
    priority: Priority = ""
    notes: Text = ""


def _parse(group: list["Component"], zone: tzinfo) -> dict[str, Any]:
    todo = group[0]
    title, notes, status = (ical.text(todo, name) for name in ("SUMMARY", "DESCRIPTION", "STATUS"))
    return {
        "title": title,
        "due": ical.moment(todo, "DUE", zone),
        "done": status.upper() == "COMPLETED" or (not status and "COMPLETED" in todo),
        "priority": priority_name(min(int(todo.get("PRIORITY", 0)), 9)),
        "notes": notes,
        "text": f"{title}\n{notes}".strip(),
    }


def apply(ctx: ToolContext, todo: "Component", changes: Mapping[str, Any]) -> None:
    for field, name in (("title", "SUMMARY"), ("notes", "DESCRIPTION")):
        if field in changes:
            ical.put(todo, name, changes[field])
    if "due" in changes:
        if isinstance(due := changes["due"], datetime) and not exists(due, ctx.clock.zone):
            raise ToolError(f"{due:%Y-%m-%dT%H:%M} does not exist: the clocks skip it. Choose another time.")
        ical.put(todo, "DUE", due and ctx.clock.localize(due))
    if "priority" in changes:
        ical.put(todo, "PRIORITY", _NUMBERS[changes["priority"]])
    if "done" in changes:
        ical.put(todo, "STATUS", "COMPLETED" if changes["done"] else "NEEDS-ACTION")
        ical.put(todo, "COMPLETED", changes["done"] and ctx.clock.now.astimezone(UTC))
        ical.put(todo, "PERCENT-COMPLETE", changes["done"] and 100)


def write_reminder(ctx: ToolContext, reminder: Reminder, token: str) -> None:
    todo = ical.new("VTODO", token, ctx.clock.now)
    apply(ctx, todo, dict(reminder))
    ical.save(ctx, f"{ical.folder_for(ctx, 'Reminders', reminder.list)}/{token}.ics", [todo])


def read_reminders(ctx: ToolContext) -> Iterator[Record]:
    return ical.records(ctx, "Reminders", "reminder", "list", "VTODO", _parse)
