"""A loop on Anthropic's SDK as a StageClaw agent. It needs `pip install anthropic mcp`."""

import asyncio
import json
import os
import sys
from pathlib import Path

from anthropic import AsyncAnthropic
from mcp import Client, StdioServerParameters


async def main():
    memory = Path(os.environ["STAGECLAW_STATE"], "history.json")
    history = json.loads(memory.read_text()) if memory.exists() else []
    history.append({"role": "user", "content": sys.stdin.read()})
    settings = {"model": os.environ["STAGECLAW_MODEL"], "system": os.environ["STAGECLAW_SYSTEM_PROMPT"]}
    server = StdioServerParameters(command="stageclaw-tool", args=["--stdio"])
    async with Client(server) as desktop, AsyncAnthropic() as claude:
        listed = (await desktop.list_tools()).tools
        tools = [{"name": t.name, "description": t.description, "input_schema": t.input_schema} for t in listed]
        while history[-1]["role"] == "user":
            async with claude.messages.stream(messages=history, tools=tools, max_tokens=16_000, **settings) as stream:
                reply = await stream.get_final_message()
            history.append({"role": "assistant", "content": [block.to_dict() for block in reply.content]})
            results = []
            for use in (block for block in reply.content if block.type == "tool_use"):
                result = await desktop.call_tool(use.name, use.input)
                results.append({"type": "tool_result", "tool_use_id": use.id, "content": result.content[0].text})
            if results:
                history.append({"role": "user", "content": results})
    memory.write_text(json.dumps(history))
    print("".join(block.text for block in reply.content if block.type == "text"))


asyncio.run(main())
