"""`data/ledger.jsonl`: the keys that were paid for. It is in git, so a clone knows them before it has the work."""

import json
import re
from collections.abc import Collection

from stageclaw.errors import InputError
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

# Entries are found wherever they stand, so that the marks of a merge conflict lose none.
_ENTRY = re.compile(rb'"kind":\s*"(\w+)",\s*"key":\s*"([0-9a-f]+)"')


def _entries(ws: Workspace) -> set[tuple[str, str]]:
    text = ws.ledger.read_bytes() if ws.ledger.exists() else b""
    return {(kind.decode(), key.decode()) for kind, key in _ENTRY.findall(text)}


def paid_keys(ws: Workspace) -> set[str]:
    return {key for _, key in _entries(ws)}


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
        fix = "To fetch what is missing, run dvc pull. To pay again instead, set `run.repay: true` in params.yaml."
        raise InputError(ws.shown(ws.ledger), message, fix)
