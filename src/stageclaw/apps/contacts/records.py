"""Contacts as a task states them, and as checks read them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import Field

from stageclaw.apps.base.app import Entry, Record, ToolContext, id_from, token_of, unreadable
from stageclaw.apps.base.fields import Addresses, Moment, Phones, Text
from stageclaw.apps.base.folder import ToolError, is_hidden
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


def parse_cards(data: bytes) -> list[tuple[str, vcard.Card, dict[str, Any]]] | None:
    if (cards := vcard.read_cards(data)) is None:
        return None
    parsed = []
    twins: Counter[str] = Counter()
    for card in cards:
        fields = vcard.fields_of(card)
        said = [fields["name"], *fields["emails"], *fields["phones"], fields["organisation"], fields["address"]]
        text = "\n".join(filter(None, [*said, fields["notes"]]))
        fields["text"] = "\n".join([text, *fields["other_addresses"]])
        twins[text] += 1
        uids = vcard.values(card, "UID")
        parsed.append((id_from(uids[0]) if uids else token_of(text, str(twins[text])), card, fields))
    return parsed


def write_contact(ctx: ToolContext, contact: Contact, token: str) -> None:
    if not contact.name.strip():
        raise ToolError("A contact needs a name. Give one.")
    ctx.home.write(f"Contacts/{token}.vcf", vcard.write_cards([vcard.changed(vcard.new_card(), token, dict(contact))]))


def read_contacts(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.home.files("Contacts"):
        if path.lower().endswith(".vcf") and not is_hidden(path):
            if (cards := blob.parsed(parse_cards)) is None:
                yield unreadable("contact", path, blob.problem or "not a valid vCard file")
            yield from (Record("contact", id, path, fields) for id, _, fields in cards or ())
