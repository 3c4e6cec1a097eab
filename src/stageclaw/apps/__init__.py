"""The apps, a folder each, and all that is needed to write one of your own."""

from stageclaw.apps.base.app import App, Entry, Kind, Record, ToolContext, reads, writes
from stageclaw.apps.base.compare import Comparison, Misstep
from stageclaw.apps.base.fields import Address, Addresses, FieldType, Flag, Id, Integer, Moment, Number, Text
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.record_store import RecordStore

__all__ = [
    "Address",
    "Addresses",
    "App",
    "Comparison",
    "Entry",
    "FieldType",
    "Flag",
    "Id",
    "Integer",
    "Kind",
    "Misstep",
    "Moment",
    "Number",
    "Record",
    "RecordStore",
    "Text",
    "ToolContext",
    "ToolError",
    "reads",
    "writes",
]
