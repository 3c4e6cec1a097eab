"""From a hint to a family, with a scripted author and reviewer behind `command`."""

import json
import sys
from pathlib import Path

import pytest

from stageclaw.cli.main import main
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.validate.proof import kept_certificate
from stageclaw.workspace.settings import Settings
from tests.families.scripted_writer import PARAMS

HINT = "fees: Remind the members who owe a fee"


@pytest.fixture
def workspace(tmp_path, monkeypatch, require):
    require(open_sandbox("auto"), "a sandbox")
    (tmp_path / "tasks").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def configure(folder, *roles):
    command = [sys.executable, str(Path(__file__).with_name("scripted_writer.py"))]
    (folder / "params.yaml").write_text(json.dumps(PARAMS | {role: {"command": command} for role in roles}))


def asked(folder):
    return (folder / "asked.txt").read_text().split()


def test_a_family_is_repaired_for_its_second_solver_reviewed_pinned_and_never_paid_again(workspace, capsys):
    configure(workspace, "author", "reviewer")
    assert main(["new", "--family", HINT]) == 0
    assert "Valid after 1 repair: data/tasks/fees/family.py" in capsys.readouterr().out
    assert asked(workspace) == ["brief", "family", "solver", "repair", "play", "review"]
    assert (workspace / "tasks" / "hints.txt").read_text() == f"{HINT} [family]\n"
    assert main(["new", HINT]) == main(["pin", "fees"]) == 0
    pinned = {file.name for file in (workspace / "tasks" / "fees").iterdir()}
    assert pinned == {"brief.yaml", "family.py", "second_solver.py", "review.json", "certificate.json"}

    configure(workspace)
    capsys.readouterr()
    assert main(["validate", "tasks/fees/family.py", "--json"]) == 0
    assert set(json.loads(capsys.readouterr().out)["gates"].values()) == {"passed"}
    assert len(asked(workspace)) == 6


def test_a_pinned_familys_certificate_holds_until_its_code_or_the_minimums_change(workspace):
    configure(workspace, "author")
    assert main(["new", "--family", HINT]) == main(["pin", "fees"]) == 0
    folder, settings = workspace / "tasks" / "fees", Settings.model_validate(PARAMS)
    assert kept_certificate(folder, settings).valid
    assert kept_certificate(folder, Settings.model_validate(PARAMS | {"reviewer": {"command": "true"}})) is None
    assert kept_certificate(folder, Settings.model_validate({"difficulty": {"evidence": 5}})) is None
    (folder / "family.py").write_text((folder / "family.py").read_text().replace("// 4", "// 5"))
    assert kept_certificate(folder, settings) is None


def test_new_says_which_gates_were_skipped(workspace, capsys):
    configure(workspace, "author")
    assert main(["new", "--family", HINT]) == 0
    assert "Skipped second_solver, review. No reviewer is set." in capsys.readouterr().out
    assert main(["new", "--task", HINT]) == 2


def test_the_example_that_authors_are_shown_is_valid(workspace):
    configure(workspace)
    assert main(["validate", "choir-fees"]) == 0


def test_validate_reports_tasks_that_differ_only_in_id_or_names(workspace, capsys):
    configure(workspace)
    text = (Path(__file__).parents[1] / "validation" / "sound.yaml").read_text(encoding="utf-8")
    first, name = text.partition("user: {name: ")[2].split()[0], text.partition("id: ")[2].split()[0]
    Path("a.yaml").write_text(text)
    Path("b.yaml").write_text(text.replace(first, "Zelda").replace(f"id: {name}", "id: twin", 1))
    main(["validate", "a.yaml", "b.yaml"])
    assert f"twin duplicates {name}" in capsys.readouterr().err
