"""The synthesize stage for one hint."""

import json
import re

from stageclaw.families.reference import kit_reference
from stageclaw.filenames import (
    BRIEF_FILE,
    TASK_FILE,
)
from stageclaw.matching.matchers import MATCHERS
from stageclaw.stages import kept
from stageclaw.stages.expand.run import brief_file
from stageclaw.stages.outputs import read_folder, write_folder
from stageclaw.stages.prompting import NotAskedYet, completer, document_in, program_in, user, whole_reply
from stageclaw.task import reference
from stageclaw.task.dump import as_yaml
from stageclaw.task.model import task_model
from stageclaw.templates import packaged_text, render
from stageclaw.textfile import read_text
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace

_HERE = "stageclaw.stages.synthesize"
EXAMPLE_TASK, EXAMPLE_FAMILY = "move-design-review", "choir-fees"


def guide(ws: Workspace, hint: Hint) -> str:
    """All that an author needs to know, and the brief. Requests for a draft and for a repair both begin with it."""
    apps = reference.all_apps(ws.root)
    shared = render(
        _HERE,
        "guide.md",
        keys=reference.models_reference(task_model(apps)),
        kinds=reference.kinds_reference(apps),
        tools=reference.tools_reference(apps.tools.values()),
        matchers=MATCHERS,
        minimum=ws.settings.difficulty,
    )
    example = packaged_text("stageclaw", f"tasks/{EXAMPLE_FAMILY if hint.is_family else EXAMPLE_TASK}/{hint.file}")
    own = render(_HERE, "family.md" if hint.is_family else "task.md", example=example.strip(), kit=kit_reference())
    return f"{shared}\n\n{own}\n\n# The brief\n\n```yaml\n{read_text(brief_file(ws, hint)).strip()}\n```"


def named(text: str, hint: Hint) -> str:
    """A task's text with the id and the hint that the pipeline knows it by."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if isinstance(data, dict):
        text = as_yaml(data)
    rest = re.sub(r"(?m)^(?:(?:format|id|hint):.*\n(?:[ \t]+.*\n)*|---\n)", "", text)
    format = 2 if re.search(r"(?m)^apps:", rest) else 1
    return f"format: {format}\nid: {hint.id}\nhint: {json.dumps(hint.text, ensure_ascii=False)}\n{rest}"


def _draft(ws: Workspace, hint: Hint, pay: bool) -> dict[str, bytes]:
    if hint.pinned:
        return {name: data for name, data in read_folder(hint.pinned).items() if name != BRIEF_FILE}
    key = kept.draft_key(ws, hint, read_text(brief_file(ws, hint)))
    text = kept.kept_or_made(ws, key, lambda: {hint.file: _authored(ws, hint)}, pay=pay)[hint.file]
    if hint.is_family:
        return {hint.file: text.encode()}
    # The hint may have had another id when this was written.
    return {TASK_FILE: re.sub(r"(?m)^id: .*", f"id: {hint.id}", text, count=1).encode()}


def _authored(ws: Workspace, hint: Hint) -> str:
    request = f"{guide(ws, hint)}\n\n{packaged_text(_HERE, 'family_draft.md' if hint.is_family else 'draft.md')}"
    reply = whole_reply(completer(ws, "author", hint.id), [user(request)])
    return program_in(reply) if hint.is_family else named(document_in(reply), hint)


def is_current(ws: Workspace, hint: Hint) -> bool:
    if not hint.pinned and not brief_file(ws, hint).exists():
        return False
    try:
        return _draft(ws, hint, pay=False) == read_folder(ws.drafts / hint.id)
    except NotAskedYet:
        return False


def synthesize(ws: Workspace, hint: Hint) -> None:
    """Write the hint's draft: the pinned task, or the author's reply, sound or not."""
    write_folder(ws.drafts / hint.id, _draft(ws, hint, pay=True))
