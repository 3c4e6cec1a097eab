"""The package for `verifiers`: our taskset's source, and the families' code."""

import json
import shutil
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from stageclaw.errors import InputError
from stageclaw.families.load import Family
from stageclaw.filenames import FAMILY_FILE
from stageclaw.textfile import write_whole

PACKAGE = "stageclaw_families"
_PROJECT = """[project]
name = "stageclaw-families"
version = "{version}"
description = "StageClaw's task families as a verifiers environment."
requires-python = ">=3.11"
dependencies = ["verifiers>=0.4,<0.5"]

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[tool.hatch.build]
ignore-vcs = true
"""


def export_verifiers(families: Sequence[Family], out: Path) -> list[Path]:
    """Returns each family's file. The package is a small workspace, in which they count as pinned."""
    package = out / PACKAGE
    if (out / "pyproject.toml").exists() and not (package / "export.json").exists():
        raise InputError(str(out), "This holds another project.", "Name another `--out`.")
    shutil.rmtree(package / "tasks", ignore_errors=True)
    settings = {"format": 1, "python": sys.executable, "families": [family.id for family in families]}
    write_whole(package / "export.json", json.dumps(settings, indent=1))
    write_whole(out / "pyproject.toml", _PROJECT.format(version=version("stageclaw")))
    write_whole(package / "params.yaml", "{}\n")
    for source in Path(__file__).with_name("package").glob("*.py"):
        write_whole(package / source.name, source.read_bytes())
    files = [package / "tasks" / family.id / FAMILY_FILE for family in families]
    for family, file in zip(families, files, strict=True):
        write_whole(file, family.source)
    return files
