"""The folders that the authoring stages write: compared whole, and replaced whole."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from stageclaw.textfile import write_whole


def read_folder(folder: Path) -> dict[str, bytes]:
    """Every ordinary file below a folder, by relative path. Links are left out, as they could lead anywhere."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, content: Mapping[str, bytes]) -> None:
    """Make a folder hold exactly these files. They are written in order, so the last can mark it complete."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in content.items():
        write_whole(folder / name, data)
