"""What providers do to a run: outages, throttling, refusals."""

import asyncio
import threading
import time
from email.utils import formatdate

import pytest

from tests.runs.bench import PRICE, SOLUTION, statuses
from tests.support.model_server import FORMATS, Fail, ModelServer, Raw, Say, in_order
from tests.support.processes import until

every_format = pytest.mark.parametrize("format", FORMATS)
AT_ONCE = {"retry-after": "0"}
solve = in_order(*SOLUTION)


def first(*failures):
    """A script that gives these answers, and solves the task from then on."""
    left = list(failures)
    return lambda request: left.pop(0) if left else solve(request)


@every_format
def test_an_outage_is_no_failure_and_the_next_run_does_only_what_it_hit(bench, server, format):
    for number in range(19):
        bench.write_task(f"t{number}", turns=[{"prompt": f"{'Down' if number < 6 else 'Up'} {number}"}] * 2)
    server.script = lambda request: Fail(503, headers=AT_ONCE) if "Down" in request.prompt else "Done."
    endings = bench.run({"mine": server.agent(format)}, run={"retries": 2})
    assert statuses(endings) == ["done"] * 14 + ["error"] * 6
    assert all("503" in e.detail and "3 times" in e.detail for e in endings.values() if e.status == "error")
    assert (len(server.requests), len(bench.store.rollout_keys())) == (14 * 2 + 6 * 3, 14)
    server.script = lambda _: "Done."
    assert statuses(bench.run()) == ["done"] * 6
    assert server.replies == 20 * 2


@every_format
def test_passing_failures_are_retried_with_growing_waits(bench, server, format, waits):
    server.script = first(Fail(500), Raw("<html>Bad gateway"), Raw(None), Fail(529, "Overloaded"), Fail(408))
    assert len(bench.one(server.agent(format)).model_calls) == 5
    assert len(server.requests) == 10
    assert all(2**n / 2 <= wait <= 2**n for n, wait in enumerate(waits)) and len(waits) == 5


def test_a_call_that_times_out_is_retried(bench, server, waits):
    over = threading.Event()
    server.script = lambda _: over.wait(120) and "Too late."
    (ending,) = bench.run({"mine": server.agent(params={"timeout": 0.1})}, run={"retries": 1}).values()
    over.set()
    assert (ending.status, ending.settings, len(waits)) == ("error", False, 1)


@every_format
def test_retry_after_is_honoured(bench, server, format):
    times, script = [], first(Fail(429, headers={"Retry-After": "0.3"}))
    server.script = lambda request: times.append(time.monotonic()) or script(request)
    bench.one(server.agent(format))
    assert times[1] - times[0] >= 0.3


def test_every_way_of_naming_the_wait_is_read(bench, server, waits):
    in_an_hour = {"retry-after": formatdate(time.time() + 3600, usegmt=True)}
    server.script = first(
        Fail(503, headers={"retry-after": "40"}),
        Fail(503, headers={"retry-after-ms": "1500", "retry-after": "2"}),
        Fail(503, 'Busy. "retryDelay": "27s"'),
        Fail(503, headers={"retry-after": "soon"}),
        Fail(429, headers=in_an_hour),
    )
    endings = bench.run({"mine": server.agent("gemini", concurrency=1)}, trials=3)
    assert waits[:3] == [40, 1.5, 27] and 4 <= waits[3] <= 8
    assert statuses(endings) == ["error"] * 3 and len(server.requests) == 5
    assert all("asks for a wait of 3" in ending.detail for ending in endings.values())


def test_a_throttled_agent_narrows_to_what_its_provider_takes(bench, server):
    places = threading.Semaphore(2)

    def script(request):
        if not places.acquire(blocking=False):
            return Fail(429, headers={"retry-after": "0.05"})
        time.sleep(0.02)
        places.release()
        return solve(request)

    server.script = script
    assert statuses(bench.run({"mine": server.agent()}, trials=16)) == ["done"] * 16
    assert len(server.requests) - server.replies < server.replies == 80


