"""Finding a task or a family by what a user types: a file, a folder, an id, or an instance such as `ID@7x30`."""

import atexit
import shutil
import tempfile
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.errors import InputError, suggest
from stageclaw.families.ids import InstanceName, parse_instance
from stageclaw.filenames import FAMILY_FILE, TASK_FILE
from stageclaw.sandbox.base import Sandbox
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.suites import SHIPPED_TASKS as SHIPPED_TASKS

if TYPE_CHECKING:
    from stageclaw.families.load import Family, Instance


def workspace_or_defaults() -> Workspace:
    """The current workspace. Outside one, the current folder with default settings."""
    try:
        return Workspace.here()
    except InputError:
        return Workspace(Path.cwd())


def known_files(ws: Workspace, name: str) -> dict[str, Path]:
    """The task files or the families' files, by id. Pinned ones come before validated ones, then those that ship."""
    folders = (SHIPPED_TASKS, ws.valid_tasks, ws.tasks)
    return {file.parent.name: file for folder in folders for file in sorted(folder.glob(f"*/{name}"))}


def family_file(name: str | Path) -> Path | None:
    """The code of the family that has this file, folder or id. None for any other name."""
    path = Path(name)
    if path.suffix == ".py" and path.is_file():
        return path
    if (path / FAMILY_FILE).is_file():
        return path / FAMILY_FILE
    ws = workspace_or_defaults()
    own_task = any((folder / str(name) / TASK_FILE).is_file() for folder in (ws.tasks, ws.valid_tasks))
    return None if own_task else known_files(ws, FAMILY_FILE).get(str(name))


@lru_cache(maxsize=64)
def _loaded(file: Path, _content: bytes, sandbox: str, pinned: bool) -> "Family":
    from stageclaw.families.load import load_family

    return load_family(file, open_sandbox(sandbox), pinned=pinned)


def family_in(file: Path, sandbox: Sandbox | None, *, pinned: bool) -> "Family":
    """Loaded once for each process."""
    return _loaded(file.resolve(), file.read_bytes(), sandbox.name if sandbox else "none", pinned)


def is_pinned(ws: Workspace, file: Path) -> bool:
    """Whether it ships or lies in `tasks/`. Any other family's code runs only in a sandbox."""
    return file.resolve().parent.parent in (ws.tasks.resolve(), SHIPPED_TASKS.resolve())


def find_family(name: str | Path, sandbox: Sandbox | None) -> "Family":
    ws = workspace_or_defaults()
    if (file := family_file(name)) is None:
        known = known_files(ws, FAMILY_FILE)
        fix = suggest(str(name), known) if known else 'Make one with `stageclaw new --family "HINT"`.'
        raise InputError(str(name), "There is no such family.", fix)
    return family_in(file, sandbox, pinned=is_pinned(ws, file))


def instance_named(name: str | Path) -> InstanceName | None:
    """None unless this names a family or an instance. A family alone stands for seed 0 at its smallest size."""
    if family_file(name):
        return InstanceName(str(name), 0, None)
    named = parse_instance(str(name))
    is_task = Path(name).exists() or (workspace_or_defaults().tasks / str(name) / TASK_FILE).is_file()
    return named if named and not is_task and ("@" in Path(name).name or family_file(named.family)) else None


@cache
def _scratch(parent: Path | None) -> Path:
    if parent:
        parent.mkdir(exist_ok=True)
    folder = tempfile.mkdtemp(prefix="stageclaw-instances-", dir=parent)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def instance_file(instance: "Instance") -> Path:
    """A file that lasts as long as this process. It lies in the workspace if that has apps, so that they are found."""
    ws = workspace_or_defaults()
    write_whole(file := _scratch(ws.private if ws.settings.apps else None) / instance.id / TASK_FILE, instance.text)
    return file


def find_task(name: str | Path) -> Path:
    """A task's file. An instance of a family is written to a temporary one."""
    ws, path = workspace_or_defaults(), Path(name)
    if named := instance_named(name):
        family = find_family(named.family, open_sandbox(ws.settings.run.sandbox))
        return instance_file(family.instance(named.seed, named.size))
    if path.is_file():
        return path
    if (path / TASK_FILE).is_file():
        return path / TASK_FILE
    if path.suffix or len(path.parts) > 1:
        raise InputError(str(name), "There is no task file here.", "Name a task.yaml, its folder, or a task's id.")
    known = known_files(ws, TASK_FILE)
    if str(name) not in known:
        raise InputError(str(name), "No task has this id.", suggest(str(name), known | known_files(ws, FAMILY_FILE)))
    return known[str(name)]
