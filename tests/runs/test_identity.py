"""Which stored rollout counts: after an upgrade, under other limits, and after `--fresh`."""

import shutil

import pytest

from stageclaw.agents.limits import fits
from stageclaw.errors import InputError
from stageclaw.report.versions import version_notes
from stageclaw.stages.rollout.plan import renew
from stageclaw.store.records import LimitsUsed, StopReason
from stageclaw.workspace.settings import Limits
from tests.runs.bench import PRICE
from tests.support.model_server import Fail


def test_the_key_of_a_rollout_never_changes(bench):
    bench.configure({"a": {"model": "gpt-5.4"}})
    assert bench.specs()[0].key == "05265398afc2fda10a91d57f10f9100d"


def test_a_new_system_prompt_reruns_nothing_and_is_recorded(bench, server, monkeypatch):
    first = bench.one(server.agent()).manifest
    assert (first.agent, first.task, first.effort["steps"]) == ("mine", "door", 5)
    monkeypatch.setattr("stageclaw.env.play.system_prompt", lambda task: "Be brief.")
    monkeypatch.setattr("stageclaw.env.computer.Computer.remember", lambda self, key, work: work())
    shutil.rmtree(bench.ws.private / "outlines")
    assert bench.run() == {}
    bench.run({"mine": server.agent()}, trials=2)
    second = bench.rollouts()[1].manifest.versions
    assert second.apps == first.versions.apps and second.system_prompt != first.versions.system_prompt


def test_a_rollout_holds_under_all_limits_that_it_fits(bench, server):
    def played(**limits):
        return len(bench.run({"mine": server.agent(price=PRICE)}, limits=limits)), bench.rollouts()[0].stop_reason

    assert played(steps=3) == (1, "steps")
    assert played(steps=3, usd=5) == (0, "steps")
    assert played(steps=50) == (1, "done")
    assert played(steps=5) == played() == played(seconds=9999, usd=0.5) == (0, "done")
    assert played(steps=3) == (0, "steps")
    assert played(usd=0.003) == (1, "usd")


def test_a_changed_default_reruns_nothing():
    once = LimitsUsed(values=dict(Limits()) | {"steps": 30}, chosen=[])
    assert fits(Limits(), once, StopReason.STEPS, dict)
    assert not fits(Limits(steps=100), once, StopReason.STEPS, dict)


def test_the_newest_counts_and_a_plain_run_finishes_a_fresh_one(bench, server):
    bench.run({"mine": server.agent()}, trials=2, run={"retries": 0})
    old, solve = {spec.key for spec in bench.specs()}, server.script
    renew(bench.ws, bench.specs())
    server.script = lambda request: Fail(503) if request.step == 2 else solve(request)
    assert len(bench.run()) == 2 and bench.rollouts() == [None, None]
    server.script = solve
    assert len(bench.run()) == 2 and bench.run() == {} and server.replies == 20
    new = {spec.key for spec in bench.specs()}
    assert not old & new and bench.store.keys("rollouts") == old | new

    shutil.rmtree(bench.ws.private)
    assert {spec.key for spec in bench.specs()} == new
    for folder in (bench.ws.private, bench.ws.rollouts):
        shutil.rmtree(folder)
    with pytest.raises(InputError, match="dvc pull"):
        bench.run()


def test_versions_that_differ_are_named():
    def side(apps, **more):
        return [{"task": task, "apps_version": apps + task, "code_known": None} | more for task in "xy"]

    assert version_notes({"A": side("1"), "B": side("1")}) == []
    assert version_notes({"A": side("1", grading_version=1), "B": side("1", grading_version=2)}) == [
        "Versions of the grading differ on 2 tasks (1 for A; 2 for B)."
    ]
