"""The built-in apps, and how a task's list of apps becomes a set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module

from stageclaw.apps.base.app import App
from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.clock.app import APP as CLOCK

# Frozen: a task of format 1 has these, in this order.
_FORMAT_1 = ("mail", "calendar", "reminders", "contacts", "notes", "files", "browser", "terminal")

BUILT_IN: dict[str, App] = {name: import_module(f"stageclaw.apps.{name}.app").APP for name in (*_FORMAT_1, "chat")}
FORMAT_1 = AppSet([BUILT_IN[name].format_1 or BUILT_IN[name] for name in _FORMAT_1], format=1)

_RESERVED_KEYS = ("background", "folders", "import", "imports", "entries")


def _names(app: App) -> Iterator[str]:
    yield from (f"the tool `{tool.name}`" for tool in app.tools)
    yield from (f"the kind `{kind.name}`" for kind in app.kinds)
    yield from (f"the key `{kind.key}`" for kind in app.kinds if kind.key)
    yield from (f"the folder `{folder}`" for folder in app.folders)


@cache
def _combined(apps: tuple[App, ...]) -> AppSet:
    owners = {f"the key `{key}`": "the task format" for key in _RESERVED_KEYS}
    apps = (*apps, CLOCK)
    if BUILT_IN["files"] not in apps:
        # Whatever no app owns is a file, so that no change goes unseen.
        apps = (*apps, replace(BUILT_IN["files"], tools=()))
    for app in apps:
        for name in _names(app):
            if name in owners:
                raise ValueError(f"The app `{app.name}` has {name}, and so has {owners[name]}.")
            owners[name] = f"the app `{app.name}`"
    return AppSet(apps, format=2)


def app_set(apps: Sequence[App]) -> AppSet:
    """The set for a task of format 2, whatever order it names them in. Raises ValueError if two use one name."""
    own = sorted({app for app in apps if app.name not in BUILT_IN}, key=lambda app: app.name)
    return _combined((*(app for app in BUILT_IN.values() if app in apps), *own))
