"""Each task's world as the report draws it, kept by content so that it is read out once."""

import logging
import threading
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.stages.rollout.computers import computer_of, stamp
from stageclaw.store.digest import digest
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

if TYPE_CHECKING:
    from stageclaw.report.world.snapshot import WorldSnapshot
    from stageclaw.task.model import Task

_making = threading.Lock()  # a task's rollouts tend to end together
_release = cache(lambda: version("stageclaw"))


def _file(ws: Workspace, task: "Task") -> Path:
    from stageclaw.report.world.snapshot import SNAPSHOT_VERSION

    imported = stamp(*(task.folder / name for name in task.world.imports)) if task.folder else ""
    key = digest(SNAPSHOT_VERSION, _release(), task.text, imported, task.app_set.versions, task.app_set.own_code)
    return ws.private / "worlds" / task.id / f"{key}.json"


def _make(file: Path, task_file: Path) -> "WorldSnapshot":
    from stageclaw.report.world.snapshot import snapshot_of

    snapshot = snapshot_of(computer_of(task_file))
    write_whole(file, snapshot.model_dump_json())
    for outdated in set(file.parent.glob("[!.]*.json")) - {file}:
        outdated.unlink(missing_ok=True)
    return snapshot


def keep_snapshot(ws: Workspace, task_file: Path) -> None:
    """Called where a task has just been played: its computer is built there, and most of its files are parsed."""
    try:
        file = _file(ws, computer_of(task_file).task)
        with _making:
            if not file.exists():
                _make(file, task_file)
    except Exception:  # no fault of the rollout; analysis tries again, and reports it
        logging.getLogger(__name__).debug("No snapshot of %s", task_file, exc_info=True)


def snapshot(ws: Workspace, task: "Task", task_file: Path) -> "WorldSnapshot":
    from stageclaw.report.world.snapshot import WorldSnapshot

    try:
        return WorldSnapshot.model_validate_json(_file(ws, task).read_bytes())
    except (OSError, ValueError):
        return _make(_file(ws, task), task_file)
