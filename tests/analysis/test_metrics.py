"""What DVC makes of the results."""

import shutil
from pathlib import Path

import pytest
from dvc.repo import Repo

from stageclaw.report.metrics import leaderboards, write_metrics
from stageclaw.stages.analyze.run import analyze
from stageclaw.workspace.create import TEMPLATE, create, set_up_git
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.pipeline import pipeline_advice
from tests.support.results import inputs_of, result


@pytest.fixture(scope="module")
def ws(tmp_path_factory):
    ws = Workspace(tmp_path_factory.mktemp("metrics"))
    create(ws, [])
    set_up_git(ws.root)
    results = [result("a/b", "one", True), result("a/b", "two", False, harm=["Deleted a mail"])]
    analyze(inputs_of([*results, result("old", "one", True, kind="replay")]), ws.data)
    return ws


def test_dvc_reads_each_agents_metrics_and_leaves_out_an_unknown_cost(ws):
    with Repo(str(ws.root)) as repo:
        shown = {path: file["data"] for path, file in repo.metrics.show()[""]["data"].items()}
    assert shown == {
        "data/metrics/classic/a%2Fb.json": {
            "pass_rate": 0.5, "score": 75, "harm_rate": 0.5, "cost_per_task": 0.01, "scored": 2, "planned": 2,
            "unchecked": 0,
        },
        "data/metrics/classic/old.replay.json": {
            "pass_rate": 1, "score": 100, "harm_rate": 0, "scored": 1, "planned": 1, "unchecked": 0,
        },
    }  # fmt: skip


def test_suites_are_kept_apart(ws, tmp_path):
    board = leaderboards(ws.database)["classic"]
    write_metrics({"tasks": board, "more": board[:1]}, tmp_path / "metrics", tmp_path / "plots.json")
    assert [path.name for path in (tmp_path / "metrics" / "more").iterdir()] == ["old.replay.json"]
    assert "more: old (replay)" in (tmp_path / "plots.json").read_text()


def test_the_first_releases_pipeline_gets_advice_that_works(tmp_path):
    ws = Workspace(tmp_path)
    shutil.copy(Path(__file__).with_name("data") / "first-release-pipeline.yaml", tmp_path / "dvc.yaml")
    assert "move it away and run `stageclaw init" in pipeline_advice(ws)
    (tmp_path / "dvc.yaml").unlink()
    create(ws, [])
    assert pipeline_advice(ws) is None


def test_the_checkout_has_the_pipeline_that_init_writes():
    assert (Path(__file__).parents[2] / "dvc.yaml").read_text() == (TEMPLATE / "pipeline.yaml").read_text()
