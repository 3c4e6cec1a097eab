"""Contacts."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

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
from stageclaw.apps.base.fields import Addresses, FieldType, Id, Moment, MomentOrBlank, Phones, Text
from stageclaw.apps.base.folder import ToolError, is_hidden
from stageclaw.apps.base.replies import Offset, fold, holds, page, terms, view, with_problems
from stageclaw.apps.contacts import vcard


class Contact(Entry):
    """A contact."""

    name: Text
    emails: Addresses = Field(default_factory=list)
    phones: Phones = Field(default_factory=list)
    organisation: Text = ""
    address: Text = ""
    birthday: Moment | None = None
    notes: Text = ""


def _parse(data: bytes) -> list[tuple[str, vcard.Card, dict[str, Any]]] | None:
    if (cards := vcard.read_cards(data)) is None:
        return None
    parsed = []
    twins: Counter[str] = Counter()
    for card in cards:
        fields = vcard.fields_of(card)
        said = [fields["name"], *fields["emails"], *fields["phones"], fields["organisation"], fields["address"]]
        fields["text"] = "\n".join(filter(None, [*said, fields["notes"]]))
        twins[fields["text"]] += 1
        uids = vcard.values(card, "UID")
        parsed.append(
            (id_from(uids[0]) if uids else token_of(fields["text"], str(twins[fields["text"]])), card, fields)
        )
    return parsed


def _write(ctx: ToolContext, contact: Contact, token: str) -> None:
    if not contact.name.strip():
        raise ToolError("A contact needs a name. Give one.")
    ctx.home.write(f"Contacts/{token}.vcf", vcard.write_cards([vcard.changed(vcard.new_card(), token, dict(contact))]))


def _read(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.home.files("Contacts"):
        if path.lower().endswith(".vcf") and not is_hidden(path):
            if (cards := blob.parsed(_parse)) is None:
                yield unreadable("contact", path, blob.problem or "not a valid vCard file")
            yield from (Record("contact", id, path, fields) for id, _, fields in cards or ())


def _find(ctx: ToolContext, id: str) -> Record:
    return find(_read(ctx), id, "contact", "contacts_search")


def _edit(ctx: ToolContext, contact: Record, changes: Mapping[str, Any] | None) -> None:
    """Change one card of a file, or with None delete it."""
    cards = [
        card if id != contact.id else vcard.changed(card, id, changes or {})
        for id, card, _ in ctx.home.read(contact.path).parsed(_parse) or ()
        if changes or id != contact.id
    ]
    ctx.home.remove(contact.path)
    if cards:
        ctx.home.write(contact.path, vcard.write_cards(cards))


def _view(ctx: ToolContext, contact: Record) -> dict[str, Any]:
    return view(contact, ctx.clock, "name", "emails", "phones", "organisation", "address", "birthday", "notes")


@reads
def contacts_search(ctx: ToolContext, query: str = "", offset: Offset = 0) -> dict[str, Any]:
    """Find the contacts that hold every word of the query. With no query, list them all."""
    records, words = list(_read(ctx)), terms(query)
    hits = [contact for contact in records if not contact.problem and holds(fold(contact.fields["text"]), words)]
    hits.sort(key=lambda contact: (fold(contact.fields["name"]), contact.id))
    return with_problems(page(hits, offset, lambda contact: _view(ctx, contact)), records)


@writes
def contacts_create(
    ctx: ToolContext,
    name: Text,
    emails: Addresses | None = None,
    phones: Phones | None = None,
    organisation: Text = "",
    address: Text = "",
    birthday: Moment | None = None,
    notes: Text = "",
) -> dict[str, Any]:
    """Make a contact."""
    fields = given(emails=emails, phones=phones, organisation=organisation, address=address, birthday=birthday)
    _write(ctx, Contact(name=name, notes=notes, **fields), token := ctx.new_token())
    return _view(ctx, _find(ctx, token))


@writes
def contacts_update(
    ctx: ToolContext,
    id: Id,
    name: Text | None = None,
    emails: Addresses | None = None,
    phones: Phones | None = None,
    organisation: Text | None = None,
    address: Text | None = None,
    birthday: MomentOrBlank | None = None,
    notes: Text | None = None,
) -> dict[str, Any]:
    """Change the given fields of a contact. A list replaces the old one, and empty text clears a field."""
    contact, texts = _find(ctx, id), {"organisation": organisation, "address": address, "notes": notes}
    _edit(ctx, contact, given(name=name, emails=emails, phones=phones, birthday=birthday, **texts))
    return _view(ctx, _find(ctx, contact.id))


@writes
def contacts_delete(ctx: ToolContext, id: Id) -> dict[str, Any]:
    """Delete a contact."""
    _edit(ctx, _find(ctx, id), None)
    return {"deleted": id}


APP = App(
    "contacts",
    [contacts_search, contacts_create, contacts_update, contacts_delete],
    Kind(
        "contact",
        "contacts",
        Contact,
        _write,
        _read,
        "name",
        declared_fields(Contact, text=FieldType.TEXT),
        ["Contacts"],
    ),
)
