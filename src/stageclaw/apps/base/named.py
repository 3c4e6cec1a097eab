"""Arguments that map names to values. They are declared as lists, because Gemini leaves a free-form object empty."""

from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from stageclaw.apps.base.fields import Cell, FieldType, Rows


def by_name(value: Any, key: str) -> Any:
    """A list of `{name, key}` objects as a mapping. A mapping is taken as it is."""
    if not isinstance(value, list):
        return value
    if not all(isinstance(item, dict) and "name" in item and item.keys() <= {"name", key} for item in value):
        raise ValueError(f"Each item is an object with `name` and `{key}`. Give those two keys")
    named = {str(item["name"]): item.get(key) for item in value}
    if len(named) < len(value):
        raise ValueError("A name is given twice. Keep one")
    return named


def _schema(key: str, inner: dict[str, Any]) -> WithJsonSchema:
    item = {"type": "object", "properties": {"name": {"type": "string"}, key: inner}, "required": ["name", key]}
    return WithJsonSchema({"type": "array", "items": item})


NamedValues = Annotated[
    dict[str, Cell],
    BeforeValidator(lambda value: by_name(value, "value")),
    _schema("value", {"type": "string"}),
    FieldType.VALUES,
]
NamedSheets = Annotated[
    dict[str, Rows],
    BeforeValidator(lambda value: by_name(value, "rows")),
    _schema("rows", {"type": "array", "items": {"type": "array", "items": {"type": "string"}}}),
    FieldType.SHEETS,
]
