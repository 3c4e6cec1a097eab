"""A tool as tasks of format 1 see it. Their tool schemas never change."""

import inspect
from functools import wraps
from typing import Any

from stageclaw.apps.base.app import Tool, ToolContext


def frozen(tool: Tool, *without: str, description: str | None = None, **types: Any) -> Tool:
    """The tool less its newer parameters, with its old description and the old types of some parameters."""

    @wraps(tool.function)
    def function(ctx: ToolContext, **arguments: Any) -> dict[str, Any]:
        return tool.function(ctx, **arguments)

    signature = inspect.signature(tool.function)
    kept = [parameter for name, parameter in signature.parameters.items() if name not in without]
    vars(function)["__signature__"] = signature.replace(parameters=kept)
    function.__annotations__ = tool.function.__annotations__ | types
    function.__doc__ = description or function.__doc__
    return Tool(function, tool.writes)
