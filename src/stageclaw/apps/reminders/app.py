"""The reminders app."""

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.reminders.compare import ReminderComparison
from stageclaw.apps.reminders.records import DEFAULT_LIST, Reminder, read_reminders, write_reminder
from stageclaw.apps.reminders.tools import TOOLS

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
APP = App("reminders", TOOLS, [KIND], folders=["Reminders"])
