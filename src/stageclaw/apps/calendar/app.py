"""The calendar app."""

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.calendar.compare import EventComparison
from stageclaw.apps.calendar.records import DEFAULT_CALENDAR, Event, read_events, write_event
from stageclaw.apps.calendar.tools import TOOLS

_FIELDS = declared_fields(Event, text=FieldType.TEXT)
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
APP = App("calendar", TOOLS, [KIND], folders=["Calendars"])
