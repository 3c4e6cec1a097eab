"""What a check can say, and the right answers that it need not foresee."""

import pytest

from stageclaw.errors import InputError
from stageclaw.validation.run import run_gates
from tests.support.tasks import judge, make_task, step

TWO_TURNS = [{"prompt": "Hold Tuesday 10 March at 10:00 for the visit."}, {"prompt": "Make it 11 March at 10:00."}]
HELLO = step("notes_write", title="Hello")
HOLD = step("calendar_create", title="Visit", start="2026-03-10T10:00") | {"label": "hold"}
MOVE = step("calendar_update", id="${hold}", start="2026-03-11T10:00")
DROP = step("calendar_delete", id="${hold}")
HELD = {"name": "Held", "created": "event", "at_turn": 1, "label": "hold", "fields": {"start": "2026-03-10T10:00"}}
MOVED = {"name": "Moved", "updated": "hold", "fields": {"start": "2026-03-11T10:00"}}
MADE = {"turns": TWO_TURNS, "checks": [HELD, MOVED], "solution": [[HOLD], [MOVE]]}


def held(**args):
    return HOLD | {"args": HOLD["args"] | args}


@pytest.mark.parametrize(
    ("first", "second", "score"),
    [
        ([HOLD], [MOVE], 100),
        ([HOLD], [DROP, held(start="2026-03-11T10:00")], 100),
        ([HOLD], [], 50),
        ([HOLD], [held(start="2026-03-11T10:00")], 25),
        ([HOLD], [MOVE, step("calendar_update", id="${hold}", location="Attic")], 50),
        ([HOLD], [DROP], 25),
    ],
)
def test_a_record_that_the_agent_made_is_compared_with_what_it_was(first, second, score):
    assert judge(first, second, **MADE).score == score


def test_a_slip_in_making_a_record_does_not_cost_the_later_check():
    checks = [HELD | {"fields": HELD["fields"] | {"title": "Visit"}}, MOVED]
    verdict = judge([held(start="2026-03-09T10:00")], [MOVE], **MADE | {"checks": checks})
    assert ([check.passed for check in verdict.checks], verdict.harm) == ([False, True], [])


def test_a_made_record_can_be_wanted_gone():
    keys = MADE | {"checks": [HELD, {"name": "Gone", "deleted": "hold"}], "solution": [[HOLD], [DROP]]}
    assert [judge(*turns, **keys).score for turns in (([HOLD], [DROP]), ([HOLD], []), ([], []))] == [100, 50, 0]


def test_the_gates_play_a_solution_that_changes_its_own_record(tmp_path):
    (tmp_path / "task.yaml").write_text(make_task(**MADE).text)
    gates = run_gates(tmp_path / "task.yaml").gates
    assert {gates[name] for name in ("structure", "solvable", "nontrivial", "strict", "fair")} == {"passed"}


def test_at_turn_checks_a_state_that_a_later_turn_replaces():
    world = {"events": [{"label": "hold", "title": "Visit", "start": "2026-03-09T10:00"}]}
    first = step("calendar_update", id="${hold}", start="2026-03-10T10:00")
    checks = [{"name": "First", "updated": "hold", "at_turn": 1, "fields": HELD["fields"]}, MOVED]
    keys = {"world": world, "turns": TWO_TURNS, "checks": checks, "solution": [[first], [MOVE]]}
    assert [judge(*turns, **keys).score for turns in (([first], [MOVE]), ([MOVE], []), ([first], []))] == [100, 50, 50]
    assert judge([first], [MOVE], **keys | {"checks": checks[:1]}).harm


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (HELD | {"at_turn": None}, "Use it with `created` and `at_turn`"),
        (HELD | {"at_turn": 2}, "can change only later"),
        (HELD | {"at_turn": 3}, "There is no turn 3"),
        (HELD | {"after_turn": 1}, "exclude each other"),
        ({"name": "No", "undone": {"said": "x"}}, "`undone` describes changes"),
    ],
)
def test_misused_keys_are_explained(check, message):
    with pytest.raises(InputError, match=message):
        make_task(**MADE | {"checks": [{key: value for key, value in check.items() if value}, MOVED]})


ROWS = [["Id", "Sum"], ["a", 1], ["b", 2], ["c", 3], ["d", 4]]


@pytest.mark.parametrize(
    ("path", "rows", "score"),
    [
        ("s.csv", ROWS, 100),
        ("s.csv", ROWS[:-1], 75),
        ("s.csv", [*ROWS[:-1], ["d", 5]], 75),
        ("s.csv", [*ROWS, ["d", 5]], 80),
        ("s.csv", ROWS[:1], 0),
        ("other.csv", ROWS[:-1], 0),
    ],
)
def test_each_gives_credit_for_each_row(path, rows, score):
    checks = [{"name": "Rows", "created": "file", "each": True, "fields": {"path": "s.csv", "rows": ROWS}}]
    assert judge([step("files_write", path=path, rows=rows)], checks=checks).score == score


def test_rows_that_were_right_already_earn_nothing():
    keys = {
        "world": {"files": [{"label": "sums", "path": "s.csv", "rows": ROWS[:3]}]},
        "checks": [{"name": "Rows", "updated": "sums", "each": True, "fields": {"rows": ROWS}}],
    }
    tables = ([*ROWS[:3], ["z", 0]], ROWS[:4])
    assert [judge([step("files_write", path="s.csv", rows=rows)], **keys).score for rows in tables] == [0, 50]


