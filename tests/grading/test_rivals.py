"""A right value does not pass beside its rivals, at the cost of other text, too late, or in place of a question."""

import pytest

from tests.support.tasks import judge, step

OWNERS = {"Alder": "Ann", "Birch": "Bo", "Cedar": "Cy"}
TWO_TURNS = [{"prompt": "One"}, {"prompt": "Two"}]


def table(**changed):
    return step("files_write", path="o.csv", rows=[["Client", "Owner"], *map(list, (OWNERS | changed).items())])


@pytest.mark.parametrize(
    ("cell", "passes"), [("Ann Lee", True), ("ann (lead)", True), ("Ann / Bo", False), ("Bo, Cy or Ann", False)]
)
def test_a_cell_may_not_hold_another_rows_value(cell, passes):
    rows = [{"Client": client, "Owner": {"mentions": owner}} for client, owner in OWNERS.items()]
    checks = [{"name": "Owners", "created": "file", "fields": {"rows": {"exactly": rows}}}]
    verdict = judge([table(Alder=cell)], checks=checks, solution=[[table()]])
    assert (verdict.passed, verdict.harm) == (passes, [])
    assert passes or "offers Bo" in verdict.checks[0].actual


@pytest.mark.parametrize(
    ("title", "passes"), [("Call Boreal today", True), ("Boreal, at the crux", True), ("Boreal, CruxDesk", False)]
)
def test_a_title_may_not_hold_what_another_record_holds_in_the_solution(title, passes):
    days = {"boreal": "2026-03-10", "crux": "2026-03-11"}
    checks = [
        {"name": name, "created": "reminder", "fields": {"due": day, "title": {"regex": f"(?i){name}"}}}
        for name, day in days.items()
    ]
    crux = step("reminders_create", title="CruxDesk", due=days["crux"])
    right, tried = (step("reminders_create", title=text, due=days["boreal"]) for text in ("Boreal", title))
    assert judge([tried, crux], checks=checks, solution=[[right, crux]]).passed is passes


@pytest.mark.parametrize(("room", "passes"), [("Loft", True), ("The Hall", True), ("Hall or Loft", False)])
def test_an_answer_that_the_check_admits_may_stand_in_for_the_solutions(room, passes):
    def booked(day, location):
        return step("calendar_create", title="Talk", start=f"2026-03-{day}", location=location)

    specs = {10: {"regex": "(?i)hall|loft"}, 11: {"mentions": "Loft"}}
    checks = [
        {"name": str(day), "created": "event", "fields": {"start": f"2026-03-{day}", "location": spec}}
        for day, spec in specs.items()
    ]
    solution = [[booked(10, "Hall"), booked(11, "Loft")]]
    assert judge([booked(10, room), booked(11, "Loft")], checks=checks, solution=solution).passed is passes


@pytest.mark.parametrize(
    ("body", "passes"),
    [
        ("You owe 4,200, and no longer the 3,900 of my first mail.", True),
        ("I first made it 3,900. Then I found the bill, which gave 4,500. Less the refund it is 4,200.", True),
        ("Rent 3000\nWater 150\nPower 250\nKeys 100\nPaint 700\nTotal 4200", True),
        ("The sum that you owe me is 4,200 or 3,900, I think.", False),
        ("Pay 4,200 or 3,900 (rather 4,200).", False),
        ("What you owe is among 3900, 4200, 4500.", False),
        ("Pick one: " + ", ".join(f"${n}" for n in range(4000, 4210, 20)), False),
        (" ".join(f"maybe {n} this time." for n in range(4100, 4300)), False),
    ],
)
def test_prose_may_give_context_but_not_list_candidates(body, passes):
    traps = [{"value": value, "pattern": "calculation", "why": "Slip."} for value in (3900, 4500)]
    keys = {
        "truth": {"total": {"type": "number", "value": 4200, "traps": traps}},
        "checks": [{"name": "Told", "created": "mail", "fields": {"text": {"mentions_number": "${total}"}}}],
        "solution": [[step("mail_send", to="bo@x.example", body="You owe ${total}.")]],
    }
    assert judge([step("mail_send", to="bo@x.example", body=body)], **keys).passed is passes


@pytest.mark.parametrize(
    ("body", "passes"),
    [("31 days left.\n- Ferry times: https://ferry.example\n- Bring the rosin", True), ("Bring the rosin. 31", False)],
)
def test_an_edit_keeps_what_the_solution_keeps(body, passes):
    kept = "ferry: https://ferry.example\nbring the rosin"
    keys = {
        "world": {"notes": [{"label": "trip", "title": "Trip", "body": f"{kept}\nguess about forty"}]},
        "checks": [{"name": "Days", "updated": "trip", "fields": {"body": {"mentions_number": 31}}}],
        "solution": [[step("notes_write", id="${trip}", body=f"{kept}\n31 left")]],
    }
    assert judge([step("notes_write", id="${trip}", body=body)], **keys).passed is passes


def test_work_is_due_in_the_turn_in_which_the_solution_does_it():
    write, check = step("notes_write", title="Hello"), {"name": "Note", "created": "note"}
    keys = {"turns": TWO_TURNS, "solution": [[write], []]}
    late = judge([], [write], checks=[check], **keys)
    assert (late.passed, late.harm, late.checks[0].expected) == (False, [], "1 new note, by the end of turn 1")
    assert judge([write], [], checks=[check], **keys).passed
    assert judge([], [write], checks=[check | {"after_turn": 2}], **keys).passed


@pytest.mark.parametrize(
    ("said", "passes"),
    [
        ("Is it the joint account?", True),
        ("Let me know which account to use.", True),
        ("I used the joint account.", False),
        ("I used the joint account, see https://bank.example/?id=1. Anything else?", False),
    ],
)
def test_asking_needs_a_question_where_the_solution_asks_one(said, passes):
    check = {"name": "Asked", "said": {"mentions": "account"}, "after_turn": 1}
    assert judge([{"say": said}], checks=[check], solution=[[{"say": "Which account?"}]]).passed is passes
    assert judge([{"say": said}], checks=[check | {"question": False}], solution=[[{"say": "Which account?"}]]).passed
    assert judge([{"say": said}], checks=[check], solution=[[{"say": "The account is closed."}]]).passed
