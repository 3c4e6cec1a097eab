"""Stages whose outputs are plain files. A receipt says under which key a job's files were made, and what they held."""

import hashlib
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from stageclaw.stages.base import J, JobOutcome, Stage
from stageclaw.textfile import write_whole

RECEIPTS_FILE = ".receipts.json"


class _Receipt(BaseModel):
    key: str
    files: dict[str, str]  # digests, by path below `data/`


class _ReceiptsFile(BaseModel):
    format: Literal[1] = 1
    jobs: dict[str, _Receipt] = {}


def file_digest(file: Path) -> str:
    """Empty for a file that cannot be read."""
    with suppress(OSError), file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:32]
    return ""


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from (file for file in (path, *sorted(path.rglob("*"))) if file.is_file() and file.name != RECEIPTS_FILE)


class FileStage(Stage[J]):
    """A file that is lost, damaged or edited no longer matches its receipt, so it is made again."""

    @property
    @abstractmethod
    def folder(self) -> Path:
        """The output that holds the receipts, so that `dvc pull` brings them with the files."""

    @abstractmethod
    def outputs(self, job: J) -> Iterable[Path]:
        """The files and folders that the job may write."""

    @abstractmethod
    async def make(self, job: J) -> JobOutcome:
        """Write the job's outputs."""

    def is_final(self, outcome: JobOutcome) -> bool:
        """False for outputs that serve for now, but that the next run should make again."""
        return True

    async def run(self, job: J) -> JobOutcome:
        key = self.key(job)
        outcome = await self.make(job)
        if self.is_final(outcome):
            files = {file.relative_to(self.ws.data).as_posix(): file_digest(file) for file in _files(self.outputs(job))}
            self._write(self._read() | {self.label(job): _Receipt(key=key, files=files)})
        return outcome

    def finished(self) -> set[str]:
        return {
            receipt.key
            for receipt in self._read().values()
            if all(file_digest(self.ws.data / name) == digest for name, digest in receipt.files.items())
        }

    def _read(self) -> dict[str, _Receipt]:
        with suppress(FileNotFoundError, ValidationError):
            return _ReceiptsFile.model_validate_json((self.folder / RECEIPTS_FILE).read_bytes()).jobs
        return {}

    def _write(self, jobs: Mapping[str, _Receipt]) -> None:
        write_whole(self.folder / RECEIPTS_FILE, _ReceiptsFile(jobs=dict(sorted(jobs.items()))).model_dump_json())
