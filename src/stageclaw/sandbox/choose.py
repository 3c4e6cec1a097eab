"""Which sandbox to use. Having the program proves little, so each is tried."""

import sys
import threading
from contextlib import suppress
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from stageclaw.errors import InputError, suggest
from stageclaw.sandbox.base import Job, Mount, Sandbox, SandboxError

_FIXES = {
    "bubblewrap": "On Linux, install the `bubblewrap` package and allow unprivileged user namespaces.",
    "docker": "Install Docker, start it, and see that `docker info` works for this user.",
}
_PROGRAMS = {"zip": "zip", "unzip": "unzip", "jq": "jq", "awk": "gawk", "sed": "sed", "grep": "grep", "file": "file"}
_trying = threading.Lock()


def _probe(sandbox: Sandbox, script: str, *mounts: Mount) -> str:
    result = sandbox.run(Job(["bash", "-c", script], mounts, "/tmp", datetime(2001, 2, 3, tzinfo=ZoneInfo("UTC"))))
    if result.exit_code:
        raise SandboxError(result.stderr.strip() or f"A trial command ended with code {result.exit_code}.")
    return result.stdout


def _start(name: str) -> Sandbox:
    if name == "docker":
        from stageclaw.sandbox.docker import Docker

        return Docker()
    if sys.platform != "linux":
        raise SandboxError("It runs only on Linux.")
    from stageclaw.sandbox.bubblewrap import Bubblewrap

    sandbox = Bubblewrap()
    _probe(sandbox, "python3 -S -c ''")
    return sandbox


@cache
def _tried(name: str) -> Sandbox | str:
    """The sandbox, or why it cannot work."""
    try:
        return _start(name)
    except SandboxError as error:
        return f"{str(error).rstrip('.')}."


def open_sandbox(choice: str) -> Sandbox | None:
    """The sandbox for a `run.sandbox` setting. None for `none`, and for `auto` where neither works."""
    if choice == "none":
        return None
    if choice != "auto" and choice not in _FIXES:
        raise InputError("run.sandbox", f"There is no sandbox `{choice}`.", suggest(choice, [*_FIXES, "auto", "none"]))
    with _trying:
        for name in _FIXES if choice == "auto" else [choice]:
            if not isinstance(found := _tried(name), str):
                return found
    if choice == "auto":
        return None
    raise InputError("run.sandbox", f"{choice} does not work here: {found}", f"{_FIXES[choice]} Or choose `auto`.")


def mount_problem(sandbox: Sandbox) -> str | None:
    """Try what every command of an agent needs: to read and write a temporary folder. Docker first builds its image."""
    from stageclaw.sandbox.scratch import Scratch

    with Scratch("trial") as folder:
        (folder / "in").write_text("seen")
        try:
            _probe(sandbox, "true")
        except SandboxError as error:
            return str(error)
        with suppress(SandboxError, OSError):
            _probe(sandbox, "cat /trial/in >/trial/out", Mount(folder, "/trial", True))
            if (folder / "out").read_text() == "seen":
                return None
    return (
        f"It cannot read and write {folder.parent}, where the agents' homes are kept. Colima shares only your home "
        "folder, so choose one there: mkdir -p ~/.cache/tmp && export TMPDIR=~/.cache/tmp"
    )


def diagnose(choice: str = "auto") -> list[tuple[str, bool, str]]:
    """For `doctor`: each part's name, whether it works, and what it is or else how to fix it."""
    rows = []
    for name, fix in _FIXES.items():
        found = _tried(name)
        if isinstance(found, str):
            rows.append((name, False, f"{found} {fix}"))
        elif name != choice and not (choice == "auto" and found is open_sandbox(choice)):
            rows.append((name, True, "answers, and is not the one in use"))
        else:
            problem = mount_problem(found)
            rows.append((name, not problem, problem or "works"))
    if not isinstance(bubblewrap := _tried("bubblewrap"), str):
        rows += _borrowed_parts(bubblewrap)
    return rows


def _borrowed_parts(sandbox: Sandbox) -> list[tuple[str, bool, str]]:
    """What Docker's image brings along, and bubblewrap has only if the host does."""
    script = f"date +%Y; for name in {' '.join(_PROGRAMS)}; do type $name &>/dev/null || echo $name; done"
    year, *missing = _probe(sandbox, script).split()
    clock = "Under bubblewrap the shell sees the host's date, not the task's. Install the `faketime` package."
    tools = f"Under bubblewrap the shell lacks some. Install: {', '.join(_PROGRAMS[name] for name in missing)}."
    return [
        ("faketime", year == "2001", "the shell has the task's clock" if year == "2001" else clock),
        ("shell tools", not missing, tools if missing else ", ".join(_PROGRAMS)),
    ]
