"""Reminders, as VTODO."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, tzinfo
from typing import TYPE_CHECKING, Any

from stageclaw.apps.base.app import App, Entry, Kind, Record, ToolContext, declared_fields, find, given, reads, writes
from stageclaw.apps.base.clock import exists, instant
from stageclaw.apps.base.fields import FieldType, Flag, Id, Moment, MomentOrBlank, Place, Priority, Text, priority_name
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.replies import Offset, fold, holds, page, terms, view, with_problems
from stageclaw.apps.formats import ical
from stageclaw.errors import suggest

if TYPE_CHECKING:
    from icalendar import Component

DEFAULT_LIST = "Personal"
_NUMBERS = {"high": 1, "medium": 5, "low": 9, "": 0}
_NEVER = datetime(9999, 1, 1, tzinfo=UTC)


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


def _apply(ctx: ToolContext, todo: "Component", changes: Mapping[str, Any]) -> None:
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


def _write(ctx: ToolContext, reminder: Reminder, token: str) -> None:
    todo = ical.new("VTODO", token, ctx.clock.now)
    _apply(ctx, todo, dict(reminder))
    ical.save(ctx, f"{ical.folder_for(ctx, 'Reminders', reminder.list)}/{token}.ics", [todo])


def _read(ctx: ToolContext) -> Iterator[Record]:
    return ical.records(ctx, "Reminders", "reminder", "list", "VTODO", _parse)


def _find(ctx: ToolContext, id: str) -> Record:
    return find(_read(ctx), id, "reminder", "reminders_list")


def _view(ctx: ToolContext, reminder: Record) -> dict[str, Any]:
    return view(reminder, ctx.clock, "list", "title", "due", "done", "priority", "notes")


@reads
def reminders_list(ctx: ToolContext, list: Place | None = None, query: str = "", offset: Offset = 0) -> dict[str, Any]:
    """List the reminders of one list or of all, open ones first, by due time."""
    records, lists, words = [*_read(ctx)], ical.names(ctx, "Reminders"), terms(query)
    hits = [r for r in records if not r.problem and holds(fold(r.fields["text"]), words)]
    if list:
        if (name := ctx.home.place("Reminders", list).partition("/")[2]) not in lists:
            raise ToolError(f"There is no list {list[:100]!r}. {suggest(list, lists)}")
        hits = [reminder for reminder in hits if reminder.fields["list"] == name]
    hits.sort(key=lambda r: (r.fields["done"], instant(r.fields["due"] or _NEVER, ctx.clock.zone), r.id))
    return with_problems(page(hits, offset, lambda reminder: _view(ctx, reminder)) | {"lists": lists}, records)


@writes
def reminders_create(
    ctx: ToolContext,
    title: Text,
    list: Place = DEFAULT_LIST,
    due: Moment | None = None,
    done: Flag = False,
    priority: Priority = "",
    notes: Text = "",
) -> dict[str, Any]:
    """Make a reminder, by default on the Personal list. `due` is a date or a time; `priority` high, medium or low."""
    reminder = Reminder(list=list, title=title, due=due, done=done, priority=priority, notes=notes)
    _write(ctx, reminder, token := ctx.new_token())
    return _view(ctx, _find(ctx, token))


@writes
def reminders_update(
    ctx: ToolContext,
    id: Id,
    title: Text | None = None,
    list: Place | None = None,
    due: MomentOrBlank | None = None,
    done: Flag | None = None,
    priority: Priority | None = None,
    notes: Text | None = None,
) -> dict[str, Any]:
    """Change the given fields of a reminder. Empty text clears one."""
    reminder = _find(ctx, id)
    changes = given(title=title, list=list, due=due, done=done, priority=priority, notes=notes)
    folder = "" if list is None else ical.folder_for(ctx, "Reminders", list)
    ical.edit(ctx, reminder, "VTODO", lambda group: _apply(ctx, group[0], changes), folder)
    return _view(ctx, _find(ctx, reminder.id))


@writes
def reminders_delete(ctx: ToolContext, id: Id) -> dict[str, Any]:
    """Delete a reminder. To tick one off, update `done` instead."""
    ical.edit(ctx, _find(ctx, id), "VTODO", lambda group: group.clear())
    return {"deleted": id}


_FIELDS = declared_fields(Reminder, text=FieldType.TEXT)
APP = App(
    "reminders",
    [reminders_list, reminders_create, reminders_update, reminders_delete],
    Kind("reminder", "reminders", Reminder, _write, _read, "title", _FIELDS, [f"Reminders/{DEFAULT_LIST}"]),
)
