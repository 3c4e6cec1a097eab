"""Pages that answer back: a form's receipt and refusals, and a site's bookings."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from stageclaw.apps.base.app import Record, ToolContext
from stageclaw.apps.base.fields import Cell, Model, Text, listed
from stageclaw.apps.browser.records import Form, Page, plain_url, read_submissions
from stageclaw.apps.formats.tables import cell_text
from stageclaw.errors import suggest

Values = Mapping[str, Any]
_Choices = dict[str, Annotated[list[Cell], BeforeValidator(listed)]]
_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def _plain(value: Any) -> str:
    text = " ".join(cell_text(value).casefold().split())
    return text.rstrip("0").rstrip(".") if re.fullmatch(r"-?\d+\.\d+", text) else text


class Refusal(Model):
    """When a form turns a submission down. All the conditions given must hold; with none, it always does."""

    when: _Choices = Field(default_factory=dict, description="Fields that have this value, or one of these.")
    unless: _Choices = Field(default_factory=dict, description="No refusal if all these fields have such a value.")
    above: dict[str, float] = Field(default_factory=dict, description="Number fields that are over this.")
    below: dict[str, float] = Field(default_factory=dict, description="Number fields that are under this.")
    reason: Text = Field(min_length=1, description="What the site answers. `{field}` is that field's value.")

    def applies(self, values: Values) -> bool:
        def all_have(choices: _Choices) -> bool:
            return all(_plain(values.get(name)) in map(_plain, options) for name, options in choices.items())

        return (
            all_have(self.when)
            and not (self.unless and all_have(self.unless))
            and all(values.get(name, bound) > bound for name, bound in self.above.items())
            and all(values.get(name, bound) < bound for name, bound in self.below.items())
        )


class SiteForm(Form):
    """A form on a page. Each submission that it takes gets a receipt, and is shown on the page afterwards."""

    response: str = Field(
        "Submitted.", description="Shown only after submitting. `{receipt}` and `{field}` are filled in."
    )
    receipt: str = Field(
        "", description="The first submission's reference; later ones add -2, -3. Drawn at random unless given."
    )
    refusals: list[Refusal] = Field(default_factory=list, description="The first that applies turns a submission down.")
    books: str = Field(
        "", description="Makes a submission a booking of the site, listed under its receipt with this text."
    )
    cancels: str = Field("", description="The field that takes the reference of the site's booking to cancel.")

    @model_validator(mode="after")
    def _names_its_fields(self) -> Self:
        types = {field.name: field.type for field in self.fields}
        texts = [self.response, self.books, *(refusal.reason for refusal in self.refusals)]
        bounded = [name for refusal in self.refusals for name in (*refusal.above, *refusal.below)]
        named = [name for text in texts for name in _PLACEHOLDER.findall(text) if name != "receipt"]
        named += [name for refusal in self.refusals for name in (*refusal.when, *refusal.unless)]
        for name in filter(None, [*named, *bounded, self.cancels]):
            if name not in types:
                raise ValueError(f"The form has no field `{name}`. {suggest(name, types).rstrip('.')}")
            if name in bounded and types[name] != "number":
                raise ValueError(f"`above` and `below` need a number field. Give `{name}` the type number")
        return self


class Booking(Model):
    """A booking that was made before the task."""

    reference: str = Field(min_length=1, description="What a form with `cancels` takes.")
    text: Text
    cancelled: bool = False


class SitePage(Page):
    """A web page. One that arrives later replaces the page of its url. The pages of one host are a site."""

    forms: list[SiteForm] = Field(default_factory=list)  # type: ignore[assignment]
    bookings: list[Booking] | None = Field(
        None,
        description="A page with this key, even empty, or a form that books or cancels, lists the site's bookings.",
    )


def filled_in(text: str, values: Values) -> str:
    return _PLACEHOLDER.sub(lambda found: cell_text(values.get(found[1])), text)


def _host(url: str) -> str:
    return plain_url(url).partition("/")[0]


def _submitted(ctx: ToolContext, page: Page) -> list[Record]:
    """To any page of this one's site, oldest first."""
    found = [one for one in read_submissions(ctx) if not one.problem and _host(one.fields["url"]) == _host(page.url)]
    return sorted(found, key=lambda one: one.fields["order"])


def _bookings(ctx: ToolContext, page: Page) -> dict[str, dict[str, str]]:
    """The site's, by their plain reference."""
    stated = [one for other in ctx.pages if _host(other.url) == _host(page.url) for one in other.bookings or ()]
    submitted = [one.fields for one in _submitted(ctx, page)]
    made = [Booking(reference=one["receipt"], text=one["books"]) for one in submitted if one["books"]]
    cancelled = {_plain(one["cancels"]) for one in submitted} | {_plain(b.reference) for b in stated if b.cancelled}
    return {
        key: {"reference": one.reference, "text": one.text, "status": "cancelled" if key in cancelled else "booked"}
        for one in (*made, *stated)
        if (key := _plain(one.reference))
    }


def history(ctx: ToolContext, page: SitePage) -> dict[str, Any]:
    """What a page shows of earlier submissions."""
    shown: dict[str, Any] = {}
    if page.bookings is not None or any(form.books or form.cancels for form in page.forms):
        shown["bookings"] = list(_bookings(ctx, page).values())
    own = [one.fields for one in _submitted(ctx, page) if plain_url(one.fields["url"]) == plain_url(page.url)]
    if own:
        shown["submitted"] = [{"form": one["form"], "receipt": one["receipt"], "values": one["typed"]} for one in own]
    return shown


def refusal(ctx: ToolContext, page: Page, form: SiteForm, values: Values) -> str | None:
    """Why the site turns these values down."""
    if found := next((one for one in form.refusals if one.applies(values)), None):
        return filled_in(found.reason, values)
    if form.cancels:
        reference = cell_text(values.get(form.cancels))
        if (booking := _bookings(ctx, page).get(_plain(reference))) is None:
            return f"There is no booking with the reference {reference[:100]!r}."
        if booking["status"] == "cancelled":
            return f"The booking {booking['reference']} is already cancelled."
    return None


def effects(ctx: ToolContext, page: Page, form: SiteForm, values: Values, token: str) -> dict[str, Any]:
    """What is stored with a submission that the site takes, so that it outlasts a change of the page."""
    earlier = _submitted(ctx, page)
    taken = {one.fields["receipt"] for one in earlier}
    first = form.receipt or token[:8].upper()
    numbered = (f"{first}-{n}" if n > 1 else first for n in range(1, len(taken) + 2))
    receipt = next(one for one in numbered if one not in taken)
    books, cancels = filled_in(form.books, {**values, "receipt": receipt}), cell_text(values.get(form.cancels))
    return {"format": 2, "order": len(earlier), "receipt": receipt, "books": books, "cancels": cancels}