def test_a_stuck_provider_holds_up_no_other_and_gets_no_more_than_its_share(bench, server):
    released = threading.Event()
    with ModelServer(lambda request: released.wait(120) and solve(request)) as stuck:
        bench.configure({"stuck": stuck.agent(), "quick": server.agent()}, trials=6, run={"concurrency": 2})

        async def run():
            playing = asyncio.create_task(bench.play())
            await asyncio.to_thread(until, lambda: len(bench.store.rollout_keys()) == 6, "the quick agent")
            await asyncio.to_thread(until, lambda: stuck.in_flight == 2, "the stuck agent's calls")
            released.set()
            return await playing

        assert statuses(asyncio.run(run())) == ["done"] * 12
        assert stuck.peak == 2


@every_format
@pytest.mark.parametrize(
    ("failure", "fix"),
    [
        (Fail(401, "Incorrect API key."), "Check the API key"),
        (Fail(404, "The model does not exist."), "Check `model`"),
        (Fail(400, "Unsupported value: 'temperature' does not support 0."), "`params`"),
        (Fail(429, "You exceeded your quota: insufficient_quota", code="insufficient_quota"), "Add credit"),
    ],
)
def test_wrong_settings_stop_that_agent_at_once_and_no_other(bench, server, format, failure, fix):
    server.script = lambda request: failure if request.model == "wrong" else "Done."
    agents = {"wrong": server.agent(format, "wrong", params={"temperature": 0}), "right": server.agent(format)}
    endings = bench.run(agents, trials=3, run={"concurrency": 1})
    assert statuses(endings) == ["done"] * 3 + ["error"] * 3
    for ending in (ending for spec, ending in endings.items() if spec.agent == "wrong"):
        assert ending.settings and failure.message.rstrip(".") in ending.detail and fix in ending.detail
    assert sum(request.model == "wrong" for request in server.requests) == 1


@pytest.mark.parametrize(
    ("model", "params", "fix"),
    [("no-such-model", {}, "openai/NAME"), ("anthropic/scripted", {"seed": 1}, "Take it out of `params`")],
)
def test_what_litellm_refuses_is_a_settings_error(bench, server, model, params, fix):
    (ending,) = bench.run({"mine": {"model": model, "api_base": server.url, "params": params}}).values()
    assert ending.settings and fix in ending.detail
    assert not server.requests


def test_a_refusal_of_one_conversation_spoils_no_other(bench, server):
    server.script = first(SOLUTION[0], Fail(400, "Something in the messages."))
    assert statuses(bench.run({"mine": server.agent(concurrency=1)}, trials=3)) == ["done", "done", "error"]
    server.script = first(Fail(400, "Something in the messages."))
    endings = bench.run({"mine": server.agent(concurrency=1)}, trials=4)
    assert [(ending.status, ending.settings) for ending in endings.values()] == [("error", False), ("done", False)]


def test_a_content_filter_stops_one_rollout_and_not_the_agent(bench, server):
    server.script = first(Fail(400, "Input data may contain inappropriate content."))
    assert statuses(bench.run({"mine": server.agent(concurrency=1)}, trials=2)) == ["done", "error"]


def test_a_max_tokens_that_never_fits_is_a_settings_error_and_no_score(bench, server):
    server.script = first(Fail(400, "'max_tokens' is too large: 16000. This model's maximum context length is 8192."))
    (ending,) = bench.run({"mine": server.agent(params={"max_tokens": 16000})}).values()
    assert ending.settings and not bench.store.rollout_keys()


def test_a_server_that_is_not_there_is_tried_for_one_rollout_only(bench, waits):
    gone = ModelServer(None)
    gone.socket.close()
    endings = bench.run({"mine": gone.agent(concurrency=1)}, trials=4)
    assert statuses(endings) == ["error"] * 4 and len(waits) == 5
    assert all("Check `api_base`" in ending.detail for ending in endings.values())


def test_a_success_with_no_message_is_retried_and_its_tokens_are_counted(bench, server, waits):
    server.script = first(Raw({"choices": [], "usage": {"prompt_tokens": 40, "completion_tokens": 0}}))
    rollout = bench.one(server.agent(price=PRICE))
    assert [call.usage.input_tokens for call in rollout.model_calls] == [40] + [1000] * 5


def test_parameters_reach_the_provider(bench, server):
    server.script = lambda _: Say("Done.")
    bench.one(server.agent(params={"temperature": 0.5, "extra_body": {"top_k": 3}, "stream": True}))
    body = server.requests[0].body
    assert (body["temperature"], body["top_k"], body["stream"]) == (0.5, 3, True)
