"""What a command is made of, so that a fixed program is run again and an unchanged one is not."""

import hashlib
import os
import shlex
from collections.abc import Sequence
from pathlib import Path

_SOURCE_BYTES = 1_000_000  # a larger file is an interpreter or data, and differs from machine to machine


def words_of(command: str | Sequence[str]) -> list[str]:
    """A command's words, and the values in those of the form `--name=value`."""
    try:
        words = shlex.split(command) if isinstance(command, str) else list(command)
    except ValueError:
        words = str(command).split()
    return [*words, *(word.partition("=")[2] for word in words if "=" in word)]


def fingerprint(command: str | Sequence[str], root: Path) -> dict[str, str]:
    """The digest of each text file in the workspace that the command names."""
    digests = {}
    for word in words_of(command):
        path = Path(os.path.normpath(root / word))
        # What is in a `bin` folder was installed, and names this machine's paths.
        if not (path.is_relative_to(root) and os.path.isfile(path)) or (path.parent.parent / "pyvenv.cfg").exists():
            continue
        if (
            os.access(path, os.R_OK)
            and path.stat().st_size <= _SOURCE_BYTES
            and b"\0" not in (data := path.read_bytes())
        ):
            digests[word] = hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()
    return digests
