"""The contacts app."""

from dataclasses import replace

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.contacts.compare import ContactComparison
from stageclaw.apps.contacts.records import Contact, read_contacts, write_contact
from stageclaw.apps.contacts.tools import FORMAT_1_TOOLS, TOOLS

KIND = Kind(
    "contact",
    "contacts",
    Contact,
    write_contact,
    read_contacts,
    "name",
    declared_fields(Contact, text=FieldType.TEXT, address=FieldType.LOCATION),
    ["Contacts"],
    compare=ContactComparison(),
)
_FORMAT_1 = App("contacts", FORMAT_1_TOOLS, [KIND], folders=["Contacts"], version=2)
APP = replace(_FORMAT_1, tools=TOOLS, format_1=_FORMAT_1)
