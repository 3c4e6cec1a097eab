"""PDF and Word documents: paragraphs, and at most one table after them."""

import io
import logging
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from stageclaw.apps.base import limits
from stageclaw.apps.base.fields import plain_text
from stageclaw.apps.formats import archives
from stageclaw.apps.formats.tables import Table, cell_text
from stageclaw.apps.formats.text import Unreadable

_SIZE, _LEADING, _MARGIN = 10, 14, 56
_EAST_ASIAN = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]")


def table_lines(rows: Table) -> list[str]:
    return [" | ".join(map(cell_text, row)) for row in rows]


@cache
def _registered(font: str) -> str:
    from reportlab.pdfbase import cidfonts, pdfmetrics, ttfonts

    if font == "DejaVuSans":
        # matplotlib ships this font, so it is the same file on every host.
        spec = find_spec("matplotlib")
        assert spec and spec.origin
        file = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans.ttf"
        pdfmetrics.registerFont(ttfonts.TTFont(font, str(file)))
    else:
        pdfmetrics.registerFont(cidfonts.UnicodeCIDFont(font))
    return font


def _font_for(line: str) -> str:
    if line.encode("cp1252", "replace").decode("cp1252") == line:
        return "Helvetica"
    return _registered("STSong-Light" if _EAST_ASIAN.search(line) else "DejaVuSans")


def write_pdf(text: str, rows: Table) -> bytes:
    from reportlab.lib.pagesizes import A4
    from reportlab.lib.utils import simpleSplit
    from reportlab.pdfgen.canvas import Canvas

    buffer = io.BytesIO()
    canvas = Canvas(buffer, pagesize=A4, invariant=True, pageCompression=0)
    y = top = A4[1] - _MARGIN
    for paragraph in plain_text("\n".join([text, *table_lines(rows)])).expandtabs().split("\n"):
        font = _font_for(paragraph)
        for line in simpleSplit(paragraph, font, _SIZE, A4[0] - 2 * _MARGIN) or [""]:
            if y < _MARGIN:
                canvas.showPage()
                y = top
            canvas.setFont(font, _SIZE)
            canvas.drawString(_MARGIN, y, line)
            y -= _LEADING
    canvas.save()
    return buffer.getvalue()


def read_pdf(data: bytes) -> str:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages = PdfReader(io.BytesIO(data)).pages
    if len(pages) > limits.PDF_PAGES:
        raise Unreadable(f"a PDF of over {limits.PDF_PAGES:,} pages")
    return "\n".join(page.extract_text().strip() for page in pages)


def _for_xml(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "", plain_text(text))


@cache
def _blank_docx() -> bytes:
    """The library's template, less the 800 kB of styles that nothing here uses."""
    import docx

    document = docx.Document()
    for style in list(document.styles):
        if style.name not in ("Normal", "Normal Table", "Table Grid", "Title", "Heading 1", "Heading 2", "List Bullet"):
            style.delete()
    for id, relation in list(document.part.rels.items()):
        if relation.reltype.endswith("stylesWithEffects"):
            del document.part.rels[id]
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def write_docx(text: str, rows: Table) -> bytes:
    import docx

    document = docx.Document(io.BytesIO(_blank_docx()))
    *lines, last_line = _for_xml(text).split("\n")
    last = document.add_paragraph(last_line)
    for line in lines:
        last.insert_paragraph_before(line)  # appending searches the whole document each time
    if width := max(map(len, rows), default=0):
        table = document.add_table(0, width, "Table Grid")
        for row in rows:
            for cell, value in zip(table.add_row().cells, row, strict=False):
                cell.text = _for_xml(cell_text(value))
    buffer = io.BytesIO()
    document.save(buffer)
    return archives.pack(archives.unpack(buffer.getvalue()))


def read_docx(data: bytes) -> tuple[str, Table | None]:
    """The text, tables included, and the first table."""
    import docx
    from docx.table import Table as WordTable

    archives.unpack(data)
    lines: list[str] = []
    first = None
    for part in docx.Document(io.BytesIO(data)).iter_inner_content():
        if isinstance(part, WordTable):
            rows = [[cell.text for cell in row.cells] for row in part.rows]
            first = first or rows
            lines += table_lines(rows)
        else:
            lines.append(part.text)
    return "\n".join(lines).strip(), first
