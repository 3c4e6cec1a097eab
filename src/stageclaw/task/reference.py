"""The task format and the tools as text and as JSON Schema, derived from the code for docs, editors and prompts."""

from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from stageclaw.apps.base.app import Tool
from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.base.fields import type_of
from stageclaw.apps.registry import BUILT_IN, app_set
from stageclaw.errors import InputError
from stageclaw.filenames import PARAMS_FILE
from stageclaw.task.model import task_model
from stageclaw.task.own_apps import own_apps

_PLAIN: dict[Any, str] = {str: "text", int: "whole number", float: "number", bool: "flag", date: "date", Any: "any"}


def built_in_apps() -> AppSet:
    return app_set(list(BUILT_IN.values()))


def all_apps(folder: Path) -> AppSet:
    """Every app that a task in this folder could name."""
    try:
        return app_set([*BUILT_IN.values(), *(load() for load in own_apps(folder).values())])
    except ValueError as error:
        raise InputError(f"{PARAMS_FILE} (apps)", str(error), "Rename one, or leave an app out.") from None


def _is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def _type_name(annotation: Any) -> str:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return " / ".join(map(str, inner))
    if origin in (list, dict):
        return f"{'list of' if origin is list else 'map of name to'} {_type_name(inner[-1])}"
    if inner:
        return _type_name(inner[0])
    return str(annotation.__name__) if _is_model(annotation) else _PLAIN.get(annotation, "text")


def _field_type(field: FieldInfo) -> str:
    kind = type_of(field)
    return kind.value if kind and not any(_models_in(field.annotation)) else _type_name(field.annotation)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if _is_model(annotation):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _all_models(model: type[BaseModel], found: dict[type[BaseModel], None]) -> Iterable[type[BaseModel]]:
    found[model] = None
    for field in model.model_fields.values():
        for inner in _models_in(field.annotation):
            if inner not in found:
                _all_models(inner, found)
    return found


def _row(name: str, field: FieldInfo) -> str:
    simple = isinstance(field.default, str | int | float) and field.default != ""
    default = "required" if field.is_required() else str(field.default) if simple else ""
    default = default.lower() if isinstance(field.default, bool) else default
    return f"| `{field.alias or name}` | {_field_type(field)} | {default} | {field.description or ''} |"


def models_reference(top: type[BaseModel] | None = None) -> str:
    """A Markdown table of keys for a model and for each one inside it."""
    sections = []
    for model in _all_models(top or task_model(built_in_apps()), {}):
        rows = "\n".join(_row(name, field) for name, field in model.model_fields.items())
        about = " ".join((model.__doc__ or "").split())
        sections.append(
            f"### {model.__name__}\n\n{about}\n\n| key | type | default | meaning |\n|---|---|---|---|\n{rows}"
        )
    return "\n\n".join(sections)


def kinds_reference(apps: AppSet | None = None) -> str:
    """A Markdown table of the fields that checks can name."""
    rows = (
        f"| `{app.name}` | `{kind.name}` | `{kind.key}` | {', '.join(f'`{name}`' for name in kind.fields)} |"
        for app in (apps or built_in_apps()).apps
        for kind in app.kinds
    )
    return "\n".join(["| app | kind | `world` key | fields that a check can name |", "|---|---|---|---|", *rows])


def tools_reference(tools: Iterable[Tool]) -> str:
    """A Markdown list of the tools. A `?` marks an argument that may be left out."""
    lines = []
    for tool in tools:
        fields = {field.alias or name: field for name, field in tool.arguments.model_fields.items()}
        arguments = (f"{name}{'' if f.is_required() else '?'}: {_field_type(f)}" for name, f in fields.items())
        notes = "".join(f" `{name}`: {f.description}" for name, f in fields.items() if f.description)
        lines.append(f"- `{tool.name}({', '.join(arguments)})` {tool.description}{notes}")
    return "\n".join(lines)


def _as_typed(schema: Any) -> Any:
    """Loosen a schema to what the loader takes: any scalar as text, and one item for a list of them."""
    if isinstance(schema, list):
        return [_as_typed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: _as_typed(value) for key, value in schema.items()}
    if schema.get("type") == "string" and "enum" not in schema:
        result["type"] = ["string", "number", "boolean", "null"]
    elif schema.get("type") == "array" and schema.get("items", {}).get("type") == "string":
        result["type"] = ["array", "string", "number", "null"]
    elif schema.get("title") == "Filler":
        result["type"] = ["object", "integer"]
    return result


def json_schema(apps: AppSet | None = None) -> dict[str, Any]:
    """The task file's JSON Schema, for editors."""
    schema = task_model(apps or built_in_apps()).model_json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_as_typed(schema)}
