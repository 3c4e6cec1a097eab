"""The synthesize flow. The store caches the author's replies, so Prefect's cache is not used."""

from typing import Any

from prefect import State, flow, task
from prefect.cache_policies import NO_CACHE

from stageclaw.concurrency import in_thread
from stageclaw.flows.authoring import over_hints
from stageclaw.flows.session import CURRENT
from stageclaw.flows.tracking import RETRIES, guarded, run_name
from stageclaw.stages.synthesize.run import synthesize
from stageclaw.workspace.hints import Hint


@task(name="synthesize", task_run_name="synthesize {hint.id}", cache_policy=NO_CACHE, persist_result=False, **RETRIES)
async def synthesize_hint(hint: Hint) -> None:
    session = CURRENT.get()
    await guarded(session, in_thread(synthesize, session.ws, hint))


@flow(name="synthesize", flow_run_name=run_name("synthesize"))
async def synthesize_flow(workspace: str) -> State[Any]:
    """Turn each brief into a draft of a task."""
    session = CURRENT.get()
    return await over_hints(
        session, "synthesize", synthesize_hint, (session.to_synthesize(), session.ws.settings.run.concurrency)
    )
