"""Folders as values, so that a state is cheap to copy, compare and store."""

import base64
import hashlib
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar
from weakref import WeakValueDictionary

from pydantic import PlainSerializer, PlainValidator

T = TypeVar("T")


class _Parsed(dict[Hashable, Any]):
    """What has been worked out from one content, shared by every file that has it."""


_PARSED: WeakValueDictionary[str, _Parsed] = WeakValueDictionary()


@dataclass(frozen=True, slots=True)
class Blob:
    """One file. With `problem` set it is a link, a pipe or a giant, whose content is never read."""

    data: bytes = field(default=b"", repr=False, compare=False)
    mtime: int = field(default=0, compare=False)
    problem: str | None = None
    digest: str = field(init=False)
    _parsed: _Parsed = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        digest = hashlib.sha256(self.data).hexdigest()
        object.__setattr__(self, "digest", digest)
        object.__setattr__(self, "_parsed", _PARSED.setdefault(digest, _Parsed()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Blob, (self.data, self.mtime, self.problem)

    def parsed(self, parse: Callable[..., T], *arguments: Hashable) -> T:
        """`parse(data, *arguments)`, worked out once for this content. The result is shared: never change it."""
        key = (parse, *arguments)
        if key not in self._parsed:
            self._parsed[key] = parse(self.data, *arguments)
        result: T = self._parsed[key]
        return result


FOLDER = Blob()

# Keys are paths under `home/` or `outside/`. A key that ends in a slash is a folder, and every parent is listed.
Tree = Mapping[str, Blob]


def _load_blob(value: Any) -> Blob:
    if isinstance(value, Blob):
        return value
    data = value["text"].encode() if "text" in value else base64.b64decode(value.get("base64", ""))
    return Blob(data, value.get("mtime", 0), value.get("problem"))


def _dump_blob(blob: Blob) -> dict[str, Any]:
    try:
        content = {"text": blob.data.decode()}
    except UnicodeDecodeError:
        content = {"base64": base64.b64encode(blob.data).decode()}
    return {**content, "mtime": blob.mtime, **({"problem": blob.problem} if blob.problem else {})}


# What turns one tree into another; None removes a path. It is JSON as a field of a pydantic model.
Patch = dict[str, Annotated[Blob, PlainValidator(_load_blob), PlainSerializer(_dump_blob)] | None]


def difference(before: Tree, after: Tree) -> Patch:
    """The patch from one tree to another. File times alone are no difference."""
    patch: Patch = dict.fromkeys(sorted(before.keys() - after.keys()))
    patch.update({path: new for path, new in after.items() if (old := before.get(path)) is not new and old != new})
    return patch


def patched(tree: Tree, patch: Patch) -> dict[str, Blob]:
    """A copy of the tree with the patch applied."""
    result = dict(tree)
    for path, blob in patch.items():
        if blob is None:
            result.pop(path, None)
        else:
            result[path] = blob
    return result
