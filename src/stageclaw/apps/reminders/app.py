"""The reminders app."""

from dataclasses import replace

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.reminders.compare import ReminderComparison
from stageclaw.apps.reminders.records import DEFAULT_LIST, Reminder, read_reminders, write_reminder
from stageclaw.apps.reminders.tools import FORMAT_1_TOOLS, TOOLS

_FIELDS = declared_fields(Reminder, text=FieldType.TEXT)
KIND = Kind(
    "reminder",
    "reminders",
    Reminder,
    write_reminder,
    read_reminders,
    "title",
    _FIELDS,
    [f"Reminders/{DEFAULT_LIST}"],
    compare=ReminderComparison(),
)
_FORMAT_1 = App("reminders", FORMAT_1_TOOLS, [KIND], folders=["Reminders"], version=2)
APP = replace(_FORMAT_1, tools=TOOLS, format_1=_FORMAT_1)
