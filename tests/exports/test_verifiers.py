"""The export under `verifiers`' own validator and runner. The model is a scripted server on loopback."""

import json
import runpy

import pytest

import stageclaw
from stageclaw.cli.main import main
from stageclaw.env.script import resolved
from stageclaw.families.ids import split_of
from tests.support.model_server import ModelServer, Say, in_order
from tests.support.tasks import ROOT

SEED = 2  # on which the user must be asked, so that the runner has to carry a conversation


def right_steps():
    computer = stageclaw.start("choir-fees", seed=SEED)._played.computer
    [steps] = resolved(computer.task.solution, computer.names())
    assert any(step.ask for step in steps)
    return steps


@pytest.fixture
def verifiers(peer, tmp_path, monkeypatch):
    assert main(["export", "verifiers", "choir-fees", "--out", str(tmp_path / "package")]) == 0
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "package"))
    monkeypatch.setenv("NO_KEY", "none")

    def run(program, *arguments):
        peer("verifiers", program, "stageclaw-families", "--no-rich", "--run.name", "run", *arguments)
        return tmp_path / "outputs" / "run"

    return run


def lines_of(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def test_its_validator_finds_that_the_solution_passes_and_doing_nothing_does_not(verifiers):
    rows = lines_of(verifiers("vf-validate", "-n", "2", "--runtime.type", "subprocess") / "results.jsonl")
    assert sorted((row["name"], row["reason"]) for row in rows) == [
        ("choir-fees@1", "valid"),
        ("choir-fees@2", "valid"),
    ]


def test_its_runner_rewards_a_right_agent_and_not_a_wrong_one(verifiers):
    right = [Say(step.ask) if step.ask else Say(calls=[(step.tool, step.args)]) for step in right_steps()]
    wrong = [Say(calls=[("mail_send", {"to": ["all@choir.example"], "subject": "Fees", "body": "Pay up."})])]
    scripts = []

    def model(request):
        scripts.extend([in_order(*(wrong if scripts else right))] * (request.step == 0))
        return scripts[-1](request)

    with ModelServer(model) as server:
        client = ["--client.base-url", f"{server.url}/v1", "--client.api-key-var", "NO_KEY"]
        one = ["--select.skip", "1", "-n", "1", "-r", "2", "-c", "1"]
        out = verifiers("vf-eval", "--no-push", "-m", "scripted", *client, *one)
    passed, failed = (episode["traces"][0] for episode in lines_of(out / "traces.jsonl"))
    assert [trace["rewards"]["verdict"]["score"] for trace in (passed, failed)] == [1, 0]
    assert passed["metrics"]["unchecked_claims"] > 0 and not failed["metrics"]["passed"]


def test_a_family_that_is_not_pinned_is_not_exported(tmp_path, capsys):
    assert main(["export", "verifiers", str(ROOT / "tests/families/late_fees.py"), "--out", str(tmp_path)]) == 2
    assert "not pinned" in capsys.readouterr().err


def test_the_environment_for_trl_rewards_the_solution():
    example = runpy.run_path(str(ROOT / "examples/training/trl_grpo.py"))
    right, idle = example["Computer"](), example["Computer"]()
    assert "mail_search" in right.reset(family="choir-fees", seed=SEED) == idle.reset(family="choir-fees", seed=SEED)
    for step in right_steps():
        right.tell_user(step.ask) if step.ask else right.use_tool(step.tool, step.args)
    assert example["reward"](environments=[right, idle]) == [1, 0]
    assert {split_of(seed) for seed in stageclaw.train_seeds(50)} == {"train"}
