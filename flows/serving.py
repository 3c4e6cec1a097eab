"""Offering the `benchmark` flow in Prefect's UI, where it can be started, repeated or scheduled."""

import asyncio
from contextlib import suppress

from prefect.client.orchestration import get_client
from prefect.exceptions import ObjectNotFound
from prefect.runner import Runner
from prefect.types.entrypoint import EntrypointType
from prefect.utilities.urls import url_for
from slugify import slugify

from stageclaw.flows.public import benchmark
from stageclaw.workspace.layout import Workspace


def _name(ws: Workspace) -> str:
    return slugify(ws.root.name) or "workspace"


def withdraw(ws: Workspace) -> None:
    """Remove the deployment, with the runs that are queued for it."""
    with get_client(sync_client=True) as client, suppress(ObjectNotFound):
        client.delete_deployment(client.read_deployment_by_name(f"benchmark/{_name(ws)}").id)


def serve(ws: Workspace) -> None:
    """Until Ctrl-C, run what is asked for, one run at a time, with this process's keys."""
    runner = Runner(name=_name(ws), limit=1, query_seconds=2)
    deployment = runner.add_flow(
        benchmark, _name(ws), parameters={"workspace": str(ws.root)}, entrypoint_type=EntrypointType.MODULE_PATH
    )
    print(url_for("deployment", obj_id=str(deployment)), flush=True)
    asyncio.run(runner.start())
