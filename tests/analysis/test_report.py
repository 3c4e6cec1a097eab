"""The report, in Chromium. Every test also holds that the console stays silent and that no request leaves the page."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from stageclaw.report.html import shards
from stageclaw.validation.certificate import Certificate, Finding, GateResult
from tests.support.results import CHECK, call, error, inputs_of, result, synthetic, task_info

MARKUP = """</script></template><img src=x onerror="document.title='ran'">{{ 7*7 }} $x^2$ &amp; <!--"""
NAME = "<i>a/b</i> 100% #$x$ 模型"


@pytest.fixture(scope="module")
def inputs():
    trap = [("stale-information", "A later mail corrected the time.")]
    marked = {"calls": [call(1, MARKUP, "unknown_tool", MARKUP)], "said": MARKUP, "wrong": MARKUP, "harm": [MARKUP]}
    results = [
        result("steady", "review", True, cost=2),
        result("steady", "review", False, 2, cost=2, patterns=trap, calls=[call(1, reply='{"body": "Now at 16:30"}')]),
        result("steady", "dentist", False, cost=2, patterns=[("loop", "Searched nine times.")]),
        result("unpriced", "review", True, cost=None),
        error("unpriced", "dentist"),
        result(NAME, "review", False, cost=10, patterns=[("wrong-entity", MARKUP)], **marked),
        result(NAME, "dentist", False, cost=10),
        result("reference", "review", True, kind="script"),
    ]
    finding = Finding(gate="strict", place="task.yaml:7", message=MARKUP, fix="Add a check.")
    refusal = Certificate.of("unsound", {"strict": GateResult(status="failed", findings=[finding])}, [], [])
    tasks = [task_info("review"), task_info("dentist", skills=[MARKUP], prompt=MARKUP)]
    return inputs_of(results, [*tasks, replace(task_info("unsound"), certificate=refusal)], note=MARKUP)


@pytest.fixture(scope="module")
def report(analysed, inputs):
    return analysed(inputs).report


def to_the_failed_check(page):
    page.locator("#leaderboard").get_by_role("link", name="steady").click()
    page.get_by_role("dialog").get_by_role("link", name="review", exact=True).click()
    check = page.locator(".check.failed")
    expect(check).to_contain_text(CHECK)
    expect(check.get_by_text("start is 16:30")).to_be_visible()
    expect(check.get_by_text("start is 15:00")).to_be_visible()


@pytest.mark.parametrize("width", [1280, 390])
def test_two_clicks_lead_from_the_leaderboard_to_a_failed_check(visit, report, width):
    assert [path.name for path in report.iterdir()] == ["index.html"]
    page = visit(report, width=width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    to_the_failed_check(page)
    panel = page.get_by_role("dialog")
    for text in ("A later mail corrected the time.", "Move the design review.", "start: 10:00", "Done."):
        expect(panel.get_by_text(text)).to_be_visible()
    panel.get_by_text("mail_search").click()
    expect(panel.get_by_text("body: Now at 16:30")).to_be_visible()
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")


def test_trials_have_addresses_and_back_works(visit, report):
    page = visit(report, "#rollout/steady/review/2")
    page.get_by_role("link", name="1 passed").click()
    expect(page.locator("dialog h2")).to_have_text("review passed")
    page.go_back()
    expect(page.locator("dialog h2")).to_have_text("review failed")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.locator("#tasks").get_by_role("link", name="error").click()
    expect(page.get_by_role("dialog")).to_contain_text("Not scored. The provider answered 503.")
    page.goto(page.url.replace("unpriced", "renamed"))
    expect(page.get_by_role("dialog")).to_contain_text("no such rollout")


def test_the_leaderboard_sorts_with_the_unknown_last(visit, report):
    page = visit(report)
    names, by_cost = page.locator("#leaderboard tbody th a"), page.get_by_role("button", name="Cost per task")
    expect(names).to_have_text(["unpriced", "steady", NAME, "reference"])
    expect(page.locator("#leaderboard tbody tr").first).to_contain_text("1 of 2")
    expect(page.locator(".highlights a").first).to_contain_text("steady")  # half an exam wins no headline
    by_cost.click()
    expect(names).to_have_text(["steady", NAME, "unpriced", "reference"])
    by_cost.click()
    expect(names).to_have_text([NAME, "steady", "unpriced", "reference"])
    expect(page.locator("#cost .notes")).to_contain_text("unpriced (cost unknown)")


def test_a_pattern_opens_its_evidence_and_a_task_its_certificate(visit, report):
    page = visit(report)
    panel = page.get_by_role("dialog")
    page.locator(".patterns tr", has_text="loop").get_by_role("link").click()
    expect(panel.get_by_text("Searched nine times.")).to_be_visible()
    expect(panel.get_by_text("A later mail corrected the time.")).to_be_hidden()
    page.get_by_role("button", name="Close").click()
    page.locator("#tasks").get_by_role("link", name="review").click()
    expect(panel.locator("tr", has_text="strict")).to_contain_text("tried 61, caught 61")


def test_markup_stays_text_everywhere(visit, report):
    page = visit(report)
    panel = page.get_by_role("dialog")

    def holds_as_text(place, times):
        expect(place.get_by_text(MARKUP)).to_have_count(times)
        assert page.locator("img").count() == page.locator("i", has_text="a/b").count() == 0

    holds_as_text(page.locator("main"), 3)  # the note, the trap and the skill
    page.locator(".chart.wide").get_by_text(NAME).click()
    expect(panel.locator("h2")).to_have_text(NAME)
    holds_as_text(panel, 1)
    panel.get_by_role("link", name="wrong-entity").click()
    holds_as_text(panel, 7)  # the pattern, the check, the harm, the change, the tool, its reply and the last message
    for task, times in (("dentist", 2), ("unsound", 1)):
        page.goto(f"{page.url.partition('#')[0]}#task/{task}")
        holds_as_text(panel, times)
    assert page.title() == "StageClaw results"


def test_past_the_limit_rollouts_load_from_files_beside_the_page(visit, analysed, inputs, monkeypatch):
    monkeypatch.setattr(shards, "INLINE_BYTES", 1000)
    report = analysed(inputs).report
    page = visit(report)
    assert len(visit.requests) == 1
    to_the_failed_check(page)
    assert visit.requests[1:] == [(report / "rollouts" / "0.js").as_uri()]

    (report / "rollouts" / "0.js").unlink()
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("must lie beside this page")
    assert "ERR_FILE_NOT_FOUND" in visit.complaints.pop()


def test_with_eleven_agents_no_label_covers_another(visit, analysed):
    page = visit(analysed(synthetic(11, 40)).report)
    boxes = page.locator(".chart.wide a text").evaluate_all("all => all.map(one => one.getBoundingClientRect())")
    assert len(boxes) == 10  # one is unpriced
    for n, a in enumerate(boxes):
        for b in boxes[:n]:
            across, down = min(a["right"], b["right"]) - max(a["x"], b["x"]), a["height"] - abs(a["y"] - b["y"])
            assert min(across, down) <= 2
    expect(page.locator("#tasks td a")).to_have_count(440)


def test_the_same_results_give_the_same_page(analysed, inputs, report):
    shuffled = replace(inputs, results=lambda: reversed(inputs.results()))
    assert (analysed(shuffled).report / "index.html").read_text() == (report / "index.html").read_text()
