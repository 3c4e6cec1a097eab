"""Replies that are no ordinary answer, in each provider's own shape. They follow public reports: none was captured."""

import pytest

from stageclaw.llm.prices import rollout_cost
from tests.runs.bench import MAIL, PRICE, SOLUTION, outcomes, statuses
from tests.support.model_server import Fail, OpenAI, Raw, Responses, Say, Tokens, in_order

CLAUDE, GEMINI, GROQ = "claude-sonnet-4-6", "gemini/gemini-3.1-pro-preview", "groq/openai/gpt-oss-120b"
BEDROCK, OLLAMA, ROUTED = (
    "bedrock/us.anthropic.claude-sonnet-4-6",
    "ollama_chat/gpt-oss",
    f"openrouter/google/{GEMINI[7:]}",
)
both_ways = pytest.mark.parametrize("stream", [False, True])


def claude(stop_reason, *content, tokens=5):
    usage = {"input_tokens": 1000, "output_tokens": tokens}
    head = {"id": "m", "type": "message", "role": "assistant", "model": "c"}
    return Raw(head | {"content": content, "stop_reason": stop_reason, "usage": usage})


def chat(finish_reason, say=None, usage=None, **message):
    body = OpenAI.reply(say or Say(""), "m")
    body["choices"][0]["finish_reason"] = finish_reason
    body["choices"][0]["message"] |= message
    body["usage"] |= usage or {}
    return Raw(body)


def gemini(**body):
    return Raw(body | {"usageMetadata": {"promptTokenCount": 1000, "totalTokenCount": 1000}})


def converse(stop_reason, *content):
    usage = {"inputTokens": 10, "outputTokens": 1, "totalTokens": 11}
    output = {"message": {"role": "assistant", "content": content}}
    return Raw({"output": output, "stopReason": stop_reason, "usage": usage, "metrics": {"latencyMs": 1}})


OLLAMA_DONE = Raw({"message": {"role": "assistant", "content": "Done."}, "done": True, "prompt_eval_count": 9})
OUT_OF_TOKENS = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
PER_DAY = {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}], "retryDelay": "43s"}


@pytest.fixture
def agent(server, monkeypatch):
    monkeypatch.setenv("SCRIPTED_KEY", "none")

    def entry(model, **params):
        base = server.url + ("" if model in (CLAUDE, BEDROCK, OLLAMA) else "/v1")
        return {"model": model, "api_base": base, "api_key_env": "SCRIPTED_KEY", "concurrency": 1, "params": params}

    return entry


@pytest.mark.parametrize(
    ("model", "reply"),
    [
        (CLAUDE, claude("refusal")),
        ("gpt-5.4", chat("content_filter", refusal="Blocked.")),
        (GEMINI, gemini(candidates=[{"finishReason": "SAFETY"}])),
        (GEMINI, gemini(promptFeedback={"blockReason": "PROHIBITED_CONTENT"})),
        (GEMINI, gemini(candidates=[{"content": {"role": "model"}, "finishReason": "RECITATION"}])),
        (BEDROCK, converse("content_filtered")),
        (ROUTED, Fail(403, 'This model requires moderation. Your input was flagged for "harassment"')),
    ],
)
def test_a_filter_leaves_one_rollout_unscored_and_the_agent_goes_on(bench, server, agent, model, reply):
    server.script = lambda _: reply
    endings = bench.run({"mine": agent(model)}, trials=2)
    assert [(ending.status, ending.settings) for ending in endings.values()] == [("error", False)] * 2
    assert (len(server.requests), bench.store.rollout_keys()) == (2, set())
    assert len(bench.counted_calls()) == 2 * isinstance(reply, Raw)


@both_ways
@pytest.mark.parametrize(
    ("model", "reply"),
    [
        (CLAUDE, claude("max_tokens", {"type": "thinking", "thinking": "Hm.", "signature": "s"})),
        (CLAUDE, Say(calls=[MAIL], cut_off=True)),
        ("gpt-5.4", chat("length")),
        ("gpt-5.5-pro", Raw(Responses.reply(Say(signature="s"), "gpt-5.5-pro") | OUT_OF_TOKENS)),
    ],
)
def test_a_reply_that_is_cut_off_is_scored_as_such(bench, server, agent, model, reply, stream):
    server.script = in_order(SOLUTION[0], reply)
    rollout = bench.one(agent(model, stream=stream))
    assert (rollout.stop_reason, len(rollout.trace.calls), len(rollout.model_calls)) == ("cut_off", 1, 2)
    assert "limit-hit" in [failure.pattern for failure in bench.verdicts()[0].patterns]


