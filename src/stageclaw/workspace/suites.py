"""The suites, which results never mix. Of the tasks that ship, a workspace runs those of the suites that it chose."""

from collections.abc import Container
from pathlib import Path
from typing import Literal, get_args

from stageclaw.filenames import FAMILY_FILE, TASK_FILE

Suite = Literal["classic", "families"]  # single tasks, and instances of families
SUITES: tuple[Suite, ...] = get_args(Suite)
SUITE_FILES: dict[Suite, str] = {"classic": TASK_FILE, "families": FAMILY_FILE}
SHIPPED_TASKS = Path(__file__).parents[1] / "tasks"


def suite_of(folder: Path) -> Suite:
    return "families" if (folder / FAMILY_FILE).is_file() else "classic"


def is_left_out(folder: Path, chosen: Container[object]) -> bool:
    """Whether this is a task or a family that ships, or a copy of one, and its suite is not chosen."""
    suite = suite_of(folder)
    return suite not in chosen and (SHIPPED_TASKS / folder.name / SUITE_FILES[suite]).is_file()
