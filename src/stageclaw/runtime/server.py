"""The workspace's one Prefect server, as its clients see it. Nothing here imports Prefect.

Two locks, which the system releases at a kill, say all there is to know: the server holds `alive`, and a run `busy`.
"""

import json
import os
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException

from filelock import FileLock, Timeout

from stageclaw.errors import InputError
from stageclaw.workspace.layout import Workspace

HOST = "127.0.0.1"
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
}
# The server outlives the run, so it is given no keys, and none of the user's own Prefect settings.
_INHERITED = ("PATH", "HOME", "LANG", "LC_", "TZ", "TMP", "XDG_", "PYTHON", "LD_", "STAGECLAW_SERVER")


def servers_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith(_INHERITED)}


def is_held(lock: FileLock) -> bool:
    try:
        with lock.acquire(blocking=False):
            return False
    except Timeout:
        return True


class Server:
    def __init__(self, ws: Workspace) -> None:
        self.ws = ws
        self.home = ws.private / "prefect"
        self.record, self.log = self.home / "server.json", self.home / "server.log"
        self.kept = self.home / "kept"  # while this file is there, the server stays up however idle
        self.password_file = self.home / "password"
        self.alive, self.busy = FileLock(self.home / "alive.lock"), FileLock(self.home / "busy.lock")

    def recorded(self, field: str) -> int:
        """The `pid` or `port` of the latest server, or 0."""
        try:
            return int(json.loads(self.record.read_bytes())[field])
        except (OSError, ValueError, KeyError, TypeError):
            return 0

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.recorded('port')}"

    def password(self) -> str | None:
        return self.password_file.read_text().strip() if self.password_file.exists() else None

    def protect(self) -> None:
        """From its next start, the server asks for a password."""
        self.home.mkdir(parents=True, exist_ok=True)
        self.password_file.touch(0o600)
        self.password_file.write_text(f"admin:{secrets.token_urlsafe(18)}\n")

    def is_running(self) -> bool:
        return self.home.is_dir() and is_held(self.alive)

    def start(self) -> None:
        """Return as soon as the server has its port. Of two that are started at once, one gives way."""
        if self.is_running():
            return
        self.home.mkdir(parents=True, exist_ok=True)
        with self.log.open("wb") as log:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "stageclaw.runtime.serve", str(self.ws.root)],
                cwd=self.home,
                env=servers_environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,  # Ctrl-C must not reach it: it has the interruption to record
            )
        assert process.stdout
        with process.stdout:
            process.stdout.readline()

    def answers(self) -> bool:
        """The port is open from the start, so this waits until a running server has loaded."""
        with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, self.recorded("port"), 300)) as server:
            server.request("GET", "/api/health")
            server.getresponse().read()
            return True
        return False

    def wait_until_ready(self) -> None:
        for _ in range(3):  # the one that was running may have been on its way out
            if self.answers():
                return
            time.sleep(0.5)
            self.start()
        fix = f"Read this log. If its database is damaged, delete {self.ws.shown(self.home)}: it holds no results."
        raise InputError(self.ws.shown(self.log), "The Prefect server did not start.", fix)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """A run of hours should outlast its server. A new one takes the same port, and Prefect reconnects."""
        ended = threading.Event()

        def revive() -> None:
            with suppress(OSError):
                while not ended.wait(1):
                    self.start()

        self.home.mkdir(parents=True, exist_ok=True)
        with self.busy:
            self.start()
            threading.Thread(target=revive, daemon=True).start()
            try:
                yield
            finally:
                ended.set()

    def stop(self) -> bool:
        """End the server once it has recorded what it was sent. False if none was running."""
        import psutil

        if not self.is_running():
            return False
        if is_held(self.busy):
            raise InputError(self.url, "A run is reporting to this server.", "Let the run finish, or stop it first.")
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(self.recorded("pid"))
            process.terminate()
            try:
                self.alive.acquire(timeout=60)
                self.alive.release()
            except Timeout:
                process.kill()
        return True
