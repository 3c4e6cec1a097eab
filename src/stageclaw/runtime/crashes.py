"""Runs that a kill left as running. Each flow leaves a note while it runs, and the next one reads what is left."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import UUID

from prefect.client.orchestration import PrefectClient, get_client
from prefect.client.schemas.filters import (
    FlowRunFilter,
    FlowRunFilterId,
    TaskRunFilter,
    TaskRunFilterState,
    TaskRunFilterStateType,
)
from prefect.client.schemas.objects import StateType
from prefect.exceptions import ObjectNotFound
from prefect.states import Crashed

from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

_MESSAGE = "Its process was killed. The next run goes on from where it stopped."
_UNFINISHED = TaskRunFilter(
    state=TaskRunFilterState(
        type=TaskRunFilterStateType(any_=[StateType.SCHEDULED, StateType.PENDING, StateType.RUNNING])
    )
)


def _notes(ws: Workspace) -> Path:
    return ws.private / "prefect" / "open-runs"


@contextmanager
def noted(ws: Workspace, flow_run: UUID) -> Iterator[None]:
    """The note also outlasts Ctrl-C, since a second one can cut short Prefect's own report of the first."""
    note = _notes(ws) / str(flow_run)
    write_whole(note, b"")
    yield
    note.unlink(missing_ok=True)


async def _close(client: PrefectClient, id: UUID) -> None:
    flow_run = await client.read_flow_run(id)
    within = FlowRunFilter(id=FlowRunFilterId(any_=[id]))
    closed: set[UUID] = set()
    while runs := await client.read_task_runs(flow_run_filter=within, task_run_filter=_UNFINISHED):
        if not (ids := {run.id for run in runs} - closed):
            break
        for task_run in ids:
            await client.set_task_run_state(task_run, Crashed(message=_MESSAGE), force=True)
        closed |= ids
    if not (flow_run.state and flow_run.state.is_final()):
        await client.set_flow_run_state(id, Crashed(message=_MESSAGE), force=True)


async def mark_crashed(ws: Workspace) -> None:
    """Call this only while no flow of the workspace is running."""
    if notes := list(_notes(ws).glob("[!.]*")):
        async with get_client() as client:
            for note in notes:
                with suppress(ObjectNotFound, ValueError):  # it was reported to another server
                    await _close(client, UUID(note.name))
                note.unlink(missing_ok=True)
