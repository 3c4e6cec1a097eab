"""What one reaction does to one tree."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from pydantic import BaseModel

from stageclaw.apps.base.app import Kind, Record, Tool, ToolContext
from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.base.clock import Clock
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.tree import Blob, Patch, Tree
from stageclaw.env.calls import run_tool
from stageclaw.matching.literals import text_of
from stageclaw.task.reactions import QUOTE

_NAMING = (FieldType.ID, FieldType.IDS, FieldType.PATH)


def _quotation(cause: Record | None, path: str, clock: Clock) -> str:
    value: Any = cause and {"id": cause.id, **cause.fields}
    for name in path.split(".", 1):
        value = value.get(name) if isinstance(value, Mapping) else None
    if isinstance(value, date):
        return clock.show(value)
    return ", ".join(map(text_of, value)) if isinstance(value, tuple) else text_of(value)


def quoting(value: Any, cause: Record | None, clock: Clock) -> Any:
    """An entry or plain values, with each `${cause.field}` filled in."""
    if isinstance(value, BaseModel):
        return value.model_copy(update={name: quoting(item, cause, clock) for name, item in value})
    if isinstance(value, dict):
        return {key: quoting(item, cause, clock) for key, item in value.items()}
    if isinstance(value, list):
        return [quoting(item, cause, clock) for item in value]
    if isinstance(value, str) and QUOTE.search(value):
        return QUOTE.sub(lambda match: _quotation(cause, match[1], clock), value)
    return value


def record_in(ctx: ToolContext, apps: AppSet, kind: Kind, id: str) -> Record | None:
    # Most records have their id in their file's name, which spares reading the others.
    near = apps.context({path: blob for path, blob in ctx.tree.items() if id in path}, ctx.user, ctx.clock)
    found = (record for each in (near, ctx) for record in kind.read(each) if record.id == id and not record.problem)
    return next(found, None)


def _update_tool(apps: AppSet, kind: Kind) -> Tool | None:
    app = apps.app_of_kind[kind.name]
    tools = [tool for tool in app.tools if tool.name.endswith(("_update", "_write"))]
    return tools[0] if tools and kind is app.kind else None


def change(ctx: ToolContext, apps: AppSet, record: Record, fields: Mapping[str, Any]) -> None:
    """Give a record new values, keeping the others. Raises ToolError."""
    kind = apps.kinds[record.kind]
    if kind.change:
        kind.change(ctx, record, fields)
        return
    if (tool := _update_tool(apps, kind)) is None:
        raise ToolError(f"The world cannot change a {kind.name}. Remove it, and let another arrive.")
    naming = next(name for name, type in tool.argument_types.items() if type in _NAMING)
    _, reply = run_tool(ctx, {tool.name: tool}, tool.name, {**fields, naming: record.id})
    if "error" in reply:
        raise ToolError(reply["error"])


def remove(ctx: ToolContext, apps: AppSet, record: Record) -> None:
    if hook := apps.kinds[record.kind].remove:
        hook(ctx, record)
    else:
        (ctx.home if ctx.home.get(record.path) else ctx.outside).remove(record.path)


def fitted(tree: Tree, arrivals: Patch) -> Patch:
    """Arrivals with the folders that they need, clearing whatever the agent left in their way."""
    patch: Patch = {}
    for path, blob in arrivals.items():
        parts = path.split("/")
        for parent in ("/".join(parts[:end]) for end in range(1, len(parts))):
            if f"{parent}/" not in tree:
                patch |= {parent: None, f"{parent}/": Blob()}
        if f"{path}/" in tree:
            patch |= dict.fromkeys(key for key in tree if key.startswith(f"{path}/"))
        patch[path] = blob
    return patch
