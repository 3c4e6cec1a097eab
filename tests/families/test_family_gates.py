"""Each planted defect of a family is refused by its own gate, and untrusted code harms nothing."""

from pathlib import Path

import pytest

from stageclaw.families.ahead import ReadAhead
from stageclaw.families.load import load_family
from stageclaw.families.runner import FamilyError
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.validation.duplicates import fingerprint
from stageclaw.validation.family.run import run_family_gates
from stageclaw.workspace.settings import Difficulty
from tests.families.scripted_writer import SECOND_SOLVER

SOUND = Path(__file__).with_name("late_fees.py").read_text(encoding="utf-8")
DRAW = '    kinds = ["adult",'


@pytest.fixture
def sandbox(require):
    return require(open_sandbox("auto"), "a sandbox")


def planted(folder, old="", new=""):
    assert old in SOUND
    (file := folder / "family.py").write_text(SOUND.replace(old, new, 1), encoding="utf-8")
    return file


def gates(file, sandbox, **more):
    return run_family_gates(file, sandbox=sandbox, difficulty=Difficulty(evidence=1), **more)


def test_a_sound_family_passes_and_its_second_solver_is_kept_and_rerun_for_free(tmp_path, sandbox):
    seen = []

    def write_solver(material, failures):
        seen.append((material, list(failures)))
        return SECOND_SOLVER if failures else "def solve(facts): return facts['nothing']"

    certificate = gates(planted(tmp_path), sandbox, write_solver=write_solver, keep=True)
    assert certificate.valid and certificate.counts["second_solver"] == {"seeds": 50}, certificate.findings
    assert [gate for gate, status in certificate.gates.items() if status != "passed"] == ["review"]
    shown = repr(seen[0][0])
    assert "Juniors pay half." in shown and "checks" not in shown and "// 2" not in shown
    assert "KeyError" in seen[1][1][0][1]
    assert gates(tmp_path / "family.py", sandbox).gates["second_solver"] == "passed"


@pytest.mark.parametrize(
    ("gate", "old", "new", "said"),
    [
        ("varied", DRAW, f"    rng.seed(4)\n{DRAW}", "only 1 different answer"),
        (
            "rules",
            '"juniors": ("missed',
            '"leap": ("calculation", "Unused."),\n    "juniors": ("missed',
            "changes none",
        ),
        ("rules", '            "juniors": {"in": "fees", "quote": "Juniors pay half."},\n', "", "where it is stated"),
        ("grounded", "pounds. Juniors pay half.", "pounds.", "does not stand in"),
        ("second_solver", '["fee"] // 2', '["fee"] // 4', "disagrees on"),
        ("reproducible", DRAW, f"    import datetime\n    rng.seed(datetime.date.today().day)\n{DRAW}", "real clock"),
        ("reproducible", DRAW, f"    import random as rng\n{DRAW}", "A second run"),
    ],
)
def test_a_planted_defect_is_refused_by_its_gate(tmp_path, sandbox, gate, old, new, said):
    certificate = gates(planted(tmp_path, old, new), sandbox, write_solver=lambda *_: SECOND_SOLVER)
    assert certificate.status == "rejected" and certificate.gates[gate] == "failed"
    assert any(said in finding.message for finding in certificate.findings if finding.gate == gate)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("return {'x': 'y' * 5_000_000}", "over 4,000,000 characters"),
        ("x = 'y' * 10**10", "MemoryError"),
        ("open(TARGET, 'w')", "may use no file"),
        ("__import__('subprocess').run(['touch', TARGET])", "may not reach outside"),
        ("__import__('os')._exit(0)", "ended without a result"),
        ("import __main__; __main__.signal.setitimer(2, 0.2)\n    while True: print('flood')", "does not end"),
    ],
)
def test_bad_code_is_a_finding_and_harms_nothing(tmp_path, sandbox, code, said):
    target = tmp_path / "outside.txt"
    file = planted(tmp_path, DRAW, f"    {code.replace('TARGET', repr(str(target)))}\n{DRAW}")
    [finding] = gates(file, sandbox).findings
    assert finding.gate == "structure" and said in finding.message and not target.exists()


def test_only_a_pinned_family_runs_without_a_sandbox(tmp_path, sandbox):
    file = planted(tmp_path)
    assert gates(file, None).status == "not_run"
    assert load_family(file, None, pinned=True).instance(7).text == load_family(file, sandbox).instance(7).text


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("SIZES = (3, 6, 12)", "SIZES = (6, 3)", "do not rise"), ('"missed-constraint"', '"oops"', "RULES.juniors")],
)
def test_a_wrong_declaration_names_its_place(tmp_path, old, new, said):
    with pytest.raises(FamilyError, match=said):
        load_family(planted(tmp_path, old, new), None, pinned=True)


def test_an_overlooked_rule_becomes_a_trap_or_a_mistake(tmp_path):
    task = load_family(planted(tmp_path), None, pinned=True).instance(1, 6).task
    traps = [(trap.rule, truth.value, trap.value) for truth in task.truth.values() for trap in truth.traps]
    assert traps and all(rule == "juniors" and int(wrong) == 2 * int(right) for rule, right, wrong in traps)
    [mistake] = task.mistakes
    assert mistake.rule == "honorary" and [len(edit.insert) for edit in mistake.edits] == [1]


def test_reading_ahead_gives_the_same_instances_and_keeps_a_later_seeds_fault_for_that_seed(tmp_path):
    fault = "    assert rng.getstate() != type(rng)(6).getstate()\n"
    family, ahead = load_family(planted(tmp_path, DRAW, fault + DRAW), None, pinned=True), ReadAhead()
    assert [ahead.instance(family, seed, None).text for seed in (1, 2, 3, 4)][-1] == family.instance(4).text
    with pytest.raises(FamilyError, match="seed 6"):
        ahead.instance(family, 6, None)


def test_tasks_that_differ_only_in_id_or_names_share_a_fingerprint():
    def task(id, name, email, fee):
        contacts = [{"label": id, "name": name, "emails": [email]}]
        return {"id": id, "world": {"contacts": contacts}, "turns": [{"prompt": f"Ask {name.split()[0]} for {fee}."}]}

    first = fingerprint(task("one", "Ana Ruiz", "ana@a1.example", 20))
    assert first == fingerprint(task("two", "Jan de Wit", "j.wit@b1.example", 20))
    assert first != fingerprint(task("one", "Ana Ruiz", "ana@a1.example", 25))
