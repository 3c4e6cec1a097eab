"""The notes tools."""

from typing import Any

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Record, ToolContext, find, given, reads, writes
from stageclaw.apps.base.fields import Id, Place, Text
from stageclaw.apps.base.frozen import frozen
from stageclaw.apps.base.replies import Limit, Offset, fold, holds, page, snippet, terms, view, window, with_problems
from stageclaw.apps.notes.records import Note, parse_note, read_notes, write_note


@reads
def notes_search(
    ctx: ToolContext, query: str = "", limit: Limit = limits.PAGE_ITEMS, offset: Offset = 0
) -> dict[str, Any]:
    """Find the notes that hold every word of the query. With no query, list them all."""
    notes, words = list(read_notes(ctx)), terms(query, ctx.clock.language)
    hits = [n for n in notes if not n.problem and holds(fold(f"{n.fields['folder']} {n.fields['text']}"), words)]

    def show(note: Record) -> dict[str, Any]:
        return view(note, ctx.clock, "folder", "title") | {"snippet": snippet(note.fields["body"], words)}

    return with_problems(page(hits, offset, show, limit), notes)


@reads
def notes_read(ctx: ToolContext, id: Id, offset: Offset = 0) -> dict[str, Any]:
    """Read a note."""
    note = find(read_notes(ctx), id, "note", "notes_search")
    return view(note, ctx.clock, "folder", "title") | window("body", note.fields["body"], offset)


@writes
def notes_write(
    ctx: ToolContext,
    id: Id | None = None,
    title: Text | None = None,
    folder: Place | None = None,
    body: Text | None = None,
) -> dict[str, Any]:
    """Make a note, or with `id` change one. `body` replaces the whole text."""
    if not id:
        id = ctx.new_token()
        write_note(ctx, Note(title=title or "", folder=folder or "", body=body or ""), id)
        return {"id": id}
    old = find(read_notes(ctx), id, "note", "notes_search")
    note = Note(
        **{name: old.fields[name] for name in ("title", "folder", "body")}
        | given(title=(title or "").strip() or None, folder=folder, body=body)
    )
    front = ctx.home.read(old.path).parsed(parse_note)[0]
    stays = (note.title, note.folder) == (old.fields["title"], old.fields["folder"])
    ctx.home.remove(old.path)
    write_note(ctx, note, old.id, front, old.path if stays else None)
    return {"id": old.id}


@writes
def notes_delete(ctx: ToolContext, id: Id) -> dict[str, Any]:
    """Delete a note."""
    ctx.home.remove(find(read_notes(ctx), id, "note", "notes_search").path)
    return {"deleted": id}


TOOLS = [notes_search, notes_read, notes_write, notes_delete]
FORMAT_1_TOOLS = [frozen(notes_search, "limit"), notes_read, notes_write, notes_delete]
