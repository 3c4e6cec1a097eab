"""The contacts tools."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Record, ToolContext, find, given, reads, writes
from stageclaw.apps.base.fields import Addresses, Id, MomentOrBlank, Phones, Text
from stageclaw.apps.base.frozen import frozen
from stageclaw.apps.base.replies import Limit, Offset, fold, holds, page, terms, view, with_problems
from stageclaw.apps.contacts import vcard
from stageclaw.apps.contacts.records import Contact, parse_cards, read_contacts, write_contact

# A birthday without a year is shown as --07-14, and may be given so.
_Birthday = Annotated[
    MomentOrBlank, BeforeValidator(lambda day: re.sub(r"^--(\d\d)-?", rf"{vcard.NO_YEAR}-\1-", str(day)))
]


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
    names = ("name", "emails", "phones", "organisation", "address", "other_addresses", "labels", "birthday", "notes")
    shown = view(contact, ctx.clock, *names)
    return shown | ({"birthday": shown["birthday"].replace(str(vcard.NO_YEAR), "-")} if "birthday" in shown else {})


@reads
def contacts_search(
    ctx: ToolContext, query: str = "", limit: Limit = limits.PAGE_ITEMS, offset: Offset = 0
) -> dict[str, Any]:
    """Find the contacts that hold every word of the query. With no query, list them all."""
    records, words = list(read_contacts(ctx)), terms(query, ctx.clock.language)
    hits = [contact for contact in records if not contact.problem and holds(fold(contact.fields["text"]), words)]
    hits.sort(key=lambda contact: (fold(contact.fields["name"]), contact.id))
    return with_problems(page(hits, offset, lambda contact: _view(ctx, contact), limit), records)


@writes
def contacts_create(
    ctx: ToolContext,
    name: Text,
    emails: Addresses | None = None,
    phones: Phones | None = None,
    organisation: Text = "",
    address: Text = "",
    birthday: _Birthday | None = None,
    notes: Text = "",
) -> dict[str, Any]:
    """Make a contact."""
    fields = given(emails=emails, phones=phones, organisation=organisation, address=address)
    write_contact(ctx, Contact(name=name, notes=notes, birthday=birthday or None, **fields), token := ctx.new_token())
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
    birthday: _Birthday | None = None,
    notes: Text | None = None,
) -> dict[str, Any]:
    """Change the given fields of a contact. A list replaces the old one, and empty text clears a field."""
    contact, texts = _find(ctx, id), {"organisation": organisation, "address": address, "notes": notes}
    _edit(
        ctx, contact, given(name=(name or "").strip() or None, emails=emails, phones=phones, birthday=birthday, **texts)
    )
    return _view(ctx, _find(ctx, contact.id))


@writes
def contacts_delete(ctx: ToolContext, id: Id) -> dict[str, Any]:
    """Delete a contact."""
    _edit(ctx, _find(ctx, id), None)
    return {"deleted": id}


TOOLS = [contacts_search, contacts_create, contacts_update, contacts_delete]
FORMAT_1_TOOLS = [frozen(contacts_search, "limit"), contacts_create, contacts_update, contacts_delete]
