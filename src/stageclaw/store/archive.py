"""Paid work as a few zip files in `data/rollouts`, for `dvc push` and `dvc pull`.

A pack holds what was new when it was made and never changes, so a push sends only the new work.
"""

import logging
import os
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from stageclaw.store import ledger
from stageclaw.store.digest import digest
from stageclaw.store.store import PAID_SECTIONS, Store, is_whole
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

Item = tuple[str, str]  # a section and a key

_MEMBER = re.compile(rf"({'|'.join(PAID_SECTIONS)})/([0-9a-f]+)\.json")
_LEDGER_KINDS = {"rollouts": "rollout", "answers": "answer", "authored": "authored"}
_BILLED = ("rollouts", "answers", "interrupted")


def _packs(ws: Workspace) -> list[Path]:
    return sorted(ws.rollouts.glob("paid-v1-*.zip"))


def _members(archive: ZipFile) -> dict[Item, int]:
    """With their sizes."""
    return {(m[1], m[2]): info.file_size for info in archive.infolist() if (m := _MEMBER.fullmatch(info.filename))}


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
            # The first release packed files that were cut short, so one of another size is packed again.
            new -= {i for i, size in _members(archive).items() if i in new and store.path(*i).stat().st_size == size}
    damaged = {item for item in new if not is_whole(store.path(*item).read_bytes())}
    stored, new = stored - damaged, new - damaged
    # `dvc pull` refuses a folder with a pack that it does not know. So in a clone that has yet to pull, what cost
    # nothing waits for the next pack.
    if not any(section in _BILLED for section, _ in new) and ledger.paid_keys(ws) - {key for _, key in stored}:
        stored, new = stored - new, set()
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


def _newly_damaged(store: Store) -> set[Item]:
    """Only files that changed since the last look are read."""
    mark, now = store.ws.store / "checked", time.time()
    if not mark.parent.is_dir():
        return set()
    since = mark.stat().st_mtime if mark.exists() else 0
    paths = {(s, key): store.path(s, key) for s in (*PAID_SECTIONS, "scripted") for key in store.keys(s)}
    damaged = {
        item for item, path in paths.items() if path.stat().st_ctime >= since and not is_whole(path.read_bytes())
    }
    if not damaged:
        with suppress(OSError):  # a workspace can be read without being writable
            mark.touch()
            os.utime(mark, (now - 2, now - 2))  # file systems round their times
    return damaged


def restore(ws: Workspace) -> int:
    """Put into the store whatever the packs hold and it lacks, or holds damaged. Returns how many files that was.

    A scripted rollout that is damaged is removed, so that it is played again.
    """
    store = Store(ws)
    damaged = _newly_damaged(store)
    for section, key in damaged:
        if section == "scripted":
            store.path(section, key).unlink(missing_ok=True)
    stored = _stored(store) - damaged
    before = len(stored)
    for path in _packs(ws):
        with _passing_over_damage(path), ZipFile(path) as archive:
            for item in sorted(_members(archive).keys() - stored):
                with _passing_over_damage(path):
                    if is_whole(content := archive.read("{}/{}.json".format(*item))):
                        write_whole(store.path(*item), content)
                        stored.add(item)
    return len(stored) - before
