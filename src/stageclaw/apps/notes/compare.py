"""How notes are compared."""

from stageclaw.apps.base.clock import User
from stageclaw.apps.base.compare import Comparison, Fields


class NoteComparison(Comparison):
    repeated = frozenset({"text"})
    known_by_path = True
    delete_tool, create_tool = "notes_delete", "notes_write"

    def is_private(self, fields: Fields, user: User) -> bool:
        return True
