"""The expand flow. The store caches the author's replies, so Prefect's cache is not used."""

from typing import Any

from prefect import State, flow, task
from prefect.cache_policies import NO_CACHE

from stageclaw.concurrency import in_thread
from stageclaw.flows.authoring import over_hints
from stageclaw.flows.session import CURRENT
from stageclaw.flows.tracking import RETRIES, guarded, run_name
from stageclaw.stages.expand.run import expand
from stageclaw.workspace.hints import Hint


@task(name="expand", task_run_name="expand {hint.id}", cache_policy=NO_CACHE, persist_result=False, **RETRIES)
async def expand_hint(hint: Hint) -> None:
    session = CURRENT.get()
    await guarded(session, in_thread(expand, session.ws, hint))


@flow(name="expand", flow_run_name=run_name("expand"))
async def expand_flow(workspace: str) -> State[Any]:
    """Turn each hint into a brief."""
    session = CURRENT.get()
    return await over_hints(session, "expand", expand_hint, (session.to_expand(), session.ws.settings.run.concurrency))