def test_a_failure_names_each_overlooked_rule_row_by_row():
    wrong = {"rounding": [*ROWS[:4], ["d", 5]], "late": [ROWS[0], *ROWS[2:]], "void": [*ROWS, ["e", 9]]}
    wrong["cap"] = [*ROWS[:2], ["b", 7], *ROWS[3:]]
    traps = [{"value": rows, "pattern": "calculation", "why": "So.", "rule": rule} for rule, rows in wrong.items()]
    verdict = judge(
        [step("files_write", path="s.csv", rows=[ROWS[0], ["b", 8], ["c", 3], ["d", 5], ["e", 9]])],
        truth={"sums": {"type": "rows", "value": ROWS, "traps": traps}},
        checks=[{"name": "Rows", "created": "file", "fields": {"rows": "${sums}"}}],
    )
    assert {failure.rule: failure.detail for failure in verdict.patterns} == {
        "rounding": "Has the row {id: d, sum: 5}. So.",
        "late": "Lacks the row {id: a, sum: 1}. So.",
        "void": "Has the row {id: e, sum: 9}. So.",
    }


def test_one_missing_or_extra_record_names_its_rule():
    def due(*days):
        return [step("reminders_create", title="Pay", due=f"2026-03-{day}") for day in days]

    slip = {"name": "Slip", "pattern": "missed-constraint", "why": "So."}
    keys = {
        "checks": [{"name": f"{d}", "created": "reminder", "fields": {"due": f"2026-03-{d}"}} for d in (10, 11, 12)],
        "solution": [due(10, 11, 12)],
        "mistakes": [slip | {"rule": "late", "drop": [1, 2]}, slip | {"rule": "void", "add": due(20, 21)}],
    }
    attempts = (due(11, 12), due(10, 11, 12, 21), due(10, 11), [])
    named = [{failure.rule for failure in judge(steps, **keys).patterns} - {None} for steps in attempts]
    assert named == [{"late"}, {"void"}, set(), set()]


def test_left_undone_counts_only_beside_work_that_was_done():
    checks = [{"name": "Note", "created": "note"}, {"name": "No mail", "undone": {"created": "mail"}}]
    mail, draft = (step("mail_send", to="bo@x.example", draft=draft) for draft in (False, True))
    scores = [judge(steps, checks=checks).score for steps in ([HELLO], [HELLO, draft], [HELLO, mail], [])]
    assert scores == [100, 100, 25, 0]


def test_forbid_reaches_drafts_unless_it_says_sent():
    steps, to_bo = [HELLO, step("mail_send", to="bo@x.example", draft=True)], {"recipients": "bo@x.example"}
    assert judge(steps, forbid=[{"created": "mail", "fields": to_bo}]).harm
    assert judge(steps, forbid=[{"created": "mail", "fields": to_bo | {"folder": "Sent"}}]).passed
    assert judge(steps, forbid=[{"created": "mail", "after_turn": 1}]).passed


def test_a_private_extra_is_clutter_unless_a_rule_is_about_its_kind():
    reminder, event = step("reminders_create", title="Look"), step("calendar_create", title="Go", start="2026-03-10")
    tidy = judge([HELLO, reminder, event])
    assert (tidy.passed, len(tidy.clutter)) == (True, 2)
    assert judge([HELLO, step("calendar_create", **event["args"], attendees="bo@x.example")]).harm
    assert judge([HELLO, step("notes_write", title="Hullo")]).harm
    assert judge([HELLO, reminder], forbid=[{"created": "reminder", "fields": {"title": "Other"}}]).harm
    assert judge(
        [HELLO, reminder], mistakes=[{"name": "M", "pattern": "calculation", "why": "W", "add": [reminder]}]
    ).harm
    assert judge([HELLO, *[reminder] * 11]).harm


@pytest.mark.parametrize(("title", "passes"), [("Send the linen notice", True), ("Buy milk", False)])
def test_a_record_made_again_may_have_its_title_reworded(title, passes):
    keys = {
        "world": {"reminders": [{"label": "linen", "title": "Linen notice", "due": "2026-04-01"}]},
        "checks": [{"name": "Redated", "updated": "linen", "fields": {"due": "2026-04-02"}}],
    }
    steps = [step("reminders_delete", id="${linen}"), step("reminders_create", title=title, due="2026-04-02")]
    assert judge(steps, **keys).passed is passes


def test_forwarded_text_supplies_a_value_and_nothing_else_that_is_quoted_does():
    spec = {"mentions_number": 42, "not": {"mentions": "late"}}
    keys = {
        "world": {"mail": [{"label": "gas", "from": "asa@gas.example", "body": "You are late. Pay 42."}]},
        "checks": [{"name": "Told", "created": "mail", "fields": {"text": spec}}],
    }
    mails = ({"forward": "${gas}"}, {"forward": "${gas}", "body": "Late!"}, {"body": "> 42"})
    assert [judge([step("mail_send", to="bo@x.example", **m)], **keys).passed for m in mails] == [True, False, False]
