"""Formulas give the values that a spreadsheet would, within caps."""

import pytest

from stageclaw.apps.base import limits
from tests.support.tasks import ask, make_episode


def written(rows):
    episode = make_episode()
    ask(episode, "files_write", path="a.xlsx", rows=rows)
    return ask(episode, "files_read", path="a.xlsx")


def test_whole_columns_and_huge_ranges_keep_their_values():
    formulas = {
        "=VLOOKUP(A3,A:B,2,FALSE)": 7,
        '=SUMIF($A:$A,"a",Sheet1!$B:$B)': 5,
        "=SUMPRODUCT(B2:B100000,B3:B100001)": 35,
        "=SUM(2:3)": 12,
        "=MAX(D1:XFD1048576)": 0,
        '="A:A"': "A:A",
        "=ROWS(A:A)": 2**20,
    }
    rows = written([["who", "n"], ["a", 5], ["b", 7], *([None, None, formula] for formula in formulas)])["sheets"][
        "Sheet1"
    ]
    assert [row[2] for row in rows[3:]] == list(formulas.values())


@pytest.mark.parametrize(
    "formula", ["=SUM(SEQUENCE(1000000,16000))+ROWS(D:XFD)+MAX(D:XFD)", "=COUNTBLANK(D:XFD)+SUMPRODUCT(D:XFD*1)"]
)
def test_a_formula_that_costs_too_much_is_stopped(monkeypatch, formula):
    monkeypatch.setattr(limits, "FORMULA_SECONDS", 1)
    monkeypatch.setattr(limits, "FORMULA_BYTES", 300_000_000)
    assert "formulas need over" in written([[formula]])["error"]


def test_a_number_too_large_for_a_cell_is_text():
    assert written([[10**400]])["sheets"] == {"Sheet1": [[str(10**400)]]}


def test_what_a_file_cannot_hold_is_refused():
    episode = make_episode()
    assert "columns" in ask(episode, "files_write", path="a.xlsx", rows=[[""] * 20_000])["error"]
    assert "lines and cells" in ask(episode, "files_write", path="a.docx", text="a\n" * 60_000)["error"]
