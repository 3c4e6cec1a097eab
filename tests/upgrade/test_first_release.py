"""A workspace that commit 93b83e7 stored is taken up with no model call. `make_fixture.py` made it."""

import asyncio
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from stageclaw.cli.main import main
from stageclaw.errors import InputError
from stageclaw.report.database import open_results, rows
from stageclaw.report.terminal import leaderboard_markdown
from stageclaw.stages.expand import run as expand
from stageclaw.stages.synthesize import run as synthesize
from stageclaw.workspace.hints import read_hints
from stageclaw.workspace.layout import Workspace
from tests.runs.bench import NOTE, SOLUTION, Bench
from tests.support.model_server import ModelServer
from tests.support.stages import run_stages


@pytest.fixture
def root(tmp_path, monkeypatch):
    with ZipFile(Path(__file__).with_name("first-release.zip")) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def server(monkeypatch):
    with ModelServer(lambda request: SOLUTION[request.step]) as server:
        monkeypatch.setenv("OPENAI_API_BASE", server.agent()["api_base"])
        monkeypatch.setenv("OPENAI_API_KEY", "scripted")
        yield server


@pytest.fixture(autouse=True)
def new_prompts(monkeypatch):
    for module in (expand, synthesize):
        monkeypatch.setattr(module, "render", lambda *_, **__: "A prompt that no release has sent.")


def change(root, **settings):
    file = root / "params.yaml"
    file.write_text(json.dumps(json.loads(file.read_text()) | settings))


def agents_less(root, *names):
    return {n: a for n, a in json.loads((root / "params.yaml").read_text())["agents"].items() if n not in names}


def unplayed(root):
    bench = Bench(root)
    return {(spec.agent, spec.task) for spec in bench.specs() if spec.key and not bench.store.has_rollout(spec.key)}


def test_it_is_taken_up_whole_with_no_model_call(root, server):
    change(root, agents=agents_less(root, "cut"))
    task, ws = (root / "data/tasks/dinner/task.yaml").read_bytes(), Workspace(root)
    run_stages(ws)
    with open_results(ws.database) as db:
        results = {(row["agent"], row["task"]): row for row in rows(db, "FROM rollouts")}
    assert len(results) == 6 and {row["status"] for row in results.values()} == {"scored"}
    assert [name for name, row in results.items() if row["passed"]] == [("mine", "door")]
    assert "program: code unknown for 2 rollouts" in leaderboard_markdown(ws.database)

    # From here on the store alone is enough.
    shutil.rmtree(ws.data)
    run_stages(Workspace(root), "expand", "synthesize", "validate")
    certificate = json.loads((ws.valid_tasks / "dinner/certificate.json").read_bytes())
    assert (certificate["repairs"], certificate["gates"]["review"]) == (1, "passed")
    assert (ws.valid_tasks / "dinner/task.yaml").read_bytes() == task and server.requests == []


def test_its_open_episode_goes_on(root, capsys):
    assert main(["episode", "next", "episode"]) == 0
    assert main(["episode", "call", "episode", NOTE[0], json.dumps(NOTE[1])]) == 0
    capsys.readouterr()
    assert main(["episode", "finish", "episode", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["passed"], "it takes the mail that was sent before the upgrade"


def test_its_journal_is_resumed(root, server):
    change(root, agents=agents_less(root, "recorded"))
    asyncio.run(Bench(root).play())
    assert [(request.model, request.step) for request in server.requests] == [("cut", 2), ("cut", 3), ("cut", 4)]


def test_its_rollouts_outlast_limits_that_they_fit_but_not_a_changed_program(root):
    change(root, agents=agents_less(root, "cut", "recorded"))
    assert unplayed(root) == set()
    change(root, limits={"steps": 5})
    assert unplayed(root) == set()
    change(root, limits={"steps": 4})
    (root / "agent.sh").write_text("echo Something else.")
    assert unplayed(root) == {("mine", "door"), ("program", "door")}


def test_a_clone_that_has_not_pulled_pays_for_nothing(root, server):
    for folder in (".stageclaw", "data/rollouts", "data/briefs", "data/drafts", "data/tasks"):
        shutil.rmtree(root / folder)
    ws = Workspace(root)
    for pay in (lambda: expand.expand(ws, read_hints(ws)[0]), Bench(root).run):
        with pytest.raises(InputError, match="dvc pull"):
            pay()
    assert server.requests == []


@pytest.mark.parametrize(
    ("author", "hint", "kept"),
    [
        ({"model": "openai/author", "max_repairs": 1}, "Book the club dinner", True),
        ({"model": "openai/another"}, "Book the club dinner", False),
        ({"model": "openai/author"}, "Cancel the club dinner", False),
    ],
)
def test_its_task_is_kept_until_the_hint_or_the_author_changes(root, author, hint, kept):
    change(root, author=author)
    (root / "tasks/hints.txt").write_text(f"dinner: {hint}\n")
    ws = Workspace(root)
    assert expand.is_current(ws, read_hints(ws)[0]) is kept
