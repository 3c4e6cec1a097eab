"""An OpenAI Agents SDK program as a StageClaw agent. It needs `pip install openai-agents`."""

import asyncio
import os
import sys
from pathlib import Path

from agents import Agent, Runner, SQLiteSession
from agents.mcp import MCPServerStreamableHttp


async def main():
    headers = {"Authorization": f"Bearer {os.environ['STAGECLAW_TOKEN']}"}
    address = {"url": os.environ["STAGECLAW_MCP_URL"], "headers": headers, "timeout": 300}
    # A shell command may take a minute, and the SDK's own timeout is five seconds.
    async with MCPServerStreamableHttp(address, cache_tools_list=True, client_session_timeout_seconds=300) as desktop:
        agent = Agent(
            name="Assistant",
            instructions=os.environ["STAGECLAW_SYSTEM_PROMPT"],
            mcp_servers=[desktop],
        )
        session = SQLiteSession(os.environ["STAGECLAW_CONVERSATION"], Path(os.environ["STAGECLAW_STATE"], "history.db"))
        # StageClaw's limits end the run, so the SDK's must not come first.
        result = Runner.run_streamed(agent, sys.stdin.read(), session=session, max_turns=10_000)
        async for _ in result.stream_events():
            pass
    print(result.final_output)


asyncio.run(main())
