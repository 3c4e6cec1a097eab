"""An authored task is kept until its hint or the author's settings change. Our prompts are in none of these keys.

The store also has each reply under its request, which covers a run that stops half way. This covers a new release.
"""

from collections.abc import Callable
from pathlib import Path

from stageclaw.filenames import RECORDING_FILE, REVIEW_FILE, SECOND_SOLVER_FILE
from stageclaw.llm.keys import identity
from stageclaw.stages.prompting import NotAskedYet
from stageclaw.store import archive, ledger
from stageclaw.store.digest import digest
from stageclaw.store.records import Authored
from stageclaw.store.store import Store
from stageclaw.textfile import write_whole
from stageclaw.validation.certificate import Certificate
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Writer

_BY_THE_REVIEWER = (REVIEW_FILE, RECORDING_FILE, SECOND_SOLVER_FILE)


def writer_key(writer: Writer) -> str:
    return digest(identity(writer), writer.command) if writer.is_set else ""


def author_key(ws: Workspace, hint: Hint) -> str:
    """All that the user chose about an authored task. A brief is kept under it."""
    return digest("authored", hint.text, hint.variant, writer_key(ws.settings.author), *["family"] * hint.is_family)


def draft_key(ws: Workspace, hint: Hint, brief: str) -> str:
    return digest("draft", author_key(ws, hint), brief)


def find(ws: Workspace, key: str) -> Authored | None:
    store = Store(ws)
    if not store.path("authored", key).exists() and key in ledger.paid_keys(ws):
        archive.restore(ws)
    return store.read(Authored, "authored", key)


def keep(ws: Workspace, key: str, authored: Authored) -> None:
    Store(ws).put("authored", key, authored.model_dump_json().encode())


def kept_or_made(ws: Workspace, key: str, make: Callable[[], dict[str, str]], *, pay: bool = True) -> dict[str, str]:
    """The files kept under a key. If there are none, they are made and kept, or without `pay` NotAskedYet is raised."""
    if found := find(ws, key):
        return found.files
    if not pay:
        raise NotAskedYet
    ledger.refuse_repayment(ws, [key])
    keep(ws, key, made := Authored(files=make()))
    return made.files


def written_by_models(folder: Path, hint: Hint) -> dict[str, str]:
    """The files of a validated task that the author's repairs and the reviewer made."""
    files = [folder / name for name in (*_BY_THE_REVIEWER, *(() if hint.pinned else (hint.file,)))]
    if hint.pinned:
        own = {file.read_bytes() for file in hint.pinned.iterdir() if file.name in _BY_THE_REVIEWER}
        files = [file for file in files if file.is_file() and file.read_bytes() not in own]
    return {file.name: file.read_bytes().decode() for file in files if file.is_file()}


class Outcomes:
    """What repairs and reviews have made of one draft, oldest first. Validation goes on from there."""

    def __init__(self, ws: Workspace, hint: Hint, draft: dict[str, bytes]) -> None:
        self._ws, self._hint = ws, hint
        content = {name: data.decode("latin-1") for name, data in draft.items()}
        name = digest("outcome", content, "" if hint.pinned else author_key(ws, hint))
        self._all: list[Authored] = []
        while found := find(ws, digest(name, len(self._all))):
            self._all.append(found)
        self._next_key = digest(name, len(self._all))
        self._reviewer = writer_key(ws.settings.reviewer)
        self._settings = digest(ws.settings.difficulty.model_dump(exclude_defaults=True), self._reviewer)

    def resume(self, folder: Path, otherwise: Authored | None = None) -> tuple[int, bool]:
        """Lay over a copy of the draft the outcome that was valid under today's settings, or else the latest.

        Returns how many repairs it has had, and whether it was valid: if so, no later gate may have it repaired.
        """
        valid = [outcome for outcome in self._all if outcome.valid_under == self._settings]
        if not valid:
            ledger.refuse_repayment(self._ws, [self._next_key])
        if (outcome := next(reversed(valid or self._all), otherwise)) is None:
            return 0, False
        for name, text in outcome.files.items():
            if self._reviewer in ("", outcome.reviewer) or name not in _BY_THE_REVIEWER:
                write_whole(folder / name, text.encode())
        return outcome.repairs, bool(valid)

    def add(self, folder: Path, certificate: Certificate) -> None:
        outcome = Authored(
            files=written_by_models(folder, self._hint),
            repairs=certificate.repairs,
            reviewer=self._reviewer,
            valid_under=self._settings if certificate.valid else "",
        )
        if outcome.files and outcome not in self._all:
            keep(self._ws, self._next_key, outcome)
