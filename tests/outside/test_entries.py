"""The ready entries, on the two-turn example, against a scripted model."""

import json
import os
import shlex
import sys
from collections import Counter

import pytest
import yaml

from stageclaw.env.script import resolved
from tests.support.model_server import ModelServer, Say, in_order, solver
from tests.support.tasks import ROOT

ENTRIES = yaml.safe_load((ROOT / "examples" / "outside-agents.yaml").read_text())["agents"]
PEERS = ROOT / ".peers" / "agents"
PRICE = {"input": 2, "output": 10}
CALL_USD = (1000 * 2 + 100 * 10) / 1e6


@pytest.fixture
def play_entry(bench, require):
    def play(name, server, format="openai"):
        installed = PEERS / "installed"
        require(installed.exists() and "pydantic-ai" in installed.read_text(), "The outside agents (.ci/agent-peers)")
        bench.use_example()
        command = ENTRIES[name]["command"].replace(".agents/", f"{shlex.quote(str(PEERS))}/")
        return bench.play(server.agent(format, command=command, price=PRICE))

    return play


def solution_tools(example):
    return Counter(step.tool for steps in example.task.solution for step in steps if step.tool)


def assert_solved(played, server, example):
    rollout, calls = played.rollout, solution_tools(example).total()
    assert (rollout.stop_reason, rollout.note, server.refusals) == ("done", "", [])
    assert (played.verdict.passed, played.verdict.score) == (True, 100)
    assert Counter(call.tool for call in rollout.trace.calls) == solution_tools(example)
    assert [turn.said for turn in rollout.trace.turns] == ["Done.", "Done."]
    assert len(rollout.model_calls) == server.replies == calls + 2
    assert rollout.metered
    assert {(call.usage.input_tokens, call.usage.output_tokens) for call in rollout.model_calls} == {(1000, 100)}
    assert played.cost == pytest.approx((calls + 2) * CALL_USD)


@pytest.mark.parametrize(
    ("name", "format"),
    [("minimal", "anthropic"), ("openai-agents", "openai"), ("pydantic-ai", "gemini"), ("anthropic-sdk", "anthropic")],
)
def test_an_mcp_agent_solves_the_example(play_entry, example, name, format):
    with ModelServer(solver(example)) as server:
        assert_solved(play_entry(name, server, format), server, example)


def test_mini_swe_agent_solves_it_with_only_a_shell(play_entry, example):
    commands = []
    for steps in resolved(example.task.solution, example.names()):
        commands += [shlex.join(["stageclaw-tool", step.tool, json.dumps(step.args)]) for step in steps if step.tool]
        commands.append("echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT; echo Done.")
    with ModelServer(in_order(*(Say(calls=[("bash", {"command": command})]) for command in commands))) as server:
        assert_solved(play_entry("mini-swe-agent", server), server, example)


STAND_IN = """
import json, os, subprocess, sys
config = json.load(open(os.environ["OPENCLAW_CONFIG_PATH"]))
desktop = config["mcp"]["servers"]["desktop"]
request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "mail_folders"}}
subprocess.run([desktop["command"], *desktop["args"]], input=json.dumps(request).encode(), env={}, check=True)
print("[plugins] loaded {2}", file=sys.stderr)
print(json.dumps({"payloads": [{"text": sys.argv[sys.argv.index("--session-id") + 1]}], "meta": {}}, indent=2))
"""


def test_the_openclaw_entry_drives_a_stand_in_for_its_command(bench, monkeypatch):
    """This is not OpenClaw. It shows only that the entry's own code works."""
    bench.use_example()
    (program := bench.root / "openclaw").write_text(f"#!{sys.executable}\n{STAND_IN}")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", os.pathsep.join([str(bench.root), os.path.dirname(sys.executable), os.environ["PATH"]]))
    with ModelServer(in_order()) as server:
        trace = bench.play(server.agent(command=ENTRIES["openclaw"]["command"])).rollout.trace
    assert [(call.turn, call.outcome) for call in trace.calls] == [(1, "ok"), (2, "ok")]
    assert trace.turns[0].said == trace.turns[1].said != ""
