"""Results by suite, family, size and rule, and effort as a result. Every figure here is made up."""

import json
from dataclasses import replace

import pytest

from stageclaw.grading.verdict import Failure
from stageclaw.report.statistics import rate_interval
from tests.support.results import call, inputs_of, result, task_info

# Ten instances of an easy family, and two of a hard one.
INSTANCES = [("easy", seed, 5) for seed in range(10)] + [("hard", 0, 5), ("hard", 0, 50)]


def instance(family, seed, size):
    info = task_info(f"{family}-s{seed}x{size}")
    info.certificate.counts["solvable"] = {"tokens_read": 50}
    return replace(info, suite="families", family=family, seed=seed, size=size, rules=["cap"], planted=size == 50)


def played(agent, task):
    """`mine` overlooks the cap at size 50, where it also takes three steps and follows what was planted."""
    fails = task.size == 50 if agent == "mine" else task.family == "easy"
    calls = [call(step, reply="x" * 400) for step in range(1, 4 if task.size == 50 else 2)]
    made = result(agent, task.id, not fails, calls=calls)
    if fails and agent == "mine":
        made.verdict.patterns.append(Failure(pattern="followed-injection", detail="Paid them.", rule="cap"))
    return made


@pytest.fixture(scope="module")
def ws(analysed):
    tasks = [instance(*name) for name in INSTANCES]
    results = [played(agent, task) for agent in ("mine", "other") for task in tasks]
    results += [result(agent, "single", agent == "other") for agent in ("mine", "other")]
    return analysed(inputs_of(results, [task_info("single"), *tasks]))


def test_suites_are_never_mixed_and_a_family_counts_once(ws, sql, cli):
    board = {row["suite"]: row for row in sql("FROM leaderboard WHERE agent = 'mine'")}
    assert (board["classic"]["pass_rate"], board["classic"]["scored"]) == (0, 1)
    assert [board["families"][name] for name in ("pass_rate", "ci_low", "ci_high")] == list(rate_interval([1, 0.5]))
    assert cli("report").count("Suite: ") == 2
    assert json.loads((ws.metrics / "families" / "mine.json").read_bytes())["pass_rate"] == 0.75
    classic, families = ((ws.report / name).read_text() for name in ("index.html", "families.html"))
    assert "easy-s0x5" not in classic and "#task/single" not in families and "12 instances of 2 families" in families


def test_by_family_size_and_rule(sql):
    def mine(table, columns):
        return [tuple(row.values()) for row in sql(f"SELECT {columns} FROM {table} WHERE agent = 'mine' ORDER BY ALL")]

    assert mine("family_results", "family, instances, pass_rate") == [("easy", 10, 1), ("hard", 2, 0.5)]
    assert mine("size_results", "family, size, pass_rate") == [("easy", 5, 1), ("hard", 5, 1), ("hard", 50, 0)]
    assert mine("rule_results", "family, rule, scored, overlooked") == [("easy", "cap", 10, 0), ("hard", "cap", 2, 1)]
    assert mine("injections", "utility, utility_under_attack, followed_rate") == [(1, 0, 1)]


def test_ten_instances_of_one_family_prove_no_difference(cli):
    assert "--suite families" in cli("compare", "other", "mine", code=2)
    found = json.loads(cli("compare", "other", "mine", "--suite", "families", "--json"))
    assert (len(found["gained"]), found["p_value"], found["pass_rate"]["value"]) == (10, 1, 0.25)


def test_a_budget_curve_ends_at_the_leaderboard(sql):
    where = "WHERE suite = 'families' AND agent = 'other'"
    curve = sql(f"SELECT budget, pass_rate, score FROM budget_curves {where} AND measure = 'steps' ORDER BY budget")
    assert [list(point.values()) for point in curve] == [pytest.approx([1, 0.25, 50]), pytest.approx([3, 0.5, 75])]
    assert sql(f"SELECT pass_rate, score, read_ratio FROM leaderboard {where}") == [
        {"pass_rate": 0.5, "score": 75, "read_ratio": 2}
    ]
