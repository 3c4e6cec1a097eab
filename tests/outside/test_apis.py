"""The meter's three APIs, between small scripted programs and a scripted model."""

import json
import sys
import threading

import pytest
from openai.types.responses import ResponseStreamEvent
from pydantic import TypeAdapter

from stageclaw.report.inputs import Result, TaskInfo
from stageclaw.report.transcript import transcript
from tests.outside.test_meter import program
from tests.support.model_server import Fail, ModelServer, Say, in_order

SCHEMA = {"type": "object", "properties": {"about": {"type": "string"}}}
HI = [{"role": "user", "content": "Hi"}]
# For each API: a request with a tool of the agent's own, and how the agent adds a call and its result, less reasoning.
APIS = {
    "chat/completions": (
        {"messages": [{"role": "system", "content": "Be brief."}, *HI],
         "tools": [{"type": "function", "function": {"name": "recall", "parameters": SCHEMA}}]},
        """call = reply['choices'][0]['message']['tool_calls'][0]
body['messages'] += [{'role': 'assistant', 'tool_calls': [{name: call[name] for name in ('id', 'type', 'function')}]},
    {'role': 'tool', 'tool_call_id': call['id'], 'content': 'Nothing.'}]""",
    ),
    "responses": (
        {"instructions": "Be brief.", "input": "Hi",
         "tools": [{"type": "function", "name": "recall", "parameters": SCHEMA}]},
        """body['previous_response_id'] = reply['id']
body['input'] = [{'type': 'function_call_output', 'call_id': reply['output'][-1]['call_id'], 'output': 'Nothing.'}]""",
    ),
    "messages": (
        {"system": "Be brief.", "messages": HI, "max_tokens": 99,
         "tools": [{"name": "recall", "input_schema": SCHEMA}]},
        """use = reply['content'][-1]
body['messages'] += [{'role': 'assistant', 'content': [use]},
    {'role': 'user', 'content': [{'type': 'tool_result', 'tool_use_id': use['id'], 'content': 'Nothing.'}]}]""",
    ),
}  # fmt: skip
every_api = pytest.mark.parametrize("api", APIS)


def asking(api, **more):
    return f"body = {APIS[api][0] | more}\ndef send(): return ask(path='/v1/{api}', raw=json.dumps(body))[1]\n"


@pytest.mark.parametrize(("api", "format"), list(zip(APIS, ("anthropic", "gemini", "openai"), strict=True)))
def test_reasoning_is_kept_and_own_calls_are_in_the_transcript(bench, api, format):
    source = f"{asking(api)}reply = json.loads(send())\n{APIS[api][1]}\nsend()"
    with ModelServer(in_order(Say(calls=[("recall", {"about": "Ann"})], signature="signed"))) as server:
        rollout = bench.play(program(server, source, format)).rollout
    assert (rollout.note, server.refusals) == ("", []) and "signed" in json.dumps(server.requests[1].body)
    row = {"status": "error", "tool_calls": 0, "stop_reason": "done", "cost_usd": 0}
    shown = transcript(TaskInfo("one", "", ["Hi"], None), Result("mine", "one", 1, "error", "", rollout, None, []), row)
    own = {"step": "own", "tool": "recall", "arguments": '{"about": "Ann"}', "reply": "Nothing.", "outcome": "ok"}
    assert (shown["system"], shown["turns"][0]["calls"]) == ("Be brief.", [own])


