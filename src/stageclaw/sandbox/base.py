"""The one interface that Docker and bubblewrap both serve."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Protocol


class SandboxError(Exception):
    """The sandbox itself failed. This is never the agent's fault, so the rollout is not scored."""


@dataclass(frozen=True)
class Mount:
    source: Path
    target: str
    writable: bool = False


@dataclass(frozen=True)
class Caps:
    seconds: float = 60
    memory_bytes: int = 1_000_000_000
    processes: int = 128
    output_bytes: int = 16_000  # of stdout, and of stderr


@dataclass(frozen=True)
class Job:
    """One program to run. `now` is aware, in an IANA zone: the program sees that clock and that zone."""

    command: Sequence[str]
    mounts: Sequence[Mount]
    cwd: str  # also $HOME
    now: datetime
    caps: Caps = Caps()


@dataclass(frozen=True)
class JobResult:
    exit_code: int
    stdout: str
    stderr: str
    timed_out: bool = False
    truncated: bool = False


class Sandbox(Protocol):
    """Safe to share between threads. When `run` returns, nothing that the job started is still running."""

    name: str

    def run(self, job: Job) -> JobResult: ...
