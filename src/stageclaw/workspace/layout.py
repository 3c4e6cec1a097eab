"""Where things are in a workspace."""

from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.errors import InputError
from stageclaw.filenames import (
    DATABASE_FILE,
    PARAMS_FILE,
)

if TYPE_CHECKING:
    from stageclaw.workspace.settings import Settings


class Workspace:
    """A folder with `params.yaml` and `tasks/`. Making one touches no file; the settings are read on first use."""

    def __init__(self, root: Path | str, settings: "Settings | None" = None) -> None:
        self.root = Path(root).resolve()
        self._settings = settings
        self.params = self.root / PARAMS_FILE
        self.tasks = self.root / "tasks"
        self.hints = self.tasks / "hints.txt"

        self.data = self.root / "data"
        self.briefs = self.data / "briefs"
        self.drafts = self.data / "drafts"
        self.valid_tasks = self.data / "tasks"
        self.rejected = self.data / "rejected"
        self.rollouts = self.data / "rollouts"
        self.verdicts = self.data / "verdicts"
        self.database = self.data / DATABASE_FILE
        self.report = self.data / "report"
        self.metrics = self.data / "metrics"
        self.plots = self.data / "plots.json"
        self.ledger = self.data / "ledger.jsonl"

        self.private = self.root / ".stageclaw"
        self.store = self.private / "store"

    def __repr__(self) -> str:
        return f"Workspace({str(self.root)!r})"

    @classmethod
    def here(cls) -> "Workspace":
        """The workspace that holds the current folder."""
        start = Path.cwd()
        for folder in (start, *start.parents):
            if (folder / "tasks" / "hints.txt").exists() or (folder / ".stageclaw").is_dir():
                return cls(folder)
            # Any DVC project may have a params.yaml, so above the current folder that alone is not enough.
            if (folder / PARAMS_FILE).exists() and (folder == start or (folder / "tasks").is_dir()):
                return cls(folder)
        if any(start.glob("tasks/*/task.yaml")):
            return cls(start)
        fix = "Change to a workspace, or make one with `stageclaw init DIR`."
        raise InputError(str(start), "This is no workspace: it has neither params.yaml nor tasks/hints.txt.", fix)

    @property
    def settings(self) -> "Settings":
        if self._settings is None:
            from stageclaw.workspace.settings import load_settings

            self._settings = load_settings(self.params)
        return self._settings

    def shown(self, path: Path) -> str:
        """A path as a message names it: relative to the current folder where it lies below it."""
        return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
