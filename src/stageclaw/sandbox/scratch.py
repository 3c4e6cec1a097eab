"""Temporary folders that other programs write in."""

import os
import shutil
import subprocess
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path


def _remove(folder: Path) -> None:
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.path.lexists(folder):  # too deep for Python, or a folder was made read-only. Neither command follows a link.
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], capture_output=True, check=False)


class Scratch:
    """Removed whatever was left in it: on `remove()`, at the end of a `with`, or when nothing refers to it."""

    def __init__(self, prefix: str) -> None:
        self.path = Path(tempfile.mkdtemp(prefix=f"stageclaw-{prefix}-"))
        self.remove = weakref.finalize(self, _remove, self.path)

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *_: object) -> None:
        self.remove()
