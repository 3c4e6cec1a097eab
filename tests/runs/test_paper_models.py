"""The paper's eleven models, each against a scripted server that refuses what its provider is documented to refuse."""

import json

import pytest
import yaml

from stageclaw.llm.prices import rollout_cost
from tests.runs.bench import MAIL, NOTE, SEARCH, outcomes
from tests.support.model_server import Say
from tests.support.tasks import ROOT

PAPER = yaml.safe_load((ROOT / "examples" / "paper-models.yaml").read_text())["agents"]
SHEETS = {"Doors": [["Door", "Code"], ["Front", "4821"]]}


def replies(request):
    return [message for message in request.body["messages"] if message["role"] == "assistant"]


def thinks(request):
    return request.body.get("thinking", {}).get("type") != "disabled"


def schemas(schema):
    yield schema
    for part in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
        yield from schemas(part)


def anthropic(request):
    body, thinking = request.body, request.body.get("thinking", {}).get("type")
    sampling = {"temperature", "top_p", "top_k"} & body.keys()
    yield "temperature with top_p", {"temperature", "top_p"} <= sampling
    yield "a temperature while thinking", thinking and body.get("temperature", 1) != 1
    yield "a last message of the assistant's", body["messages"][-1]["role"] == "assistant"
    yield "a long reply with no stream", body["max_tokens"] > 21_333 and not request.streamed
    yield "unsigned thinking", thinking and any("signature" not in reply["content"][0] for reply in replies(request))
    if "opus-4-7" in request.model:
        yield "sampling, or a budget for thinking", sampling or thinking == "enabled"


def openai(request):
    body = request.body
    effort = body.get("reasoning_effort") or body.get("reasoning", {}).get("effort", "none")
    yield "max_tokens", "max_tokens" in body
    yield "a temperature while reasoning", effort != "none" and "temperature" in body
    if request.format == "responses":
        yield "tools that would be made strict", any(tool["strict"] is not False for tool in body["tools"])
        yield "calls without their reasoning", json.dumps(body["input"]).count("signed") < request.step
    else:
        yield "tools and reasoning in chat completions", effort != "none"


def gemini(request):
    for function in request.body["tools"][0]["function_declarations"]:
        top, *inner = schemas(function.get("parameters", {}))
        yield "additionalProperties", any("additionalProperties" in schema for schema in (top, *inner))
        yield (
            "an object with no properties",
            any(s["type"].lower() == "object" and not s.get("properties") for s in inner),
        )
        yield "an array with no items", any(s["type"].lower() == "array" and not s.get("items") for s in inner)
    for content in request.body["contents"]:
        calls = [part for part in content["parts"] if "function_call" in part or "functionCall" in part]
        yield "a call without its thought signature", calls and calls[0].get("thoughtSignature") != "signed"


def chat(request):
    """What all the providers below refuse."""
    yield "a role of OpenAI's own", any(message["role"] == "developer" for message in request.body["messages"])
    yield "both token limits", {"max_tokens", "max_completion_tokens"} <= request.body.keys()
    yield "a forced tool", request.body.get("tool_choice", "auto") != "auto"
    yield "a temperature over 1", request.body.get("temperature", 0) > 1


def deepseek(request):
    yield from chat(request)
    yield "no reasoning_content", thinks(request) and any("reasoning_content" not in m for m in replies(request))


def dashscope(request):
    yield from chat(request)
    yield "thinking with no stream", request.body.get("enable_thinking") and not request.streamed


def moonshot(request):
    yield from chat(request)
    yield "any sampling", {"temperature", "top_p", "presence_penalty", "frequency_penalty"} & request.body.keys()
    calls = [reply for reply in replies(request) if reply.get("tool_calls")]
    yield "no reasoning_content", thinks(request) and not all(reply.get("reasoning_content") for reply in calls)


RULES = {
    "claude": anthropic,
    "gpt": openai,
    "gemini": gemini,
    "deepseek": deepseek,
    "qwen": dashscope,
    "kimi": moonshot,
}
REASONING = {
    "claude-opus-4-7": {"reasoning_effort": "high"},
    "claude-sonnet-4-6": {"reasoning_effort": "high"},
    "gpt-5-5": {"reasoning_effort": "medium"},
    "gpt-5-4": {"reasoning_effort": "low"},
    "gemini-3-1-pro": {"reasoning_effort": "high"},
    "deepseek-v4-pro": {},
    "qwen3-5-plus": {"extra_body": {"enable_thinking": True}},
    "kimi-k2-6": {},
}


@pytest.mark.parametrize(
    ("name", "params"), [*((n, agent["params"]) for n, agent in PAPER.items()), *REASONING.items()]
)
def test_two_turns_are_taken_and_priced(bench, server, monkeypatch, name, params):
    rules = next((rules for start, rules in RULES.items() if name.startswith(start)), chat)
    sheets = [{"key": key, "value": rows} for key, rows in SHEETS.items()] if rules is gemini else SHEETS
    write = ("files_write", {"path": "Documents/Doors.xlsx", "sheets": sheets})

    def script(request):
        server.refusals += [rule for rule, broken in rules(request) if broken]
        calls = [[SEARCH], [MAIL, write], None, [NOTE], None][request.step]
        # DeepSeek at times thinks nothing before a call.
        return Say(None if calls else "Done.", calls, signature=None if rules is deepseek else "signed")

    server.script = script
    monkeypatch.setenv("SCRIPTED_KEY", "none")
    bench.write_task(allow=[{"created": "file"}])
    place = {"api_base": server.url + ("" if rules is anthropic else "/v1"), "api_key_env": "SCRIPTED_KEY"}
    rollout = bench.one(PAPER[name] | place | {"params": params}, run={"retries": 0})
    assert (server.refusals, outcomes(rollout), bench.verdicts()[0].passed) == ([], ["ok"] * 4, True)
    assert rollout.trace.calls[2].arguments["sheets"] == SHEETS
    assert [(call.usage.input_tokens, call.usage.output_tokens) for call in rollout.model_calls] == [(1000, 100)] * 5
    assert rollout_cost(rollout, bench.ws.settings.agents["mine"]) > 0
    assert ('"key"' in json.dumps(server.requests[-1].body.get("contents"))) == (rules is gemini)
