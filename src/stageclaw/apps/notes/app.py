"""Notes: Markdown files, with the id in the front matter and the title as the first heading."""

import posixpath
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from stageclaw.apps.base.app import (
    App,
    Entry,
    Kind,
    Record,
    ToolContext,
    declared_fields,
    find,
    given,
    id_from,
    reads,
    token_of,
    unreadable,
    writes,
)
from stageclaw.apps.base.fields import FieldType, Id, Place, Text, one_line, plain_text
from stageclaw.apps.base.folder import ToolError, is_hidden
from stageclaw.apps.base.replies import Offset, fold, holds, page, snippet, terms, view, window, with_problems
from stageclaw.apps.formats.text import decode

_PARTS = re.compile(r"(?:---\n(?P<front>(?:[\w-]+:.*\n(?:[ -].*\n)*)*)---\n+)?(?:# (?P<title>.*)\n)?(?P<body>(?s:.*))")
_ID = re.compile(r"^id: *(\S+)\n", re.MULTILINE)


class Note(Entry):
    """A note."""

    folder: Place = ""
    title: Text
    body: Text = ""


def _parse(data: bytes) -> tuple[str, str, str]:
    parts = _PARTS.match(plain_text(decode(data)) + "\n")
    assert parts
    return parts["front"] or "", one_line(parts["title"] or ""), parts["body"].strip()


def _save(ctx: ToolContext, note: Note, id: str, front: str = "", path: str | None = None) -> None:
    if not (title := one_line(note.title)):
        raise ToolError("A note needs a title. Give one.")
    if path is None:
        stem = re.sub(r'[\\/:*?"<>|]', "-", title)[:60].strip(". ") or "Note"
        folder = ctx.home.place("Notes", note.folder)
        paths = (f"{folder}/{stem}{f' {n}' if n > 1 else ''}.md" for n in count(1))
        path = next(path for path in paths if ctx.home.get(path) is None)
    front = front if _ID.search(front) else f"id: {id}\n{front}"
    ctx.home.write(path, f"---\n{front}---\n# {title}\n\n{plain_text(note.body)}\n".encode())


def _read(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.home.files("Notes"):
        if not path.lower().endswith(".md") or is_hidden(path):
            continue
        if blob.problem:
            yield unreadable("note", path, blob.problem)
            continue
        front, title, body = blob.parsed(_parse)
        folder, name = posixpath.split(path.removeprefix("Notes/"))
        title = title or name[:-3]
        id = id_from(stated[1]) if (stated := _ID.search(front)) else token_of(path)
        yield Record("note", id, path, {"folder": folder, "title": title, "body": body, "text": f"{title}\n{body}"})


@reads
def notes_search(ctx: ToolContext, query: str = "", offset: Offset = 0) -> dict[str, Any]:
    """Find the notes that hold every word of the query. With no query, list them all."""
    notes, words = list(_read(ctx)), terms(query)
    hits = [n for n in notes if not n.problem and holds(fold(f"{n.fields['folder']} {n.fields['text']}"), words)]

    def show(note: Record) -> dict[str, Any]:
        return view(note, ctx.clock, "folder", "title") | {"snippet": snippet(note.fields["body"], words)}

    return with_problems(page(hits, offset, show), notes)


@reads
def notes_read(ctx: ToolContext, id: Id, offset: Offset = 0) -> dict[str, Any]:
    """Read a note."""
    note = find(_read(ctx), id, "note", "notes_search")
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
        _save(ctx, Note(title=title or "", folder=folder or "", body=body or ""), id)
        return {"id": id}
    old = find(_read(ctx), id, "note", "notes_search")
    note = Note(
        **{name: old.fields[name] for name in ("title", "folder", "body")}
        | given(title=title, folder=folder, body=body)
    )
    front = ctx.home.read(old.path).parsed(_parse)[0]
    stays = (note.title, note.folder) == (old.fields["title"], old.fields["folder"])
    ctx.home.remove(old.path)
    _save(ctx, note, old.id, front, old.path if stays else None)
    return {"id": old.id}


@writes
def notes_delete(ctx: ToolContext, id: Id) -> dict[str, Any]:
    """Delete a note."""
    ctx.home.remove(find(_read(ctx), id, "note", "notes_search").path)
    return {"deleted": id}


APP = App(
    "notes",
    [notes_search, notes_read, notes_write, notes_delete],
    Kind("note", "notes", Note, _save, _read, "title", declared_fields(Note, text=FieldType.TEXT), ["Notes"]),
)
