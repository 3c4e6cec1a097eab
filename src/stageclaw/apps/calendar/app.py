"""The calendar app."""

from dataclasses import replace

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.calendar import edits, invitations
from stageclaw.apps.calendar.availability import Availability, read_availability, write_availability
from stageclaw.apps.calendar.compare import EventComparison, InvitationComparison
from stageclaw.apps.calendar.records import DEFAULT_CALENDAR, Event, SharedEvent, read_events, write_event
from stageclaw.apps.calendar.tools import FORMAT_1_TOOLS, TOOLS

_FIELDS = declared_fields(Event, text=FieldType.TEXT, location=FieldType.LOCATION)
KIND = Kind(
    "event",
    "events",
    Event,
    write_event,
    read_events,
    "title",
    _FIELDS,
    [f"Calendars/{DEFAULT_CALENDAR}"],
    compare=EventComparison(),
)
_FORMAT_1 = App("calendar", FORMAT_1_TOOLS, [KIND], folders=["Calendars"], version=2)
_KINDS = [
    replace(
        KIND,
        entry=SharedEvent,
        fields=declared_fields(SharedEvent, text=FieldType.TEXT, location=FieldType.LOCATION),
        change=edits.change_event,
        remove=edits.delete,
    ),
    Kind.derived(
        "invitation", invitations.read_invitations, "title", invitations.FIELDS, compare=InvitationComparison()
    ),
    Kind(
        "availability",
        "availability",
        Availability,
        write_availability,
        read_availability,
        "person",
        declared_fields(Availability),
    ),
]
APP = replace(_FORMAT_1, tools=TOOLS, kinds=_KINDS, format_1=_FORMAT_1)
