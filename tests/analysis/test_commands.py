"""`compare`, `show`, `sql`, `report` and the CSV files."""

import csv
import json
import shutil

import pytest
from pytest import approx

from stageclaw.errors import InputError
from stageclaw.export.csv import export_csv
from stageclaw.report.schema import TABLES
from tests.support.results import CHECK, call, error, inputs_of, result

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", "  =1+1", "＝1+1"]
STYLED = "[bold]x[/bold] :smile: \x1b[31mred"
NAME = '=SUM(1,1);"a"|<b>'
OUTCOMES = {"old": "++++++++--", "new": "+++++++-+-", "slightly": "+++++++---", "broken": "+---------"}


@pytest.fixture(scope="module")
def ws(analysed):
    results = [result(a, f"t{n}", mark == "+") for a, marks in OUTCOMES.items() for n, mark in enumerate(marks)]
    results += [result("patchy", "t0", True), *(error("patchy", f"t{n}") for n in range(1, 10)), error("down", "t0")]
    calls = [call(1, reply=STYLED), call(2, "mail_read", "rejected", "long " * 200 + "END")]
    patterns = [("wrong-value", text) for text in FORMULAS]
    results += [result(NAME, "t0", True), result(NAME, "t0", False, 2, calls=calls, said=STYLED, patterns=patterns)]
    return analysed(inputs_of(results))


def test_compare_lists_the_flips_and_claims_no_more_than_it_knows(cli):
    found = json.loads(cli("compare", "old", "new", "--json"))
    assert [[flip["task"] for flip in found[side]] for side in ("lost", "gained")] == [["t7"], ["t8"]]
    assert (found["tasks"], found["pass_rate"]["value"], found["p_value"]) == (10, 0, 1)
    assert "Too close to call: 0 gained, 1 lost" in cli("compare", "old", "slightly")
    assert "B is worse: 0 gained, 7 lost, sign test p = 0.016" in cli("compare", "old", "broken")
    assert "B is better" in cli("compare", "broken", "old")


def test_compare_pairs_only_the_tasks_that_both_were_scored_on(cli):
    found = json.loads(cli("compare", "broken", "patchy", "--json"))
    assert (found["tasks"], found["a"]["pass_rate"], len(found["only_a"])) == (1, 1, 9)
    assert "no task on which both" in cli("compare", "old", "down", code=2)


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        (["old", "new"], 0, "Gate passed"),
        (["old", "slightly"], 1, "10 points lower"),
        (["old", "slightly", "--margin", "10"], 0, "Gate passed"),
        (["old", "broken", "--margin", "10"], 1, "70 points lower"),
        (["broken", "old"], 0, "Gate passed"),
        (["old", "patchy", "--margin", "100"], 1, "B lacks results that A has, on 9 tasks"),
        (["old", "new", "--margin", "nan"], 2, "--margin"),
    ],
)
def test_the_regression_gate(cli, words, code, said):
    assert said in cli("compare", *words, "--fail-on-regression", code=code)


def test_an_agent_is_compared_with_its_earlier_self(cli, analysed):
    earlier = analysed(inputs_of([result("new", f"t{n}", True) for n in range(10)])).database
    found = json.loads(cli("compare", "new", "new", "--baseline", earlier, "--fail-on-regression", "--json", code=1))
    assert found["pass_rate"]["value"] == approx(-0.2)


def test_show_opens_the_trial_that_failed(cli):
    shown = cli("show", NAME, "t0")
    for text in ("trial 2 of 2", "Move the design review.", "mail_read [rejected]", "start: 10:00 → 15:00"):
        assert text in shown
    assert f"FAILED {CHECK}\n         expected: start is 16:30\n         actual:   start is 15:00" in shown
    assert "END" not in shown and "END" in cli("show", NAME, "t0", "--full")
    assert json.loads(cli("show", NAME, "t0", "--trial", 1, "--json"))["outcome"] == "passed"
    assert "Not scored. The provider answered 503." in cli("show", "down", "t0")


def test_what_a_model_wrote_cannot_drive_the_terminal(cli):
    for shown in (cli("show", NAME, "t0"), cli("sql", "SELECT '[bold]x[/bold] :smile: ' || chr(27) || '[31mred'")):
        assert r"[bold]x[/bold] :smile: \x1b[31mred" in shown
        assert "\x1b" not in shown
    assert r'| =SUM(1,1);"a"\|\<b\> |' in cli("report", "--markdown")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["show", "oldd", "t0"], "Did you mean `old`?"),
        (["show", "old", "' OR 1=1 --"], "no such task"),
        (["show", "old", "t0", "--trial", "3"], "This task has 1 trial."),
        (["compare", "old", "old"], "with itself"),
        (["compare", "old", "new", "--baseline", "nowhere.duckdb"], "no such file"),
        (["compare", "old", "new", "--baseline", "params.yaml"], "cannot be read as a results database"),
        (["sql", " "], "empty"),
        (["sql", "FROM leaderbord"], "leaderboard"),
        (["sql", "DELETE FROM rollouts"], "read-only"),
        (["sql", "COPY rollouts TO 'out.csv'"], "disabled"),
    ],
)
def test_mistakes_are_explained(cli, words, said):
    assert said in cli(*words, code=2)


def test_missing_or_damaged_results_say_how_to_get_them(cli, ws, tmp_path, monkeypatch):
    shutil.copy(ws.params, tmp_path)
    monkeypatch.chdir(tmp_path)
    assert "no results yet. Run `stageclaw run`" in cli("report", code=2)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "results.duckdb").write_bytes(ws.database.read_bytes()[:5000])
    assert "Run `stageclaw run` to build it anew" in cli("sql", "FROM rollouts", code=2)


def test_sql_gives_strict_json_and_loses_no_column(sql):
    found = sql("SELECT 1.5 AS a, 'nan'::DOUBLE AS a, DATE '2026-03-01' AS day, [1, NULL] AS list")
    assert found == [{"a": 1.5, "a_1": None, "day": "2026-03-01", "list": [1, None]}]
    assert sql("FROM rollouts WHERE false") == []


def test_csv_holds_every_row_and_no_formula(ws, sql, tmp_path):
    tables = {}
    for path in export_csv(ws, tmp_path / "new" / "folder"):
        with path.open(encoding="utf-8", newline="") as file:
            tables[path.stem] = list(csv.DictReader(file))
    assert {name: len(rows) for name, rows in tables.items()} == {name: len(sql(f"FROM {name}")) for name in TABLES}
    assert {(row["agent"], row["detail"]) for row in tables["failures"]} == {(f"'{NAME}", f"'{f}") for f in FORMULAS}
    rates = {row["agent"]: row["pass_rate"] for row in tables["leaderboard"]}
    assert (rates["old"], rates["down"]) == ("0.8", "")
    with pytest.raises(InputError, match="Name a folder"):
        export_csv(ws, ws.params)
