"""The contacts tools."""

from collections.abc import Mapping
from typing import Any

from stageclaw.apps.base.app import Record, ToolContext, find, given, reads, writes
from stageclaw.apps.base.fields import Addresses, Id, Moment, MomentOrBlank, Phones, Text
from stageclaw.apps.base.replies import Offset, fold, holds, page, terms, view, with_problems
from stageclaw.apps.contacts import vcard
from stageclaw.apps.contacts.records import Contact, parse_cards, read_contacts, write_contact


def _find(ctx: ToolContext, id: str) -> Record:
    return find(read_contacts(ctx), id, "contact", "contacts_search")


def _edit(ctx: ToolContext, contact: Record, changes: Mapping[str, Any] | None) -> None:
    """Change one card of a file, or with None delete it."""
    cards = [
        card if id != contact.id else vcard.changed(card, id, changes or {})
        for id, card, _ in ctx.home.read(contact.path).parsed(parse_cards) or ()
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
    records, words = list(read_contacts(ctx)), terms(query)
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
    write_contact(ctx, Contact(name=name, notes=notes, **fields), token := ctx.new_token())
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


TOOLS = [contacts_search, contacts_create, contacts_update, contacts_delete]
