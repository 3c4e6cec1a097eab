"""An episode's tools as an MCP server. Schemas, errors and recording are the episode's own."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server

from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Outcome

# Plays one call. Text in place of a Call is the reason why the episode takes no more.
Play = Callable[[str, Any], Awaitable[Call | str]]


def _result(text: str, failed: bool) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)


def tool_server(episode: Environment, play: Play) -> Server[Any]:
    """The low-level server, which checks no arguments: a bad call must reach the episode to be counted."""
    tools = {
        tool.name: types.Tool(
            name=tool.name,
            description=tool.description,
            input_schema=tool.parameters,
            annotations=types.ToolAnnotations(read_only_hint=not tool.writes),
        )
        for tool in episode.tools.values()
    }

    async def list_tools(_: Any, __: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(tools.values()))

    async def call_tool(_: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        # MCP takes only an object as arguments. Our shell client sends anything else as the text that it was given.
        unparsed = (params.meta or {}).get("stageclaw/arguments")
        call = await play(params.name, unparsed if isinstance(unparsed, str) else params.arguments or {})
        if isinstance(call, str):
            return _result(f'{{"error": "{call}"}}', True)
        return _result(call.reply, call.outcome is not Outcome.OK)

    return Server(
        "stageclaw",
        version=version("stageclaw"),
        instructions=episode.system_prompt,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
