"""How notes are compared."""

from stageclaw.apps.base.compare import Comparison


class NoteComparison(Comparison):
    repeated = frozenset({"text"})
    known_by_path = True
    delete_tool, create_tool = "notes_delete", "notes_write"
