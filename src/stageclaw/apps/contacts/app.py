"""The contacts app."""

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.contacts.compare import ContactComparison
from stageclaw.apps.contacts.records import Contact, read_contacts, write_contact
from stageclaw.apps.contacts.tools import TOOLS

KIND = Kind(
    "contact",
    "contacts",
    Contact,
    write_contact,
    read_contacts,
    "name",
    declared_fields(Contact, text=FieldType.TEXT),
    ["Contacts"],
    compare=ContactComparison(),
)
APP = App("contacts", TOOLS, [KIND], folders=["Contacts"])
