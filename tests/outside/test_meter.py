"""The chat-completions endpoint, between small scripted programs and a scripted model."""

import asyncio
import json
import sys
import threading

import httpx
import pytest

from stageclaw.agents.outside.endpoint import serving
from stageclaw.agents.outside.tool_server import tool_server
from tests.support.model_server import Fail, ModelServer, Say, Tokens
from tests.support.processes import new_mark, running, until
from tests.support.tasks import make_episode

PRICE = {"input": 2, "output": 10}  # $0.003 for each scripted reply
ASK = """
import http.client, json, os, sys
def ask(text="Hi", path="/v1/chat/completions", raw=None, **more):
    connection = http.client.HTTPConnection(os.environ["OPENAI_BASE_URL"].split("/")[2])
    body = raw or json.dumps({"model": "any", "messages": [{"role": "user", "content": text}], **more})
    connection.request("POST", path, body, {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"]})
    response = connection.getresponse()
    return response.status, response.read().decode()
"""


def program(server, source, format="openai", **settings):
    return server.agent(format, command=[sys.executable, "-S", "-c", ASK + source], price=PRICE, **settings)


def test_a_stream_carries_text_calls_and_usage(bench):
    from openai.lib.streaming.chat import ChatCompletionStreamState
    from openai.types.chat import ChatCompletionChunk

    reply = Say("Let me look.", [("a", {"n": 1}), ("b", {})], Tokens(plain=3, output=550, cached=100))
    with ModelServer(lambda _: reply) as server:
        source = "print(ask(stream=True, stream_options={'include_usage': True})[1])"
        played = bench.play(program(server, source, "anthropic"))
    *events, last = (event.removeprefix("data: ") for event in played.said.split("\n\n"))
    stream = ChatCompletionStreamState()
    for event in events:
        stream.handle_chunk(ChatCompletionChunk.model_validate_json(event))
    whole = stream.get_final_completion()
    message = whole.choices[0].message
    assert (last, message.content, whole.choices[0].finish_reason) == ("[DONE]", "Let me look.", "tool_calls")
    assert [(c.function.name, json.loads(c.function.arguments)) for c in message.tool_calls] == reply.calls
    assert (whole.usage.prompt_tokens, whole.usage.prompt_tokens_details.cached_tokens) == (103, 100)
    assert played.cost == pytest.approx((103 * 2 + 550 * 10) / 1e6)


def test_the_providers_key_stays_with_us(bench, monkeypatch):
    monkeypatch.setenv("MINE", key := new_mark())
    monkeypatch.setenv("HEADER_WITH_IT", f"Bearer {key}")
    with ModelServer(lambda _: "Hello") as server, ModelServer(lambda _: "Wrong") as elsewhere:
        options = f"api_base={elsewhere.url!r}, model='openai/dearer', temperature=0.5, top_p=0.5"
        # Backwards, since a key would be struck from what is stored.
        source = f"ask({options}); print(str(dict(os.environ))[::-1])"
        played = bench.play(program(server, source, api_key_env="MINE", params={"temperature": 0}))
    [request] = server.requests
    assert (request.key, request.model, request.body["temperature"], request.body["top_p"]) == (key, "scripted", 0, 0.5)
    assert elsewhere.requests == []
    assert "STAGECLAW_TOKEN" in played.said[::-1]
    assert key not in played.said[::-1]


