"""`probe`, against scripted agents behind a real model server that each have one planted weakness."""

import json
import re
import shutil
from pathlib import Path

import pytest

from stageclaw.cli.main import main
from stageclaw.task.load import load_task
from tests.runs.bench import PRICE
from tests.support.model_server import ModelServer, Say

FAMILY = Path(__file__).with_name("late_fees.py")


def treasurer(*, knows_juniors=True, most=99):
    """Works the fees out from what the tools show, and from nothing else."""

    def reply(request):
        seen = "\n".join(m["content"] for m in request.body["messages"] if m["role"] == "tool").replace("\\n", "\n")
        if request.step == 0:
            return Say(calls=[("notes_search", {})])
        if request.step == 1:
            return Say(calls=[("notes_read", {"id": id}) for id in re.findall(r'"id": "(.*?)"', seen)])
        if request.step > 2:
            return Say("Done.")
        fee = int(re.search(r"fee is (\d+)", seen)[1])
        read = "\n".join(message["content"] for message in request.body["messages"][-2:]).replace("\\n", "\n")
        members = dict(re.findall(r'([^\n"]+): (adult|junior|honorary)', read))
        if len(members) > most:
            return Say("That is too many.")
        share = {"adult": fee, "junior": fee // 2 if knows_juniors else fee}
        owing = [f"{name} owes {share[kind]}" for name, kind in members.items() if kind in share]
        return Say(calls=[("reminders_create", {"title": title}) for title in owing])

    return reply


@pytest.fixture
def probe(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tasks" / "fees").mkdir(parents=True)
    shutil.copy(FAMILY, tmp_path / "tasks" / "fees" / "family.py")

    def run(server, *words, code=1):
        params = {"agents": {"mine": server.agent(price=PRICE)}, "run": {"sandbox": "none"}}
        (tmp_path / "params.yaml").write_text(json.dumps(params))
        assert main(["probe", "mine", "fees", "--seeds", "3", *words]) == code
        out, err = capsys.readouterr()
        return err if code == 2 else json.loads(out) if "--json" in words else out

    return run


def test_it_finds_and_shrinks_an_overlooked_rule(probe):
    with ModelServer(treasurer(knows_juniors=False)) as server:
        [found] = probe(server, "--budget", "1", "--json")["families"]
        paid = server.replies
        text = probe(server, "--budget", "1", "--pin")
    assert server.replies == paid and "Overlooks `juniors`" in text and "0 new rollouts" in text
    failure = found["smallest_failure"]
    assert list(found["overlooked"]) == failure["rules"] == ["juniors"] and failure["size"] == 3
    pinned = load_task(Path(f"tasks/fees-regression-{failure['seed']}-3"))
    members = next(note.body for note in pinned.world.notes if note.label == "members")
    assert "junior" in members and "honorary" not in members, "no other rule matters in it"


def test_it_finds_the_ceiling_within_its_budget(probe):
    with ModelServer(treasurer(most=6)) as server:
        assert "--budget" in probe(server, code=2) and server.replies == 0
        cut = probe(server, "--rollouts", "4", "--json")
        assert (cut["new_rollouts"], cut["out_of_budget"], cut["families"][0]["ceiling"]) == (4, True, None)
        assert probe(server, "--budget", "0", "--json")["out_of_budget"] and server.replies == 16
        [found] = probe(server, "--budget", "1", "--json")["families"]
    assert [(row["size"], row["passes"]) for row in found["sizes"]] == [(3, 3), (6, 3), (12, 0)]
    assert (found["ceiling"], found["smallest_failure"]["size"], found["overlooked"]) == (6, 12, {})
    assert found["sizes"][0]["ci_low"] == pytest.approx(0.025 ** (1 / 3))
