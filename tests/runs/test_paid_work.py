"""Nothing is paid for twice, as counted by the server."""

import asyncio
import shutil
import subprocess
import sys

import pytest

from stageclaw.errors import InputError
from stageclaw.stages.rollout.run import Runner
from stageclaw.store.archive import pack, restore
from stageclaw.store.ledger import paid_keys
from stageclaw.store.lock import hold
from tests.runs.bench import PRICE, TASK, Bench, statuses


def test_what_the_agent_cannot_see_calls_no_model(bench, server, monkeypatch):
    a, b = server.agent(model="a"), server.agent(model="b")
    bench.run({"a": a, "b": b})
    monkeypatch.setenv("OTHER_KEY", "another-key-altogether")
    bench.write_task(checks=TASK["checks"][:1], hint="Reworded", mistakes=[])
    for agents, settings in [
        ({"b": b, "a": a}, {}),
        ({"renamed": a}, {}),
        ({"a": a | {"price": PRICE, "concurrency": 1, "api_key_env": "OTHER_KEY"}, "b": b}, {}),
        ({"a": a | {"params": {"timeout": 5}, "api_base": a["api_base"] + "/"}}, {"limits": {"seconds": 1800.0}}),
        ({"a": a, "b": b}, {"run": {"concurrency": 2, "budget_usd": 1, "retries": 1, "tool_faults": 0.0}}),
    ]:
        assert bench.run(agents, **settings) == {}
    assert server.replies == 10


def test_what_it_can_see_runs_only_what_is_new(bench, server):
    def ran(*agents, **settings):
        return sorted((spec.agent, spec.task, spec.trial) for spec in bench.run(*agents, **settings))

    a = server.agent(model="a")
    bench.write_task("other", now="2026-03-10T08:30")
    bench.run({"a": a})
    assert ran({"a": a}, trials=2) == [("a", "door", 2), ("a", "other", 2)]
    assert ran({"a": a, "b": a | {"params": {"temperature": 0}}}) == [("b", "door", 1), ("b", "other", 1)]
    assert ran({"b": a | {"params": {"temperature": 0.0}}}) == []
    bench.write_task(turns=[{"prompt": "Please mail Ann the code."}, TASK["turns"][1]])
    assert ran({"a": a}) == [("a", "door", 1)]
    assert len(ran({"a": a}, run={"tool_faults": 0.1})) == 2


def test_an_edit_of_an_imported_file_is_seen(bench):
    mail = bench.write_task(world=TASK["world"] | {"import": ["one.eml"]}).with_name("one.eml")
    head = "From: ann@x.example\nDate: Mon, 2 Mar 2026 10:00:00 +0100\nSubject: Hi\n\n"
    mail.write_text(f"{head}First")
    bench.run({"idle": {"script": "idle"}})
    assert bench.run() == {}
    mail.write_text(f"{head}Second")
    assert statuses(bench.run()) == ["done"]


def test_two_runners_and_two_names_for_one_agent_pay_once(bench, server):
    bench.configure({"a": server.agent(), "twin": server.agent()})

    async def race():
        runners = (Runner(bench.ws, None), Runner(bench.ws, None))
        return await asyncio.gather(*(runner.run(spec) for runner in runners for spec in bench.specs()))

    assert [ending.status for ending in asyncio.run(race())] == ["done"] * 4
    assert server.replies == 5
    assert not list((bench.ws.store / "journals").iterdir())


@pytest.fixture
def clone(bench, server, tmp_path):
    """What git would give of a workspace that has run: the ledger, and none of the work."""
    bench.run({"mine": server.agent()})
    bench.run({"mine": server.agent(), "idle": {"script": "idle"}}, trials=2)
    shutil.copytree(bench.root, tmp_path / "clone", ignore=shutil.ignore_patterns(".stageclaw", "rollouts"))
    return Bench(tmp_path / "clone")