@every_api
def test_text_reaches_the_agent_while_the_model_is_still_writing(bench, api):
    heard = threading.Event()
    source = f"""{asking(api, stream=True)}
connection = http.client.HTTPConnection(os.environ["OPENAI_BASE_URL"].split("/")[2])
connection.request("POST", "/v1/{api}", json.dumps(body), {{"x-api-key": os.environ["ANTHROPIC_API_KEY"]}})
for line in connection.getresponse():
    print(line.decode(), end="")
    if line.startswith(b"data") and b'"First the start,"' in line:
        ask("Heard")"""
    waits = []

    def script(request):
        if request.prompt == "Heard":
            heard.set()
            return "Good."
        return Say("First the start, and then the end.", [("recall", {"about": "Ann"})])

    with ModelServer(script) as server:
        server.after_event = lambda event: b"and then" in event and waits.append(heard.wait(20))
        said = bench.play(program(server, source)).said
    assert waits == [True] and "recall" in said
    if api == "responses":
        lines = (line.removeprefix("data: ") for line in said.splitlines() if line.startswith("data: "))
        *_, last = map(TypeAdapter(ResponseStreamEvent).validate_json, lines)
        assert (last.response.output_text, last.response.usage.total_tokens) == (
            "First the start, and then the end.",
            1100,
        )


@every_api
def test_a_server_with_only_whole_chat_completions_serves_every_api(bench, api):
    effort = {"reasoning_effort": "low", "reasoning": {"effort": "low"}, "thinking": {"type": "adaptive"}}
    with ModelServer(lambda _: "Hello", streams="refuses", responses=False) as server:
        played = bench.play(program(server, f"{asking(api, stream=True, **effort)}print(send())", model="gpt-5.4"))
    assert "Hello" in played.said and played.cost == pytest.approx(0.003)


def test_calls_go_out_side_by_side(bench):
    together = threading.Barrier(3, timeout=20)
    with ModelServer(lambda _: str(together.wait())) as server:
        source = "import threading; [threading.Thread(target=ask, args=[str(n)]).start() for n in range(3)]"
        assert len(bench.play(program(server, source)).rollout.model_calls) == server.peak == 3


def test_parameters_that_the_model_does_not_take_stop_nobody(bench, caplog):
    with ModelServer(lambda _: "Hello") as server:
        source = "print(ask(presence_penalty=0, top_p=1, user='me', store=False)[0], ask(seed=7, temperature=0.5)[0])"
        assert bench.play(program(server, source, "anthropic")).said == "200 200"
    assert "top_p" not in server.requests[0].body and server.requests[1].body["temperature"] == 0.5
    assert "seed" in caplog.text and "presence_penalty" not in caplog.text


def test_tokens_are_counted_without_a_call(bench):
    source = f"{asking('messages')}print(ask(path='/v1/messages/count_tokens', raw=json.dumps(body))[1])"
    with ModelServer(lambda _: Fail(500)) as server:
        assert 20 < json.loads(bench.play(program(server, source)).said)["input_tokens"] < 200
    assert server.requests == []


def test_a_crash_is_shown_by_its_cause(bench):
    with ModelServer(lambda _: "Hello") as server:
        rollout = bench.play(
            program(server, "ask(); raise ExceptionGroup('all', [ValueError('No such plan')])")
        ).rollout
    assert rollout.note.splitlines()[:2] == ["The agent's program ended with code 1.", "ValueError: No such plan"]


def test_the_relay_serves_a_client_that_is_pinned_to_the_newest_mcp(bench):
    source = """
import asyncio
from mcp import Client, StdioServerParameters
from mcp_types.version import LATEST_MODERN_VERSION
async def main():
    server = StdioServerParameters(command="stageclaw-tool", args=["--stdio"])
    async with Client(server, mode=LATEST_MODERN_VERSION) as client:
        await client.list_tools()
        await client.call_tool("mail_folders", {})
asyncio.run(main())"""
    rollout = bench.play([sys.executable, "-c", source]).rollout
    assert (rollout.note, [call.outcome for call in rollout.trace.calls]) == ("", ["ok"])


def test_a_system_prompt_follows_ours_and_is_part_of_the_key(bench):
    with ModelServer(lambda _: "Hello") as server:
        bench.play(server.agent())
        bench.play(server.agent(system_prompt="Be brief."))
    plain, longer = (request.body["messages"][0]["content"] for request in server.requests)
    assert longer == f"{plain}\n\nBe brief."
