"""What expand, synthesize and validate share: each has one job for each hint."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from stageclaw.stages.errors import JobFailed
from stageclaw.stages.receipts import FileStage, file_digest
from stageclaw.workspace.hints import Hint


def folder_digests(folder: Path) -> dict[str, str]:
    """Of every file below a folder, by relative path."""
    return {file.relative_to(folder).as_posix(): file_digest(file) for file in folder.rglob("*") if file.is_file()}


class AuthoringStage(FileStage[Hint]):
    def label(self, job: Hint) -> str:
        return job.id

    def writer(self, *names: str) -> dict[str, object]:
        """The settings of the author or the reviewer that shape their replies."""
        unheard = {"price", "api_key_env"}
        return {name: getattr(self.ws.settings, name).model_dump(exclude=unheard) for name in names}

    def conclude(self, ended: Mapping[Hint, JobFailed | None]) -> None:
        """After a failure, what was made from the hint's earlier wording must not pass for the new."""
        for hint, failure in ended.items():
            if failure:
                for path in self.made_from_here(hint):
                    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)

    def made_from_here(self, hint: Hint) -> list[Path]:
        """This stage's outputs for a hint, and those of the authoring stages after it."""
        later = [folder / hint.id for folder in (self.ws.drafts, self.ws.valid_tasks, self.ws.rejected)]
        return [*self.outputs(hint), *(later if self.name != "validate" else ())]
