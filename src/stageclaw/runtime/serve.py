"""The server's own process: Prefect's app on a loopback port, until nobody has needed it for a while."""

import asyncio
import gc
import json
import os
import socket
import sqlite3
import sys
import time
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from stageclaw.runtime.server import HOST, NO_TELEMETRY, Server, is_held
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

IDLE_SECONDS = 60
# Nothing here needs these services. Keeping the raw events would double the cost of a job.
_UNUSED = ["CLEANUP_RECONCILER", "EVENT_PERSISTER", "FOREMAN", "PAUSE_EXPIRATIONS", "REPOSSESSOR", "TRIGGERS"]
_FOR_DEPLOYMENTS = ["CANCELLATION_CLEANUP", "LATE_RUNS", "SCHEDULER"]


def _shared_folder(server: Server) -> Path:
    """For what is slow to make and the same in every workspace: an empty database, and the UI's files."""
    with suppress(OSError):
        if os.access(folder := user_cache_path("stageclaw", version=version("prefect"), ensure_exists=True), os.W_OK):
            return folder
    return server.home


def _settings(server: Server, shared: Path) -> dict[str, str]:
    password = server.password()
    settings = {
        "UI_SHOW_PROMOTIONAL_CONTENT": "false",
        "UI_STATIC_DIRECTORY": str(shared / "ui"),
        "UI_API_URL": "/api",
        "CORS_ALLOWED_ORIGINS": server.url,
        "REGISTER_BLOCKS_ON_START": "false",
        "DATABASE_MIGRATE_ON_START": "false",
        "DATABASE_TIMEOUT": "120",
        "DATABASE_CONNECTION_TIMEOUT": "120",
        # One write for each event costs the server five times as much.
        "SERVICES_TASK_RUN_RECORDER_BATCH_SIZE": "200",
        "SERVICES_TASK_RUN_RECORDER_FLUSH_INTERVAL": "1",
        **{f"SERVICES_{name}_ENABLED": "false" for name in _UNUSED + ([] if password else _FOR_DEPLOYMENTS)},
        **({"API_AUTH_STRING": password} if password else {}),
    }
    return {f"PREFECT_SERVER_{name}": value for name, value in settings.items()} | {"PREFECT_HOME": str(server.home)}


async def _prepare_database(database: Path, empty: Path) -> None:
    """Migrating from nothing takes longer than all the rest of the start, so its result is kept and copied."""
    from prefect.server.database import provide_database_interface

    is_new = not database.exists()
    if is_new and empty.exists():
        write_whole(database, empty.read_bytes())
        return
    await provide_database_interface().create_db()
    if is_new:
        with suppress(OSError, sqlite3.Error), closing(sqlite3.connect(database)) as connection:
            write_whole(empty, connection.serialize())


async def _serve(server: Server, listener: socket.socket, shared: Path) -> None:
    import uvicorn
    from prefect.server.api.server import create_app
    from starlette.middleware.trustedhost import TrustedHostMiddleware

    idle = float(os.environ.get("STAGECLAW_SERVER_IDLE_SECONDS", IDLE_SECONDS))

    class Web(uvicorn.Server):
        last_used, requests = time.monotonic(), -1

        async def on_tick(self, counter: int) -> bool:
            """True ends the server. An open page of the UI keeps asking, and so keeps it up."""
            if counter % 5 == 0:
                if self.requests != self.server_state.total_requests or server.kept.exists() or is_held(server.busy):
                    self.last_used, self.requests = time.monotonic(), self.server_state.total_requests
                elif time.monotonic() - self.last_used > idle or not server.record.exists():
                    return True
            return await super().on_tick(counter)

        async def shutdown(self, sockets: Any = None) -> None:
            """Prefect drops the events that it has queued, and has no way to ask whether there are any."""
            for _ in range(200):
                before = time.process_time()
                await asyncio.sleep(0.25)
                if time.process_time() - before < 0.015:
                    break
            await super().shutdown(sockets)

    await _prepare_database(server.home / "prefect.db", shared / "empty.db")
    app = TrustedHostMiddleware(create_app(), allowed_hosts=[HOST, "localhost"])
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2, ws_per_message_deflate=False)
    await Web(config).serve([listener])


def main(root: str) -> None:
    server = Server(Workspace(root))
    server.alive.acquire(timeout=1)
    server.kept.unlink(missing_ok=True)
    try:  # the port of last time, so that old links still work
        listener = socket.create_server((HOST, server.recorded("port")), backlog=512)
    except (OSError, OverflowError):
        listener = socket.create_server((HOST, 0), backlog=512)
    write_whole(server.record, json.dumps({"format": 1, "pid": os.getpid(), "port": listener.getsockname()[1]}))
    print("listening", flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    shared = _shared_folder(server)
    os.environ.update(_settings(server, shared) | NO_TELEMETRY)
    gc.disable()  # loading makes little garbage, and looking for it takes a sixth of the time
    asyncio.run(_serve(server, listener, shared))
    os._exit(0)  # the lock is then released together with the port


if __name__ == "__main__":
    main(sys.argv[1])
