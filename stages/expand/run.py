"""The expand stage for one hint."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from stageclaw.errors import InputError
from stageclaw.families.ids import parse_instance
from stageclaw.filenames import (
    BRIEF_FILE,
)
from stageclaw.stages import kept, upgrade
from stageclaw.stages.expand.angle import draw_angle
from stageclaw.stages.expand.brief import Brief, FamilyBrief
from stageclaw.stages.prompting import NotAskedYet, assistant, completer, document_in, user, whole_reply
from stageclaw.task.dump import as_yaml
from stageclaw.task.reference import all_apps, models_reference, tools_reference
from stageclaw.task.yamlfile import Source, parse_model
from stageclaw.templates import render
from stageclaw.textfile import write_whole
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace


def brief_file(ws: Workspace, hint: Hint) -> Path:
    return ws.briefs / f"{hint.id}.yaml"


def _model(hint: Hint) -> type[Brief]:
    return FamilyBrief if hint.is_family else Brief


def _request(ws: Workspace, hint: Hint) -> str:
    return render(
        __package__,
        "brief.md",
        hint=hint.text,
        angle=draw_angle(hint.text, hint.variant),
        tools=tools_reference(all_apps(ws.root).tools.values()),
        family=hint.is_family,
        minimum=ws.settings.difficulty,
        schema=models_reference(_model(hint)),
    )


def _authored(ws: Workspace, hint: Hint) -> str:
    ask = completer(ws, "author", hint.id)
    messages = [user(_request(ws, hint))]
    for _ in range(2):
        reply = whole_reply(ask, messages)
        try:
            brief = parse_model(_model(hint), Source(BRIEF_FILE, document_in(reply)))
        except InputError as error:
            messages += [assistant(reply), user(f"That does not load:\n{error}\nSend the whole brief again.")]
        else:
            return as_yaml(brief.model_copy(update={"hint": hint.text}).model_dump())
    # A plan in another shape is still a plan, and the gates judge what comes of it.
    return as_yaml({"format": 1, "hint": hint.text, "plan": reply})


def _brief(ws: Workspace, hint: Hint, pay: bool) -> bytes | None:
    if hint.pinned is None:
        upgrade.adopt(ws, hint, about_to_pay=pay)
        files = kept.kept_or_made(ws, kept.author_key(ws, hint), lambda: {BRIEF_FILE: _authored(ws, hint)}, pay=pay)
        return files[BRIEF_FILE].encode()
    return _bytes(hint.pinned / BRIEF_FILE)


def _bytes(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def is_current(ws: Workspace, hint: Hint) -> bool:
    try:
        return _brief(ws, hint, pay=False) == _bytes(brief_file(ws, hint))
    except NotAskedYet:
        return False


def expand(ws: Workspace, hint: Hint) -> None:
    """Write the hint's brief: the pinned one, or the author's. A pinned task needs none."""
    if (brief := _brief(ws, hint, pay=True)) is None:
        brief_file(ws, hint).unlink(missing_ok=True)
    else:
        write_whole(brief_file(ws, hint), brief)


def prune(ws: Workspace, hints: Iterable[Hint]) -> None:
    """Remove what was made from hints that are gone. The store keeps the replies, so they come back unpaid."""
    ids = {hint.id for hint in hints}
    for file in ws.briefs.glob("*.yaml"):
        if file.stem not in ids:
            file.unlink()
    for folder in (ws.drafts, ws.valid_tasks, ws.rejected):
        for task in folder.glob("*/"):
            instance = parse_instance(task.name)
            if task.name not in ids and not (instance and instance.family in ids):
                shutil.rmtree(task)
