"""The only code that touches a home on disk. It follows no link, opens no pipe and reads no giant."""

import os
import re
import stat
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from stageclaw.apps.base import limits
from stageclaw.apps.base.tree import FOLDER, Blob, Patch, Tree, difference

TOPS = ("home", "outside")
_AS_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
# A file changed this recently may change again without its times showing it.
_SETTLED_NS = 20_000_000
_STAND_IN = re.compile(r"(.+)\.[0-9a-f]{8}\.case", re.DOTALL)


def _stand_in(name: str) -> str:
    """Where case is ignored, as on a Mac, `report.txt` is kept under this name if `Report.txt` was there first."""
    return f"{name}.{zlib.crc32(os.fsencode(name)):08x}.case"


def _meant(name: str) -> str:
    return match[1] if (match := _STAND_IN.fullmatch(name)) and _stand_in(match[1]) == name else name


def _on_disk(name: str, folder: int) -> str:
    if _exists(_stand_in(name), folder) or (_exists(name, folder) and name not in os.listdir(folder)):
        return _stand_in(name)
    return name


def _exists(name: str, folder: int) -> bool:
    with suppress(OSError):
        return bool(os.stat(name, dir_fd=folder, follow_symlinks=False))
    return False


def _ignores_case(root: int) -> bool:
    return _exists(TOPS[0].upper(), root)


@contextmanager
def _opened(name: str | Path, parent: int | None = None) -> Iterator[int]:
    try:
        descriptor = os.open(name, _AS_FOLDER, dir_fd=parent)
    except PermissionError:
        os.chmod(name, 0o700, dir_fd=parent)
        descriptor = os.open(name, _AS_FOLDER, dir_fd=parent)
    try:
        if (mode := os.fstat(descriptor).st_mode) & 0o700 != 0o700:
            with suppress(OSError):
                os.fchmod(descriptor, stat.S_IMODE(mode) | 0o700)
        yield descriptor
    finally:
        os.close(descriptor)


def _problem(status: os.stat_result, room: int) -> str | None:
    if stat.S_ISLNK(status.st_mode):
        return "a link"
    if stat.S_ISDIR(status.st_mode):
        return f"a folder over {limits.FOLDER_DEPTH} levels deep"
    if not stat.S_ISREG(status.st_mode):
        return "a pipe, a socket or a device"
    if status.st_size > limits.FILE_BYTES:
        return f"over the limit of {limits.FILE_BYTES // 10**6} MB for a file"
    if status.st_size > room:
        return f"past the limit of {limits.HOME_BYTES // 10**6} MB for a home"
    return None


def _read(name: str, folder: int, status: os.stat_result, room: int) -> Blob:
    if problem := _problem(status, room):
        return Blob(problem=problem)
    try:
        descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
        with open(descriptor, "rb") as file:
            if problem := _problem(os.fstat(descriptor), room):
                return Blob(problem=problem)
            return Blob(file.read(limits.FILE_BYTES), int(status.st_mtime))
    except PermissionError:
        return Blob(problem="not readable, by its permissions")


def _restamped(name: str, folder: int, status: os.stat_result, now: int) -> os.stat_result:
    # The kernel's stamps have a fraction of a second; ours, and those set on purpose, have none.
    if stat.S_ISREG(status.st_mode) and status.st_mtime_ns % 10**9:
        with suppress(OSError):
            os.utime(name, (now, now), dir_fd=folder, follow_symlinks=False)
            return os.stat(name, dir_fd=folder, follow_symlinks=False)
    return status


