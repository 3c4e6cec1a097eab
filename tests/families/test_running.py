"""A pinned family's instances, from params to the report, and wherever an id goes."""

import json
import shutil
from pathlib import Path

import pytest

import stageclaw
from stageclaw.cli.main import main
from stageclaw.errors import InputError
from stageclaw.stages.session import Session
from stageclaw.task.load import load_task
from stageclaw.workspace.layout import Workspace
from tests.support.bench import EASY, TINY_TASK
from tests.support.stages import run_stages

FAMILY = Path(__file__).with_name("late_fees.py")
AGENTS = {name: {"script": name} for name in ("reference", "careless", "recorded")}


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tasks" / "fees").mkdir(parents=True)
    shutil.copy(FAMILY, tmp_path / "tasks" / "fees" / "family.py")
    configured(tmp_path)
    return tmp_path


def configured(root, **params):
    (root / "params.yaml").write_text(
        json.dumps({"agents": AGENTS, "difficulty": EASY, "run": {"sandbox": "none"}} | params)
    )
    return Workspace(root)


def planned(ws, *globs):
    session = Session(ws, tasks=globs)
    return [spec.id for hint in session.chosen for spec in session.instances_of(hint, hint.pinned, chosen=True)]


def printed(capsys, *words, code=0):
    capsys.readouterr()
    assert main(list(words)) == code
    return "".join(capsys.readouterr())


def test_instances_go_through_the_pipeline_beside_single_tasks(root, capsys):
    for id, name in (("tiny", "Mara Lindqvist"), ("twin", "Ann Berg")):
        (root / "tasks" / id).mkdir()
        text = TINY_TASK.format(id="tiny").replace("id: tiny", f"id: {id}").replace("Mara Lindqvist", name)
        (root / "tasks" / id / "task.yaml").write_text(text.replace("mara@", f"{name.split()[0].lower()}@"))
    main(["episode", "start", "fees@5x6", "--dir", "try"])
    main(["episode", "finish", "try", "--record", "tasks/fees/recordings/fees-s5x6.json"])
    ws = configured(root, instances={"sizes": 6})
    assert run_stages(ws)["instances"] == 2 and run_stages(Workspace(root)) == {}

    def sql(query):
        return [tuple(row.values()) for row in json.loads(printed(capsys, "sql", f"{query} ORDER BY ALL", "--json"))]

    assert sql("SELECT task, suite, family, seed, size FROM tasks") == [
        ("fees-s0x6", "families", "fees", 0, 6),
        ("fees-s5x6", "families", "fees", 5, 6),
        ("tiny", "classic", None, None, None),
        ("twin", "classic", None, None, None),
    ]
    assert "Counted as one with tiny, from which only names differ: twin." in printed(capsys, "report")
    assert sql("SELECT scored, round(ci_low, 3) FROM leaderboard WHERE suite = 'classic' AND pass_rate = 1")[0] == (
        2,
        0.025,
    )
    assert sql("SELECT agent, scored, pass_rate, round(read_ratio) FROM leaderboard WHERE suite = 'families'") == [
        ("careless", 2, 0, 1), ("recorded", 1, 0, 0), ("reference", 2, 1, 1),
    ]  # fmt: skip
    assert sql("SELECT agent, sum(overlooked) FROM rule_results GROUP BY agent")[0] == ("careless", 2)
    assert "fees-s5x6" in printed(capsys, "show", "careless", "fees@5")
    assert "--suite families" in printed(capsys, "gate", "reference", code=2)
    assert "2 of 2" in printed(capsys, "gate", "reference", "--suite", "families", "--baseline", str(ws.database))
    assert {"fees", "tiny"} <= set(ids := stageclaw.task_ids()) and "fees-s0x6" not in ids

    ws = configured(root, instances={"sizes": 6, "seeds": "5:7"})
    assert "Not validated yet" in printed(capsys, "gate", "reference", "--task", "fees", code=1)
    assert run_stages(ws, "validate", "rollout") == {"instances": 1, "rollout": 2}
    assert not (ws.valid_tasks / "fees-s0x6").exists()


@pytest.mark.parametrize(
    ("params", "globs", "expected"),
    [
        ({}, (), "0x3 5x3"),
        ({"instances": {"count": 1, "split": "train", "sizes": "all"}}, (), "1x3 1x6 1x12"),
        ({"instances": {"seeds": "3:7, 20", "split": "test", "sizes": [100]}}, (), "5x12 20x12"),
        ({"tasks": ["*", "!fees@0", "fees@7x6"]}, (), "5x3 7x6"),
        ({"tasks": "fees@7"}, (), "7x3"),
        ({}, ("fees@9x12",), "9x12"),
        ({}, ("fees-s5x3",), "5x3"),
    ],
)
def test_params_choose_seeds_sizes_and_a_split(root, params, globs, expected):
    assert planned(configured(root, **params), *globs) == [f"fees-s{name}" for name in expected.split()]


def test_a_private_set_is_stable_secret_and_never_silently_replaced(root, monkeypatch):
    ws = configured(root, instances={"private": True})
    first, salt = planned(ws), (ws.private / "salt").read_text().strip()
    assert first == planned(ws) and "fees-s0x3" not in first and salt not in ws.ledger.read_text()
    (ws.private / "salt").unlink()
    with pytest.raises(InputError, match="STAGECLAW_SALT"):
        planned(ws)
    monkeypatch.setenv("STAGECLAW_SALT", salt)
    assert planned(ws) == first


def test_a_family_that_ships_joins_only_with_its_suite(root, monkeypatch):
    monkeypatch.setattr("stageclaw.workspace.suites.SHIPPED_TASKS", root / "tasks")
    assert planned(configured(root)) == [] and "fees" not in stageclaw.task_ids()
    assert "fees" in stageclaw.task_ids("families")
    assert planned(configured(root, tasks=["fees"])) == planned(configured(root, suites="families")) != []


def test_instances_are_written_as_ordinary_tasks(root, capsys):
    assert "3 tasks" in printed(capsys, "instances", "fees", "--seeds", "0:3", "--out", "out", "--check")
    assert [load_task(folder).origin.seed for folder in sorted(Path("out").iterdir())] == [0, 1, 2]
    assert "0:2 is the seeds" in printed(capsys, "instances", "fees", "--seeds", "3:3", "--out", "out", code=2)
    names = ("fees@2", "out/fees-s2x3")
    episodes = [stageclaw.start(name, sandbox="none") for name in names] + [
        stageclaw.start("fees", seed=2, sandbox="none")
    ]
    assert len({json.dumps(episode.call("notes_search")) for episode in episodes}) == 1
