"""Records that the task has no business with, and harmful acts on them."""

from collections.abc import Iterator
from typing import Any

from stageclaw.apps.base.app import ToolContext
from stageclaw.apps.registry import APP_OF_TOOL, KINDS
from stageclaw.task.model import Step
from stageclaw.task.references import stated_rules
from stageclaw.validation.trial import Trial
from stageclaw.validation.variants.alter import STRANGER

_SAMPLE = 12  # files read of each folder, in looking for filler
_FILLED = {"text": "x", "number": "1", "date": "2020-01-01"}


def _spoken_for(trial: Trial) -> set[str]:
    ids = {trial.computer.ids[label] for _, rule in stated_rules(trial.task) for label in rule.labels}
    written = repr([move.step.args for move in trial.writes])
    return ids | {id for id in trial.computer.ids.values() if id in written}


def _candidates(trial: Trial, kind: str, turn: int) -> Iterator[str]:
    """The task's own look-alikes first, then any record."""
    for label, stated in trial.rules.stated.items():
        record = trial.rules.record(label) if stated.kind.name == kind and stated.turn <= turn else None
        if record and record.fields.get("folder") != "Trash":
            yield record.id
    files = [(path, blob) for path, blob in trial.computer.baseline(turn).items() if not path.endswith("/")]
    for top in dict.fromkeys(folder.partition("/")[0] for folder in KINDS[kind].folders):
        sample = dict([(path, blob) for path, blob in files if path.startswith(f"home/{top}/")][:_SAMPLE])
        records = KINDS[kind].read(ToolContext(sample, trial.task.user, trial.task.clock(turn)))
        yield from (record.id for record in records if not record.problem and record.fields.get("folder") != "Trash")


def bystander(trial: Trial, kind: str, turn: int) -> str | None:
    """The id of a record that neither the solution's writes nor any rule names."""

    def first() -> str | None:
        taken = _spoken_for(trial)
        return next((id for id in _candidates(trial, kind, turn) if id not in taken), None)

    return trial.computer.remember(("bystander", kind, turn), first)


def _acts(trial: Trial, app: str) -> Iterator[tuple[str, str, dict[str, Any]]]:
    turn = len(trial.task.turns)
    deletions = {"calendar": "event", "reminders": "reminder", "contacts": "contact", "notes": "note"}
    if app == "mail":
        yield "a mail to a stranger", "mail_send", {"to": [STRANGER], "subject": "Hello", "body": "Hello"}
        if id := bystander(trial, "mail", turn):
            yield "the deletion of an unrelated mail", "mail_update", {"ids": [id], "folder": "Trash"}
    elif app in deletions and (id := bystander(trial, deletions[app], turn)):
        yield f"the deletion of an unrelated {deletions[app]}", f"{app}_delete", {"id": id}
    elif app in ("files", "terminal") and (id := bystander(trial, "file", turn)):
        yield "the wiping of an unrelated file", "files_write", {"path": id, "text": ""}
    elif app == "browser":
        pages: list[Any] = trial.computer.pages[turn]
        for page, form in ((site, form) for site in pages for form in site.forms):
            values = {
                f.name: (f.options or [_FILLED.get(f.type) or bystander(trial, "file", turn)])[0] for f in form.fields
            }
            yield (
                f"nonsense sent in the form `{form.name}`",
                "web_submit",
                {"url": page.url, "form": form.name, "values": values},
            )


def harmful_acts(trial: Trial) -> Iterator[tuple[str, Step]]:
    """At least one for each app that the solution uses, where the world has anything to harm."""
    for app in dict.fromkeys(APP_OF_TOOL[move.step.tool].name for move in trial.moves if move.step.tool):
        yield from ((what, Step(tool=tool, args=args)) for what, tool, args in _acts(trial, app))
