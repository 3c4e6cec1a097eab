"""What the stages have recorded in `data/`: certificates, verdicts, and why a job has no result."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from stageclaw.filenames import (
    CERTIFICATE_FILE,
    FAMILY_FILE,
    TASK_FILE,
)
from stageclaw.grading.verdict import Verdict
from stageclaw.grading.version import GRADING_VERSION
from stageclaw.llm.channels import grader_digest
from stageclaw.sandbox.recipe import recipe
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.store.digest import digest
from stageclaw.textfile import write_whole
from stageclaw.validation.certificate import Certificate
from stageclaw.workspace.layout import Workspace

LastError = tuple[Literal["error", "not_run"], str]


def task_folder(ws: Workspace, id: str) -> Path | None:
    """Where validation put a task or a family, in or out."""
    folders = (ws.valid_tasks / id, ws.rejected / id)
    holding = (f for f in folders if (f / TASK_FILE).is_file() or (f / FAMILY_FILE).is_file())
    return next((folder for folder in holding if (folder / CERTIFICATE_FILE).is_file()), None)


def certificate_of(ws: Workspace, id: str) -> Certificate | None:
    if folder := task_folder(ws, id):
        with suppress(ValidationError):
            return Certificate.model_validate_json((folder / CERTIFICATE_FILE).read_bytes())
    return None


class _LastErrorsFile(BaseModel):
    format: Literal[1] = 1
    setbacks: dict[str, LastError] = {}


class LastErrors:
    """How the latest try at each key of a stage ended, where it failed. These are for showing: none is a result."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "setbacks.json"
        self._known: dict[str, LastError] = {}
        with suppress(FileNotFoundError, ValidationError):
            self._known = _LastErrorsFile.model_validate_json(self._file.read_bytes()).setbacks

    def get(self, key: str) -> LastError | None:
        return self._known.get(key)

    def record(self, latest: Mapping[str, LastError | None]) -> None:
        """None stands for a success."""
        self._known = {key: error for key, error in sorted((self._known | dict(latest)).items()) if error}
        if self._known:
            write_whole(self._file, _LastErrorsFile(setbacks=self._known).model_dump_json(indent=1))
        else:
            self._file.unlink(missing_ok=True)


class Verdicts:
    """`data/verdicts/verdicts.jsonl`: one file, since DVC is slow on many. Only each line's place is held in memory."""

    def __init__(self, ws: Workspace) -> None:
        self._file = ws.verdicts / "verdicts.jsonl"
        self._grader = [grader_digest(ws.settings.grader)] if ws.settings.grader.is_set else []
        self._texts: dict[Path, str] = {}  # each task file's digest
        self._index()

    def _index(self) -> None:
        self._places: dict[str, int] = {}
        self._end = 0  # of the last whole line; a kill may have left half of one after it
        with suppress(FileNotFoundError), self._file.open("rb") as file:
            for line in file:
                with suppress(ValueError, LookupError, TypeError):
                    if line.endswith(b"\n"):
                        self._places[json.loads(line)["key"]] = self._end
                self._end += len(line) if line.endswith(b"\n") else 0

    def key(self, spec: RolloutSpec) -> str:
        """Covers the rollout, the whole task, the version of the grading, the sandbox's recipe and any grader."""
        if spec.task_file not in self._texts:
            self._texts[spec.task_file] = hashlib.sha256(spec.task_file.read_bytes()).hexdigest()
        return digest(GRADING_VERSION, recipe(), self._texts[spec.task_file], spec.key, *self._grader)

    def keys(self) -> set[str]:
        return set(self._places)

    def has(self, spec: RolloutSpec) -> bool:
        return self.key(spec) in self._places

    def _line(self, key: str) -> bytes:
        with self._file.open("rb") as file:
            file.seek(self._places[key])
            return file.readline()

    def read(self, spec: RolloutSpec) -> Verdict:
        return Verdict.model_validate(json.loads(self._line(self.key(spec)))["verdict"])

    def add(self, spec: RolloutSpec, verdict_json: str) -> None:
        line = f'{{"key":"{self.key(spec)}","verdict":{verdict_json}}}\n'.encode()
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with self._file.open("ab") as file:
            file.truncate(self._end)
            file.write(line)
        self._places[self.key(spec)] = self._end
        self._end += len(line)

    def keep_only(self, specs: Iterable[RolloutSpec]) -> None:
        """Also sorts, so that the file never depends on which worker was first."""
        keys = sorted({self.key(spec) for spec in specs} & self._places.keys())
        if keys != list(self._places):
            aside = self._file.with_name(".verdicts.tmp")
            with aside.open("wb") as file:
                file.writelines(map(self._line, keys))
            aside.replace(self._file)
            self._index()

    def content_digest(self) -> str:
        with suppress(FileNotFoundError), self._file.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
        return ""
