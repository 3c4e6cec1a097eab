"""The tables, on a small run whose every figure was worked out beforehand."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from pandera.errors import SchemaError
from pytest import approx

from stageclaw.env.play import Environment
from stageclaw.env.script import play, resolved
from stageclaw.grading.grade import verify
from stageclaw.report.database import open_results, rows
from stageclaw.report.inputs import AgentInfo, Inputs, PaidCall, Result
from stageclaw.report.schema import TABLES
from stageclaw.stages.analyze.run import analyze
from stageclaw.store.records import ModelCall, Rollout, Usage
from stageclaw.task.references import typed
from stageclaw.workspace.settings import Agent
from tests.support.results import call, error, inputs_of, result, task_info

DOCS = Path(__file__).parents[2] / "docs" / "results.md"
SLIPS = [
    call(1, "mail_read", "rejected"),
    call(2, "mail_read"),
    call(3, "mail_fetch", "unknown_tool"),
    call(4, "mail_send", "malformed"),
    call(5, "notes_read", "injected"),
    call(6, "notes_read"),
]


def trials(agent, task, outcomes, **more):
    return [result(agent, task, mark == "+", n, **more) for n, mark in enumerate(outcomes, 1)]


@pytest.fixture(scope="module")
def ws(analysed):
    results = [
        *trials("dear", "easy", "++++", cost=2),
        *trials("dear", "mixed", "-+-+", cost=4, wrong="09:00"),
        *trials("dear", "wrong-truth", "----", cost=3, harm=["Deleted Team lunch"]),
        *trials("cheap", "easy", "++++", cost=0.1, calls=SLIPS),
        *trials("cheap", "mixed", "----", cost=0.1, calls=[], wrong="10:00"),
        *trials("cheap", "wrong-truth", "----", cost=0.1, calls=[]),
        result("unlucky", "easy", True, cost=0.001),
        error("unlucky", "easy", 2),
        error("unlucky", "mixed"),
        Result("unlucky", "wrong-truth", 1, "not_run", "The budget is spent."),
        result("unpriced", "easy", True, cost=None),
        result("unpriced", "mixed", True, cost=1),
        result("unpriced", "wrong-truth", False, cost=1, wrong="11:00"),
        result("outside", "easy", True, kind="command", sealed=False),
        result("recorded", "easy", True, kind="replay"),
        result("reference", "wrong-truth", True, kind="script"),
        result("idle", "easy", False, kind="script", score=0, calls=[]),
        error("down", "easy"),
    ]
    tasks = [task_info("easy", ["mail"]), task_info("mixed"), task_info("wrong-truth", ["notes"], ["calculation"])]
    authored = ModelCall(model="writer", usage=Usage(input_tokens=7, output_tokens=5, cached_tokens=3), seconds=1)
    return analysed(inputs_of(results, tasks, calls=[PaidCall("author", "easy", authored, 0.25)]))


@pytest.fixture
def board(sql):
    return {row["agent"]: row for row in sql("FROM leaderboard")}


def assert_has(row, **wanted):
    assert {name: row[name] for name in wanted} == approx(wanted)


def test_the_leaderboard_averages_trials_and_then_tasks(board):
    assert_has(board["dear"], planned=12, scored=12, pass_rate=0.5, first_pass=1 / 3, score=75, harm_rate=1 / 3)
    assert_has(board["dear"], cost_per_task=3, cost_of_pass=6, tokens_per_task=40_900, seconds_per_task=12)


def test_errors_count_in_no_rate_and_stand_beside_it(board, cli):
    assert_has(board["unlucky"], planned=4, scored=1, errors=2, not_run=1, pass_rate=1, ci_low=0.025, ci_high=1)
    assert_has(board["down"], planned=1, scored=0, pass_rate=None, score=None, cost_per_task=None)
    for shown in (cli("report"), cli("report", "--markdown")):
        assert re.search(r"unlucky[ |]+1 of 4[ |]+100%", shown)
        assert "unlucky is incomplete: 1 of 4 scored, 2 errors, 1 not run. The provider answered 503." in shown


def test_unknown_cost_is_never_zero_nor_a_mean_of_the_known(board, cli):
    for agent in ("unpriced", "outside", "recorded"):
        assert_has(board[agent], cost_per_task=None, cost_of_pass=None, frontier=None)
        assert re.search(rf"{agent} .* unknown", cli("report"))
    assert board["recorded"]["seconds_per_task"] is None
    assert_has(board["idle"], cost_per_task=0, cost_of_pass=None, tool_reliability=None)


def test_the_frontier_leaves_out_scripts_and_short_exams(board):
    assert {agent for agent, row in board.items() if row["frontier"] is not None} == {"cheap", "dear"}
    assert board["cheap"]["frontier"] and board["dear"]["frontier"]


def test_tool_reliability_leaves_injected_faults_aside(board, sql):
    assert_has(board["cheap"], tool_reliability=2 / 5, recovery_rate=2 / 4)
    found = sql("SELECT tool, outcome, calls, recovered FROM tool_outcomes WHERE outcome != 'ok'")
    assert {tuple(row.values()) for row in found} == {
        ("mail_read", "rejected", 4, 4),
        ("(unknown)", "unknown_tool", 4, 0),
        ("mail_send", "malformed", 4, 0),
        ("notes_read", "injected", 4, 4),
    }


def test_pass_k_is_a_mean_over_tasks(sql):
    (row,) = sql("FROM pass_k WHERE agent = 'dear' AND k = 2")
    assert_has(row, tasks=3, pass_hat_k=(1 + 1 / 6) / 3, pass_at_k=(1 + 5 / 6) / 3)
    (row,) = sql("FROM pass_k WHERE agent = 'unlucky' AND k = 2")
    assert_has(row, tasks=0, pass_hat_k=None, pass_at_k=None)


def test_results_by_app_and_skill(sql):
    found = {row["tag"]: row["pass_rate"] for row in sql("FROM breakdown WHERE agent = 'dear'")}
    assert found == {"mail": 0.75, "calendar": 0.5, "notes": 0, "stale-information": 0.75, "calculation": 0}


def test_task_health_hears_models_and_not_scripts(sql):
    found = sql("SELECT task, finding, models, of_models, value FROM task_health")
    assert {tuple(row.values()) for row in found} == {
        ("easy", "all-pass", 6, 6, None),
        ("wrong-truth", "all-fail", 3, 3, None),
        ("wrong-truth", "agreed-other-value", 2, 3, "15:00"),
    }


def test_the_authors_calls_are_counted(sql):
    (row,) = sql("FROM model_calls WHERE purpose = 'author'")
    assert_has(row, agent=None, input_tokens=7, cached_tokens=3, cost_usd=0.25)


def test_marks_follow_an_agent_into_every_table(sql, cli):
    marks = {"reference": "scripted", "idle": "scripted", "recorded": "replay", "outside": "unsealed"}
    for name, table in TABLES.items():
        if "agent" in table.names:
            assert all(row["mark"] == marks.get(row["agent"]) for row in sql(f"SELECT agent, mark FROM {name}"))
    shown = cli("report")
    assert all(f"{agent} ({mark})" in shown for agent, mark in marks.items())


def test_the_manual_names_every_column_and_its_queries_run(sql):
    manual = DOCS.read_text()
    for name, table in TABLES.items():
        (line,) = re.findall(rf"(?m)^\| `{name}` \|.*", manual)
        assert {*table.names} - {"mark"} == set(re.findall(r"\w+", line.split("|")[3]))
    queries = re.findall(r"(?s)```sql\n(.*?)```", manual)
    assert queries
    for query in (query for block in queries for query in block.split(";") if query.strip()):
        assert isinstance(sql(query), list)


def test_figures_that_cannot_be_right_leave_the_last_results_whole(ws):
    before = ws.database.read_bytes(), (ws.report / "index.html").read_bytes()
    for broken in (result("a", "t", True, score=140), replace(result("a", "t", True), verdict=None)):
        with pytest.raises(SchemaError):
            analyze(inputs_of([broken]), ws.data)
    assert (ws.database.read_bytes(), (ws.report / "index.html").read_bytes()) == before
    assert {path.name for path in ws.data.iterdir()} == {"results.duckdb", "report", "metrics", "plots.json"}


@pytest.mark.parametrize("agents", [[], [AgentInfo("waiting", "model")]])
def test_a_run_with_nothing_in_it_still_gets_a_report(analysed, agents):
    page = (analysed(Inputs(agents, [], list)).report / "index.html").read_text()
    assert f"{len(agents)} agent{'' if agents else 's'} on 0 tasks" in page


def test_settings_that_could_hold_a_key_are_not_shown():
    params = {"temperature": 0, "api_key": "SECRET", "extra_headers": {"x": "SECRET"}, "user": "SECRET"}
    command = "TOKEN=SECRET /opt/claw --key SECRET"
    agent = Agent(model="openai/m", api_base="http://me:SECRET@localhost", params=params, command=command)
    settings = AgentInfo.of("mine", agent).settings
    assert "SECRET" not in str(settings)
    assert (settings["program"], settings["params"]["temperature"]) == ("claw", 0)


def test_real_verdicts_reach_the_tables_with_their_traps(example, analysed):
    name, truth = next((name, truth) for name, truth in example.task.truth.items() if truth.traps)
    trapped = example.names() | {name: typed(truth.type, truth.traps[0].value, example.task.clock())}
    with Environment(example) as episode:
        trace = play(episode, resolved(example.task.solution, trapped))
    rollout = Rollout(key="k", kind="replay", stop_reason="done", trace=trace, seconds=None)
    results = [Result(agent, "review", 1, "scored", "", rollout, verify(example, trace)) for agent in ("a", "b")]
    with open_results(analysed(inputs_of(results)).database) as db:
        details = [row["detail"] for row in rows(db, "FROM failures WHERE pattern = ?", truth.traps[0].pattern)]
        agreed = rows(db, "FROM task_health WHERE field = 'start'")
    assert any(truth.traps[0].why in detail for detail in details)
    assert [(row["finding"], row["models"]) for row in agreed] == [("agreed-other-value", 2)]
