"""What a run keeps of each task's computer."""

from stageclaw.cli.main import main
from stageclaw.stages import snapshots
from stageclaw.workspace.layout import Workspace
from tests.support.stages import run_stages
from tests.support.tasks import make_task


def test_a_run_reads_each_world_out_once_and_restore_gives_the_final_home(tmp_path, monkeypatch, capsys):
    own, made, make = Workspace(tmp_path), [], snapshots._make
    (own.tasks / "small").mkdir(parents=True)
    (own.tasks / "small" / "task.yaml").write_text(make_task().text)
    own.params.write_text(
        "agents: {right: {script: reference}, idle: {script: idle}}\n"
        "difficulty: {apps: 1, evidence: 0, traps: 0}\nrun: {sandbox: none}"
    )
    monkeypatch.setattr(snapshots, "_make", lambda *given: made.append(given) or make(*given))
    monkeypatch.chdir(tmp_path)
    run_stages(own)
    assert len(made) == 1
    assert (own.report / "worlds" / "small.html").read_text().count("data-run=") == 2
    assert main(["restore", "right", "small", "out"]) == 0
    assert (tmp_path / "out" / "home" / "Notes" / "Hello.md").read_text().endswith("Hi\n")
    assert main(["restore", "idle", "small", "out"]) == 2
    assert "Something is here already" in capsys.readouterr().err
    assert main(["restore", "idle", "small", "other"]) == 0
    assert not list((tmp_path / "other").rglob("*.md"))
