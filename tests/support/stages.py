"""The stages run in this process, without Prefect."""

import asyncio

import pytest

from stageclaw.flows import STAGES
from stageclaw.flows.run import PipelineRun
from stageclaw.stages.session import Session


def run_stages(ws, *names, **chosen):
    """How many jobs each stage had. None may fail."""
    run = PipelineRun(Session(ws, **chosen), names or STAGES)

    async def work():
        for stage_run in run.with_work():
            await stage_run.work(lambda: pytest.fail("A job met a fault that only a flow would retry."))

    with run.holding():
        asyncio.run(work())
    assert run.failures == []
    return {stage_run.stage.name: len(stage_run.jobs) for stage_run in run.begun}
