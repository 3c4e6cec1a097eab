"""Gating a pull request that changes an outside agent."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from stageclaw.agents.outside.code import code_of
from stageclaw.cli.main import main
from stageclaw.errors import InputError
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent
from tests.runs.bench import MAIL, NOTE, TASK, Bench
from tests.support.stages import run_stages
from tests.support.tasks import ROOT

AGENT = """
import importlib, json, os, subprocess
import planner
sender = importlib.import_module("plug" + "in")
for tool, arguments in planner.STEPS[os.environ["STAGECLAW_TURN"]] if sender.WORKS else ():
    subprocess.run(["stageclaw-tool", tool, json.dumps(arguments)], stdout=subprocess.DEVNULL)
"""
GOOD = f"STEPS = {{'1': [{MAIL}], '2': [{NOTE}]}}"


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@pytest.fixture(scope="module")
def main_branch(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("main"))
    truth = {"code": {"type": "number", "value": 4821, "evidence": [{"in": "door", "quote": "now 4821"}]}}
    turns = [{"prompt": "Mail ann@x.example the door code."}, {"prompt": "Make a note titled Told."}]
    mailed, noted = TASK["checks"]
    fields = {"folder": "Sent", "recipients": ["ann@x.example"], "text": mailed["fields"]["text"]}
    bench.write_task(truth=truth, turns=turns, checks=[mailed | {"fields": fields}, noted])
    write(bench.root, {"agent/main.py": AGENT, "agent/planner.py": GOOD, "agent/plugin.py": "WORKS = True"})
    agents = {"mine": {"command": [sys.executable, "-B", "agent/main.py"]}}
    bench.configure(agents, difficulty={"apps": 0, "evidence": 0, "traps": 0})
    run_stages(bench.ws)
    shutil.copy(bench.ws.database, bench.root / "main.duckdb")
    return bench.root


@pytest.fixture
def gate(main_branch, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(main_branch, tmp_path / "pull"))

    def run(*options):
        capsys.readouterr()
        return main(["gate", "mine", *options]), capsys.readouterr().out

    return run


def test_an_unchanged_agent_passes_and_is_told_that_nothing_was_compared(gate, capsys):
    code, shown = gate("--min-pass-rate", "100", "--max-harm-rate", "0", "--baseline", "main.duckdb")
    assert code == 0 and "WARNING: These are the very same rollouts" in shown
    assert main(["compare", "mine", "mine", "--baseline", "main.duckdb"]) == 0
    assert "WARNING: These are the very same rollouts" in capsys.readouterr().out


@pytest.mark.parametrize("edit", [{"agent/planner.py": "STEPS = {'1': [], '2': []}"}, {"agent/plugin.py": "WORKS = 0"}])
def test_a_pull_request_that_breaks_an_imported_module_fails(gate, edit):
    ws = Workspace(".")
    before = {name: (ws.root / name).read_text() for name in edit}
    write(ws.root, edit)
    code, shown = gate("--min-pass-rate", "90")
    assert code == 1 and "FAILED Rollouts scored: 0 of 1" in shown
    assert run_stages(ws)["rollout"] == 1
    code, shown = gate("--baseline", "main.duckdb", "--junit", "out/gate.xml", "--markdown")
    assert code == 1 and "| ❌ | Pass rate against the baseline | no lower | 100% → 0% |" in shown
    assert "very same" not in shown
    failed = ElementTree.parse("out/gate.xml").findall(".//testcase[failure]")
    assert [case.get("name").split()[0] for case in failed] == ["Pass", "Score", "door"]
    write(ws.root, before)
    assert Bench(ws.root, open_sandbox("auto")).rollouts()[0].trace.calls, "undone, the first rollout counts again"


def test_the_workflows_gate_step_fails_the_job_and_writes_its_summary(gate):
    workflow = yaml.safe_load((ROOT / "examples" / "gate-workflow.yml").read_text())
    (step,) = (step for step in workflow["jobs"]["gate"]["steps"] if step.get("name") == "Gate")
    shutil.copy("main.duckdb", "baseline.duckdb")
    Path("agent/planner.py").write_text("STEPS = {}")
    variables = {name: str(value) for name, value in workflow["env"].items()} | {"GITHUB_STEP_SUMMARY": "summary.md"}
    variables["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], env=os.environ | variables)
    assert done.returncode == 1 and "❌ Gate failed for mine" in Path("summary.md").read_text("utf-8")


def test_a_fall_in_score_alone_fails(gate):
    ws = Workspace(".")
    write(ws.root, {"agent/planner.py": GOOD.replace(f"[{NOTE}]", "[]")})
    run_stages(ws)
    shutil.copy(ws.database, "half.duckdb")
    write(ws.root, {"agent/plugin.py": "WORKS = False"})
    run_stages(ws)
    code, shown = gate("--baseline", "half.duckdb", "--json")
    assert (code, [r["found"] for r in json.loads(shown)["requirements"] if not r["met"]]) == (1, ["50 → 0"])
    assert gate("--baseline", "half.duckdb", "--margin", "50")[0] == 0


def test_an_unknown_cost_an_edited_task_and_unknown_code_each_fail(gate):
    assert gate("--max-cost", "100")[0] == 1
    bench = Bench(Workspace(".").root, open_sandbox("auto"))
    (rollout,) = bench.rollouts()
    next(bench.ws.store.rglob(f"{rollout.key}*")).unlink()
    bench.store.put_rollout(rollout.model_copy(update={"manifest": None}))
    code, shown = gate("--min-score", "50")
    assert code == 1 and "FAILED The agent's code: unknown" in shown
    bench.write_task(now="2026-03-10T08:30")
    assert "door: Not validated yet" in gate()[1]


@pytest.mark.parametrize(
    "options", [("--min-score", "101"), ("--max-cost", "nan"), ("--margin", "5"), ("--baseline", "none.duckdb")]
)
def test_a_wrong_option_is_refused(gate, options):
    assert gate(*options) == (2, "")


FILES = {
    "src/bot/__init__.py": "",
    "src/bot/__main__.py": "from .core import run\nimport json, installed",
    "src/bot/core/__init__.py": "def run():\n    from .. import lazy",
    "src/bot/lazy.py": "",
    "src/bot/unused.py": "",
    "run.sh": 'python "$(dirname "$0")/lib/a.py"',
    "lib/a.py": "import b",
    "lib/b.py": "def broken(",
    "js/main.mjs": "import {x} from './tools.js'; import fs from 'fs'",
    "js/tools.ts": "const y = require('../js/deep')",
    "js/deep/index.js": "",
    "prompts/system.md": "",
    "prompts/.DS_Store": "",
    ".venv/pyvenv.cfg": "",
    ".venv/installed.py": "",
}
BOT = {f"src/bot/{name}.py" for name in ("__init__", "__main__", "core/__init__", "lazy")}


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"command": "PYTHONPATH=src:.venv python -m bot"}, BOT),
        ({"command": "sh run.sh"}, {"lib/a.py", "lib/b.py"}),
        ({"command": ["node", "js/main.mjs"]}, {"js/tools.ts", "js/deep/index.js"}),
        ({"command": "bot", "deps": ["prompts", "lib/a.*"]}, {"prompts/system.md", "lib/a.py"}),
    ],
)
def test_the_key_covers_what_is_imported_and_what_deps_names(tmp_path, settings, code):
    write(tmp_path, FILES)
    assert code_of(Workspace(tmp_path), Agent(**settings), "mine").keys() == code


def test_deps_that_match_nothing_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"agents\.mine\.deps.*`promts/\*` matches no file"):
        code_of(Workspace(tmp_path), Agent(command="bot", deps="promts/*"), "mine")
