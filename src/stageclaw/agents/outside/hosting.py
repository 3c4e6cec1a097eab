"""Serving an episode's tools over MCP from plain Python code, such as a test."""

import asyncio
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from typing import Any

from stageclaw.agents.outside.endpoint import Endpoint, serving
from stageclaw.agents.outside.tool_server import tool_server
from stageclaw.concurrency import in_background, in_thread
from stageclaw.env.play import Environment
from stageclaw.env.trace import Call


class McpServer:
    """Where an episode's tools are served, over streamable HTTP on loopback."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.url, self.token = f"{endpoint.url}/mcp", endpoint.token
        self.headers = {"Authorization": f"Bearer {endpoint.token}"}


@contextmanager
def hosted(episode: Environment) -> Iterator[McpServer]:
    """The server has a thread of its own, so the caller's code may block or run an event loop."""
    one_at_a_time = threading.Lock()
    started: Future[Any] = Future()
    finished: Future[None] = Future()

    def play(name: str, arguments: Any) -> Call | str:
        with one_at_a_time:
            return "This episode is over." if episode.over else episode.call(name, arguments)

    async def serve() -> None:
        async with serving(tool_server(episode, lambda name, arguments: in_thread(play, name, arguments))) as endpoint:
            started.set_result(endpoint)
            await asyncio.wrap_future(finished)

    running = in_background(serve())
    try:
        wait([started, running], return_when=FIRST_COMPLETED)
        if started.done():
            yield McpServer(started.result())
    finally:
        finished.set_result(None)
        running.result()
