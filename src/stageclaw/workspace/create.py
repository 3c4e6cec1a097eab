"""Making a workspace from the installed package. No file that is already there is ever replaced."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from stageclaw.filenames import (
    HINTS_FILE,
    PARAMS_FILE,
    PIPELINE_FILE,
    RECORDING_FILE,
    RECORDINGS_FOLDER,
)
from stageclaw.textfile import write_whole
from stageclaw.workspace.hints import Hint, choose
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.suites import SHIPPED_TASKS, SUITE_FILES, Suite, suite_of

EXAMPLE = "move-design-review"
EXAMPLE_FAMILY = "choir-fees"
TEMPLATE = Path(__file__).with_name("template")
# The templates go by other names: a wheel leaves out those with a leading dot, and DVC would run any `dvc.yaml`.
FILES = {
    PIPELINE_FILE: "pipeline.yaml",
    ".dvcignore": "dvcignore",
    ".dvc/config": "dvc-config",
    ".dvc/.gitignore": "dvc-gitignore",
    "data/.gitignore": "data-gitignore",
    HINTS_FILE: "hints.txt",
}
RECORDED = "  recorded: {script: recorded}  # replays the tool calls of a model that played the task blind\n"


def shipped_tasks(globs: Sequence[str], suites: Sequence[Suite] = ("classic",)) -> list[str]:
    """A family of a suite that is not given is taken only by its very id, and so is the example family."""
    folders = sorted(file.parent for name in SUITE_FILES.values() for file in SHIPPED_TASKS.glob(f"*/{name}"))
    of_suites = [folder for folder in folders if suite_of(folder) in suites and folder.name != EXAMPLE_FAMILY]
    hints = [Hint(folder.name, "") for folder in folders if folder in of_suites or folder.name in globs]
    return [hint.id for hint in choose(hints, globs, "--task")]


def suites_of(ids: Sequence[str]) -> list[Suite]:
    return sorted({suite_of(SHIPPED_TASKS / id) for id in ids})


def _template(name: str) -> str:
    return (TEMPLATE / name).read_text(encoding="utf-8")


def default_params(*, recorded: bool, families: bool = False) -> str:
    text = _template(PARAMS_FILE).replace("[classic]", "[classic, families]" if families else "[classic]")
    return text.replace("  # sonnet:", f"{RECORDED if recorded else ''}  # sonnet:")


def _ignore_private_files(file: Path) -> None:
    present = file.read_bytes() if file.exists() else b""
    if lines := [line for line in _template("gitignore").encode().splitlines() if line not in present.splitlines()]:
        write_whole(file, b"\n".join([*([present.rstrip(b"\n")] if present else []), *lines, b""]))


def _git(root: Path, *words: str) -> bool:
    return subprocess.run(["git", *words], cwd=root, capture_output=True, check=False).returncode == 0


def set_up_git(root: Path) -> bool:
    """Make a repository, unless one that holds this folder already tracks it. False where git cannot."""
    if not shutil.which("git"):
        return False
    if _git(root, "rev-parse", "--show-toplevel") and not _git(root, "check-ignore", "--quiet", PIPELINE_FILE):
        return True
    return _git(root, "init", "--quiet")


def create(ws: Workspace, ids: Sequence[str]) -> list[str]:
    """Write what the workspace lacks. Returns the ids of the tasks that were copied."""
    recorded = any((SHIPPED_TASKS / id / name).exists() for id in ids for name in (RECORDING_FILE, RECORDINGS_FOLDER))
    params = default_params(recorded=recorded, families="families" in suites_of(ids))
    files = {path: _template(name) for path, name in FILES.items()} | {PARAMS_FILE: params}
    for path, text in files.items():
        if not (ws.root / path).exists():
            write_whole(ws.root / path, text)
    _ignore_private_files(ws.root / ".gitignore")
    new = [id for id in ids if not (ws.tasks / id).exists()]
    for id in new:
        # File by file, since the installed copies may be read-only, and a copied tree would be too.
        for file in (SHIPPED_TASKS / id).rglob("*"):
            if file.is_file() and "__pycache__" not in file.parts:
                write_whole(ws.tasks / file.relative_to(SHIPPED_TASKS), file.read_bytes())
    return new
