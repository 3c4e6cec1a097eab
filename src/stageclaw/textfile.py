"""Text files as people save them, and writes that a crash cannot tear."""

import json
import os
import uuid
from pathlib import Path
from typing import TypeVar, cast

from stageclaw.errors import InputError

MAX_TYPED_BYTES = 5_000_000
T = TypeVar("T")


def well_formed(value: T) -> T:
    """Text or JSON data with U+FFFD for each lone surrogate, which JSON and argv can carry and UTF-8 cannot.

    It is applied where text enters the program, so nothing further in has to think of them.
    """
    if not isinstance(value, str):
        return cast(T, json.loads(well_formed(json.dumps(value, ensure_ascii=False))))
    return value if value.isascii() else cast(T, value.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def read_text(path: Path) -> str:
    """A file that a person typed, with its lines ending in a plain newline."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(str(path), "This is not an ordinary file.", "Name a text file.")
        with path.open("rb") as file:
            data = file.read(MAX_TYPED_BYTES + 1)
    except OSError as error:
        raise InputError(str(path), f"{error.strerror}.", "Check the path and its permissions.") from None
    if len(data) > MAX_TYPED_BYTES:
        message = f"The file is over the limit of {MAX_TYPED_BYTES // 10**6} MB."
        raise InputError(str(path), message, "Shorten it; a task loads bulk data with `world.import`.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise InputError(f"{path}:{line}", "This is neither UTF-8 nor UTF-16.", "Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a reader sees the old content or the new and nothing between."""
    path.parent.mkdir(parents=True, exist_ok=True)
    aside = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        aside.write_bytes(content.encode() if isinstance(content, str) else content)
        os.replace(aside, path)
    finally:
        aside.unlink(missing_ok=True)
