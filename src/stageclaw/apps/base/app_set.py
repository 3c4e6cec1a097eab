"""The apps of one task, and all that follows from them: its kinds, its tools and its folders."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from stageclaw.apps.base.app import App, Kind, Record, Tool, ToolContext
from stageclaw.apps.base.clock import Clock, User
from stageclaw.apps.base.tree import Tree


class AppSet:
    """Apps in the order in which their tools are offered, as a task of one format sees them."""

    def __init__(self, apps: Sequence[App], format: int) -> None:
        self.apps, self.format = tuple(apps), format
        self.kinds: Mapping[str, Kind] = {kind.name: kind for app in apps for kind in app.kinds}
        self.tools: Mapping[str, Tool] = {tool.name: tool for app in apps for tool in app.tools}
        self.app_of_kind: Mapping[str, App] = {kind.name: app for app in apps for kind in app.kinds}
        self.app_of_tool: Mapping[str, App] = {tool.name: app for app in apps for tool in app.tools}
        self.folders = frozenset(folder for app in apps for folder in app.folders)

    @property
    def versions(self) -> dict[str, int]:
        return {app.name: app.version for app in self.apps}

    @property
    def own_code(self) -> dict[str, str]:
        """A digest of the code of each app that the user brought."""
        return {app.name: app.source.digest for app in self.apps if app.source}

    def context(self, tree: Tree, user: User, clock: Clock, **more: Any) -> ToolContext:
        """A context on a copy of the tree."""
        return ToolContext(dict(tree), user, clock, format=self.format, app_folders=self.folders, **more)

    def read_records(self, tree: Tree, user: User, clock: Clock) -> list[Record]:
        """Every record in a tree, or in any part of one."""
        ctx = self.context(tree, user, clock)
        return [record for kind in self.kinds.values() for record in kind.read(ctx)]

    def offered(self, with_shell: bool) -> dict[str, Tool]:
        return {name: tool for name, tool in self.tools.items() if with_shell or name != "shell"}

    def schemas(self, with_shell: bool) -> list[dict[str, Any]]:
        """The tools in chat-completions form. The entries are shared: never change them."""
        return [self._schemas[name] for name in self.offered(with_shell)]

    @cached_property
    def _schemas(self) -> dict[str, dict[str, Any]]:
        return {
            name: {
                "type": "function",
                "function": {"name": name, "description": tool.description, "parameters": tool.parameters},
            }
            for name, tool in self.tools.items()
        }
