"""`init`, `doctor` and `plan`, and what `run` refuses before it starts."""

import os
import signal
import socket
import urllib.error
import urllib.request

import pytest
import yaml

from stageclaw.cli.main import main
from stageclaw.errors import InputError
from stageclaw.flows import STAGES
from stageclaw.runtime.server import Server
from stageclaw.workspace.create import FILES, TEMPLATE, default_params
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Settings
from tests.support.bench import Bench
from tests.support.processes import until
from tests.support.tasks import ROOT

EXAMPLE = "tasks/move-design-review/task.yaml"


@pytest.fixture
def stageclaw(tmp_path, monkeypatch, capsys):
    """Commands that need no Prefect, run in this process and in a new workspace."""

    def call(*words, code=0):
        returned, output = main(words), "".join(capsys.readouterr())
        assert returned == code, output
        return output

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    call("init", ".")
    return call


def test_a_new_workspace_is_set_up_like_the_checkout():
    for path, template in FILES.items():
        if path != "tasks/hints.txt":
            assert (ROOT / path).read_text() == (TEMPLATE / template).read_text(), path
    assert tuple(yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]) == STAGES
    new = Settings.model_validate(yaml.safe_load(default_params(recorded=False)))
    assert new.model_dump() == Settings.model_validate({"author": {"makes": "family"}}).model_dump()
    assert "recorded" in yaml.safe_load(default_params(recorded=True))["agents"]


def test_init_adds_the_benchmark_and_replaces_nothing(stageclaw, tmp_path):
    assert [task.name for task in tmp_path.glob("tasks/*/")] == ["move-design-review"]
    for name in (EXAMPLE, "params.yaml", ".gitignore"):
        (tmp_path / name).write_text("mine")
    stageclaw("init", ".", "--benchmark")
    assert {task.name for task in tmp_path.glob("tasks/*/")} == {f.parent.name for f in ROOT.glob("tasks/*/task.yaml")}
    assert (tmp_path / EXAMPLE).read_text() == (tmp_path / "params.yaml").read_text() == "mine"
    assert (tmp_path / ".gitignore").read_text().startswith("mine\n/.stageclaw/\n")


def test_init_refuses_what_it_cannot_do(stageclaw, tmp_path):
    assert "Did you mean `move-design-review`?" in stageclaw("init", "new", "--task", "move-desing-review", code=2)
    assert not (tmp_path / "new").exists()
    assert "Name a folder" in stageclaw("init", "params.yaml", code=2)
    (tmp_path / "dvc.yaml").write_text("stages: {train: {cmd: python train.py}}")
    assert "another project's pipeline" in stageclaw("init", ".", code=2)


def test_a_workspace_inside_a_repository_uses_it(stageclaw, tmp_path):
    stageclaw("init", "inner")
    assert (tmp_path / ".git").is_dir() and not (tmp_path / "inner" / ".git").exists()


@pytest.mark.parametrize(
    ("words", "edit", "expected"),
    [
        (["--model", "claude-sonnet-4-6"], None, "export ANTHROPIC_API_KEY="),
        (["--model", "idle"], None, "Use `--agent idle`."),
        (["--agent", "refrence"], None, "Did you mean `reference`?"),
        (["--task", "nothing-*"], None, "`nothing-*` matches no task."),
        (["--task", "!*"], None, "This chooses no task."),
        ([], ("params.yaml", "trials:", "trails:"), "params.yaml:5 (trails)"),
        ([], ("tasks/hints.txt", "# dentist", "dentist"), "such as `dentist`. Set `author.model`"),
        ([], (EXAMPLE, "\nworld:", "\nwrold:"), f"{EXAMPLE}:8"),
    ],
)
def test_run_refuses_bad_input_before_it_starts(stageclaw, tmp_path, words, edit, expected):
    if edit:
        file = tmp_path / edit[0]
        file.write_text(file.read_text().replace(*edit[1:]))
    assert expected in stageclaw("run", *words, code=2)
    assert not Server(Workspace(tmp_path)).record.exists()


def test_plan_counts_the_work_and_does_none(stageclaw, tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "never-sent-anywhere")
    (tmp_path / "tasks/hints.txt").write_text("Cancel the gym\n")
    (tmp_path / "params.yaml").write_text("trials: 3\nauthor: {command: 'false'}\n")
    output = stageclaw("plan", "--model", "claude-sonnet-4-6", "--agent", "idle")
    assert "2 tasks: 1 to write, 2 to validate." in output
    assert "12 rollouts to run: an unknown sum for 6 of them." in output
    assert "careless" not in output
    assert not (tmp_path / "data/briefs").exists()


def test_doctor_names_each_problem_with_its_fix(stageclaw, tmp_path):
    assert "problem" not in stageclaw("doctor").replace(str(tmp_path), "")
    (tmp_path / "params.yaml").write_text("agents: {sonnet: {model: claude-sonnet-4-6}}")
    assert "export ANTHROPIC_API_KEY=" in stageclaw("doctor", code=1)
    (tmp_path / "params.yaml").write_text("agent: {}")
    assert "Did you mean `agents`?" in stageclaw("doctor", code=1)


def test_a_prefect_server_that_does_not_answer_is_named(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        variables = {"PREFECT_API_URL": f"http://127.0.0.1:{unused.getsockname()[1]}/api"}
        bench = Bench.made(tmp_path, "one", variables=variables | {"PREFECT_CLIENT_MAX_RETRIES": "0"})
        assert "PREFECT_API_URL: No Prefect server answers" in bench.call("stageclaw", "run", code=2)
    assert not bench.server.record.exists()


def test_the_server_is_revived_asks_for_its_name_and_password_and_ends_when_idle(tmp_path, monkeypatch):
    monkeypatch.setenv("STAGECLAW_SERVER_IDLE_SECONDS", "0")
    server = Server(Workspace(tmp_path))
    server.protect()
    assert server.password_file.stat().st_mode & 0o077 == 0
    with server.in_use():
        first, url = server.recorded("pid"), server.url
        os.kill(first, signal.SIGKILL)
        until(lambda: server.recorded("pid") != first, "another server")
        assert server.url == url
        server.wait_until_ready()
        request = urllib.request.Request(f"{server.url}/api/health", headers={"Host": "other.example"})
        with pytest.raises(urllib.error.HTTPError, match="400"):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        with pytest.raises(urllib.error.HTTPError, match="401"):
            Bench(tmp_path).api("flow_runs/filter")
        assert server.is_running()
        with pytest.raises(InputError, match="A run is reporting"):
            Server(server.ws).stop()
    until(lambda: not server.is_running(), "the server to end")


def test_a_run_that_does_not_wait_for_its_server_is_still_recorded(tmp_path):
    with Bench.made(tmp_path, "one", agents={"idle": {"script": "idle"}}) as bench:
        assert "/v2/runs" in bench.call("stageclaw", "run")
        (job,) = bench.task_runs(1, like="→ DidNotPass")
        assert sorted(job["tags"]) == ["agent:idle", "did-not-pass", "task:one"]