def test_a_clone_asks_for_a_pull_and_then_pays_nothing(bench, server, clone):
    with pytest.raises(InputError, match=r"2 of the results.*run dvc pull"):
        clone.run()
    assert clone.ws.ledger.read_text() == bench.ws.ledger.read_text()
    shutil.copytree(bench.ws.rollouts, clone.ws.rollouts, dirs_exist_ok=True)
    assert {spec.agent for spec in clone.run()} == {"idle"}
    assert clone.rollouts()[::2] == bench.rollouts()[::2]
    assert server.replies == 10


def test_a_clone_may_choose_to_pay_again_or_to_run_something_else(server, clone):
    assert statuses(clone.run({"new": server.agent(model="new")})) == ["done"]
    assert statuses(clone.run({"mine": server.agent()}, run={"repay": True})) == ["done"]
    assert len(paid_keys(clone.ws)) == 3


def test_a_ledger_with_a_merge_conflict_still_guards(clone):
    _, first, second = clone.ws.ledger.read_text().splitlines()
    clone.ws.ledger.write_text(f"<<<<<<< HEAD\r\n{first}\r\n=======\r\n{second}\r\n>>>>>>> other\r\n")
    with pytest.raises(InputError, match="2 of the results"):
        clone.run()


def test_packs_never_change_and_either_copy_restores_the_other(bench, clone):
    packs = {file: file.read_bytes() for file in bench.ws.rollouts.iterdir()}
    assert (len(packs), pack(bench.ws), restore(bench.ws)) == (2, 0, 0)
    shutil.rmtree(bench.ws.store)
    assert (restore(bench.ws), pack(bench.ws)) == (2, 0)
    assert packs == {file: file.read_bytes() for file in bench.ws.rollouts.iterdir()}
    shutil.rmtree(bench.ws.data)
    assert pack(bench.ws) == len(paid_keys(bench.ws)) == 2


def test_a_damaged_pack_is_named_and_its_work_is_not_repaid(bench, server, clone, caplog):
    damaged = next(bench.ws.rollouts.iterdir())
    damaged.write_bytes(damaged.read_bytes()[:200])
    shutil.rmtree(bench.ws.store)
    with pytest.raises(InputError, match="1 of the results"):
        bench.run()
    assert damaged.name in caplog.text and server.replies == 10


def test_the_first_write_of_a_key_stands_and_damage_is_named(bench, server):
    rollout = bench.one(server.agent())
    bench.store.put_rollout(rollout.model_copy(update={"seconds": -1}))
    assert bench.rollouts() == [rollout]
    file = bench.store.path("rollouts", rollout.key)
    file.write_text("{")
    with pytest.raises(InputError, match=f"{rollout.key}.*Delete it"):
        bench.rollouts()
    file.unlink()
    assert bench.run() == {} and bench.rollouts() == [rollout]


def test_a_second_run_is_told_who_holds_the_lock_and_a_kill_frees_it(bench):
    code = (
        "import sys; from stageclaw.store.lock import hold; from stageclaw.workspace.layout import Workspace\n"
        "with hold(Workspace('.')): print(flush=True); sys.stdin.read()"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", code], cwd=bench.root, stdin=pipe, stdout=pipe) as holder:
        holder.stdout.readline()
        with pytest.raises(InputError, match=f"in use by .*process {holder.pid} on"):
            bench.run({"idle": {"script": "idle"}})
        holder.kill()
    with hold(bench.ws):
        assert statuses(bench.run()) == ["done"]


def test_planning_finished_work_loads_no_heavy_library(bench, server):
    bench.run({"mine": server.agent(price=PRICE), "careless": {"script": "careless"}})
    code = (
        "import sys; from pathlib import Path; from stageclaw.workspace.layout import Workspace\n"
        "from stageclaw.stages.rollout.plan import missing, plan\n"
        "ws = Workspace('.'); specs = plan(ws, {'door': ws.tasks / 'door/task.yaml'}, False)\n"
        "print(len(specs), missing(ws, specs), {'litellm', 'prefect', 'stageclaw.env.computer'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=bench.root, text=True) == "2 [] set()\n"
