"""Finding a task by what a user types: a file, a folder or an id."""

from pathlib import Path

from stageclaw.errors import InputError, suggest
from stageclaw.filenames import (
    TASK_FILE,
)
from stageclaw.workspace.layout import Workspace

SHIPPED_TASKS = Path(__file__).parents[1] / "tasks"


def workspace_or_defaults() -> Workspace:
    """The current workspace. Outside one, the current folder with default settings."""
    try:
        return Workspace.here()
    except InputError:
        return Workspace(Path.cwd())


def find_task(name: str | Path) -> Path:
    """A task's file. An id is looked for among the pinned tasks, the validated ones, then those that ship."""
    path = Path(name)
    if path.is_file():
        return path
    if (path / TASK_FILE).is_file():
        return path / TASK_FILE
    if path.suffix or len(path.parts) > 1:
        raise InputError(str(name), "There is no task file here.", "Name a task.yaml, its folder, or a task's id.")
    ws = workspace_or_defaults()
    folders = (SHIPPED_TASKS, ws.valid_tasks, ws.tasks)
    known = {file.parent.name: file for folder in folders for file in folder.glob("*/task.yaml")}
    if str(name) not in known:
        raise InputError(str(name), "No task has this id.", suggest(str(name), known))
    return known[str(name)]
