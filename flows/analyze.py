"""The analyze flow: the database, the report, and the leaderboard as an artifact."""

from typing import Any

from prefect import State, flow, task
from prefect.artifacts import acreate_markdown_artifact
from prefect.cache_policies import NO_CACHE

from stageclaw.concurrency import in_thread
from stageclaw.flows.session import CURRENT, Session
from stageclaw.flows.tracking import RETRIES, Tracker, guarded, run_name
from stageclaw.report.terminal import leaderboard_markdown
from stageclaw.runtime.progress import say
from stageclaw.stages.analyze.run import analyze


def _analyze(session: Session) -> list[str]:
    collection = session.collection()
    warnings = analyze(collection.inputs(), session.ws.data)
    if not warnings:
        collection.mark_analyzed()
    return warnings


@task(name="analyze", task_run_name="database and report", cache_policy=NO_CACHE, persist_result=False, **RETRIES)
async def build_results() -> None:
    session = CURRENT.get()
    for warning in await guarded(session, in_thread(_analyze, session)):
        say(f"warning: {warning}")


async def publish_leaderboard(session: Session) -> None:
    """As an artifact of the flow that is running."""
    await acreate_markdown_artifact(leaderboard_markdown(session.ws.database), "leaderboard", "Leaderboard")


@flow(name="analyze", flow_run_name=run_name("analyze"))
async def analyze_flow(workspace: str) -> State[Any]:
    """Build the database and the report."""
    session = CURRENT.get()
    with Tracker(session, "analyze", {"": 1}) as tracker:
        session.has_results = not await tracker.run("database and report", build_results())
        if session.has_results:
            await publish_leaderboard(session)
    return tracker.state()
