"""Files as a task states them, and as checks read them."""

import posixpath
from collections.abc import Iterator
from datetime import datetime, timedelta

from pydantic import Field

from stageclaw.apps.base.app import Record, ToolContext
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import HomePath, Moment
from stageclaw.apps.base.folder import ToolError, clean_path, is_hidden
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.formats.documents import Document, WithContent

FOLDERS = ("Documents", "Downloads", "Desktop")


class File(WithContent):
    """A real txt, md, json, csv, xlsx, docx, pdf or zip file, by its extension."""

    path: HomePath = Field(min_length=1, description="Under Documents, Downloads or Desktop.")
    modified: Moment | None = None

    def content(self) -> bytes:
        return self.bytes_as(self.path)

    def record_id(self, token: str) -> str:
        try:
            return clean_path(self.path)
        except ToolError:
            return self.path  # refused, with its place, when the file is written


def write_file(ctx: ToolContext, file: File, token: str) -> None:
    if not is_ours(ctx, clean_path(file.path)):
        raise ToolError(f"{file.path!r} is in another app's folder. Put it under {', '.join(FOLDERS)}.")
    if ctx.home.get(file.path) and not ctx.turn:
        raise ToolError(f"{file.path!r} is given twice. Keep one.")
    modified = instant(file.modified, ctx.clock.zone) if file.modified else ctx.clock.now
    if not (file.modified or ctx.turn):
        modified -= timedelta(days=2, minutes=int(token, 16) % 100_000)
    ctx.home.write(file.path, file.content(), int(modified.timestamp()))


def is_ours(ctx: ToolContext, path: str) -> bool:
    top = path.partition("/")[0]
    return top not in ctx.app_folders or (top == "Notes" and (not path.lower().endswith(".md") or is_hidden(path)))


def modified_at(ctx: ToolContext, blob: Blob) -> datetime:
    return datetime.fromtimestamp(min(max(blob.mtime, 0), 2**37), ctx.clock.zone)


def read_files(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.home.files():
        if is_ours(ctx, path) and blob.problem:
            yield Record("file", path, path, {}, blob.problem)
        elif is_ours(ctx, path):
            document = Document(posixpath.basename(path), blob)
            more = {"path": path, "modified": modified_at(ctx, blob), "damage": document.content.problem}
            yield Record("file", path, path, {**document, **more})
