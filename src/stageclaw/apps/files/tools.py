"""The file tools."""

import posixpath
from typing import Any

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import ToolContext, reads, writes
from stageclaw.apps.base.fields import HomePath, Rows, Sheets, Text
from stageclaw.apps.base.folder import ToolError, clean_path, is_hidden
from stageclaw.apps.base.frozen import frozen
from stageclaw.apps.base.named import NamedSheets
from stageclaw.apps.base.replies import Limit, Offset, page
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.files.records import modified_at
from stageclaw.apps.formats.documents import Document, make


@reads
def files_list(
    ctx: ToolContext, path: HomePath = "", limit: Limit = limits.PAGE_ITEMS, offset: Offset = 0
) -> dict[str, Any]:
    """List the files in a folder and in all folders below it. With no path, list all of the user's files."""
    top = clean_path(path)
    if not ctx.home.is_folder(top) and ctx.home.get(top) is None:
        raise ToolError(f"{path!r} does not exist. Call files_list with no path to see all files.")
    found: dict[str, Blob | None] = dict(ctx.home.files(top)) if ctx.home.is_folder(top) else {top: ctx.home.get(top)}
    filled = {inner[:at] for inner in found for at, letter in enumerate(inner) if letter == "/"}
    found |= dict.fromkeys(folder for folder in ctx.home.folders(top) if folder not in filled)
    paths = sorted(p for p in found if top or (p.partition("/")[0] not in ctx.app_folders and not is_hidden(p)))

    def show(inner: str) -> dict[str, Any]:
        if (blob := found[inner]) is None:
            return {"id": inner, "empty_folder": True}
        if blob.problem:
            return {"id": inner, "unreadable": blob.problem}
        return {"id": inner, "bytes": len(blob.data), "modified": ctx.clock.show(modified_at(ctx, blob))}

    return page(paths, offset, show, limit)


@reads
def files_read(ctx: ToolContext, path: HomePath, offset: Offset = 0) -> dict[str, Any]:
    """Read a text, csv, xlsx, docx, pdf or zip file. A file's id is its path."""
    return {"path": clean_path(path)} | Document(clean_path(path), ctx.home.read(path)).reply(offset)


@writes
def files_write(
    ctx: ToolContext,
    path: HomePath,
    text: Text | None = None,
    rows: Rows | None = None,
    sheets: NamedSheets | None = None,
) -> dict[str, Any]:
    """Make or wholly replace a file, in the format of its extension. Give `text`, or `rows` (a table, header first),
    or for a workbook `sheets` (tables by sheet name)."""
    if text is None and rows is None and sheets is None:
        raise ToolError("The file has no content. Give `text`, `rows` or `sheets`.")
    if text or rows:
        sheets = sheets or None
    if sheets or text:
        rows = rows or None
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


TOOLS = [files_list, files_read, files_write, files_move, files_delete]
FORMAT_1_TOOLS = [
    frozen(files_list, "limit"),
    files_read,
    frozen(files_write, sheets=Sheets | None),
    files_move,
    files_delete,
]
