"""Tool arguments for Gemini, whose function schemas have no objects with free keys: it fills one with `{}`.

On the wire such an object is a list of `{"key": ..., "value": ...}`. Everywhere else it stays an object.
"""

import json
from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]


def _values(schema: Any) -> Schema | None:
    """The schema of the values, if this is an object with free keys."""
    if not isinstance(schema, dict) or schema.get("type") != "object" or schema.get("properties"):
        return None
    values = schema.get("additionalProperties", True)
    return None if values is False else values if isinstance(values, dict) and values else {"type": "string"}


def _paired(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    if values := _values(schema):
        entry = {"key": {"type": "string"}, "value": _paired(values)}
        about = f"{schema.get('description', '')} One entry for each key.".strip()
        items = {"type": "object", "properties": entry, "required": list(entry)}
        return {"type": "array", "description": about, "items": items}
    return with_pairs(schema)


def with_pairs(schema: Schema) -> Schema:
    """A schema in which every free object below the top is a list of pairs."""
    inner: Schema = {}
    if isinstance(properties := schema.get("properties"), dict):
        inner["properties"] = {name: _paired(part) for name, part in properties.items()}
    if "items" in schema:
        inner["items"] = _paired(schema["items"])
    if isinstance(choices := schema.get("anyOf"), list):
        inner["anyOf"] = [_paired(choice) for choice in choices]
    return schema | inner


def _converted(value: Any, schema: Any, to_pairs: bool) -> Any:
    if not isinstance(schema, dict):
        return value
    if values := _values(schema):
        if isinstance(value, list) and all(isinstance(pair, dict) and "key" in pair for pair in value):
            value = {str(pair["key"]): pair.get("value") for pair in value}
        if not isinstance(value, dict):
            return value
        entries = {key: _converted(item, values, to_pairs) for key, item in value.items()}
        return [{"key": key, "value": item} for key, item in entries.items()] if to_pairs else entries
    for choice in schema.get("anyOf") or ():
        value = _converted(value, choice, to_pairs)
    if isinstance(value, list):
        return [_converted(item, schema.get("items"), to_pairs) for item in value]
    return _fields(value, schema, to_pairs) if isinstance(value, dict) else value


def _fields(value: dict[str, Any], schema: Schema, to_pairs: bool) -> dict[str, Any]:
    properties = schema.get("properties") or {}
    return {name: _converted(item, properties.get(name), to_pairs) for name, item in value.items()}


def converted_calls(message: dict[str, Any], tools: Iterable[Any], *, to_pairs: bool) -> dict[str, Any]:
    """A message whose calls have their free objects as pairs, or as objects. `tools` are as the agent has them."""
    if not message.get("tool_calls"):
        return message
    schemas = {tool["function"].get("name"): tool["function"].get("parameters") or {} for tool in tools}

    def converted(call: dict[str, Any]) -> dict[str, Any]:
        try:
            function = call["function"]
            given = json.loads(function["arguments"])
            arguments = _fields(given, schemas[function["name"]], to_pairs)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return call  # the model's slip, which the episode reports
        if arguments == given:
            return call
        return call | {"function": function | {"arguments": json.dumps(arguments, ensure_ascii=False)}}

    return message | {"tool_calls": [converted(call) for call in message["tool_calls"]]}
