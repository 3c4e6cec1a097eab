"""The web tools."""

import base64
import json
import math
import posixpath
from typing import Annotated, Any

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import ToolContext, reads, writes
from stageclaw.apps.base.fields import Cell, FieldType, Url, parse_moment
from stageclaw.apps.base.folder import ToolError, clean_path
from stageclaw.apps.base.frozen import frozen
from stageclaw.apps.base.named import NamedValues
from stageclaw.apps.base.replies import Limit, Offset, fold, holds, page, snippet, terms, window
from stageclaw.apps.browser import site
from stageclaw.apps.browser.records import FormField, Page, plain_url
from stageclaw.apps.browser.site import SiteForm, SitePage
from stageclaw.apps.formats.tables import cell_text
from stageclaw.errors import suggest


def _page(ctx: ToolContext, url: str) -> Page:
    found: Page | None = next((entry for entry in ctx.pages if plain_url(entry.url) == plain_url(url)), None)
    if found is None:
        raise ToolError(f"There is no page at {url[:200]!r}. Use web_search to find pages.")
    return found


def _value(ctx: ToolContext, field: FormField, text: str) -> Any:
    try:
        if field.type == "number":
            if not math.isfinite(number := float(text)):
                raise ValueError(text)
            return int(number) if number.is_integer() else number
        if field.type == "date":
            return parse_moment(text).isoformat()[:10]
    except ValueError:
        example = "1234.5" if field.type == "number" else "2001-02-28"
        raise ToolError(f"`{field.name}` takes a {field.type} such as {example}, not {text[:100]!r}.") from None
    if field.type == "choice":
        if chosen := [option for option in field.options if option.casefold() == text.casefold()]:
            return chosen[0]
        raise ToolError(f"{text[:100]!r} is no choice for `{field.name}`. Use one of: {', '.join(field.options)}.")
    return posixpath.basename(clean_path(text)) if field.type == "file" else text


@reads
def web_search(
    ctx: ToolContext, query: str = "", limit: Limit = limits.PAGE_ITEMS, offset: Offset = 0
) -> dict[str, Any]:
    """Search the web. Pages that hold every word come first."""
    words = terms(query, ctx.clock.language)
    texts = {entry.url: fold(f"{entry.url} {entry.title} {entry.body}") for entry in ctx.pages}
    hits = [entry for entry in ctx.pages if not words or any(holds(texts[entry.url], [word]) for word in words)]
    hits.sort(key=lambda entry: -sum(word in texts[entry.url] for word in words))
    return page(
        hits, offset, lambda p: {"id": p.url, "url": p.url, "title": p.title, "snippet": snippet(p.body, words)}, limit
    )


@reads
def web_open(ctx: ToolContext, url: Url, offset: Offset = 0) -> dict[str, Any]:
    """Read a page, with its forms, what was submitted to them, and any bookings that it lists."""
    entry = _page(ctx, url)
    forms = [
        {"name": form.name, "fields": [{k: v for k, v in f.model_dump().items() if v != []} for f in form.fields]}
        for form in entry.forms
    ]
    shown = {"url": entry.url, "title": entry.title, **window("body", entry.body, offset), "forms": forms}
    return shown | (site.history(ctx, entry) if isinstance(entry, SitePage) else {})


@writes
def web_submit(ctx: ToolContext, url: Url, form: str, values: NamedValues | None = None) -> dict[str, Any]:
    """Submit a page's form, which cannot be undone. `values` has each field's name and value; a file field takes a
    path. The site answers with a receipt, or with `submitted: false` and its reason for refusing."""
    entry = _page(ctx, url)
    forms = {known.name: known for known in entry.forms}
    if form not in forms:
        raise ToolError(f"This page has no form {form[:100]!r}. {suggest(form, forms)}")
    fields = {field.name: field for field in forms[form].fields}
    if unknown := [name for name in values or {} if name not in fields]:
        raise ToolError(f"The form has no field {unknown[0][:100]!r}. {suggest(unknown[0], fields)}")
    typed = {name: text for name in fields if (text := cell_text((values or {}).get(name)).strip())}
    if missing := [name for name, field in fields.items() if field.required and name not in typed]:
        raise ToolError(f"Nothing was submitted. Fill in: {', '.join(missing)}.")
    taken = {name: _value(ctx, fields[name], text) for name, text in typed.items()}
    files = {
        name: {"name": taken[name], "base64": base64.b64encode(ctx.home.read(text).data).decode()}
        for name, text in typed.items()
        if fields[name].type == "file"
    }
    saved = {"format": 1, "url": entry.url, "form": form, "values": taken, "files": files}
    token, chosen = ctx.new_token(), forms[form]
    reply = {"submitted": True, "response": chosen.response}
    if isinstance(chosen, SiteForm):
        # A refusal is the site's answer to a sound call, and no mistake of the agent's.
        if reason := site.refusal(ctx, entry, chosen, taken):
            return {"submitted": False, "refused": reason}
        saved |= site.effects(ctx, entry, chosen, taken, token)
        receipt = {"receipt": saved["receipt"]}
        reply |= {"response": site.filled_in(chosen.response, taken | receipt), **receipt}
    ctx.outside.write(f"forms/{token}.json", json.dumps(saved, indent=1, ensure_ascii=False).encode())
    return reply


TOOLS = [web_search, web_open, web_submit]
FORMAT_1_TOOLS = [
    frozen(web_search, "limit"),
    frozen(web_open, description="Read a page, with its forms."),
    frozen(
        web_submit,
        description="""Submit a page's form, which cannot be undone. `values` maps field names to values;
        a file field takes a path.""",
        values=Annotated[dict[str, Cell], FieldType.VALUES] | None,
    ),
]
