"""How reminders are compared."""

from stageclaw.apps.base.compare import Comparison


class ReminderComparison(Comparison):
    repeated = frozenset({"text"})
    empty_unless_named = ("done",)
    delete_tool, create_tool = "reminders_delete", "reminders_create"
