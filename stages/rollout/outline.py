"""All that planning needs to know of a task. It is cached, so that a run with nothing to do builds no computer."""

from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from stageclaw.agents.legacy import legacy_view
from stageclaw.agents.view import View, versions_of, view_of
from stageclaw.errors import InputError
from stageclaw.stages.rollout.computers import computer_of, stamp
from stageclaw.store.digest import digest
from stageclaw.store.records import Versions
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

if TYPE_CHECKING:
    from stageclaw.env.computer import Computer


class Outline(BaseModel):
    source: str  # what it was made from, this release's code included: that is its version
    imports: list[str]
    imported: str
    view: View
    legacy_view: View
    versions: Versions
    needs_sandbox: bool
    scripts: dict[str, list[str]]  # the digests of each scripted agent's scripts


@cache
def _code() -> str:
    root = Path(str(files("stageclaw")))
    agents = (root / "agents" / name for name in ("scripted.py", "view.py"))
    return stamp(root / "apps", root / "env", root / "task", *agents, Path(__file__))


def outline_of(ws: Workspace, task_file: Path, built: "Computer | None" = None) -> Outline:
    source = digest(_code(), task_file.read_bytes().decode("latin-1"))
    kept = ws.private / "outlines" / f"{digest(task_file.resolve())}.json"
    with suppress(OSError, ValidationError):
        outline = Outline.model_validate_json(kept.read_bytes())
        if (outline.source, outline.imported) == (source, stamp(*(task_file.parent / n for n in outline.imports))):
            return outline
    outline = _made(task_file, source, built or computer_of(task_file))
    with suppress(OSError):
        write_whole(kept, outline.model_dump_json())
    return outline


def outline_ahead(ws: Workspace, task_file: Path, built: "Computer | None" = None) -> None:
    """For validation's workers, which have a core each. Planning would make the outlines one after another."""
    with suppress(InputError, FileNotFoundError):
        outline_of(ws, task_file, built)


def _made(task_file: Path, source: str, computer: "Computer") -> Outline:
    from stageclaw.agents.scripted import script_digest, scripts_of

    imports = list(computer.task.world.imports)
    return Outline(
        source=source,
        imports=imports,
        imported=stamp(*(task_file.parent / name for name in imports)),
        view=view_of(computer),
        legacy_view=legacy_view(computer),
        versions=versions_of(computer),
        needs_sandbox=computer.task.needs_sandbox,
        scripts={n: [script_digest(s) for s in scripts_of(computer, n)] for n in ("reference", "careless", "idle")},
    )
