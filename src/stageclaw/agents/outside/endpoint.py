"""One episode's server on loopback. It answers only to that episode's token."""

import asyncio
import hmac
import secrets
import shlex
import socket
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import uvicorn
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from stageclaw.apps.base import limits

CLIENT = "stageclaw-tool"


@dataclass(frozen=True)
class Endpoint:
    url: str
    token: str

    @property
    def variables(self) -> dict[str, str]:
        return {"STAGECLAW_MCP_URL": f"{self.url}/mcp", "STAGECLAW_TOKEN": self.token}

    def install_client(self, folder: Path) -> None:
        """Write `stageclaw-tool`. It holds its own address, since MCP clients start servers with few variables."""
        folder.mkdir(exist_ok=True)
        (folder / f"{CLIENT}.py").write_bytes(Path(__file__).with_name("client.py").read_bytes())
        given = " ".join(f"{name}={shlex.quote(value)}" for name, value in self.variables.items())
        command = shlex.join([sys.executable, "-I", "-S", "-X", "utf8"])
        (folder / CLIENT).write_text(f'#!/bin/sh\nexport {given}\nexec {command} "$0.py" "$@"\n', encoding="utf-8")
        (folder / CLIENT).chmod(0o755)


def refusal(status: int, message: str, code: str) -> JSONResponse:
    """An error as OpenAI's and Anthropic's clients read it, with the header that keeps them from trying again."""
    error = {"message": message, "type": "invalid_request_error", "code": code}
    return JSONResponse({"type": "error", "error": error}, status, {"x-should-retry": "false"})


class _Guest(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Ctrl-C belongs to the run, and not to one of its many servers."""
        return nullcontext()


@asynccontextmanager
async def serving(tools: Server[Any], routes: Sequence[Route] = ()) -> AsyncIterator[Endpoint]:
    """Serve the tools at /mcp, and any other routes. On leaving, requests under way are answered first."""
    token = f"sc-{secrets.token_urlsafe(24)}"
    # JSON may spell one character with twelve bytes, and arguments over the limit should get the tools' own error.
    most = 16 * limits.ARGUMENT_CHARACTERS
    sessions = StreamableHTTPSessionManager(tools, json_response=True, stateless=True, max_request_body_size=most)
    router = Router([Route("/mcp", StreamableHTTPASGIApp(sessions)), *routes])

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        given = (headers.get("authorization", "").partition(" ")[2], headers.get("x-api-key", ""))
        if any(hmac.compare_digest(one.encode(), token.encode()) for one in given):
            await router(scope, receive, send)
        else:
            message = "This is not this episode's token. Send `Authorization: Bearer $STAGECLAW_TOKEN`."
            await refusal(401, message, "invalid_api_key")(scope, receive, send)

    quiet: dict[str, Any] = {"log_config": None, "log_level": "critical", "access_log": False}
    # A connection that is closed for idling can lose the request that a client sends at that moment.
    server = _Guest(
        uvicorn.Config(app, lifespan="off", ws="none", timeout_keep_alive=3600, timeout_graceful_shutdown=5, **quiet)
    )

    async def serve(listener: socket.socket) -> None:
        async with sessions.run():
            await server.serve([listener])

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        running = asyncio.create_task(serve(listener))
        try:
            yield Endpoint(f"http://127.0.0.1:{listener.getsockname()[1]}", token)
        finally:
            server.should_exit = True
            await running
