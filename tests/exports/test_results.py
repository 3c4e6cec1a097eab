"""One `stageclaw run` with every kind of agent, and its exports as Harbor and Inspect read them."""

import json
import sys

import pytest

from stageclaw.cli.main import main
from stageclaw.env.computer import build
from stageclaw.task.load import parse_task
from tests.support.bench import TINY_TASK, Bench
from tests.support.model_server import Fail, ModelServer, Say, Tokens, in_order, solution_replies

PRICE = {"input": 2, "output": 10, "cached": 1}
SLIPS = Say("Looking.", [("notes_search", '{"query": '), ("notes_serch", {})], Tokens(plain=500, cached=1000))
WRITE = """stageclaw-tool notes_write '{"title": "Locker", "body": "4172"}' >/dev/null"""
ASK = """import os, urllib.request as web
headers = {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
body = b'{"messages": [{"role": "user", "content": "Hi"}]}'
web.urlopen(web.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body, headers))
"""
VALIDATE = """
import json, pathlib, sys
from harbor.utils.trajectory_validator import TrajectoryValidator
found = {}
for path in pathlib.Path(sys.argv[1]).rglob("*.json"):
    validator = TrajectoryValidator()
    found[str(path)] = [validator.validate(path), validator.errors]
print(json.dumps(found))
"""
READ = """
import json, sys
from inspect_ai.log import list_eval_logs, read_eval_log
found = {}
for info in list_eval_logs(sys.argv[1]):
    log = read_eval_log(info)
    assert read_eval_log(info, header_only=True).results == log.results
    found[log.eval.model] = log.model_dump(mode="json")
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    solve = in_order(SLIPS, *solution_replies(build(parse_task(TINY_TASK.format(id="tiny")))))
    with ModelServer(lambda request: Fail(503) if request.model == "down" else solve(request)) as server:
        agents = {
            "reference": {"script": "reference"},
            "idle": {"script": "idle"},
            "../A model": server.agent(price=PRICE),
            "down": server.agent(model="down", price=PRICE),
            "metered": server.agent(price=PRICE, command=f"{sys.executable} ask.py && {WRITE}"),
            "unmetered": {"command": f"{WRITE}; echo 'it broke' >&2; exit 3"},
        }
        with Bench.made(tmp_path_factory.mktemp("run"), "tiny", agents=agents, trials=2) as bench:
            (bench.root / "ask.py").write_text(ASK)
            bench.output = bench.call("stageclaw", "run", code=1)
    return bench


@pytest.fixture
def export(bench, monkeypatch):
    monkeypatch.chdir(bench.root)
    return lambda *words: main(["export", *map(str, words)])


def test_command_agents_stand_in_the_results_with_their_cost_and_their_mark(bench):
    columns = "agent, status, stop_reason, passed, round(cost_usd, 6), model_calls, tool_calls, sealed"
    assert bench.sql(f"select {columns} from rollouts where trial = 1 and agent like '%metered' order by 1") == [
        ("metered", "scored", "done", True, 0.003, 1, 1, False),
        ("unmetered", "scored", "crashed", True, None, None, 1, False),
    ]
    [row] = [line for line in bench.output.splitlines() if "unmetered" in line and "100%" in line]
    assert "unsealed" in row
    assert "unknown" in row
    assert "it broke" in bench.call("stageclaw", "show", "unmetered", "tiny")


def test_harbor_accepts_every_trajectory(export, ask_peer, tmp_path):
    assert export("atif", "--out", tmp_path / "atif") == 0
    assert list(ask_peer("harbor", VALIDATE, tmp_path / "atif").values()) == [[True, []]] * 10

    [file] = tmp_path.glob("atif/a-model-*/tiny.1.json")
    model = json.loads(file.read_text())
    assert [step["source"] for step in model["steps"]] == ["system", "user", *["agent"] * 5]
    slips = model["steps"][2]
    assert slips["tool_calls"][0]["extra"] == {"raw_arguments": '{"query": '}
    assert [result["extra"]["outcome"] for result in slips["observation"]["results"]] == ["malformed", "unknown_tool"]
    assert (slips["metrics"]["prompt_tokens"], slips["metrics"]["cached_tokens"]) == (1500, 1000)
    assert model["final_metrics"]["total_cost_usd"] == pytest.approx(0.015)
    assert model["extra"]["verdict"]["passed"]

    unmetered = json.loads((tmp_path / "atif/unmetered/tiny.1.json").read_text())
    assert "total_cost_usd" not in unmetered["final_metrics"]
    assert unmetered["extra"]["mark"] == "unsealed"


def test_inspect_lists_and_reads_the_logs(export, ask_peer, bench):
    out = bench.root / "data/export/inspect"
    out.mkdir(parents=True)
    (out / "2020-01-01T00-00-00_stageclaw_idle.json").write_text("an earlier export")
    assert export("inspect") == 0
    logs = ask_peer("inspect", READ, out)
    rates = {
        name: [s["metrics"]["pass_rate"]["value"] for s in log["results"]["scores"][:1]] for name, log in logs.items()
    }
    assert rates == {
        "reference (scripted)": [1],
        "idle (scripted)": [0],
        "../A model": [1],
        "down": [],
        "metered (unsealed)": [1],
        "unmetered (unsealed)": [1],
    }
    down, model = logs["down"], logs["../A model"]
    assert (down["results"]["completed_samples"], down["results"]["total_samples"]) == (0, 2)
    assert down["tags"] == ["0 of 2 scored"]
    assert down["samples"][0]["error"]["message"].startswith("error: ")
    assert [message["role"] for message in model["samples"][0]["messages"][:5]] == [
        "system",
        "user",
        "assistant",
        "tool",
        "tool",
    ]
    [usage] = model["stats"]["model_usage"].values()
    assert (usage["input_tokens"], usage["input_tokens_cache_read"]) == (9000, 2000)
    assert usage["total_cost"] == pytest.approx(0.03)


def test_exports_take_the_workspace_and_can_be_narrowed(export, bench, capsys):
    assert export("harbor") == export("csv") == export("atif", "--agent", "idle", "--task", "t*") == 0
    out = bench.root / "data/export"
    assert (out / "harbor/tiny/instruction.md").is_file()
    assert (out / "csv/leaderboard.csv").is_file()
    assert sorted(str(path.relative_to(out)) for path in out.glob("atif/*/*")) == [
        f"atif/idle/tiny.{n}.json" for n in (1, 2)
    ]
    assert export("atif", "--agent", "idel") == export("inspect", "--agent", "down") == 2
    assert "Did you mean `idle`?" in capsys.readouterr().err


@pytest.mark.parametrize("format", ["harbor", "atif", "inspect", "csv"])
def test_before_any_run_an_export_says_what_to_do(format, tmp_path, monkeypatch, capsys):
    (tmp_path / "tasks/tiny").mkdir(parents=True)
    (tmp_path / "tasks/tiny/task.yaml").write_text(TINY_TASK.format(id="tiny"))
    monkeypatch.chdir(tmp_path)
    assert main(["export", format]) == 2
    assert "stageclaw run" in capsys.readouterr().err
