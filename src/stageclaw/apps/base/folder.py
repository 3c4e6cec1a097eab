"""The guard through which every app reaches the home and the outside folder."""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache

from stageclaw.apps.base import limits
from stageclaw.apps.base.tree import FOLDER, Blob

HOME_MOUNT = "/home/user"  # where the shell sees the home


class ToolError(Exception):
    """The agent's mistake, saying what to do instead. Any other exception from a tool is the harness's fault."""


@lru_cache(maxsize=64)
def clean_path(path: str) -> str:
    """A path relative to the home, "" being the home itself. One that leads out of it is refused."""
    inner = re.sub(rf"^(~|{HOME_MOUNT})(/|$)", "", path.strip())
    normal = posixpath.normpath(inner or ".")
    if normal.startswith("/") or normal.split("/")[0] == "..":
        raise ToolError(f"{path!r} is outside the home. Use a path such as Documents/plan.txt.")
    parts = normal.split("/")
    if re.search(r"[\x00-\x1f\ud800-\udfff]", normal) or any(len(part.encode()) > limits.NAME_BYTES for part in parts):
        raise ToolError(f"{path[:300]!r} is no usable path. Use shorter names, without control characters.")
    if len(parts) > limits.FOLDER_DEPTH:
        raise ToolError(f"A path may be {limits.FOLDER_DEPTH} folders deep. Use a shallower one.")
    return "" if normal == "." else normal


def is_hidden(path: str) -> bool:
    """Where other programs keep their indexes and locks."""
    return path.startswith(".") or "/." in path


class Folder:
    """One top folder of a tree, by relative paths. Apps never touch the disk: `disk.Mirror` keeps it in step."""

    def __init__(self, tree: dict[str, Blob], top: str, mtime: int) -> None:
        self._tree, self._top, self._mtime = tree, f"{top}/", mtime

    def get(self, path: str) -> Blob | None:
        """The file at a path, readable or not."""
        inner = clean_path(path)
        return self._tree.get(self._top + inner) if inner else None

    def read(self, path: str) -> Blob:
        """The readable file at a path."""
        blob = self.get(path)
        if blob is None:
            what = "is a folder" if self.is_folder(path) else "does not exist"
            raise ToolError(f"{path!r} {what}. Use files_list to see the files.")
        if blob.problem:
            raise ToolError(f"{path!r} cannot be read: it is {blob.problem}.")
        return blob

    def is_folder(self, path: str) -> bool:
        return not clean_path(path) or self._prefix(path) in self._tree

    def files(self, under: str = "") -> Iterator[tuple[str, Blob]]:
        """Every file below a folder, at any depth, in order of path."""
        cut = len(self._top)
        return iter([(key[cut:], self._tree[key]) for key in self._below(under) if key[-1] != "/"])

    def folders(self, under: str = "") -> list[str]:
        """Every folder below a folder, at any depth, in order of path."""
        return [key[len(self._top) : -1] for key in self._below(under) if key[-1] == "/"]

    def place(self, top: str, name: str) -> str:
        """The path of a mail folder, calendar, list or notes folder. One that exists is found in any case."""
        inner = clean_path(name.strip().strip("/"))
        if is_hidden(inner):
            raise ToolError(f"{name!r} would be hidden. Use a name that does not start with a dot.")
        path = f"{top}/{inner}".rstrip("/")
        if self.is_folder(path):
            return path
        return next((known for known in self.folders(top) if known.casefold() == path.casefold()), path)

    def free_path(self, path: str, name: str) -> str:
        """Where a file of that name goes, given a folder or a whole path. It never lands on another file."""
        into = self.is_folder(path) or path.rstrip().endswith("/")
        target = clean_path(posixpath.join(clean_path(path), name) if into else path)
        if self.get(target) is not None or self.is_folder(target):
            raise ToolError(f"{target!r} already exists. Choose another path, or delete it first.")
        return target

    def write(self, path: str, data: bytes, mtime: int | None = None) -> Blob:
        """Make or replace a file, and the folders above it. Its time is the task's clock unless given."""
        if len(data) > limits.FILE_BYTES:
            raise ToolError(f"A file may hold {limits.FILE_BYTES // 10**6} MB. Write less, or split it.")
        return self._put(path, Blob(data, self._mtime if mtime is None else mtime))

    def make_folder(self, path: str) -> None:
        key = self._top
        self._tree.setdefault(key, FOLDER)
        for part in filter(None, clean_path(path).split("/")):
            if key + part in self._tree:
                raise ToolError(f"{(key + part)[len(self._top) :]!r} is not a folder. Choose another path.")
            key += f"{part}/"
            self._tree.setdefault(key, FOLDER)

    def move(self, path: str, to: str) -> None:
        """Move one file, keeping its time."""
        blob = self.read(path)
        self.remove(path)
        self._put(to, blob)

    def remove(self, path: str) -> None:
        """Remove a file, or a folder with all that it holds."""
        if not clean_path(path):
            raise ToolError("The home itself cannot be removed. Name a file or a folder in it.")
        if self._tree.pop(self._top + clean_path(path), None) is None:
            for key in (*self._below(path), self._prefix(path)):
                self._tree.pop(key, None)

    def _put(self, path: str, blob: Blob) -> Blob:
        inner = clean_path(path)
        if self.is_folder(inner):
            raise ToolError(f"{path!r} is a folder. Add a file name to the path.")
        if len(self._tree) >= limits.HOME_FILES and self._top + inner not in self._tree:
            raise ToolError(f"The home is full: it may hold {limits.HOME_FILES:,} files. Delete some.")
        self.make_folder(posixpath.dirname(inner))
        self._tree[self._top + inner] = blob
        return blob

    def _prefix(self, path: str) -> str:
        inner = clean_path(path)
        return f"{self._top}{inner}/" if inner else self._top

    def _below(self, path: str) -> list[str]:
        prefix = self._prefix(path)
        return sorted(key for key in self._tree if key.startswith(prefix) and key != prefix)
