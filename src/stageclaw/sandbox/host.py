"""The parts of this machine that bubblewrap shows: system programs, this Python, and a few of its libraries."""

import csv
import os
import re
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from stageclaw.sandbox.job import FAKETIME, LIBRARIES, PYTHON_HOME, SLEEP_FIX

# Not all of /usr: people keep projects in /usr/src and /usr/local.
_SYSTEM = (
    *(f"{top}/{name}" for top in ("/usr", "") for name in ("bin", "sbin", "lib", "lib32", "lib64")),
    *("/usr/libexec", "/usr/share", "/etc/alternatives", "/etc/ld.so.cache"),
)
_BASE = "/opt/base"
_SHARED = "/opt/shared"
_VERSION = f"python{sysconfig.get_python_version()}{'t' if 't' in getattr(sys, 'abiflags', '') else ''}"
_PACKAGES = f"{PYTHON_HOME}/lib/{_VERSION}/site-packages"


@dataclass(frozen=True)
class HostRoot:
    """A root folder, as bubblewrap's arguments and as small files that are made for it."""

    arguments: list[str]
    folders: dict[Path, str]  # each of the host's, and where it is shown
    files: dict[str, str]
    variables: dict[str, str]

    def hiding(self, private: list[Path]) -> list[str]:
        """Arguments that cover whichever of these folders would be seen."""
        seen = {
            Path(target, path.relative_to(source))
            for path in private
            for source, target in self.folders.items()
            if source in path.parents
        }
        return covering(sorted(path for path in seen if seen.isdisjoint(path.parents)))


def covering(folders: list[Path]) -> list[str]:
    return [word for path in folders for word in ("--tmpfs", str(path), "--remount-ro", str(path))]


def product_folders() -> list[Path]:
    """Where StageClaw and the tasks that it ships are. In a checkout, the tasks are behind a link."""
    package = Path(__file__).resolve().parents[1]
    return [package, (package / "tasks").resolve()]


def installed_packages(view: HostRoot) -> list[Path]:
    """Every folder of Python packages among what is shown. Any of them may hold a copy of StageClaw."""
    return [path.resolve() for source in view.folders for path in source.glob("python*/*-packages") if path.is_dir()]


def find_faketime() -> str | None:
    for pattern in ("lib/*/faketime", "lib*/faketime", "lib*/libfaketime", "local/lib/faketime"):
        for path in Path("/usr").glob(f"{pattern}/libfaketime.so.1"):
            return str(path)
    return None


def _library_files() -> Iterator[Path]:
    """The top-level files and folders of the offered libraries, and of those that they need."""
    wanted, seen = list(LIBRARIES), set()
    while wanted:
        if (name := re.sub(r"[-_.]+", "-", wanted.pop()).lower()) in seen:
            continue
        seen.add(name)
        try:
            library = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue  # needed only on another system or Python
        wanted += [re.split(r"[^\w.-]", need)[0] for need in library.requires or () if "extra" not in need]
        record = library.read_text("RECORD")
        paths = [row[0] for row in csv.reader(record.splitlines()) if row] if record else library.files or ()
        for top in {str(path).split("/")[0] for path in paths} - {"", "..", "__pycache__"}:
            if not top.endswith("-info"):
                yield Path(str(library.locate_file(top)))


def host_view(faketime: str | None) -> HostRoot:
    arguments: list[str] = []
    folders: dict[Path, str] = {}
    for path in map(Path, _SYSTEM):
        if path.is_symlink():
            arguments += ["--symlink", os.readlink(path), str(path)]
        elif path.exists():
            folders[path] = str(path)

    python, prefix = Path(sys.executable).resolve(), Path(sys.base_prefix).resolve()
    files: dict[Path, str] = {}
    if prefix != Path("/usr"):
        # Moved, since its own place may be under the name that the task's home takes.
        folders |= {prefix / name: f"{_BASE}/{name}" for name in ("lib", "lib64") if (prefix / name).is_dir()}
        files = {path: f"{_SHARED}/{path.name}" for path in prefix.glob("lib*/libpython3.*.so.*")}
        files[python] = f"{_BASE}/bin/{python.name}"
        python = Path(files[python])
    files |= {path: f"{_PACKAGES}/{path.name}" for path in _library_files()}
    if faketime:
        files[Path(faketime)] = FAKETIME
    for source, target in (folders | files).items():
        arguments += ["--ro-bind-try", str(source), target]
    for name in ("python", "python3"):
        arguments += ["--symlink", str(python), f"{PYTHON_HOME}/bin/{name}"]
    arguments += ["--symlink", "lib", f"{PYTHON_HOME}/lib64"]
    made = {
        f"{PYTHON_HOME}/pyvenv.cfg": f"home = {python.parent}\ninclude-system-site-packages = false\n",
        f"{_PACKAGES}/sleep.pth": SLEEP_FIX,
        "/etc/passwd": "user:x:1000:1000::/home/user:/bin/bash\n",
        "/etc/group": "user:x:1000:\n",
    }
    return HostRoot(arguments, folders, made, {"LD_LIBRARY_PATH": _SHARED, "TZDIR": f"{_PACKAGES}/tzdata/zoneinfo"})
