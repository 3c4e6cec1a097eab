"""Damaged files and a full disk."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from stageclaw.errors import InputError
from stageclaw.store import archive, ledger
from stageclaw.store.tally import Tally
from stageclaw.workspace.layout import Workspace
from tests.runs.bench import statuses
from tests.support.bench import EASY, TINY_TASK
from tests.support.stages import run_stages


def cut_short(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


@pytest.fixture
def paid(bench, server):
    """The file of a finished rollout."""
    return bench.store.path("rollouts", bench.one(server.agent()).key)


def test_a_damaged_file_is_never_packed_and_the_advice_works(bench, paid):
    shutil.rmtree(bench.ws.data)
    cut_short(paid)
    assert archive.pack(bench.ws) == 0 and not ledger.paid_keys(bench.ws)
    with pytest.raises(InputError, match="Delete it and run again"):
        bench.rollouts()
    paid.unlink()
    assert statuses(bench.run()) == ["done"]


def test_a_damaged_file_is_restored_from_its_pack(bench, paid):
    whole = paid.read_bytes()
    cut_short(paid)
    assert archive.restore(bench.ws) == 1 and paid.read_bytes() == whole


def test_damage_in_an_old_pack_is_not_restored_and_a_whole_copy_is_packed(bench, paid):
    whole = paid.read_bytes()
    shutil.rmtree(bench.ws.rollouts)
    bench.ws.rollouts.mkdir()
    with ZipFile(bench.ws.rollouts / "paid-v1-0.zip", "w") as pack:
        pack.writestr(f"rollouts/{paid.name}", whole[:100])
    assert archive.pack(bench.ws) == 1
    paid.unlink()
    assert archive.restore(bench.ws) == 1 and paid.read_bytes() == whole


def test_every_damaged_derived_file_is_made_again(tmp_path):
    (tmp_path / "tasks" / "one").mkdir(parents=True)
    (tmp_path / "tasks" / "one" / "task.yaml").write_text(TINY_TASK.format(id="one"))
    settings = {"agents": {"r": {"script": "reference"}}, "difficulty": EASY, "run": {"sandbox": "none"}}
    (tmp_path / "params.yaml").write_text(str(settings))
    run_stages(ws := Workspace(tmp_path))
    for pattern, stage in {
        "data/drafts/one/task.yaml": "synthesize",
        "data/tasks/one/task.yaml": "validate",
        "data/tasks/one/certificate.json": "validate",
        "data/tasks/.receipts.json": "validate",
        ".stageclaw/store/scripted/*.json": "rollout",
        "data/verdicts/verdicts.jsonl": "verify",
        "data/results.duckdb": "analyze",
        "data/report/index.html": "analyze",
    }.items():
        cut_short(next(tmp_path.glob(pattern)))
        assert run_stages(ws, stage) == {stage: 1}, pattern
    assert run_stages(ws) == {}


def test_a_full_disk_pays_once_and_begins_no_more(bench, server, require):
    require(Path("/dev/full").exists(), "/dev/full")
    bench.configure({"mine": server.agent(concurrency=1)}, trials=3)
    journal = bench.store.journal(bench.specs()[0].key)
    append = type(journal).append

    def onto_a_full_disk(self, entry):
        self._file = Path("/dev/full").open("wb")  # noqa: SIM115
        append(self, entry)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(journal), "append", onto_a_full_disk)
        endings = bench.run()
    assert statuses(endings) == ["error", "not_run", "not_run"] and len(server.requests) == 1
    assert not any(ending.retry for ending in endings.values())
    assert statuses(bench.run()) == ["done"] * 3


def test_spend_is_tallied_without_a_budget(bench, server):
    rollout = bench.one(server.agent(price={"input": 1, "output": 10}))
    assert Tally(bench.ws).total() == pytest.approx(0.002 * len(rollout.model_calls))
