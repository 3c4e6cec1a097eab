"""Starting the worker: in the sandbox, or for a pinned family in a plain process where there is none."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from stageclaw.errors import InputError
from stageclaw.sandbox.base import Caps, Job, JobResult, Mount, Sandbox

_CAPS = Caps(seconds=120, processes=8, output_bytes=120_000_000)
_BATCH = 25
_FIX = "Correct the code."


class FamilyError(InputError):
    """A family's code failed, or was stopped."""


@dataclass(frozen=True)
class Host:
    """What a sound family's output does not depend on."""

    now: datetime = datetime(2026, 1, 1, tzinfo=ZoneInfo("UTC"))
    hash_seed: int = 0


ELSEWHERE = Host(datetime(2040, 7, 19, 13, 37, tzinfo=ZoneInfo("Pacific/Kiritimati")), 4242)


def _lay_out(folder: Path, job: dict[str, Any]) -> None:
    """The job, and the few modules of StageClaw that the worker needs. The rest stays out of the code's reach."""
    here, package = Path(__file__).parent, folder / "stageclaw" / "families"
    shutil.copytree(here / "kit", package / "kit", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("__init__.py", "assemble.py", "worker.py"):
        shutil.copy(here / name, package)
    (package.parent / "__init__.py").touch()
    (folder / "job.json").write_text(json.dumps(job))
    folder.chmod(0o755)


def _run(job: dict[str, Any], sandbox: Sandbox | None, where: Host) -> JobResult:
    with tempfile.TemporaryDirectory(prefix="stageclaw-family-") as scratch:
        _lay_out(Path(scratch), job)
        module, variables = ["-m", "stageclaw.families.worker", "."], {"PYTHONHASHSEED": str(where.hash_seed)}
        if sandbox:
            command = ["env", *(f"{name}={value}" for name, value in variables.items()), "python3", *module]
            return sandbox.run(Job(command, [Mount(Path(scratch), "/family")], "/family", where.now, _CAPS))
        variables |= {"PATH": os.defpath, "TZ": str(where.now.tzinfo), "PYTHONDONTWRITEBYTECODE": "1"}
        try:
            done = subprocess.run(
                [sys.executable, *module], cwd=scratch, env=variables, capture_output=True, text=True,
                timeout=_CAPS.seconds,
            )  # fmt: skip
        except subprocess.TimeoutExpired:
            return JobResult(1, "", "", timed_out=True)
        return JobResult(done.returncode, done.stdout, done.stderr)


def _failure(name: str, source: str, result: dict[str, Any], on: str) -> FamilyError:
    lines, numbers = source.split("\n"), [n for n in result.get("lines", ()) if isinstance(n, int)]
    shown = " → ".join(f"line {n}: `{lines[n - 1].strip()[:160]}`" for n in numbers if 0 < n <= len(lines))
    message = f"{result['error']} This happened{on}{result.get('doing', '')}{f', at {shown}' if shown else ''}."
    return FamilyError(f"{name}:{numbers[-1]}" if numbers else name, message, _FIX)


def run_code(
    do: str,
    name: str,
    source: str,
    items: Sequence[Any],
    sandbox: Sandbox | None,
    where: Host = Host(),
) -> Iterator[dict[str, Any]]:
    """The worker's result for each item. Raises FamilyError at the first that fails."""
    for start in range(0, len(items), _BATCH):
        batch = items[start : start + _BATCH]
        ended = _run({"do": do, "name": name, "source": source, "items": batch}, sandbox, where)
        lines = iter(ended.stdout.split("\n"))
        for item in batch:
            on = f" on seed {item[0]} at size {item[1]}" if do == "instance" else ""
            try:
                result = dict(json.loads(next(lines, "")))
            except (ValueError, TypeError, RecursionError):
                why = "It ran out of time." if ended.timed_out else " ".join(ended.stderr[-300:].split())
                raise FamilyError(name, f"The code ended without a result{on}. {why}".strip(), _FIX) from None
            if "error" in result:
                raise _failure(name, source, result, on or " as the file was loaded" * (do == "describe"))
            yield result
