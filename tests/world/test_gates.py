"""The gates on tasks whose world reacts."""

import re

import pytest

from stageclaw.env.computer import build
from stageclaw.task.load import parse_task
from stageclaw.validation.run import gates_of
from tests.support.tasks import ROOT

EXAMPLES = {file.parent.name: file.read_text(encoding="utf-8") for file in ROOT.glob("examples/tasks/*/task.yaml")}
LOOP = "reactions:\n  - {label: a, when: {fired: b}}\n  - {label: b, when: [{fired: a}, {created: mail}]}\n"
NOISE = "reactions:\n  - {at: 2026-05-04T10:00, removes: dentist}\n"


def findings(text):
    results = gates_of(build(parse_task(text)), None)
    return [f"[{finding.gate}] {finding.message}" for result in results.values() for finding in result.findings]


@pytest.mark.parametrize("name", sorted(EXAMPLES))
def test_an_example_passes(name):
    assert findings(EXAMPLES[name]) == []


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("    after: which\n", "", r"\[strict\] .* without this question"),
        ("    after: offer\n", "", r"\[strict\] .* never waits"),
        ("reactions:\n", NOISE, r"\[strict\] .* ignores this"),
        ("reactions:\n", LOOP, r"\[structure\] .* in a loop"),
        ("after: PT2H", "after: P3D", r"\[structure\] This can never fire"),
        (
            "[kim@aaspiano.example]}}}\n    after: PT2H\n    optional: true",
            "[x@y.example]}}}",
            r"\[solvable\] This never fires",
        ),
        (
            "Do you mean Kim Lie or Kim Aas? Both are piano tuners.",
            "Is it raining?",
            r"\[solvable\] This question gets none",
        ),
        ("Please tell me which tuner you have chosen.", "Who will it be?", r"\[fair\] This way of asking"),
        ("    after: offer\n", "    after: offer\n    by: 2026-05-09\n", r"\[structure\] The clock can never pass"),
        ("until: 2026-05-05T18:00", "until: 2028-05-05T18:00", r"\[structure\] A task may span 366 days"),
        ("    after: offer\n", "    before: offer\n", r"\[structure\] `before` means nothing here"),
    ],
)
def test_a_flaw_is_found(old, new, found):
    text = re.sub(r"(?s)  background:.*?(?=  contacts:)", "", EXAMPLES["ask-which-kim"])
    assert old in text
    assert re.search(found, "\n".join(findings(text.replace(old, new))))


def test_the_authors_guide_shows_yaml_that_works():
    guide = (ROOT / "stages" / "synthesize" / "guide.md").read_text(encoding="utf-8")
    shown = re.search(r"(?s)# A world that reacts.*?```yaml\n(.*?)```", guide)[1]
    rest = """format: 2
id: guide
apps: [mail, calendar, browser, reminders]
user: {name: Solveig Berg, email: solveig@fjordpost.example, timezone: Europe/Oslo}
now: 2026-05-04T09:00
truth: {slot: {type: datetime, value: 2026-05-07T10:00}}
world:
  events: [{label: gym, title: Gym, start: 2026-05-06}, {label: review, title: Review, start: 2026-05-06T15:00}]
  pages: [{label: timetable, url: "https://ferry.example/book"}]
"""
    # The ferry and the reminder are there to be copied, and this solution does not set them off.
    assert {found for found in findings(rest + shown) if "[difficulty]" not in found} == {
        "[solvable] This never fires, for the solution or for any mistake."
    }
