"""How contacts are compared."""

from collections.abc import Set

from stageclaw.apps.base.compare import Comparison, Fields


class ContactComparison(Comparison):
    repeated = frozenset({"text"})
    delete_tool, create_tool = "contacts_delete", "contacts_create"

    def unexplained(self, before: Fields, after: Fields, changed: Set[str], named: Set[str]) -> set[str]:
        """A contact's `text` is the whole card."""
        return set() if "text" in named else super().unexplained(before, after, changed, named)
