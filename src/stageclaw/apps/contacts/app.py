"""The contacts app."""

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.contacts.records import Contact, read_contacts, write_contact
from stageclaw.apps.contacts.tools import TOOLS

APP = App(
    "contacts",
    TOOLS,
    Kind(
        "contact",
        "contacts",
        Contact,
        write_contact,
        read_contacts,
        "name",
        declared_fields(Contact, text=FieldType.TEXT),
        ["Contacts"],
    ),
)
