"""Pinning: an authored task becomes source, which needs no model again and can be edited by hand."""

from pathlib import Path

from stageclaw.errors import InputError, suggest
from stageclaw.filenames import BRIEF_FILE, CERTIFICATE_FILE, FAMILY_FILE, TASK_FILE
from stageclaw.stages.outputs import read_folder
from stageclaw.textfile import read_text, write_whole
from stageclaw.workspace.layout import Workspace


def pin(ws: Workspace, id: str, *, force: bool = False) -> Path:
    """Copy a task or a family to `tasks/`, with its brief and all that its review left. Returns its file there."""
    files = (top.glob(f"*/{name}") for top in (ws.rejected, ws.valid_tasks) for name in (TASK_FILE, FAMILY_FILE))
    made = {file.parent.name: file for found in files for file in found}
    if id not in made:
        fix = suggest(id, made) if made else 'Make one with `stageclaw new "HINT"`.'
        raise InputError(id, "No task of this id has been made.", fix)
    source, target = made[id], ws.tasks / id / made[id].name
    if not force and source.is_relative_to(ws.rejected):
        message = f"This task was rejected; its findings are in {ws.shown(source.with_name(CERTIFICATE_FILE))}."
        raise InputError(id, message, "To fix it by hand, pin it with --force.")
    if not force and target.exists() and read_text(target) != read_text(source):
        message = "This differs from the task that was validated, and pinning would overwrite it."
        raise InputError(ws.shown(target), message, "Validate it again with `stageclaw run`, or use --force.")
    content = read_folder(source.parent)
    if (brief := ws.briefs / f"{id}.yaml").exists() and not target.with_name(BRIEF_FILE).exists():
        content[BRIEF_FILE] = brief.read_bytes()
    # A family keeps its certificate. The first release left a `validation.key`.
    for name in content.keys() - {"validation.key", *[CERTIFICATE_FILE] * (source.name == TASK_FILE)}:
        write_whole(target.parent / name, content[name])
    return target
