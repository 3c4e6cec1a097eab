"""Any file or attachment: made from text or tables by its extension, and read back into them."""

import json
import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import Field

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Entry
from stageclaw.apps.base.fields import Rows, Sheets, Text
from stageclaw.apps.base.folder import ToolError, clean_path
from stageclaw.apps.base.replies import fold, window
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.formats import archives, prose, tables
from stageclaw.apps.formats.tables import Table
from stageclaw.apps.formats.text import Unreadable, decode


class Content(NamedTuple):
    text: str = ""
    rows: Table | None = None
    sheets: dict[str, Table] | None = None
    problem: str | None = None


def extension(name: str) -> str:
    return posixpath.splitext(name)[1].lower()


def make(name: str, text: str | None = None, rows: Table | None = None, sheets: Any = None) -> bytes:
    """A real file of the type that the name says."""
    kind = extension(name)
    if sheets is not None and (rows is not None or kind not in (".xlsx", ".zip")):
        raise ToolError("`sheets` is for an xlsx or zip file, in place of `rows`. Use one of the two.")
    if kind == ".xlsx":
        if text and (rows or sheets):
            raise ToolError("A workbook holds no `text` beside its tables. Put it in a row.")
        return tables.write_workbook(sheets or {"Sheet1": rows or tables.read_csv(text or "")})
    cells = len(rows or ()) * max(map(len, rows or ()), default=0)
    if kind in (".pdf", ".docx") and len((text or "").splitlines()) + cells > limits.DOCUMENT_PARTS:
        raise ToolError(f"A {kind} file may have {limits.DOCUMENT_PARTS:,} lines and cells. Use a txt or csv file.")
    if kind == ".pdf":
        return prose.write_pdf(text or "", rows or [])
    if kind == ".docx":
        return prose.write_docx(text or "", rows or [])
    if kind == ".zip":
        stem = posixpath.basename(name)[:-4]
        named = sheets or ({} if rows is None else {stem: rows})
        members = {n if extension(n) else f"{n}.csv": table for n, table in named.items()}
        packed = {clean_path(n): make(n, rows=table) for n, table in members.items()}
        return archives.pack(packed | ({} if text is None else {f"{stem}.txt": text.encode()}))
    return ((text or "") if rows is None else _with_table(kind, text, rows)).encode()


@lru_cache(maxsize=256)
def _short_document(kind: str, text: str | None) -> bytes:
    """A background attaches the same few many times, and a pdf or docx is slow to make."""
    return make(f"document{kind}", text)


def _with_table(kind: str, text: str | None, rows: Table) -> str:
    if kind not in (".csv", ".tsv", ".json"):
        return "\n".join([*([text] if text else []), *prose.table_lines(rows), ""])
    if text:
        raise ToolError(f"A {kind} file takes `text` or `rows`. Give one of the two.")
    if kind == ".json":
        objects = [dict(zip(map(tables.cell_text, rows[0]), row, strict=False)) for row in rows[1:]]
        return json.dumps(objects, indent=1, ensure_ascii=False) + "\n"
    return tables.write_csv(rows, "," if kind == ".csv" else "\t")


def _archive(data: bytes) -> Content:
    members = {n: _content(part, extension(n)) for n, part in archives.unpack(data).items() if extension(n) != ".zip"}
    text = "\n".join(f"== {name} ==\n{inner.problem or inner.text}" for name, inner in members.items())
    sheets = {name: inner.rows for name, inner in members.items() if inner.rows is not None}
    return Content(text, next(iter(sheets.values()), None), sheets or None)


def _plain(data: bytes, kind: str) -> Content:
    text = decode(data)
    if "\0" in text:
        raise Unreadable("no text, and of no type that can be shown")
    if kind in (".csv", ".tsv"):
        return Content(text, tables.read_csv(text))
    return Content(text, _json_rows(text) if kind == ".json" else None)


def _json_rows(text: str) -> Table | None:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not items or not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        return None
    header = list({key: None for item in items for key in item})
    if len(header) * len(items) > limits.SHEET_CELLS:
        return None
    return [header, *([item.get(key) for key in header] for item in items)]


def _content(data: bytes, kind: str) -> Content:
    try:
        if kind == ".xlsx":
            sheets = tables.read_workbook(data)
            text = "\n".join(f"== {name} ==\n{tables.write_csv(rows)}" for name, rows in sheets.items())
            return Content(text, next(iter(sheets.values()), []), sheets)
        if kind == ".pdf":
            return Content(prose.read_pdf(data))
        if kind == ".docx":
            return Content(*prose.read_docx(data))
        return _archive(data) if kind == ".zip" else _plain(data, kind)
    except Unreadable as error:
        return Content(problem=str(error))
    except Exception:  # the libraries raise all kinds of error at a damaged file
        return Content(problem=f"not a valid {kind.lstrip('.')} file")


@dataclass(frozen=True)
class Document(Mapping[str, Any]):
    """A named content whose fields are parsed when first asked for."""

    name: str
    blob: Blob

    @property
    def content(self) -> Content:
        return self.blob.parsed(_content, extension(self.name))

    @property
    def searchable(self) -> str:
        return self.blob.parsed(self._folded, extension(self.name))

    @staticmethod
    def _folded(data: bytes, kind: str) -> str:
        return fold(" ".join(Blob(data).parsed(_content, kind).text.split()))

    def __getitem__(self, key: str) -> Any:
        if key in ("name", "digest"):
            return self.name if key == "name" else self.blob.digest
        return self.content._asdict()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(("name", "digest", "text", "rows", "sheets"))

    def __len__(self) -> int:
        return 5

    def reply(self, offset: int) -> dict[str, Any]:
        """What a tool shows of it. A workbook too long for one reply comes as CSV text, in parts."""
        content = self.content
        if content.problem:
            raise ToolError(f"{self.name!r} cannot be read: it is {content.problem}.")
        shown = window("text", content.text, offset)
        if extension(self.name) == ".xlsx" and not offset and "next_offset" not in shown:
            return {"sheets": content.sheets}
        return shown


class WithContent(Entry):
    """The content keys of a file or an attachment."""

    text: Text | None = None
    rows: Rows | None = Field(None, description="A table, header first. In a pdf or docx it follows `text`.")
    sheets: Sheets | None = Field(None, description="For xlsx: tables by sheet name. For zip: by file name.")
    members: dict[str, str] | None = Field(None, description="For zip: text files by name.")

    def bytes_as(self, name: str) -> bytes:
        only_text = self.members is None and self.rows is None and self.sheets is None
        if only_text and len(self.text or "") < 1000 and extension(name) != ".zip":
            return _short_document(extension(name), self.text)
        if self.members is None:
            return make(name, self.text, self.rows, self.sheets)
        if extension(name) != ".zip":
            raise ToolError("`members` is for a zip file. Use `text`.")
        more = {clean_path(inner): make(inner, text) for inner, text in self.members.items()}
        return archives.pack(archives.unpack(make(name, self.text, self.rows, self.sheets)) | more)
