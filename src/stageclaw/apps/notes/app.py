"""The notes app."""

from dataclasses import replace

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.notes.compare import NoteComparison
from stageclaw.apps.notes.records import Note, read_notes, write_note
from stageclaw.apps.notes.tools import FORMAT_1_TOOLS, TOOLS

KIND = Kind(
    "note",
    "notes",
    Note,
    write_note,
    read_notes,
    "title",
    declared_fields(Note, text=FieldType.TEXT),
    ["Notes"],
    compare=NoteComparison(),
)
_FORMAT_1 = App("notes", FORMAT_1_TOOLS, [KIND], folders=["Notes"], version=2)
APP = replace(_FORMAT_1, tools=TOOLS, format_1=_FORMAT_1)
