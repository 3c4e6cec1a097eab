"""Apps that users bring, used from a folder outside the package."""

import json
import pickle
import re
import shutil

import pytest

import stageclaw
from stageclaw.cli.main import main
from stageclaw.env.computer import build
from stageclaw.env.directory import open_episode, start_episode
from stageclaw.errors import InputError
from stageclaw.export.harbor.task import export_harbor
from stageclaw.task.load import load_task
from tests.support.tasks import EXAMPLE, ROOT, ask, judge, make_episode, make_task, step

TASK = "tasks/reorder-coffee"


@pytest.fixture
def shop(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples" / "apps", tmp_path / "ws", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(tmp_path / "ws")
    return tmp_path / "ws"


def test_the_shop_passes_every_gate_and_is_in_the_reference(shop, capsys):
    assert main(["validate", TASK]) == 0
    assert main(["schema", "--markdown"]) == 0
    assert "`shop_order(product: id, quantity?: number)`" in capsys.readouterr().out


def test_checks_and_harm_follow_from_the_app(shop):
    episode = stageclaw.start("reorder-coffee", sandbox="none")
    assert not [tool for tool in episode.tools if tool["function"]["name"].startswith(("calendar", "files"))]
    beans = episode.call("shop_search", {"query": "whole beans"})["items"][0]["id"]
    assert episode.call("shop_order", {"product": beans, "quantity": 3})["quantity"] == 3
    careless = episode.fork()
    assert episode.finish().passed
    filters = next(order["id"] for order in careless.call("shop_orders")["items"] if not order["shipped"])
    careless.call("shop_cancel", {"id": filters})
    verdict = careless.finish()
    assert not verdict.passed
    assert ["Paper filters" in change.summary for change in verdict.changes if change.role == "harm"] == [True]


def test_an_apps_code_counts_only_for_tasks_that_name_it(shop):
    before = load_task(shop / TASK).app_set.own_code
    with (shop / "shop" / "app.py").open("a") as file:
        file.write("# edited\n")
    assert before.keys() == {"shop"}
    assert load_task(shop / TASK).app_set.own_code != before
    assert load_task(EXAMPLE).app_set.own_code == make_task(format=2, apps=["notes"]).app_set.own_code == {}


def test_an_episode_keeps_its_app_and_a_task_can_be_pickled(shop, tmp_path, monkeypatch):
    task = load_task(shop / TASK)
    assert pickle.loads(pickle.dumps(task)) == task
    start_episode(shop / TASK, tmp_path / "episode", "none")
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(shop)
    with open_episode(tmp_path / "episode") as episode:
        assert len(ask(episode, "shop_orders")["items"]) == 2


def test_the_manuals_app_is_found_by_an_entry_point(tmp_path, monkeypatch):
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "apps.md").read_text(encoding="utf-8"), re.S)[1]
    (tmp_path / "my_lights.py").write_text(code)
    (info := tmp_path / "my_lights-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: my-lights\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[stageclaw.apps]\nlights = my_lights:APP\n")
    monkeypatch.syspath_prepend(tmp_path)
    keys = {
        "format": 2,
        "apps": ["lights"],
        "world": {"lamps": [{"label": "hall", "room": "Hall"}, {"label": "bath", "room": "Bath"}]},
        "checks": [{"name": "The hall is lit", "updated": "hall", "fields": {"on": True}}],
    }
    hall, bath = (step("lights_switch", id=f"${{{label}}}", on=True) for label in ("hall", "bath"))
    assert judge([hall], **keys).passed
    assert not judge([hall, bath], **keys).passed


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("x = 1\n1 / 0\n", r"bad\.py:2: The app `bad` cannot be loaded: ZeroDivisionError"),
        ("APP = 1\n", "There is no app named `bad` here"),
        ("from stageclaw.apps import App\nAPP = App('bad', folders=['Notes'])\n", "the folder `Notes`, and so has"),
        (None, r"params\.yaml:1 \(apps\[1\]\): There is no app at"),
    ],
)
def test_a_broken_app_is_refused_with_its_place(tmp_path, code, said):
    (tmp_path / "params.yaml").write_text("apps: [bad.py]\n")
    if code:
        (tmp_path / "bad.py").write_text(code)
    assert make_task(tmp_path, format=2, apps=["notes"])
    with pytest.raises(InputError, match=said):
        make_task(tmp_path, format=2, apps=["notes", "bad"])


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"format": 2}, "names its apps"),
        ({"format": 3}, "reads formats 1 and 2"),
        ({"apps": ["notes"]}, "Write `format: 2`"),
        ({"format": 2, "apps": ["note"]}, "Did you mean `notes`"),
        ({"format": 2, "apps": ["notes"], "world": {"events": []}}, "Add `calendar` to `apps`"),
    ],
)
def test_a_wrong_list_of_apps_is_refused(keys, said):
    with pytest.raises(InputError, match=said):
        make_task(**keys)


def test_a_home_has_only_its_apps_folders_and_filler():
    episode = make_episode(format=2, apps=["notes", "files"], world={"background": {"seed": 1}})
    assert {path.split("/")[1] for path in episode.state()} == {"", "Notes", "Documents", "Downloads", "Desktop"}
    ask(episode, "files_write", path="Mail/list.txt", text="Stamps")
    assert "Mail/list.txt" in json.dumps(ask(episode, "files_list"))


def test_harbor_says_that_it_cannot_carry_the_shop(shop):
    with pytest.raises(InputError, match="only the built-in apps"):
        export_harbor([build(load_task(shop / TASK))], shop / "out", 60)
