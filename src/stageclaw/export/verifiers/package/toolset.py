"""The tools of whichever episode a rollout is playing."""

import asyncio
import json
from typing import Any

import verifiers.v1 as vf
from mcp.types import CallToolResult, TextContent, Tool
from pydantic import Field

from .client import Bridge


class StageClawState(vf.State):
    bridge: Bridge = Field(default_factory=Bridge)
    episode: str = ""
    tools: list[dict[str, Any]] = Field(default_factory=list)

    async def post(self, route: str, **body: Any) -> dict[str, Any]:
        return await asyncio.to_thread(self.bridge.post, route, id=self.episode, **body)


class StageClawToolset(vf.Toolset[vf.SharedToolsetConfig, StageClawState]):
    TOOL_PREFIX = None

    def register(self, mcp: Any) -> None:
        # Tools differ from family to family, so they are looked up for each request.
        mcp.list_tools, mcp.call_tool = self._with_state(self.list_tools), self._with_state(self.call_tool)

    async def list_tools(self) -> list[Tool]:
        tools = self.state.tools
        return [Tool(name=t["name"], description=t["description"], input_schema=t["parameters"]) for t in tools]

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> CallToolResult:
        reply = await self.state.post("call", tool=name, arguments=arguments)
        return CallToolResult(content=[TextContent(type="text", text=json.dumps(reply, ensure_ascii=False))])


if __name__ == "__main__":
    StageClawToolset.run()
