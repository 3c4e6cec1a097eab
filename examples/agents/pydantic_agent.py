"""A Pydantic AI program as a StageClaw agent. It needs `pip install 'pydantic-ai-slim[openai,mcp]'`."""

import os
import sys
from pathlib import Path

from pydantic_ai import Agent, ModelMessagesTypeAdapter, UsageLimits
from pydantic_ai.mcp import MCPToolset

memory = Path(os.environ["STAGECLAW_STATE"], "history.json")
headers = {"Authorization": f"Bearer {os.environ['STAGECLAW_TOKEN']}"}
agent = Agent(
    f"openai:{os.environ['STAGECLAW_MODEL']}",
    instructions=os.environ["STAGECLAW_SYSTEM_PROMPT"],
    toolsets=[MCPToolset(os.environ["STAGECLAW_MCP_URL"], headers=headers)],
)
history = ModelMessagesTypeAdapter.validate_json(memory.read_bytes()) if memory.exists() else None
# StageClaw's limits end the run, so the library's must not come first.
result = agent.run_sync(sys.stdin.read(), message_history=history, usage_limits=UsageLimits(request_limit=None))
memory.write_bytes(result.all_messages_json())
print(result.output)
