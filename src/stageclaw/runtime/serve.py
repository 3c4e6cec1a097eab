"""The server's own process: Prefect's app on a loopback port, until nobody has needed it for a while."""

import asyncio
import gc
import json
import os
import shutil
import socket
import sqlite3
import sys
import time
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import Timeout

from stageclaw.runtime.server import HOST, Server, is_held
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Receive, Scope, Send

IDLE_SECONDS = 60
# There are no deployments, workers or automations here for these services to look after.
_UNUSED = (
    "CANCELLATION_CLEANUP",
    "CLEANUP_RECONCILER",
    "FOREMAN",
    "LATE_RUNS",
    "PAUSE_EXPIRATIONS",
    "REPOSSESSOR",
    "SCHEDULER",
    "TRIGGERS",
)


def _listen(server: Server) -> socket.socket:
    """The port of last time where it is free, so that old links still work."""
    try:
        return socket.create_server((HOST, server.recorded("port")), backlog=512)
    except (OSError, OverflowError):
        return socket.create_server((HOST, 0), backlog=512)


def _shared_folder(server: Server) -> Path:
    """For what is slow to make and the same in every workspace: an empty database, and the UI's files."""
    try:
        base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        folder = base / "stageclaw" / f"prefect-{version('prefect')}"
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return server.home
    return folder if os.access(folder, os.W_OK) else server.home


def _settings(server: Server, shared: Path) -> dict[str, str]:
    return {
        "DO_NOT_TRACK": "1",
        "PREFECT_HOME": str(server.home),
        "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
        "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
        "PREFECT_SERVER_UI_STATIC_DIRECTORY": str(shared / "ui"),
        "PREFECT_SERVER_UI_API_URL": "/api",
        "PREFECT_SERVER_CORS_ALLOWED_ORIGINS": server.url,
        "PREFECT_SERVER_REGISTER_BLOCKS_ON_START": "false",
        "PREFECT_SERVER_DATABASE_MIGRATE_ON_START": "false",
        "PREFECT_SERVER_DATABASE_TIMEOUT": "120",
        "PREFECT_SERVER_DATABASE_CONNECTION_TIMEOUT": "120",
        # One write for each event costs the server five times as much.
        "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_BATCH_SIZE": "200",
        "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_FLUSH_INTERVAL": "1",
        # Runs, states and logs are recorded without it. Keeping the raw events too doubles the cost of a unit.
        "PREFECT_SERVER_SERVICES_EVENT_PERSISTER_ENABLED": "false",
    } | {f"PREFECT_SERVER_SERVICES_{service}_ENABLED": "false" for service in _UNUSED}


async def _prepare_database(database: Path, empty: Path) -> None:
    """Migrating from nothing takes longer than all the rest of the start, so its result is kept and copied."""
    from prefect.server.database import provide_database_interface

    is_new = not database.exists()
    if is_new and empty.exists():
        write_whole(database, empty.read_bytes())
        return
    await provide_database_interface().create_db()
    if is_new:
        aside = empty.with_suffix(f".{os.getpid()}")
        with suppress(OSError, sqlite3.Error), closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", (str(aside),))
            shutil.move(aside, empty)


class _Watched:
    """An app that knows when it was last asked for something. An open page of the UI keeps asking."""

    def __init__(self, app: "ASGIApp") -> None:
        self.app = app
        self.last_used = time.monotonic()

    async def __call__(self, scope: "Scope", receive: "Receive", send: "Send") -> None:
        self.last_used = time.monotonic()
        await self.app(scope, receive, send)


async def _until_unneeded(server: Server, app: _Watched) -> None:
    """Returns with the gate held, so that no run takes up a server that is on its way out."""
    idle = float(os.environ.get("STAGECLAW_SERVER_IDLE_SECONDS", IDLE_SECONDS))
    while server.recorded("pid") == os.getpid():  # else the workspace was deleted
        with suppress(Timeout):
            server.gate.acquire(blocking=False)
            if server.kept.exists() or is_held(server.busy):
                app.last_used = time.monotonic()
            elif time.monotonic() - app.last_used > idle:
                return
            server.gate.release()
        await asyncio.sleep(0.5)


async def _until_quiet() -> None:
    """Prefect drops the events that it has queued when it stops, and has no way to ask whether there are any."""
    for _ in range(200):
        before = time.process_time()
        await asyncio.sleep(0.25)
        if time.process_time() - before < 0.015:
            return


async def _serve(server: Server, listener: socket.socket, shared: Path) -> None:
    import uvicorn
    from prefect.server.api.server import create_app
    from starlette.middleware.trustedhost import TrustedHostMiddleware

    class Patient(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            await _until_quiet()
            await super().shutdown(sockets)

    await _prepare_database(server.home / "prefect.db", shared / "empty.db")
    app = _Watched(TrustedHostMiddleware(create_app(), allowed_hosts=[HOST, "localhost"]))
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2, ws_per_message_deflate=False)
    web = Patient(config)
    watch = asyncio.create_task(_until_unneeded(server, app))
    watch.add_done_callback(lambda _: setattr(web, "should_exit", True))
    await web.serve([listener])


def main(root: str) -> None:
    server = Server(Workspace(root))
    server.alive.acquire()
    listener = _listen(server)
    write_whole(server.record, json.dumps({"format": 1, "pid": os.getpid(), "port": listener.getsockname()[1]}))
    print("listening", flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    shared = _shared_folder(server)
    os.environ.update(_settings(server, shared))
    gc.disable()  # loading makes little garbage, and looking for it takes a sixth of the time
    asyncio.run(_serve(server, listener, shared))
    os._exit(0)  # the locks are then released together with the port


if __name__ == "__main__":
    main(sys.argv[1])
