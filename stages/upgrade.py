"""Taking up the tasks that the first release (commit 93b83e7) authored.

It kept replies under their prompts alone, and those prompts are gone. So what it left in `data/` is kept instead, the
first time that a hint is met, if the store shows that today's author wrote it.
"""

import json
from pathlib import Path

import yaml

from stageclaw.errors import InputError
from stageclaw.filenames import BRIEF_FILE, CERTIFICATE_FILE, REVIEW_FILE, TASK_FILE
from stageclaw.stages import kept
from stageclaw.stages.outputs import read_folder
from stageclaw.store import archive, ledger
from stageclaw.store.digest import digest
from stageclaw.store.records import Authored
from stageclaw.store.store import Store
from stageclaw.textfile import read_text
from stageclaw.validation.certificate import Certificate
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace

_BEHIND_A_COMMAND = "a model behind `reviewer.command`"


def adopt(ws: Workspace, hint: Hint, *, about_to_pay: bool) -> None:
    """Raises InputError rather than let a task be paid for again."""
    met = digest("met", hint.id)
    if kept.find(ws, met):
        return
    archive.restore(ws)
    store, brief_file = Store(ws), ws.briefs / f"{hint.id}.yaml"
    if _wrote(store, hint):
        if brief_file.is_file():
            _keep_outputs(ws, hint, read_text(brief_file))
            kept.keep(ws, met, Authored(files={}))
        elif about_to_pay and not ws.settings.run.repay:
            message = f"An earlier release paid for the task `{hint.id}`, and its files are not here."
            raise InputError(ws.shown(brief_file), message, ledger.REPAY_FIX)
    if about_to_pay:
        if not ledger.paid_keys(ws, "authored"):
            ledger.refuse_repayment(ws, ledger.paid_keys(ws, "answer") - store.keys("answers"))
        kept.keep(ws, met, Authored(files={}))


def _wrote(store: Store, hint: Hint) -> bool:
    model = store.ws.settings.author.model or "command"
    answers = filter(None, map(store.answer, store.keys("answers")))
    return any((a.purpose, a.task) == ("author", hint.id) and a.calls[0].model == model for a in answers)


def _keep_outputs(ws: Workspace, hint: Hint, brief: str) -> None:
    if yaml.safe_load(brief)["hint"] != hint.text:
        return
    draft = read_folder(ws.drafts / hint.id)
    # A run that stopped after the brief may have left the draft of an earlier wording.
    line = f"\nhint: {json.dumps(hint.text, ensure_ascii=False)}\n"
    if line in (text := draft.get(TASK_FILE, b"").decode()):
        kept.keep(ws, kept.draft_key(ws, hint, brief), Authored(files={TASK_FILE: text}))
        if (folder := _validated(ws, hint)) and line in read_text(folder / TASK_FILE):
            certificate = Certificate.model_validate_json((folder / CERTIFICATE_FILE).read_bytes())
            kept.Outcomes(ws, hint, draft).add(folder, certificate)
    kept.keep(ws, kept.author_key(ws, hint), Authored(files={BRIEF_FILE: brief}))


def _validated(ws: Workspace, hint: Hint) -> Path | None:
    folders = (ws.valid_tasks / hint.id, ws.rejected / hint.id)
    return next((folder for folder in folders if (folder / CERTIFICATE_FILE).is_file()), None)


def earlier_review(ws: Workspace, hint: Hint) -> Authored | None:
    """What today's reviewer said of a pinned task when it was last validated. A review names the task that it fits."""
    if (folder := _validated(ws, hint)) and (file := folder / REVIEW_FILE).is_file():
        reviewer = ws.settings.reviewer
        if reviewer.is_set and json.loads(file.read_bytes())["reviewer"] == (reviewer.model or _BEHIND_A_COMMAND):
            return Authored(files=kept.written_by_models(folder, hint), reviewer=kept.writer_key(reviewer))
    return None
