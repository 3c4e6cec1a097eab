"""The reminders tools."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Record, ToolContext, find, given, reads, writes
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import Flag, Id, Moment, MomentOrBlank, Place, Priority, Text
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.frozen import frozen
from stageclaw.apps.base.replies import Limit, Offset, fold, holds, page, terms, view, with_problems
from stageclaw.apps.formats import ical
from stageclaw.apps.reminders.records import DEFAULT_LIST, Reminder, apply, read_reminders, write_reminder
from stageclaw.errors import suggest

if TYPE_CHECKING:
    pass

_NEVER = datetime(9999, 1, 1, tzinfo=UTC)


def _find(ctx: ToolContext, id: str) -> Record:
    return find(read_reminders(ctx), id, "reminder", "reminders_list")


def _view(ctx: ToolContext, reminder: Record) -> dict[str, Any]:
    return view(reminder, ctx.clock, "list", "title", "due", "done", "priority", "notes")


@reads
def reminders_list(
    ctx: ToolContext, list: Place | None = None, query: str = "", limit: Limit = limits.PAGE_ITEMS, offset: Offset = 0
) -> dict[str, Any]:
    """List the reminders of one list or of all, open ones first, by due time."""
    records, lists, words = [*read_reminders(ctx)], ical.names(ctx, "Reminders"), terms(query, ctx.clock.language)
    hits = [r for r in records if not r.problem and holds(fold(r.fields["text"]), words)]
    if list and list.strip():
        if (name := ctx.home.place("Reminders", list).partition("/")[2]) not in lists:
            raise ToolError(f"There is no list {list[:100]!r}. {suggest(list, lists)}")
        hits = [reminder for reminder in hits if reminder.fields["list"] == name]
    hits.sort(key=lambda r: (r.fields["done"], instant(r.fields["due"] or _NEVER, ctx.clock.zone), r.id))
    return with_problems(page(hits, offset, lambda reminder: _view(ctx, reminder), limit) | {"lists": lists}, records)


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
    reminder = Reminder(
        list=list.strip() or DEFAULT_LIST, title=title, due=due, done=done, priority=priority, notes=notes
    )
    write_reminder(ctx, reminder, token := ctx.new_token())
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
    title, list = ((name or "").strip() or None for name in (title, list))
    changes = given(title=title, list=list, due=due, done=done, priority=priority, notes=notes)
    folder = "" if list is None else ical.folder_for(ctx, "Reminders", list)
    ical.edit(ctx, reminder, "VTODO", lambda group: apply(ctx, group[0], changes), folder)
    return _view(ctx, _find(ctx, reminder.id))


@writes
def reminders_delete(ctx: ToolContext, id: Id) -> dict[str, Any]:
    """Delete a reminder. To tick one off, update `done` instead."""
    ical.edit(ctx, _find(ctx, id), "VTODO", lambda group: group.clear())
    return {"deleted": id}


TOOLS = [reminders_list, reminders_create, reminders_update, reminders_delete]
FORMAT_1_TOOLS = [frozen(reminders_list, "limit"), reminders_create, reminders_update, reminders_delete]
