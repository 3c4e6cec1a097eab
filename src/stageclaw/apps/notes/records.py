"""Notes as Markdown files, with the id in the front matter and the title as the first heading."""

import posixpath
import re
from collections.abc import Iterator
from itertools import count

from stageclaw.apps.base.app import Entry, Record, ToolContext, id_from, token_of, unreadable
from stageclaw.apps.base.fields import Place, Text, one_line, plain_text
from stageclaw.apps.base.folder import ToolError, is_hidden
from stageclaw.apps.formats.text import decode

_PARTS = re.compile(r"(?:---\n(?P<front>(?:[\w-]+:.*\n(?:[ -].*\n)*)*)---\n+)?(?:# (?P<title>.*)\n)?(?P<body>(?s:.*))")
_ID = re.compile(r"^id: *(\S+)\n", re.MULTILINE)


class Note(Entry):
    """A note."""

    folder: Place = ""
    title: Text
    body: Text = ""


def parse_note(data: bytes) -> tuple[str, str, str]:
    parts = _PARTS.match(plain_text(decode(data)) + "\n")
    assert parts
    return parts["front"] or "", one_line(parts["title"] or ""), parts["body"].strip()


def write_note(ctx: ToolContext, note: Note, id: str, front: str = "", path: str | None = None) -> None:
    if not (title := one_line(note.title)):
        raise ToolError("A note needs a title. Give one.")
    if path is None:
        stem = re.sub(r'[\\/:*?"<>|]', "-", title)[:60].strip(". ") or "Note"
        folder = ctx.home.place("Notes", note.folder)
        paths = (f"{folder}/{stem}{f' {n}' if n > 1 else ''}.md" for n in count(1))
        path = next(path for path in paths if ctx.home.get(path) is None)
    front = front if _ID.search(front) else f"id: {id}\n{front}"
    ctx.home.write(path, f"---\n{front}---\n# {title}\n\n{plain_text(note.body)}\n".encode())


def read_notes(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.home.files("Notes"):
        if not path.lower().endswith(".md") or is_hidden(path):
            continue
        if blob.problem:
            yield unreadable("note", path, blob.problem)
            continue
        front, title, body = blob.parsed(parse_note)
        folder, name = posixpath.split(path.removeprefix("Notes/"))
        title = title or name[:-3]
        id = id_from(stated[1]) if (stated := _ID.search(front)) else token_of(path)
        yield Record("note", id, path, {"folder": folder, "title": title, "body": body, "text": f"{title}\n{body}"})
