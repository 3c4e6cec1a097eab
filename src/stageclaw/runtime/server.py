"""The workspace's one Prefect server, as its clients see it. Nothing here imports Prefect.

Three locks, which the system releases at a kill, say all there is to know:
`alive` is held by the server, `busy` by a run that reports to it, and `gate` by whoever starts or ends it.
"""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException

from filelock import FileLock, Timeout

from stageclaw.errors import InputError
from stageclaw.workspace.layout import Workspace

HOST = "127.0.0.1"
START_SECONDS = 300
# The server outlives the run, so it is given no keys, and none of the user's own Prefect settings.
_INHERITED = (
    "PATH",
    "HOME",
    "LANG",
    "LC_",
    "TZ",
    "TMP",
    "TEMP",
    "XDG_",
    "PYTHON",
    "LD_",
    "SYSTEMROOT",
    "STAGECLAW_SERVER",
)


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
        self.record = self.home / "server.json"
        self.log = self.home / "server.log"
        self.kept = self.home / "kept"  # while this file is there, the server stays up however idle
        self.alive, self.busy, self.gate = (FileLock(self.home / f"{name}.lock") for name in ("alive", "busy", "gate"))

    def recorded(self, field: str) -> int:
        """The `pid` or `port` of the latest server, or 0."""
        try:
            return int(json.loads(self.record.read_bytes())[field])
        except (OSError, ValueError, KeyError, TypeError):
            return 0

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.recorded('port')}"

    def is_running(self) -> bool:
        return self.home.is_dir() and is_held(self.alive)

    def start(self, *, keep: bool = False) -> None:
        """Return as soon as the server has its port, so that the caller's imports overlap with the server's."""
        self.home.mkdir(parents=True, exist_ok=True)
        with self.gate:
            if not self.is_running():
                self.kept.unlink(missing_ok=True)
                self._launch()
            if keep:
                self.kept.touch()

    def _launch(self) -> None:
        with self.log.open("wb") as log:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "stageclaw.runtime.serve", str(self.ws.root)],
                cwd=self.home,
                env={name: value for name, value in os.environ.items() if name.startswith(_INHERITED)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,  # Ctrl-C must not reach it: it has the interruption to record
            )
        assert process.stdout
        with process.stdout:
            if not process.stdout.readline():
                raise self._failure("did not start")

    def wait_until_ready(self) -> None:
        """The port is open from the start, so this request is answered once the server has loaded."""
        connection = HTTPConnection(HOST, self.recorded("port"), timeout=START_SECONDS)
        try:
            connection.request("GET", "/api/health")
            connection.getresponse().read()
        except (OSError, HTTPException):
            raise self._failure("did not start") from None
        finally:
            connection.close()

    def _failure(self, what: str) -> InputError:
        fix = f"Read this log. If its database is damaged, delete {self.ws.shown(self.home)}: it holds no results."
        return InputError(self.ws.shown(self.log), f"The Prefect server {what}.", fix)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self.home.mkdir(parents=True, exist_ok=True)
        ended = threading.Event()
        with self.busy:
            self.start()
            threading.Thread(target=self._revive, args=(ended,), daemon=True).start()
            try:
                yield
            finally:
                ended.set()

    def _revive(self, ended: threading.Event) -> None:
        """A run of hours should outlast its server. The new one takes the same port, and Prefect reconnects."""
        with suppress(InputError, OSError):
            while not ended.wait(1):
                self.start()

    def stop(self) -> bool:
        """End the server once it has recorded what it was sent. False if none was running."""
        import psutil

        if not self.is_running():
            return False
        with self.gate, suppress(psutil.NoSuchProcess):
            if is_held(self.busy):
                fix = "Let the run finish, or stop it first."
                raise InputError(self.url, "A run is reporting to this server.", fix)
            if self.is_running():
                process = psutil.Process(self.recorded("pid"))
                process.terminate()
                deadline = time.monotonic() + 60
                while self.is_running():
                    if time.monotonic() > deadline:
                        process.kill()
                    time.sleep(0.05)
        return True
