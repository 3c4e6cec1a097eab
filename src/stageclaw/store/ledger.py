"""`data/ledger.jsonl`: the keys that were paid for. It is in git, so a clone knows them before it has the work."""

import json
from collections.abc import Collection
from contextlib import suppress

from stageclaw.errors import InputError
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

REPAY_FIX = "To fetch what is missing, run dvc pull. To pay again instead, set `run.repay: true` in params.yaml."


def _entries(ws: Workspace) -> set[tuple[str, str]]:
    entries = set()
    for line in ws.ledger.read_bytes().splitlines() if ws.ledger.exists() else ():
        with suppress(ValueError, LookupError, TypeError):  # the first line, and the marks of a merge conflict
            entry = json.loads(line)
            entries.add((entry["kind"], entry["key"]))
    return entries


def paid_keys(ws: Workspace, kind: str | None = None) -> set[str]:
    return {key for of_kind, key in _entries(ws) if kind in (None, of_kind)}


def enter(ws: Workspace, entries: set[tuple[str, str]]) -> None:
    """Add (kind, key) pairs. Lines are sorted, so that two clones' ledgers merge."""
    known = _entries(ws)
    if not entries <= known or not ws.ledger.exists():
        lines = (json.dumps({"kind": kind, "key": key}) + "\n" for kind, key in sorted(known | entries))
        write_whole(ws.ledger, '{"format": 1}\n' + "".join(lines))


def refuse_repayment(ws: Workspace, missing: Collection[str]) -> None:
    """Stop before paying again for any of these keys, which the store lacks."""
    if missing and not ws.settings.run.repay and (count := len(paid_keys(ws).intersection(missing))):
        message = f"{count} of the results that this needs {'was' if count == 1 else 'were'} paid for, but not here."
        raise InputError(ws.shown(ws.ledger), message, REPAY_FIX)
