"""The apps of the desktop. A new app is one module in `apps` and one line here."""

from importlib import import_module

from stageclaw.apps.base.app import App, Kind, Record, Tool, ToolContext
from stageclaw.apps.base.clock import Clock, User
from stageclaw.apps.base.tree import Tree

_MODULES = (
    "mail",
    "calendar",
    "reminders",
    "contacts",
    "notes",
    "files",
    "browser",
    "terminal",
)

# Part of every rollout's key: raise it when a tool would answer the same call in another way.
TOOLS_VERSION = 1

APPS: tuple[App, ...] = tuple(import_module(f"stageclaw.apps.{name}.app").APP for name in _MODULES)
KINDS: dict[str, Kind] = {app.kind.name: app.kind for app in APPS if app.kind}
TOOLS: dict[str, Tool] = {tool.name: tool for app in APPS for tool in app.tools}
APP_OF_TOOL: dict[str, App] = {tool.name: app for app in APPS for tool in app.tools}
APP_OF_KIND: dict[str, App] = {app.kind.name: app for app in APPS if app.kind}


def read_records(tree: Tree, user: User, clock: Clock) -> list[Record]:
    """Every record in a tree, or in any part of one."""
    ctx = ToolContext(dict(tree), user, clock)
    return [record for kind in KINDS.values() for record in kind.read(ctx)]
