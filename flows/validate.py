"""The validate flow. Prefect caches each outcome, so going back to an earlier draft or setting repeats no gate."""

import base64
import shutil
from typing import Any

from prefect import State, flow, task

from stageclaw.concurrency import in_thread
from stageclaw.flows.authoring import over_hints
from stageclaw.flows.jobs import admit_task
from stageclaw.flows.session import CURRENT, Session
from stageclaw.flows.tracking import CACHED, PROCESSES, RETRIES, guarded, run_name
from stageclaw.runtime.workers import cores
from stageclaw.stages.outputs import read_folder, write_folder
from stageclaw.stages.validate.repair import KEY_FILE, validation_key
from stageclaw.workspace.hints import Hint

Admission = dict[str, Any]  # JSON: whether the task was `rejected`, and its folder's `files` in base64


def _cache_key(_context: object, parameters: dict[str, Any]) -> str:
    session = CURRENT.get()
    return f"validation-1-{validation_key(session.ws, parameters['hint'], session.sandbox is not None)}"


@task(name="validate", task_run_name="validate {hint.id}", cache_key_fn=_cache_key, **CACHED, **RETRIES)
async def validate_draft(hint: Hint, in_process: bool) -> Admission:
    session = CURRENT.get()
    ws, sandbox = session.ws, session.sandbox
    run = PROCESSES.run if in_process else in_thread
    rejected = await guarded(session, run(admit_task, ws, hint, sandbox.name if sandbox else "none"))
    files = read_folder((ws.rejected if rejected else ws.valid_tasks) / hint.id)
    return {"rejected": rejected, "files": {name: base64.b64encode(data).decode() for name, data in files.items()}}


def _put_in_place(session: Session, hint: Hint, admission: Admission) -> None:
    """A cache hit runs nothing, so the folder may be missing or be another draft's."""
    place, other = session.ws.valid_tasks, session.ws.rejected
    if admission["rejected"]:
        place, other = other, place
    files = {name: base64.b64decode(data) for name, data in admission["files"].items()}
    shutil.rmtree(other / hint.id, ignore_errors=True)
    if read_folder(place / hint.id) != files:
        write_folder(place / hint.id, dict(sorted(files.items(), key=lambda file: file[0] == KEY_FILE)))


@flow(name="validate", flow_run_name=run_name("validate"))
async def validate_flow(workspace: str) -> State[Any]:
    """Put each draft through the gates, and have the author repair it."""
    session = CURRENT.get()
    settings, todo = session.ws.settings, session.to_validate()
    # The gates compute, so they get a process for each core. With a model to wait for, threads serve better.
    computing = [hint for hint in todo if hint.pinned and not settings.reviewer.is_set]
    waiting = [hint for hint in todo if hint not in computing]
    # The largest go first, so that no core is left with a long one at the end.
    computing.sort(key=lambda hint: -(session.ws.drafts / hint.id / "task.yaml").stat().st_size)

    async def validate(hint: Hint) -> None:
        _put_in_place(session, hint, await validate_draft(hint, len(computing) > 1 and hint in computing))

    return await over_hints(session, "validate", validate, (computing, cores()), (waiting, settings.run.concurrency))
