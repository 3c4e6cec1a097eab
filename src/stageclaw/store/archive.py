"""Paid work as a few zip files in `data/rollouts`, for `dvc push` and `dvc pull`.

A pack holds what was new when it was made and never changes, so a push sends only the new work.
"""

import logging
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from stageclaw.store import ledger
from stageclaw.store.digest import digest
from stageclaw.store.store import PAID_SECTIONS, Store
from stageclaw.workspace.layout import Workspace

Item = tuple[str, str]  # a section and a key

_MEMBER = re.compile(rf"({'|'.join(PAID_SECTIONS)})/([0-9a-f]+)\.json")
_LEDGER_KINDS = {"rollouts": "rollout", "answers": "answer", "authored": "authored"}


def _packs(ws: Workspace) -> list[Path]:
    return sorted(ws.rollouts.glob("paid-v1-*.zip"))


def _members(archive: ZipFile) -> set[Item]:
    return {(match[1], match[2]) for name in archive.namelist() if (match := _MEMBER.fullmatch(name))}


@contextmanager
def _passing_over_damage(path: Path) -> Iterator[None]:
    """What a damaged pack held is packed again if the store has it. If not, the ledger keeps it from being repaid."""
    try:
        yield
    except (BadZipFile, zlib.error, EOFError):
        logging.getLogger(__name__).warning("%s is damaged. Delete it, then run `dvc pull`.", path)


def _stored(store: Store) -> set[Item]:
    return {(section, key) for section in PAID_SECTIONS for key in store.keys(section)}


def pack(ws: Workspace) -> int:
    """Pack the paid work that no pack holds, and list it in the ledger. Returns how many files were packed."""
    store = Store(ws)
    ws.rollouts.mkdir(parents=True, exist_ok=True)
    stored = _stored(store)
    new = set(stored)
    for path in _packs(ws):
        with _passing_over_damage(path), ZipFile(path) as archive:
            new -= _members(archive)
    if new:
        _write_pack(store, sorted(new))
    ledger.enter(ws, {(_LEDGER_KINDS[section], key) for section, key in stored if section in _LEDGER_KINDS})
    return len(new)


def _write_pack(store: Store, items: list[Item]) -> None:
    # Built outside the DVC output, so that a kill leaves no half of a pack to be pushed.
    aside = store.ws.data / ".pack.tmp"
    try:
        with ZipFile(aside, "w") as archive:
            for section, key in items:
                archive.writestr(
                    ZipInfo(f"{section}/{key}.json"), store.path(section, key).read_bytes(), ZIP_DEFLATED, 3
                )
        os.replace(aside, store.ws.rollouts / f"paid-v1-{digest(items)[:16]}.zip")
    finally:
        aside.unlink(missing_ok=True)


def restore(ws: Workspace) -> int:
    """Put into the store whatever the packs hold and it lacks. Returns how many files that was."""
    store = Store(ws)
    stored = _stored(store)
    before = len(stored)
    for path in _packs(ws):
        with _passing_over_damage(path), ZipFile(path) as archive:
            for section, key in sorted(_members(archive) - stored):
                with _passing_over_damage(path):
                    store.put(section, key, archive.read(f"{section}/{key}.json"))
                    stored.add((section, key))
    return len(stored) - before