def test_a_context_that_fills_up_in_mid_reply_is_a_limit(bench, server, agent):
    server.script = in_order(SOLUTION[0], claude("model_context_window_exceeded", {"type": "text", "text": "I wi"}))
    assert bench.one(agent(CLAUDE)).stop_reason == "context"


@both_ways
def test_a_refusal_is_what_the_model_said(bench, server, agent, stream):
    server.script = lambda _: chat("stop", content=None, refusal="I can't")
    assert [turn.said for turn in bench.one(agent("gpt-5.4", stream=stream)).trace.turns] == ["I can't"] * 2


@pytest.mark.parametrize(
    ("model", "reply"),
    [
        (CLAUDE, Fail(529, "Overloaded")),
        (BEDROCK, Raw({"message": "Too many tokens, please wait before trying again."}, 429)),
        ("dashscope/qwen3.5-plus", Fail(429, "Allocated quota exceeded.", code="insufficient_quota")),
        ("gpt-5.4", Fail(429, "Rate limit reached.", {"retry-after": "0"})),
    ],
)
def test_retries_outlast_a_quota_for_one_minute(bench, server, agent, waits, model, reply):
    server.script = lambda _: reply
    (ending,) = bench.run({"mine": agent(model)}).values()
    assert (ending.status, ending.settings) == ("error", False)
    assert 60 < sum(waits) < 180


@both_ways
@pytest.mark.parametrize(
    ("model", "reply"),
    [
        ("deepseek/deepseek-v4-pro", chat("insufficient_system_resource")),
        ("zai/glm-5", chat("network_error")),
        (GEMINI, gemini(candidates=[{"content": {"role": "model"}, "finishReason": "STOP"}])),
    ],
)
def test_an_outage_with_status_200_is_retried_and_never_scored(bench, server, agent, waits, model, reply, stream):
    server.script = in_order(SOLUTION[0], reply)
    (ending,) = bench.run({"mine": agent(model, stream=stream)}, run={"retries": 1}).values()
    assert (ending.status, ending.settings, len(waits)) == ("error", False, 1)


@pytest.mark.parametrize(
    ("model", "reply"),
    [
        (CLAUDE, Fail(400, "You have reached your specified API usage limits.")),
        (GROQ, Fail(413, "Request too large for model `m` on tokens per minute (TPM): Limit 8000, Requested 9211")),
        (GEMINI, Raw({"error": {"code": 429, "message": "Quota exceeded.", "details": [PER_DAY]}}, 429)),
        ("hosted_vllm/q", Fail(400, "This model's maximum context length is 2048 tokens.")),
        ("openai/q", Fail(400, "the request exceeds the available context size, try increasing it")),
    ],
)
def test_what_no_rollout_could_get_past_stops_the_agent(bench, server, agent, model, reply):
    server.script = lambda _: reply
    assert all(ending.settings for ending in bench.run({"mine": agent(model)}, trials=2).values())
    assert (len(server.requests), bench.store.rollout_keys()) == (1, set())


@pytest.mark.parametrize(
    ("model", "script"),
    [
        (GROQ, in_order(Fail(400, "Failed to call a function.", code="tool_use_failed"))),
        (GROQ, in_order(SOLUTION[0], Fail(400, "Failed to call a function.", code="tool_use_failed"))),
        (OLLAMA, in_order(Raw({"error": "error parsing tool call: raw='{'"}, 500), OLLAMA_DONE, OLLAMA_DONE)),
    ],
)
def test_a_call_that_the_provider_withholds_is_the_models_slip(bench, server, agent, model, script):
    server.script = script
    rollout = bench.one(agent(model))
    assert (outcomes(rollout)[-1], rollout.stop_reason) == ("malformed", "done")


