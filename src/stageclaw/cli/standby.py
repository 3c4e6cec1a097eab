"""A process that stands by for an episode's next `call`, since loading the apps costs far more than most calls.

It keeps no state: each call opens the episode's folder as the command itself would.
"""

import hashlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from stageclaw.errors import InputError, Problem

IDLE_SECONDS = 120


def _address(episode: Path) -> Path:
    """In a folder that only this user can enter. Raises OSError if there can be none."""
    folder = Path(tempfile.gettempdir(), f"stageclaw-{os.getuid()}")
    folder.mkdir(0o700, exist_ok=True)
    if (status := folder.lstat()).st_uid != os.getuid() or status.st_mode & 0o077:
        raise PermissionError(folder)
    # A new episode in the same folder may have other apps, and so needs another process.
    began = (episode / "private" / "task" / "task.yaml").stat().st_mtime_ns
    return folder / hashlib.sha256(os.fsencode(f"{episode.resolve()} {began} {__file__}")).hexdigest()[:20]


def episode_over(episode: Path) -> InputError:
    fix = f"See its verdict with `stageclaw episode finish {episode}`."
    return InputError(str(episode), "This episode is over.", fix)


def _call_here(episode: Path, tool: str, arguments: str) -> str:
    from stageclaw.env.directory import open_episode

    with open_episode(episode) as environment:
        if environment.over:
            raise episode_over(episode)
        return environment.call(tool, arguments).reply


def call(episode: Path, tool: str, arguments: str) -> str:
    """The tool's reply. If no process stands by, the call is made here, and one is started for the next."""
    with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as lines:
        greeting = b""
        with suppress(OSError):
            connection.connect(str(_address(episode)))
            greeting = lines.readline()
        if greeting:  # nothing is sent before it, so no call is ever made twice
            connection.sendall(json.dumps([tool, arguments]).encode() + b"\n")
            lost = [[str(episode), "The call was cut short.", "See whether it took effect, then make it again."]]
            answer = json.loads(lines.readline() or json.dumps(lost))
            if isinstance(answer, str):
                return answer
            raise InputError.of(Problem(*problem) for problem in answer)
    reply = _call_here(episode, tool, arguments)
    nowhere, command = subprocess.DEVNULL, [sys.executable, "-P", "-m", __name__, str(episode.resolve())]
    subprocess.Popen(command, cwd="/", stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
    return reply


def _answer(episode: Path, connection: socket.socket) -> None:
    with connection, connection.makefile("rb") as lines:
        connection.settimeout(30)
        connection.sendall(b"\n")
        tool, arguments = json.loads(lines.readline())
        answer: str | list[list[str]]
        try:
            answer = _call_here(episode, tool, arguments)
        except InputError as error:
            answer = [[problem.place, problem.message, problem.fix] for problem in error.problems]
        except Exception as error:
            answer = [[str(episode), f"The call failed: {type(error).__name__}: {error}", "Run `stageclaw doctor`."]]
        connection.sendall(json.dumps(answer).encode() + b"\n")


def main(episode: Path) -> None:
    address, used = _address(episode), time.monotonic()
    with socket.socket(socket.AF_UNIX) as listener:
        if listener.connect_ex(str(address)) == 0:
            return  # another one was quicker
    address.unlink(missing_ok=True)
    with socket.create_server(str(address), family=socket.AF_UNIX) as listener:
        listener.settimeout(1)
        try:
            while time.monotonic() - used < IDLE_SECONDS and _address(episode) == address:
                with suppress(OSError, ValueError):  # nobody called, or the caller went away
                    _answer(episode, listener.accept()[0])
                    used = time.monotonic()
        finally:
            address.unlink(missing_ok=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
