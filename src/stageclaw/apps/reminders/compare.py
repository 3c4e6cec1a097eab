"""How reminders are compared."""

from stageclaw.apps.base.clock import User
from stageclaw.apps.base.compare import Comparison, Fields


class ReminderComparison(Comparison):
    repeated = frozenset({"text"})
    empty_unless_named = ("done",)
    delete_tool, create_tool = "reminders_delete", "reminders_create"

    def is_private(self, fields: Fields, user: User) -> bool:
        return True