class Mirror:
    """Keeps a folder that holds `home/` and `outside/` in step with a tree."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._known: dict[str, tuple[tuple[int, ...], Blob]] = {}

    def scan(self, now: int | None = None) -> dict[str, Blob]:
        """The tree that is on disk now. A file that has not changed is not read again.

        With `now`, files that another program wrote get that time in place of the host's.
        """
        tree: dict[str, Blob] = {}
        room = limits.HOME_BYTES
        settled = time.time_ns() - _SETTLED_NS
        known, self._known = self._known, {}
        for path, name, folder, found in self._walk():
            if path.endswith("/"):
                tree[path] = FOLDER
                continue
            if len(tree) > limits.HOME_FILES:
                tree["home/…"] = Blob(problem=f"past the limit of {limits.HOME_FILES:,} files for a home")
                break
            status = found if now is None else _restamped(name, folder, found, now)
            mark = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            seen = known.get(path)
            try:
                tree[path] = seen[1] if seen and seen[0] == mark else _read(name, folder, status, room)
            except OSError:
                continue  # another program took it away meanwhile
            room -= len(tree[path].data)
            if status.st_ctime_ns < settled:
                self._known[path] = (mark, tree[path])
        return {f"{top}/": FOLDER for top in TOPS} | tree

    def _walk(self) -> Iterator[tuple[str, str, int, os.stat_result]]:
        def below(name: str, parent: int, prefix: str) -> Iterator[tuple[str, str, int, os.stat_result]]:
            with suppress(FileNotFoundError, NotADirectoryError, PermissionError), _opened(name, parent) as folder:
                for inner in sorted(os.listdir(folder)):
                    try:
                        status = os.stat(inner, dir_fd=folder, follow_symlinks=False)
                    except FileNotFoundError:
                        continue
                    # A name that is not UTF-8 could not be stored or shown as it is.
                    path = prefix + os.fsencode(_meant(inner) if ignores_case else inner).decode(errors="replace")
                    if stat.S_ISDIR(status.st_mode) and prefix.count("/") <= limits.FOLDER_DEPTH:
                        yield f"{path}/", inner, folder, status
                        yield from below(inner, folder, f"{path}/")
                    else:
                        yield path, inner, folder, status

        with _opened(self.root) as root:
            ignores_case = _ignores_case(root)
            # Outside comes first, so that a flooded home cannot push it past the limits.
            for top in reversed(TOPS):
                yield from below(top, root, f"{top}/")

    def write(self, before: Tree, after: Tree) -> None:
        """Change the disk from one tree to another."""
        self.apply(difference(before, after))

    def apply(self, patch: Patch) -> None:
        self.root.mkdir(parents=True, exist_ok=True)
        with _opened(self.root) as root:
            with suppress(FileExistsError):
                os.mkdir(TOPS[0], dir_fd=root)
            ignores_case = _ignores_case(root)
            for path in sorted((path for path, blob in patch.items() if blob is None), reverse=True):
                with suppress(OSError):
                    _change(root, path.split("/"), None, ignores_case)
            for path, blob in sorted(item for item in patch.items() if item[1] is not None):
                _change(root, path.split("/"), blob, ignores_case)


def _change(folder: int, parts: list[str], blob: Blob | None, ignores_case: bool) -> None:
    name, *rest = parts
    if name in ("", ".", ".."):
        raise ValueError(f"{'/'.join(parts)!r} is no path in a home")
    if ignores_case:
        name = _on_disk(name, folder)
    if rest == [""] and blob is None:
        os.rmdir(name, dir_fd=folder)
    elif rest:
        if blob is not None:
            with suppress(FileExistsError):
                os.mkdir(name, dir_fd=folder)
        if rest != [""]:
            with _opened(name, folder) as inner:
                _change(inner, rest, blob, ignores_case)
    else:
        with suppress(FileNotFoundError):
            os.unlink(name, dir_fd=folder)
        if blob is not None and blob.problem:
            # What it was is not kept; a link to itself is as unreadable, and leads nowhere.
            os.symlink(name, name, dir_fd=folder)
        elif blob is not None:
            with open(os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=folder), "wb") as file:
                file.write(blob.data)
                file.flush()
                os.utime(file.fileno(), (blob.mtime, blob.mtime))