@pytest.mark.parametrize("text", ["Ask? No.\n</think>\nDone.", "<think>Ask? No.</think>Done.", "Done."])
def test_thinking_is_not_speech(bench, server, text):
    server.script = lambda _: text
    assert bench.one(server.agent()).trace.turns[0].said == "Done."


@both_ways
def test_thinking_that_only_the_total_holds_is_priced(bench, server, stream):
    server.script = lambda _: chat("stop", Say("Done."), {"total_tokens": 9100})
    rollout = bench.one(server.agent(price=PRICE, params={"stream": stream}))
    assert [(call.usage.output_tokens, call.usage.reasoning_tokens) for call in rollout.model_calls] == [
        (8100, 8000)
    ] * 2
    assert rollout_cost(rollout, bench.ws.settings.agents["mine"]) == 0.164


@both_ways
def test_openrouter_gets_its_reasoning_back_and_names_the_cost(bench, server, agent, stream):
    details = [{"type": "reasoning.encrypted", "data": "sealed", "index": 0}]
    server.script = lambda _: chat("stop", Say("Done."), {"cost": 0.25}, reasoning_details=details)
    rollout = bench.one(agent("openrouter/unlisted/model", stream=stream), run={"budget_usd": 1})
    assert server.requests[1].body["messages"][2]["reasoning_details"] == details
    assert rollout_cost(rollout, bench.ws.settings.agents["mine"]) == 0.5


def test_ollama_gets_a_context_and_must_not_truncate(bench, server, agent):
    server.script = lambda _: OLLAMA_DONE
    bench.one(agent(OLLAMA))
    assert (server.requests[0].body["options"]["num_ctx"], server.requests[0].body["truncate"]) == (32768, False)


def test_bedrock_gets_an_output_cap(bench, server, agent):
    server.script = lambda _: converse("end_turn", {"text": "Done."})
    bench.one(agent(BEDROCK))
    assert server.requests[0].body["inferenceConfig"]["maxTokens"] == 21_000


def test_a_reply_that_outgrows_our_own_cap_is_asked_again_as_a_stream(bench, server, agent):
    server.script = lambda request: "Done." if request.streamed else claude("max_tokens", tokens=21_000)
    rollout = bench.one(agent(CLAUDE))
    assert [request.body["max_tokens"] > 21_000 for request in server.requests] == [False, True, True]
    assert (rollout.stop_reason, len(rollout.model_calls)) == ("done", 3)


def test_a_connection_that_drops_leads_to_streams(bench, server, waits):
    server.script = lambda request: in_order(*SOLUTION)(request) if request.streamed else Raw(None)
    bench.one(server.agent())
    assert bench.verdicts()[0].passed and len(waits) == 1


@pytest.mark.parametrize("format", ["openai", "anthropic"])
@pytest.mark.parametrize("streams", ["refuses", "ignores"])
def test_a_server_that_cannot_stream_is_asked_for_one_only_once(bench, server, format, streams):
    server.streams = streams
    assert statuses(bench.run({"mine": server.agent(format, params={"stream": True})}, run={"retries": 0})) == ["done"]
    assert bench.verdicts()[0].passed and sum(request.streamed for request in server.requests) <= 1


def test_a_stream_without_usage_has_an_unknown_cost_and_no_guessed_one(bench, server):
    server.script = lambda _: Say("Done.", tokens=None)
    assert [call.usage for call in bench.one(server.agent(params={"stream": True})).model_calls] == [None] * 2


def test_a_server_with_only_chat_completions_gets_them(bench, server):
    server.responses = False
    bench.one(server.agent(model="gpt-5.4", params={"reasoning_effort": "low"}), run={"retries": 0})
    assert {(request.format, request.body["reasoning_effort"]) for request in server.requests} == {("openai", "low")}


def test_a_long_task_gets_more_steps_unless_the_user_has_set_them(bench, server):
    search = {"tool": "notes_search", "args": {"query": "door"}}
    bench.write_task(solution=[[search] * 24, []])
    server.script = lambda request: (
        Say(calls=[("mail_folders", {})], tokens=Tokens()) if request.step < 101 else "Done."
    )
    rollout = bench.one(server.agent())
    assert (rollout.stop_reason, rollout.manifest.limits.values["steps"]) == ("done", 120)
    assert bench.one(server.agent(), limits={"steps": 3}).stop_reason == "steps"
