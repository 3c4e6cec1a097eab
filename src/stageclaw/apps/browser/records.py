"""Pages and forms as a task states them, and submissions as checks read them."""

import base64
import json
import posixpath
import re
from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from stageclaw.apps.base.app import Entry, Record, ToolContext, unreadable
from stageclaw.apps.base.fields import Model, Text, Url
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.formats.tables import cell_text


class FormField(Model):
    """One field of a form."""

    name: str
    type: Literal["text", "number", "date", "choice", "file"] = "text"
    options: list[str] = Field(default_factory=list, description="For `choice`.")
    required: bool = False

    @model_validator(mode="after")
    def _has_options(self) -> Self:
        if (self.type == "choice") != bool(self.options):
            raise ValueError("`options` and `type: choice` go together. Give both or neither")
        return self


class Form(Model):
    """A form on a page."""

    name: str
    fields: list[FormField] = Field(default_factory=list)
    response: str = Field("Submitted.", description="Shown only after submitting.")


class Page(Entry):
    """A web page. One that arrives later replaces the page of its url."""

    url: Url = Field(min_length=1)
    title: Text = ""
    body: Text = ""
    forms: list[Form] = Field(default_factory=list)

    def record_id(self, token: str) -> str:
        return self.url


def plain_url(url: str) -> str:
    """What two spellings of one address have in common."""
    host, _, rest = re.sub(r"(?i)^(https?://)?(www\.)?", "", url.strip()).partition("#")[0].partition("/")
    return f"{host.lower()}/{rest}".rstrip("/")


def write_page(ctx: ToolContext, entry: Page, token: str) -> None:
    others = [other for other in ctx.pages if plain_url(other.url) != plain_url(entry.url)]
    if len(others) < len(ctx.pages) and not ctx.turn:
        raise ToolError(f"Two pages have the url {entry.url!r}. Keep one.")
    ctx.pages[:] = sorted([*others, entry], key=lambda other: other.url)


def _parse(data: bytes) -> dict[str, Any]:
    saved = json.loads(data)
    files = {key: Document(f["name"], Blob(base64.b64decode(f["base64"]))) for key, f in saved["files"].items()}
    text = "\n".join(map(cell_text, saved["values"].values()))
    return {**saved, "values": saved["values"] | files, "typed": saved["values"], "text": text}


def read_submissions(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.outside.files("forms"):
        try:
            yield Record("submission", posixpath.basename(path).removesuffix(".json"), path, blob.parsed(_parse))
        except (ValueError, LookupError, TypeError, AttributeError):
            yield unreadable("submission", path, "not a submitted form")
