"""`stageclaw mcp`: an episode's tools, for any MCP client, on standard input and output."""

import argparse
from pathlib import Path
from typing import Any


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dir", type=Path, metavar="D", help="the folder of `stageclaw episode start`")


def run(args: argparse.Namespace) -> int:
    import asyncio

    from stageclaw.env.directory import open_episode
    from stageclaw.env.trace import Call

    def play(name: str, arguments: Any) -> Call | str:
        # Opened for each call, so that `episode next` and `episode finish` work while a client stays connected.
        with open_episode(args.dir) as episode:
            return "This episode is over." if episode.over else episode.call(name, arguments)

    with open_episode(args.dir) as episode:
        from mcp.server.stdio import stdio_server

        from stageclaw.agents.outside.tool_server import tool_server

        server = tool_server(episode, lambda name, arguments: asyncio.to_thread(play, name, arguments))

    async def serve() -> None:
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    asyncio.run(serve())
    return 0
