"""The apps, a folder each, and all that is needed to write one of your own."""

from stageclaw.apps.base.app import App, Entry, Kind, Record, ToolContext, reads, writes
from stageclaw.apps.base.collection import Collection
from stageclaw.apps.base.compare import Comparison, Misstep
from stageclaw.apps.base.fields import Address, Addresses, FieldType, Flag, Id, Integer, Moment, Number, Text
from stageclaw.apps.base.folder import ToolError

__all__ = [
    "Address",
    "Addresses",
    "App",
    "Collection",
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
    "Text",
    "ToolContext",
    "ToolError",
    "reads",
    "writes",
]
