"""Each task's computer, built once for all the rollouts of a process."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.store.digest import digest

if TYPE_CHECKING:
    from stageclaw.env.computer import Computer
    from stageclaw.task.model import Task

_building = threading.Lock()


def stamp(*paths: Path) -> str:
    """Changes when any file in or below these paths does."""
    files = sorted(file for path in paths for file in (path, *path.rglob("*")) if "__pycache__" not in file.parts)
    return digest([(file, (s := file.stat()).st_size, s.st_mtime_ns) for file in files if file.is_file()])


def computer_of(task_file: Path) -> "Computer":
    with _building:
        content = task_file.read_bytes()
        imports = _loaded(task_file, content).world.imports
        return _built(task_file, content, stamp(*(task_file.parent / name for name in imports)))


@lru_cache(maxsize=64)
def _loaded(task_file: Path, _content: bytes) -> "Task":
    from stageclaw.task.load import load_task

    return load_task(task_file)


@lru_cache(maxsize=64)
def _built(task_file: Path, content: bytes, _imported: str) -> "Computer":
    from stageclaw.env.computer import build

    return build(_loaded(task_file, content))
