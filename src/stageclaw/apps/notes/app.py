"""The notes app."""

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.notes.compare import NoteComparison
from stageclaw.apps.notes.records import Note, read_notes, write_note
from stageclaw.apps.notes.tools import TOOLS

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
APP = App("notes", TOOLS, [KIND], folders=["Notes"])
