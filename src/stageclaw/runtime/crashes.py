"""Runs that a kill left as running. Each flow leaves a note while it runs, and the next one reads what is left."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import UUID

import psutil
from prefect.client.orchestration import SyncPrefectClient, get_client
from prefect.client.schemas.filters import FlowRunFilter, TaskRunFilter
from prefect.exceptions import ObjectNotFound
from prefect.states import Crashed

from stageclaw.runtime.server import Server
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

_MESSAGE = "Its process was killed. The next run goes on from where it stopped."
_UNFINISHED = TaskRunFilter.model_validate({"state": {"type": {"any_": ["SCHEDULED", "PENDING", "RUNNING"]}}})


@contextmanager
def noted(ws: Workspace, flow_run: UUID) -> Iterator[None]:
    """The note also outlasts Ctrl-C, since a second one can cut short Prefect's own report of the first."""
    note = Server(ws).home / "open-runs" / str(flow_run)
    write_whole(note, str(os.getpid()))
    yield
    note.unlink(missing_ok=True)


def _close(client: SyncPrefectClient, id: UUID) -> None:
    state, within = client.read_flow_run(id).state, FlowRunFilter.model_validate({"id": {"any_": [id]}})
    for task_run in client.read_task_runs(flow_run_filter=within, task_run_filter=_UNFINISHED):
        client.set_task_run_state(task_run.id, Crashed(message=_MESSAGE), force=True)
    if not (state and state.is_final()):
        client.set_flow_run_state(id, Crashed(message=_MESSAGE), force=True)


def _is_orphan(note: Path) -> bool:
    with suppress(OSError, ValueError, psutil.Error):
        return psutil.Process(int(note.read_text())).status() == psutil.STATUS_ZOMBIE
    return note.exists()


def mark_crashed(ws: Workspace) -> None:
    for note in filter(_is_orphan, list((Server(ws).home / "open-runs").glob("[!.]*"))):
        with get_client(sync_client=True) as client, suppress(ObjectNotFound, ValueError):  # on another server
            _close(client, UUID(note.name))
        note.unlink(missing_ok=True)
