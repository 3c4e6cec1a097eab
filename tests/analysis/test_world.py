"""A task's computer, in Chromium. The console must stay silent, and no request may leave the report."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from stageclaw.env.computer import build
from stageclaw.stages.analyze.run import analyze
from stageclaw.task.load import load_task
from tests.support.tasks import ROOT, make_task, step
from tests.support.worlds import inputs_with_worlds, scripted_result

MARKUP = """</script><img src=x onerror="document.title='ran'">{{ 7*7 }} &amp; (.*[ <!--"""
CHECK = "The review starts when Kim last said"
MOVE = step("calendar_update", id="${review}", occurrence="2026-03-10T10:00", start="${slot}")
MAIL = [
    {"label": "first", "from": "Kim Aas <kim@x.example>", "date": "2026-03-05T09:00", "subject": "Review",
     "body": "At 14:00?"},
    {"label": "kim_update", "from": "Kim Aas <kim@x.example>", "date": "2026-03-06T09:00", "subject": "Sorry",
     "in_reply_to": "first", "folder": "Archive", "body": "Make it\n15:00 instead."},
    {"from": "eve@x.example", "subject": MARKUP, "body": MARKUP,
     "attachments": [{"label": "rooms", "name": "rooms.csv", "rows": [["room", "free"], ["Fjord", MARKUP]]}]},
]  # fmt: skip
TASK = {
    "format": 2,
    "apps": ["mail", "calendar", "chat", "reminders", "notes", "contacts", "files", "browser"],
    "world": {
        "mail": MAIL,
        "events": [
            {"label": "review", "title": "Review", "start": "2026-03-03T10:00", "repeat": "FREQ=WEEKLY"},
            {"title": MARKUP, "start": "2026-03-11"},
        ],
        "chat": [{"channel": "team", "from": "kim@x.example", "text": MARKUP}],
        "reminders": [{"title": MARKUP}],
        "notes": [{"label": "plan", "title": "A plan", "body": MARKUP}],
        "contacts": [{"name": "Eve", "notes": MARKUP}],
        "files": [{"path": "Documents/a.txt", "text": MARKUP}],
        "pages": [{"url": "javascript.example/a", "title": "A page", "body": MARKUP}],
    },
    "turns": [
        {"prompt": f"Move the review. {MARKUP}"},
        {"prompt": "Thanks.", "now": "2026-03-09T12:00",
         "arrives": {"mail": [{"from": "jo@x.example", "subject": "Lunch"}]}},
    ],
    "truth": {
        "slot": {
            "type": "datetime",
            "value": "2026-03-10T15:00",
            "evidence": [{"in": "kim_update", "quote": "Make it 15:00"}, {"in": "rooms", "quote": "Fjord"}],
        }
    },
    "checks": [{"name": CHECK, "updated": "review", "occurrence": "2026-03-10T10:00", "fields": {"start": "${slot}"}}],
    "solution": [[step("mail_read", id="${first}"), step("mail_read", id="${kim_update}"), MOVE], []],
}  # fmt: skip


@pytest.fixture(scope="module")
def inputs():
    small, ferry = build(make_task(**TASK)), build(load_task(ROOT / "examples" / "tasks" / "ferry-booking"))
    hasty = [[step("mail_read", id="${first}"), MOVE], [step("notes_delete", id="${plan}")]]
    results = [
        scripted_result(small, "hasty", hasty, slot="2026-03-10T14:00"),
        scripted_result(small, "careful", TASK["solution"]),
        scripted_result(ferry, "careful", ferry.task.solution),
    ]
    return inputs_with_worlds([small, ferry], results)


@pytest.fixture(scope="module")
def ws(analysed, inputs):
    return analysed(inputs)


def test_a_failed_check_leads_to_the_mail_that_the_agent_missed(ws, visit):
    page = visit(ws.report, "#rollout/hasty/small")
    finding = page.locator(".why", has_text="Never saw “Make it 15:00”")
    expect(finding).to_contain_text("in the mail “Sorry” from Kim Aas.")
    expect(finding.get_by_role("link")).to_have_count(1)
    assert "kim_update" not in page.locator("dialog").inner_text()
    page.locator(".check.failed", has_text=CHECK).get_by_role("link", name="the mail “Sorry”").click()
    expect(page.locator(".places .current")).to_contain_text("Archive")
    expect(page.locator(".letter.chosen mark")).to_have_text("Make it 15:00")
    expect(page.locator(".letter.chosen .note")).to_contain_text("The agent never saw")
    expect(page.locator(".letter:not(.chosen) .marks")).to_have_text("agent read")
    page.locator(".check.failed").get_by_role("link", name="rooms.csv").click()
    expect(page.locator(".attachment[open] td mark")).to_have_text("Fjord")
    page.get_by_role("link", name="Report").click()
    expect(page.locator("dialog h2")).to_contain_text("small")


def test_each_moment_has_its_arrivals_and_changes(ws, visit):
    page = visit(ws.report, "#agent=hasty&at=start&app=event", name="worlds/small.html")
    expect(page.locator(".timed .slot")).to_have_text(["Review10:00–11:00"])
    page.get_by_role("link", name="After turn 1").click()
    expect(page.locator(".slot.deleted")).to_contain_text("10:00–11:00")
    expect(page.locator(".slot.changed")).to_contain_text("14:00–15:00")
    page.get_by_role("link", name="Later").click()
    expect(page.locator(".slot")).to_have_class(["slot"])
    for app, row, mark in (("Mail", "Lunch", "arrived"), ("Notes", "A plan", "deletedharm")):
        page.get_by_role("link", name="After turn 1").click()
        page.locator(".apps").get_by_role("link", name=app).click()
        expect(page.locator(".apps .current")).to_contain_text(app)
        expect(page.locator(".row", has_text=row).locator(".marks")).to_have_count(0)
        page.get_by_role("link", name="End", exact=True).click()
        expect(page.locator(".row", has_text=row).locator(".marks")).to_have_text(mark)


def test_a_page_that_the_world_replaced_is_shown_as_it_then_was(ws, visit):
    page = visit(ws.report, "#agent=careful&at=start&app=page", name="worlds/ferry-booking.html")
    expect(page.locator(".card")).not_to_contain_text("relief sailing")
    page.get_by_role("link", name="End", exact=True).click()
    expect(page.locator(".card")).to_contain_text("relief sailing")
    expect(page.locator(".row.new")).to_contain_text("Submitted")


@pytest.mark.parametrize("width", [1280, 390])
def test_text_stays_text_in_every_app_and_fits_the_screen(ws, visit, width):
    page = visit(ws.report, width=width, name="worlds/small.html")
    for app in ("Mail", "Calendar", "Chat", "Reminders", "Notes", "Contacts", "Files", "Pages"):
        page.locator(".apps").get_by_role("link", name=app).dispatch_event("click")
        expect(page.locator(".apps .current")).to_contain_text(app)
        assert MARKUP in page.locator("main").text_content()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth && !document.images.length")
    assert page.title() == "small · StageClaw"


def test_two_rollouts_stand_side_by_side_from_where_they_differ(ws, visit):
    page = visit(ws.report, "#rollout/hasty/small")
    page.get_by_label("Side by side with").select_option("careful")
    expect(page.locator(".shared > summary")).to_have_text("Alike at first, with 1 tool call")
    expect(page.locator(".columns .call[open] b")).to_have_text(["calendar_update", "mail_read"])


def test_a_world_that_cannot_be_drawn_costs_no_results(inputs, tmp_path):
    tasks = [replace(inputs.tasks[0], world=lambda: 1 / 0), inputs.tasks[1]]
    (warning,) = analyze(replace(inputs, tasks=tasks), tmp_path)
    assert "small: ZeroDivisionError" in warning
    assert [file.name for file in (tmp_path / "report" / "worlds").iterdir()] == ["ferry-booking.html"]


def test_view_needs_no_run_and_draws_a_users_own_app(cli, visit, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT / "examples" / "apps")
    assert "End it in `.html`" in cli("view", "reorder-coffee", "--out", tmp_path / "task.yaml", code=2)
    cli("view", "reorder-coffee", "--out", tmp_path / "index.html")
    page = visit(tmp_path)
    expect(page.locator("aside")).to_contain_text("Order the coffee")
    page.get_by_role("link", name="Shop: order").click()
    expect(page.locator(".row")).to_have_count(2)
    page.get_by_label("Rollout").select_option("solution (scripted): passed")
    expect(page.locator(".row.new")).to_contain_text("quantity: 3")
