"""The grader in a workspace's run, as a scripted server."""

import duckdb
import pytest
import yaml

from stageclaw.cli.main import main
from stageclaw.report.terminal import leaderboard_markdown
from stageclaw.workspace.layout import Workspace
from tests.support.bench import EASY, TINY_TASK
from tests.support.grader import reply_to
from tests.support.model_server import ModelServer
from tests.support.stages import run_stages


def test_claims_are_unchecked_then_planned_then_unscored_in_an_outage_then_paid_once(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tasks" / "locker").mkdir(parents=True)
    task = TINY_TASK.format(id="locker").replace("{mentions_number:", "{states: It gives a number, mentions_number:")
    (tmp_path / "tasks" / "locker" / "task.yaml").write_text(task)

    def workspace(**settings):
        usual = {"difficulty": EASY, "run": {"sandbox": "none"}, "agents": {"reference": {"script": "reference"}}}
        (tmp_path / "params.yaml").write_text(yaml.safe_dump(usual | settings))
        return Workspace(tmp_path)

    def sql(query):
        with duckdb.connect(tmp_path / "data" / "results.duckdb", read_only=True) as db:
            return db.sql(query).fetchall()

    board = "SELECT scored, errors, pass_rate, unchecked FROM leaderboard"
    run_stages(ws := workspace())
    assert sql(board) == [(1, 0, 1, 1)]
    assert "Claims are unchecked in rollouts of reference (1 of 1)" in leaderboard_markdown(ws.database)

    with pytest.raises(AssertionError):
        run_stages(workspace(grader={"command": "exit 1"}))
    assert sql(board) == [(0, 1, None, 0)]

    with ModelServer(lambda request: reply_to(request.prompt)) as models:
        grader = models.agent(model="grader", price={"input": 10, "output": 100})
        ws = workspace(grader=grader)
        assert main(["plan"]) == 0 and not models.requests
        assert "The grader checks about 2 claims of 1 rollout: about $0.03" in capsys.readouterr().out
        run_stages(ws)
        assert sql(board) == [(1, 0, 1, 0)]
        assert sql("SELECT purpose, count(*), sum(cost_usd) > 0 FROM model_calls GROUP BY 1") == [("grader", 2, True)]
        (tmp_path / "tasks" / "locker" / "task.yaml").write_text(task.replace("The number is noted", "Noted"))
        assert run_stages(workspace(grader=grader))["verify"] == 1 and len(models.requests) == 2
