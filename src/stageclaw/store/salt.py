"""The workspace's secret, which picks the seeds of a private test set."""

import os
import secrets

from stageclaw.errors import InputError
from stageclaw.store import ledger
from stageclaw.store.digest import digest
from stageclaw.textfile import read_text, write_whole
from stageclaw.workspace.layout import Workspace

VARIABLE = "STAGECLAW_SALT"


def salt_of(ws: Workspace) -> str:
    """It is made on first use. The ledger notes that, so that a clone does not pay for a test set of its own."""
    file = ws.private / "salt"
    salt = (os.environ.get(VARIABLE) or (read_text(file) if file.exists() else "")).strip()
    if not salt:
        if ledger.paid_keys(ws, "salt"):
            fix = f"Copy that file from the workspace that has it, or set {VARIABLE}. Any other text gives a new set."
            raise InputError(ws.shown(file), "The secret of this workspace's private instances is not here.", fix)
        write_whole(file, f"{(salt := secrets.token_hex(16))}\n")
    ledger.enter(ws, {("salt", digest("in use"))})
    return salt