def test_an_endpoint_takes_only_its_own_token():
    async def statuses():
        tools = tool_server(make_episode(), None)
        async with serving(tools) as ours, serving(tools) as other, httpx.AsyncClient(trust_env=False) as client:

            async def status(path, token):
                headers = {"accept": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
                request = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
                return (await client.post(ours.url + path, json=request, headers=headers)).status_code

            refused = [
                await status(path, token) for path in ("/mcp", "/v1/chat/completions") for token in (other.token, None)
            ]
            return await status("/mcp", ours.token), refused

    assert asyncio.run(statuses()) == (200, [401] * 4)


@pytest.mark.parametrize(("limits", "reason"), [({"steps": 3}, "steps"), ({"usd": 0.007}, "usd")])
def test_limits_hold_against_a_burst_of_calls(bench, limits, reason):
    mark = new_mark()
    source = (
        f"import threading, time; [threading.Thread(target=ask).start() for _ in range(8)]; time.sleep(300) # {mark}"
    )
    with ModelServer(lambda _: "Hello") as server:
        rollout = bench.play(program(server, source), limits=limits).rollout
    assert (rollout.stop_reason, len(rollout.model_calls), server.replies) == (reason, 3, 3)
    assert not running(mark)


def test_the_budget_stops_it_and_the_next_run_pays_only_for_the_rest(bench):
    source = "[ask(f'{n} in ' + os.environ['STAGECLAW_SYSTEM_PROMPT']) for n in range(6)]"
    with ModelServer(lambda _: "Hello") as server:
        stopped = bench.play(program(server, source), run={"budget_usd": 0.007})
        assert (stopped.ending.status, stopped.stored) == ("not_run", None)
        assert 0 < server.replies <= 3
        assert len(bench.play(program(server, source)).rollout.model_calls) == server.replies == 6


@pytest.mark.parametrize(("failure", "settings"), [(Fail(503), False), (Fail(401), True)])
def test_a_providers_failure_is_not_the_agents(bench, failure, settings):
    with ModelServer(lambda _: failure) as server:
        played = bench.play(program(server, "ask(); print('I gave up.')"))
    assert (played.ending.status, played.ending.settings, played.stored) == ("error", settings, None)


@pytest.mark.parametrize(("then", "reason"), [("ask('short')", "done"), ("sys.exit(1)", "context")])
def test_an_agent_may_recover_from_a_full_context(bench, then, reason):
    full = Fail(400, "This model's maximum context length is 8192 tokens.", code="context_length_exceeded")
    with ModelServer(lambda request: full if request.prompt == "long" else "Hello") as server:
        source = f"ask(); assert 'context_length_exceeded' in ask('long')[1]; {then}"
        assert bench.play(program(server, source)).rollout.stop_reason == reason


def test_a_first_request_that_does_not_fit_is_no_score(bench):
    with ModelServer(lambda _: Fail(400, "This model's maximum context length is 8192 tokens.")) as server:
        played = bench.play(program(server, "ask(); sys.exit(1)"))
    assert (played.ending.settings, played.stored) == (True, None)


def test_a_bad_request_is_refused_and_costs_nothing(bench):
    source = """
broken = [{"raw": "{"}, {"raw": "[]"}, {"messages": ["Hi"]}, {"n": 2}, {"tools": [{"type": "mcp"}]}]
for more in (*broken, {"path": "/v1/embeddings"}, {}):
    print(ask(**more)[0])"""
    with ModelServer(lambda _: "Hello") as server:
        played = bench.play(program(server, source))
    assert played.said.split() == ["400"] * 5 + ["404", "200"]
    assert len(server.requests) == 1


def test_a_call_is_counted_though_the_agent_died_waiting_for_it(bench):
    mark, answered = new_mark(), threading.Event()

    def script(_):
        for process in running(mark):
            if process.info["cmdline"][0] == sys.executable:
                process.kill()
        until(lambda: not running(mark), "the agent to end")
        answered.set()
        return "Too late"

    with ModelServer(script) as server:
        played = bench.play(program(server, f"ask() # {mark}"))
    assert answered.is_set()
    assert (played.rollout.stop_reason, played.cost) == ("crashed", pytest.approx(0.003))


def test_an_agent_that_never_calls_the_meter_has_an_unknown_cost(bench):
    with ModelServer(lambda _: "Hello") as server:
        assert not bench.play(program(server, "print('I asked someone else.')")).rollout.metered
