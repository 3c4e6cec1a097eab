"""Records in the form that the page draws: plain JSON, with times on the user's clock and documents read out."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from typing import Any

from stageclaw.apps.base.app import Entry, Record
from stageclaw.apps.base.clock import Clock
from stageclaw.apps.base.tree import Patch, Tree
from stageclaw.apps.browser.records import plain_url
from stageclaw.apps.calendar import recurrence
from stageclaw.apps.formats.documents import Document
from stageclaw.task.model import Task

Json = dict[str, Any]

SERIES_DAYS = (92, 366)  # how far before and after the task's start the dates of a series are worked out
MOST_CHARACTERS = 200_000  # of one text
MOST_ROWS = 5000  # of one table
# Fields that say again what others do.
_REPEATED = {"mail": ("text", "recipients"), "message": ("recipients",), "submission": ("text",)}
_REPEATED |= dict.fromkeys(("event", "reminder", "contact", "note", "invitation"), ("text",))
_OF_ONE_DATE = ("start", "end", "title", "location", "notes", "attendees")


def _document(text: str, rows: Any, sheets: Any, problem: str | None, name: str) -> Json:
    tables = sheets or ({"": rows} if rows else {})
    # A table's text is its cells again, except in a Word file.
    shown = {"text": "" if tables and not name.lower().endswith((".docx", ".zip")) else text, "problem": problem}
    cut = {
        title: [*table[:MOST_ROWS], *[["… and more rows"]] * (len(table) > MOST_ROWS)]
        for title, table in tables.items()
    }
    return shown | {"name": name, "tables": [{"name": title, "rows": table} for title, table in cut.items()]}


def _plain(value: Any, clock: Clock) -> Any:
    if isinstance(value, str):
        return value if len(value) <= MOST_CHARACTERS else f"{value[:MOST_CHARACTERS]}\n… and more text"
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, list | tuple):
        return [_plain(item, clock) for item in value]
    if isinstance(value, datetime):
        return clock.show(value)[:16]
    if isinstance(value, Document):
        return _fields(_document(*value.content, value.name), clock)
    if isinstance(value, Mapping):
        return {str(name): _plain(item, clock) for name, item in value.items()}
    if isinstance(value, float):
        return f"{value:.15g}"  # as text, since JSON has no infinity
    return value.isoformat() if isinstance(value, date) else str(value)


def _fields(fields: Mapping[str, Any], clock: Clock) -> Json:
    """Without the empty ones. A zero is not empty."""
    kept = (item for item in fields.items() if item[1] or type(item[1]) in (int, float))
    return {name: _plain(value, clock) for name, value in kept}


def _dates(event: Mapping[str, Any], clock: Clock) -> list[Json]:
    first, last = clock.now - timedelta(days=SERIES_DAYS[0]), clock.now + timedelta(days=SERIES_DAYS[1])
    return [
        _fields(
            {name: one[name] for name in _OF_ONE_DATE if name in ("start", "end") or one[name] != event[name]}, clock
        )
        for _, one in recurrence.occurrences(event, first, last, clock.zone)
    ]


def _shown(task: Task, record: Record, clock: Clock) -> Json:
    head, fields = {"kind": record.kind, "id": record.id, "path": record.path}, record.fields
    if record.problem:
        return head | {"kind": "file", "id": record.path, "fields": {"problem": record.problem}}
    if record.kind == "file":
        content = _document(fields["text"], fields["rows"], fields["sheets"], fields["damage"], fields["name"])
        return head | {"fields": _fields(content | {"modified": fields["modified"]}, clock)}
    left_out = _REPEATED.get(record.kind, ())
    shown = _fields({n: fields.get(n) for n in task.app_set.kinds[record.kind].fields if n not in left_out}, clock)
    if record.kind == "event" and recurrence.is_series(fields):
        head["dates"] = _dates(fields, clock)  # type: ignore[assignment]
    if record.kind == "message" and fields["order"]:
        head["order"] = fields["order"]
    return head | {"fields": shown}


def records_in(task: Task, tree: Tree) -> list[Json]:
    clock = task.clock()
    return [_shown(task, record, clock) for record in task.app_set.read_records(tree, task.user, clock)]


def page_path(url: str) -> str:
    """A page has no file. This stands in for one, so that a later page with its address replaces it."""
    return f"/{plain_url(url)}"


def page_records(task: Task, pages: Iterable[Entry]) -> list[Json]:
    return [
        {
            "kind": "page",
            "id": page.record_id(""),
            "path": page_path(page.record_id("")),
            "fields": _fields(page.model_dump(exclude={"label"}, exclude_defaults=True), task.clock()),
        }
        for page in pages
    ]


def layer(task: Task, patch: Patch, pages: Iterable[Entry] = ()) -> Json:
    """A patch for the page: the records of the files in `paths` go, and `records` come. Only those files are read."""
    written = {path: blob for path, blob in patch.items() if blob is not None}
    new_pages = page_records(task, pages)
    paths = [*(path.partition("/")[2] for path in patch), *(page["path"] for page in new_pages)]
    return {"paths": paths, "records": [*(records_in(task, written) if written else ()), *new_pages]}
