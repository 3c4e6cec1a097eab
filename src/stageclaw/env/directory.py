"""An episode kept in a folder, so that separate commands and programs can play it.

`home/` and `outside/` hold the state. `private/` holds the task and the trace, which an agent must not read.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from stageclaw.env.computer import Computer, build
from stageclaw.env.play import Environment
from stageclaw.env.trace import Trace
from stageclaw.errors import InputError
from stageclaw.filenames import PARAMS_FILE, TASK_FILE
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.task.load import load_task
from stageclaw.task.model import Task
from stageclaw.task.own_apps import code_files
from stageclaw.textfile import write_whole


class _Saved(BaseModel):
    format: Literal[1] = 1
    sandbox: str
    turn: int = 1
    trace: Trace = Trace()


def copy_task(task: Task, folder: Path) -> None:
    """Write a task's file, and the files that it imports, into a folder."""
    write_whole(folder / TASK_FILE, task.text)
    for name in task.world.imports:
        source, target = (task.folder or Path()) / name, folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
        else:
            shutil.copy2(source, target)


def _copy_own_apps(task: Task, folder: Path) -> None:
    """So that the episode goes on with the code that it began with, from any working folder."""
    paths = [app.source.path for app in task.app_set.apps if app.source and not app.source.installed]
    for path in paths:
        for file in code_files(path):
            target = folder / "apps" / file.relative_to(path.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file, target)
    if paths:
        write_whole(folder / PARAMS_FILE, json.dumps({"apps": [f"apps/{path.name}" for path in paths]}))


def start_episode(task_file: Path, directory: Path, sandbox_choice: str = "auto") -> None:
    """Build a task's computer in a new or empty folder."""
    if directory.exists() and (not directory.is_dir() or any(directory.iterdir())):
        raise InputError(str(directory), "This already holds something.", "Name a new or empty folder.")
    computer = build(load_task(task_file))
    sandbox = open_sandbox(sandbox_choice)
    if computer.task.needs_sandbox and sandbox is None:
        fix = "Run `stageclaw doctor` to see how to get one."
        raise InputError(str(task_file), "This task needs a sandbox, and there is none.", fix)
    try:
        (directory / "private").mkdir(parents=True, mode=0o700)
    except OSError as error:
        raise InputError(str(directory), f"{error.strerror}.", "Name a folder that you can write to.") from None
    copy_task(computer.task, directory / "private" / "task")
    _copy_own_apps(computer.task, directory / "private")
    Environment(computer, directory=directory)
    saved = _Saved(sandbox=sandbox_choice if sandbox else "none")
    write_whole(directory / "private" / "episode.json", saved.model_dump_json())


@lru_cache(maxsize=4)
def _computer(task_file: Path, _changed: int) -> Computer:
    return build(load_task(task_file))


@contextmanager
def open_episode(directory: Path) -> Iterator[Environment]:
    """The episode in a folder, for one user at a time. What was played is saved on the way out."""
    file = directory / "private" / "episode.json"
    if not file.is_file():
        fix = f"Begin one with `stageclaw episode start TASK --dir {directory}`."
        raise InputError(str(directory), "There is no episode here.", fix)
    with FileLock(file.with_suffix(".lock")):
        try:
            saved = _Saved.model_validate_json(file.read_bytes())
        except ValidationError:
            fix = "Upgrade StageClaw, or start a new episode."
            raise InputError(str(file), "This is damaged, or from a newer release.", fix) from None
        task_file = file.parent.resolve() / "task" / TASK_FILE
        episode = Environment(_computer(task_file, task_file.stat().st_mtime_ns), sandbox=open_sandbox(saved.sandbox))
        episode.attach(directory, saved.trace, saved.turn)
        try:
            yield episode
        finally:
            saved.turn, saved.trace = episode.turn, episode.trace()
            write_whole(file, saved.model_dump_json())
