"""A rollout's clock counts only its own work."""

import asyncio
import threading
import time

import pytest

from stageclaw.env import play
from stageclaw.llm.stopwatch import LONGEST_STEP, Stopwatch
from tests.runs.bench import SOLUTION, statuses
from tests.support.model_server import Say, in_order


def test_an_agent_finishes_while_anothers_tool_call_is_stuck(bench, server, monkeypatch):
    stuck, finished, run_tool = threading.Event(), threading.Event(), play.run_tool

    def slow_tool(ctx, tools, name, arguments):
        if name == "files_list":
            stuck.set()
            assert finished.wait(20), "the other agent was held up"
        return run_tool(ctx, tools, name, arguments)

    def script(request):
        if request.model == "slow":
            return in_order(Say(calls=[("files_list", {})]))(request)
        stuck.wait(20)
        if request.step == len(SOLUTION) - 1:
            finished.set()
        return in_order(*SOLUTION)(request)

    monkeypatch.setattr(play, "run_tool", slow_tool)
    server.script = script
    assert statuses(bench.run({"good": server.agent(), "slow": server.agent(model="slow")})) == ["done", "done"]
    assert [verdict.passed for verdict in bench.verdicts()] == [True, False]


def test_a_wait_is_not_charged_for_the_time_that_the_loop_was_held():
    async def main():
        watch = Stopwatch()
        async with watch.running(LONGEST_STEP + 0.1):
            asyncio.get_running_loop().call_soon(time.sleep, LONGEST_STEP + 0.2)
            await asyncio.sleep(0.01)
        assert not watch.ran_out
        with pytest.raises(TimeoutError):
            async with watch.running(watch.seconds + 0.01):
                await asyncio.sleep(60)
        assert watch.ran_out

    asyncio.run(main())
