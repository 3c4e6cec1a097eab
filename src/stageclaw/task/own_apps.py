"""Finding and loading the apps that users bring: by a path under `apps` in params, or by an entry point.

A task's own place says where to look, so every process that reads the task finds the same apps.
"""

import hashlib
import importlib.util
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType

from stageclaw.apps.base.app import App, AppSource
from stageclaw.apps.base.fields import listed, plain
from stageclaw.apps.registry import BUILT_IN
from stageclaw.errors import InputError
from stageclaw.filenames import PARAMS_FILE
from stageclaw.task.yamlfile import Source, shown
from stageclaw.textfile import read_text

ENTRY_POINTS = "stageclaw.apps"


def code_files(path: Path) -> list[Path]:
    """An app's one file, or all in its folder but what Python and editors leave there."""
    inner = sorted(file.relative_to(path) for file in path.rglob("*") if file.is_file())
    kept = [path / file for file in inner if not any(p.startswith(".") or p == "__pycache__" for p in file.parts)]
    return kept if path.is_dir() else [path]


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    for file in code_files(path):
        # A checkout on Windows has other line ends, and the same code.
        content = hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
        digest.update(f"{file.relative_to(path).as_posix()} {content}\n".encode())
    return digest.hexdigest()[:32]


def _checked(name: str, place: str, load: Callable[[], object]) -> App:
    try:
        found = load()
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(place)]
        at = f"{shown(Path(frames[-1].filename))}:{frames[-1].lineno}" if frames else shown(Path(place))
        raise InputError(at, f"The app `{name}` cannot be loaded: {error!r}.", "Correct its code.") from error
    app = getattr(found, "APP", None) if isinstance(found, ModuleType) else found
    if not isinstance(app, App) or app.name != name:
        fix = f'Define `APP = App("{name}", ...)` in it, with `App` from `stageclaw.apps`.'
        raise InputError(shown(Path(place)), f"There is no app named `{name}` here.", fix)
    return app


def _import(path: Path, digest: str) -> ModuleType:
    """A folder is imported as a package, so that `app.py` can import its neighbours."""
    name = f"stageclaw_app_{digest}"
    file, package = (path / "app.py", [str(path)]) if path.is_dir() else (path, None)
    spec = importlib.util.spec_from_file_location(name, file, submodule_search_locations=package)
    assert spec is not None, "a .py file has a loader"
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # Python's cache of bytecode misses an edit made within a second, which the digest does not.
    exec(compile(file.read_bytes(), file, "exec"), module.__dict__)
    return module


@cache
def _loaded(path: Path, digest: str) -> App:
    app = _checked(path.stem, str(path), partial(_import, path, digest))
    return replace(app, source=AppSource(path, digest))


def _from_path(path: Path, params: Source, index: int) -> App:
    if not (path / "app.py").is_file() and not (path.is_file() and path.suffix == ".py"):
        fix = "Name a .py file, or a folder that holds an app.py, relative to this file."
        raise InputError(params.place(("apps", index)), f"There is no app at {shown(path)}.", fix)
    return _loaded(path, _digest(path))


@cache
def _from_entry_point(point: EntryPoint) -> App:
    app = _checked(point.name, point.value, point.load)
    file = Path(str(sys.modules[point.module].__file__))
    path = file.parent if file.name in ("__init__.py", "app.py") and sys.modules[point.module].__package__ else file
    return replace(app, source=AppSource(path, _digest(path), installed=True))


def _in_params(folder: Path) -> dict[str, Callable[[], App]]:
    """The apps of the nearest params at or above a folder."""
    file = next((above / PARAMS_FILE for above in (folder, *folder.parents) if (above / PARAMS_FILE).is_file()), None)
    if file is None:
        return {}
    params = Source(shown(file), read_text(file))
    data = plain(params.data())
    stated = listed(data.get("apps") or []) if isinstance(data, dict) else []
    paths = [(file.parent / Path(str(path)).expanduser()).resolve() for path in stated]
    for index, path in enumerate(paths):
        if path.stem in BUILT_IN or path.stem in [other.stem for other in paths[:index]]:
            raise InputError(params.place(("apps", index)), f"Another app is named `{path.stem}`.", "Rename this one.")
    return {path.stem: partial(_from_path, path, params, index) for index, path in enumerate(paths)}


def own_apps(folder: Path | None) -> dict[str, Callable[[], App]]:
    """How to load each app that a task in this folder could name. No app's code runs until then."""
    found: dict[str, Callable[[], App]] = {
        point.name: partial(_from_entry_point, point)
        for point in entry_points(group=ENTRY_POINTS)
        if point.name not in BUILT_IN
    }
    return found | _in_params(Path.cwd()) | (_in_params(folder.resolve()) if folder else {})
