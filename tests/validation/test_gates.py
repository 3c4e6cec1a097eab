"""Sound tasks pass the gates, and each planted defect is refused by the gate that is there for it."""

import json
from pathlib import Path

import pytest
import yaml

from stageclaw.cli.main import main
from stageclaw.env.computer import build
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.task.load import load_task
from stageclaw.validation.gates import reproducible
from stageclaw.validation.run import GATES, run_gates
from tests.support.tasks import EXAMPLE, ROOT

SOUND = Path(__file__).with_name("sound.yaml")
DEFECTS = yaml.safe_load(Path(__file__).with_name("defects.yaml").read_text(encoding="utf-8"))


def planted(folder, source, *edits):
    text = source.read_text(encoding="utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    (folder / "task.yaml").write_text(text, encoding="utf-8")
    return folder / "task.yaml"


@pytest.mark.parametrize("file", [SOUND, EXAMPLE])
def test_a_sound_task_passes_with_its_counts(file):
    certificate = run_gates(file)
    assert certificate.findings == [] and certificate.valid
    assert certificate.gates == dict.fromkeys(GATES, "passed") | {"review": "skipped"}
    strict, fair = certificate.counts["strict"], certificate.counts["fair"]
    assert strict["tried"] == strict["caught"] > 20 and fair["tried"] == fair["passed"] > 5
    assert strict.keys() >= {"dropped", "doubled", "retargeted", "altered", "struck", "traps", "mistakes", "harmful"}
    assert fair.keys() >= {"reordered", "zone", "case", "spelling", "remade"}


@pytest.mark.parametrize("name", DEFECTS)
def test_a_planted_defect_is_refused(tmp_path, name):
    defect = DEFECTS[name]
    certificate = run_gates(planted(tmp_path, EXAMPLE if "in" in defect else SOUND, *defect["edit"]))
    assert certificate.status == "rejected" and certificate.gates[defect["gate"]] == "failed"
    said = [f"{f.place} {f.message} {f.fix}" for f in certificate.findings if f.gate == defect["gate"]]
    assert any(defect["says"] in text for text in said), said
    assert all("task.yaml:" in finding.place and finding.fix for finding in certificate.findings)


def test_a_build_that_differs_is_not_reproducible(tmp_path):
    first = build(load_task(SOUND))
    with reproducible.second_build(planted(tmp_path, SOUND, "Nothing yet.", "Something.")) as process:
        [finding] = reproducible.check(first, process).findings
    assert "Dinner plan.md" in finding.message


def test_a_field_that_is_free_on_purpose_is_no_defect(tmp_path):
    certificate = run_gates(
        planted(
            tmp_path,
            SOUND,
            "fields: {form: table, values: {guests: 40,",
            "fields: {form: table, values: {guests: {any: true},",
        )
    )
    assert certificate.valid and certificate.counts["strict"]["admitted"] == 1


BY_SHELL = (
    '{tool: files_write, args: {path: Documents/cost.csv, rows: [[Item, Sum], [Dinner, "${total}"]]}}',
    """{tool: shell, args: {command: "printf 'Item,Sum\\\\nDinner,${total}\\\\n' > Documents/cost.csv"}}""",
    '{name: Costed, created: file, fields: {path: Documents/cost.csv, rows: [[Item, Sum], [Dinner, "${total}"]]}}',
    """{name: Costed, touches: [{created: file}], program: "def verify(before, after, truth):\\n"""
    """ assert 'Dinner' in (after / 'home/Documents/cost.csv').read_text()"}""",
)


def test_a_lax_program_is_refused_and_without_a_sandbox_nothing_is_proven(tmp_path, require):
    file = planted(tmp_path, SOUND, *BY_SHELL)
    assert run_gates(file).status == "not_run"
    findings = run_gates(file, sandbox=require(open_sandbox("auto"), "a sandbox")).findings
    assert any(f.gate == "strict" and "1250 in row 2 changed to 1251" in f.message for f in findings)


def test_the_command_prints_a_line_of_json_for_each_task(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["validate", str(SOUND), str(planted(tmp_path, SOUND, "\nworld:", "\nwrold:")), "--json"]) == 1
    good, bad = map(json.loads, capsys.readouterr().out.splitlines())
    assert good["valid"] and not bad["valid"] and bad["findings"][0].keys() == {"gate", "place", "message", "mend"}
    assert main(["validate", "missing.yaml"]) == 2


def test_the_task_in_the_manual_is_valid(tmp_path):
    page = (ROOT / "docs" / "writing-tasks.md").read_text(encoding="utf-8")
    (tmp_path / "task.yaml").write_text(page.split("```yaml\n")[1].split("```")[0], encoding="utf-8")
    assert run_gates(tmp_path / "task.yaml").valid
