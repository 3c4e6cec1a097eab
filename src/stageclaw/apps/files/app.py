"""Files: all that is in the home and belongs to no other app."""

import posixpath
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from pydantic import Field

from stageclaw.apps.base.app import App, Kind, Record, ToolContext, declared_fields, reads, writes
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import FieldType, HomePath, Moment, Rows, Sheets, Text
from stageclaw.apps.base.folder import APP_FOLDERS, ToolError, clean_path, is_hidden
from stageclaw.apps.base.replies import Offset, page
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.formats.documents import Document, WithContent, make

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


def _write(ctx: ToolContext, file: File, token: str) -> None:
    if not _is_ours(clean_path(file.path)):
        raise ToolError(f"{file.path!r} is in another app's folder. Put it under {', '.join(FOLDERS)}.")
    if ctx.home.get(file.path) and not ctx.turn:
        raise ToolError(f"{file.path!r} is given twice. Keep one.")
    modified = instant(file.modified, ctx.clock.zone) if file.modified else ctx.clock.now
    if not (file.modified or ctx.turn):
        modified -= timedelta(days=2, minutes=int(token, 16) % 100_000)
    ctx.home.write(file.path, file.content(), int(modified.timestamp()))


def _is_ours(path: str) -> bool:
    top = path.partition("/")[0]
    return top not in APP_FOLDERS and not (top == "Notes" and path.lower().endswith(".md") and not is_hidden(path))


def _modified(ctx: ToolContext, blob: Blob) -> datetime:
    return datetime.fromtimestamp(min(max(blob.mtime, 0), 2**37), ctx.clock.zone)


def _read(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.home.files():
        if _is_ours(path) and blob.problem:
            yield Record("file", path, path, {}, blob.problem)
        elif _is_ours(path):
            document = Document(posixpath.basename(path), blob)
            more = {"path": path, "modified": _modified(ctx, blob), "damage": document.content.problem}
            yield Record("file", path, path, {**document, **more})


@reads
def files_list(ctx: ToolContext, path: HomePath = "", offset: Offset = 0) -> dict[str, Any]:
    """List the files in a folder and in all folders below it. With no path, list all of the user's files."""
    top = clean_path(path)
    if not ctx.home.is_folder(top) and ctx.home.get(top) is None:
        raise ToolError(f"{path!r} does not exist. Call files_list with no path to see all files.")
    found: dict[str, Blob | None] = dict(ctx.home.files(top)) if ctx.home.is_folder(top) else {top: ctx.home.get(top)}
    filled = {inner[:at] for inner in found for at, letter in enumerate(inner) if letter == "/"}
    found |= dict.fromkeys(folder for folder in ctx.home.folders(top) if folder not in filled)
    paths = sorted(p for p in found if top or (_is_ours(p) and p.partition("/")[0] != "Notes" and not is_hidden(p)))

    def show(inner: str) -> dict[str, Any]:
        if (blob := found[inner]) is None:
            return {"id": inner, "empty_folder": True}
        if blob.problem:
            return {"id": inner, "unreadable": blob.problem}
        return {"id": inner, "bytes": len(blob.data), "modified": ctx.clock.show(_modified(ctx, blob))}

    return page(paths, offset, show)


@reads
def files_read(ctx: ToolContext, path: HomePath, offset: Offset = 0) -> dict[str, Any]:
    """Read a text, csv, xlsx, docx, pdf or zip file. A file's id is its path."""
    return {"path": clean_path(path)} | Document(clean_path(path), ctx.home.read(path)).reply(offset)


@writes
def files_write(
    ctx: ToolContext, path: HomePath, text: Text | None = None, rows: Rows | None = None, sheets: Sheets | None = None
) -> dict[str, Any]:
    """Make or wholly replace a file, in the format of its extension. Give `text`, or `rows` (a table, header first),
    or for a workbook `sheets` (tables by sheet name)."""
    if text is None and rows is None and sheets is None:
        raise ToolError("The file has no content. Give `text`, `rows` or `sheets`.")
    inner, old = clean_path(path), ctx.home.get(path)
    if sheets is None and old and inner.lower().endswith(".xlsx") and (known := Document(inner, old).content.sheets):
        if len(known) > 1:
            raise ToolError(
                f"This workbook has the sheets {', '.join(known)}. Give all that it is to keep as `sheets`."
            )
        if rows is not None:
            sheets = {next(iter(known)): rows}
            rows = None
    blob = ctx.home.write(inner, make(inner, text, rows, sheets))
    return {"id": inner, "path": inner, "bytes": len(blob.data)}


@writes
def files_move(ctx: ToolContext, path: HomePath, to: HomePath) -> dict[str, Any]:
    """Move or rename a file or a folder. If `to` is a folder, or ends in a slash, it goes into it."""
    source = clean_path(path)
    target = ctx.home.free_path(to, posixpath.basename(source))
    if not ctx.home.is_folder(source):
        ctx.home.move(source, target)
    elif not source or target.startswith(f"{source}/"):
        raise ToolError("A folder cannot be moved into itself. Choose another place.")
    else:
        for folder in (source, *ctx.home.folders(source)):
            ctx.home.make_folder(target + folder[len(source) :])
        for inner, _ in ctx.home.files(source):
            ctx.home.move(inner, target + inner[len(source) :])
        ctx.home.remove(source)
    return {"id": target, "path": target}


@writes
def files_delete(ctx: ToolContext, path: HomePath) -> dict[str, Any]:
    """Delete a file, or a folder with all that it holds. There is no undo."""
    if ctx.home.get(path) is None and not ctx.home.is_folder(path):
        raise ToolError(f"{path!r} does not exist. Use files_list to see the files.")
    ctx.home.remove(path)
    return {"deleted": clean_path(path)}


APP = App(
    "files",
    [files_list, files_read, files_write, files_move, files_delete],
    Kind("file", "files", File, _write, _read, "name", declared_fields(File, name=FieldType.TEXT), FOLDERS),
)
