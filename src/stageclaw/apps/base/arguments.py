"""Arguments as models really send them: null or "" for one left out, and a list as JSON text."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from stageclaw.apps.base.app import Tool
from stageclaw.apps.base.fields import FieldType, Model
from stageclaw.apps.base.folder import ToolError
from stageclaw.textfile import well_formed

_NEVER_BLANK = (FieldType.PATH, FieldType.PATHS, FieldType.ID, FieldType.IDS)


def _unpacked(tool: Tool, name: str, value: Any) -> Any:
    schema = tool.parameters["properties"].get(name, {})
    if not isinstance(value, str) or schema.get("type") not in ("array", "object"):
        return value
    if value.strip()[:1] + value.strip()[-1:] not in ("[]", "{}"):
        return value
    try:
        return well_formed(json.loads(value, parse_constant=str))
    except (ValueError, RecursionError):
        raise ToolError(f"`{name}` is text that is not valid JSON. Give it as an {schema['type']}.") from None


def checked_arguments(tool: Tool, arguments: Mapping[str, Any]) -> Model:
    """Blank text counts as left out wherever it is no value of an optional argument. Raises ValidationError."""
    given = {name: _unpacked(tool, name, value) for name, value in arguments.items() if value is not None}
    blank = {name for name, value in given.items() if isinstance(value, str) and not value.strip()}
    blank = (blank & tool.argument_types.keys()) - set(tool.parameters.get("required", ()))
    left_out = {name for name in blank if tool.argument_types[name] in _NEVER_BLANK}
    try:
        if not left_out:
            return tool.arguments.model_validate(given)
        tool.arguments.model_validate(given)
    except ValidationError as error:
        left_out |= blank & {detail["loc"][0] for detail in error.errors() if detail["loc"]}
    return tool.arguments.model_validate({name: value for name, value in given.items() if name not in left_out})
