"""Tables as people lay them out, pairing that stays near-linear, and regexes that end."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stageclaw.apps.base.fields import FieldType as T
from stageclaw.apps.formats.tables import read_csv
from stageclaw.matching import matchers, regexes
from stageclaw.matching.matchers import matches, pair_items
from stageclaw.matching.pairing import paired
from stageclaw.matching.rows import Row, RowIndex
from stageclaw.matching.specs import spec_problems
from tests.grading.test_matchers import CONTEXT


@pytest.mark.parametrize(
    "text",
    [
        "Payments for March\n\nName,Amount\nAnn,1250\n",
        "Payments for March,\nName,Amount\nAnn,1250\n",
        "Zahlungen, März\nName;Amount\nAnn;1250,00\n",
        "# Exported 2026-03-09, by Bo\nName\tAmount\nAnn\t1250\n",
        "**Name**,**Amount**\nAnn,1.25E+03\n",
        "Name,Amount\nAnn" + " " * 140_000 + ",1250",
    ],
    ids=lambda text: text[:20],
)
@pytest.mark.parametrize(
    "spec", [{"exactly": [{"Name": "Ann", "Amount": "1250"}]}, [["Name", "Amount"], ["Ann", 1250]]]
)
def test_a_title_a_comment_or_a_long_cell_changes_nothing(text, spec):
    assert matches(T.ROWS, spec, read_csv(text), CONTEXT)
    assert not matches(T.ROWS, spec, read_csv(text.replace("Ann", "Bo")), CONTEXT)


def test_a_repeated_header_hides_no_rows():
    assert not matches(T.ROWS, [["Name"], ["Ann"]], [["Name"], ["Bo"], ["Name"], ["Ann"]], CONTEXT)


@pytest.fixture
def comparisons(monkeypatch):
    made, compare = [], matchers._matches_map
    monkeypatch.setattr(matchers, "_matches_map", lambda *args: made.append(1) or compare(*args))
    return made


@pytest.mark.parametrize("cell", [str, lambda key: {"mentions": key}, lambda key: {"one_of": [key, "none"]}])
def test_reversed_rows_cost_a_comparison_or_two_each_even_if_half_are_wrong(comparisons, cell):
    wanted = [{"id": cell(f"item k{n}"), "sum": 5} for n in range(1000)]
    rows = [Row(id=f"item k{n if n % 2 else -n - 1}", sum="5") for n in reversed(range(1000))]
    assert pair_items(T.ROWS, wanted, rows, CONTEXT) == {999 - n: n for n in range(1, 1000, 2)}
    assert len(comparisons) <= 2000


def test_equal_rows_are_compared_once(comparisons):
    table = [["id", "sum"], *[["a", "5"]] * 3000]
    assert not matches(T.ROWS, table, [*table[:-1], ["a", "6"]], CONTEXT)
    assert len(comparisons) <= 2


def test_a_long_chain_of_moves_needs_no_recursion():
    def index(found):
        return lambda n: [n, n + 1] if n >= 0 else [0]

    assert len(paired([*range(3000), -1], range(3001), lambda a, b: True, index)) == 3001


@given(st.lists(st.text("abc", max_size=3), max_size=5), st.lists(st.sampled_from("abcd"), min_size=5, max_size=5))
def test_pairing_finds_as_many_pairs_as_trying_every_order(wanted, found):
    pairs = paired(wanted, found, lambda letters, letter: letter in letters)
    assert all(found[j] in wanted[i] for j, i in pairs.items())
    best = max(sum(b in a for a, b in zip(wanted, order, strict=False)) for order in permutations(found))
    assert len(set(pairs.values())) == len(pairs) == best


def test_the_index_never_drops_a_row_that_matches():
    cells = [
        "5",
        "five",
        "$5.00",
        "0123",
        "123",
        "12345",
        "Mill Rd",
        "1 Mill Road, Leeds",
        "**Ann** Lee",
        "Zoë",
        "東京都",
    ]
    cells += ["+49 30 1234567", "030 1234567", "2026-03-12", "12 March 2026", "", None, 5, 2.5, "2,5", "-5"]
    rows = [Row(a=cell) for cell in cells]
    index = RowIndex(rows, CONTEXT.clock)
    specs = [*cells, *({"mentions": cell} for cell in [*filter(None, cells), "ann lee", "zoe", "東京", "Mill Road"])]
    for spec in [
        *specs,
        *({"mentions_number": n} for n in (5, "2.5", "0123", 12345)),
        {"one_of": ["5", {"any": True}]},
    ]:
        kept = index({"A": spec})
        matching = {at for at, row in enumerate(rows) if matches(None, {"A": spec}, row, CONTEXT)}
        assert kept is None or matching <= set(kept), spec


def test_nested_repeats_end_on_an_ordinary_title():
    spec = {"regex": r"^(\w+ ?)+ plan$"}
    assert not matches(T.TEXT, spec, "Send Priya the floor plan before the review on Thursday", CONTEXT)
    assert matches(T.TEXT, spec, "Send the floor plan", CONTEXT)


def test_a_regex_that_runs_out_of_time_wins_nothing_even_under_not(monkeypatch):
    monkeypatch.setattr(regexes, "SECONDS", 0.02)
    slow, text = {"regex": r"^(a|aa)+\1$"}, "a" * 80 + "!"
    assert regexes.search(slow["regex"], text) is None
    assert not matches(T.TEXT, slow, text, CONTEXT)
    assert not matches(T.TEXT, {"not": slow}, text, CONTEXT)


@pytest.mark.parametrize("pattern", ["(", "(?:(?:a{999}){999})?", "a{99999999999}", "(" * 5000], ids=len)
def test_a_wrong_or_huge_regex_is_the_authors_to_fix(pattern):
    assert list(spec_problems(T.TEXT, {"regex": pattern}, CONTEXT))
