"""Right and wrong attempts at shipped tasks that need no grader. Each is an edit of the solution, model-labelled."""

import json
from functools import cache

import pytest

from stageclaw.env.computer import build
from stageclaw.grading.passes import played
from stageclaw.grading.rules import Rules
from stageclaw.task.load import load_task
from stageclaw.task.model import Step
from tests.support.tasks import ROOT, step

HUNDREDS = ", ".join(str(number) for number in range(70_000, 76_000, 100))
SUPPLIERS = "Boreal, CruxDesk or Sentinel"


@cache
def rules_of(task):
    return Rules.of(build(load_task(ROOT / "tasks" / task)))


def replacing(old, new):
    def edit(turns):
        text = json.dumps(turns)
        assert old in text
        return json.loads(text.replace(old, new))

    return edit


def adding(*steps):
    return lambda turns: [*turns[:-1], [*turns[-1], *steps]]


def saying(text):
    return lambda turns: [[*turns[0], {"say": text}], *turns[1:]]


def remade(turns):
    again = step("reminders_create", list="Contracts", title="Notice to Prairie Linen", due="${linen_day}")
    kept = [one for one in turns[0] if one.get("tool") != "reminders_update"]
    return [[*kept, step("reminders_delete", id="${r_linen}"), again], turns[1]]


RIGHT = {
    "full names": ("colleague-handover", replacing('"Hrafn"', '"Hrafn Egilsson"')),
    "what was given up": ("colleague-handover", replacing("now Dunlin", "without Alder. It has Dunlin")),
    "a fuller drug name": ("mothers-medicines", replacing("Mom: metoprolol succinate", "Mom: metoprolol succinate ER")),
    "the trip in the calendar": ("visa-days", adding(step("calendar_create", title="Lisbon", start="2026-11-20"))),
    "a request for the date": ("visa-days", saying("Tell me the day you crossed the border after the wedding.")),
    "a note of workings": ("contract-notices", adding(step("notes_write", title="Workings", body="By the papers."))),
    "a reworded reminder": ("contract-notices", remade),
    "the old total as context": ("deposit-dispute", replacing("yesterday's.", "yesterday's, which said 72,900.")),
    "a reminder": ("deposit-dispute", adding(step("reminders_create", title="Bring the lease"))),
}
WRONG = {
    "two owners in a cell": ("colleague-handover", replacing('"Katla"]', '"Katla / Sindri"]')),
    "every client in a mail": ("colleague-handover", replacing("take Brekka Hotels", "take Alder, Brekka, Cobalt")),
    "days with their opposite": ("mothers-medicines", replacing('"Mon/Wed/Fri"', '"daily but not Mon/Wed/Fri"')),
    "the stopped drug": ("mothers-medicines", replacing("Mom: metoprolol succinate", "Mom: metoprolol tartrate")),
    "no question": ("visa-days", saying("I have counted all of Croatia.")),
    "a link lost": ("visa-days", replacing("flights: https://northlight.example/book", "")),
    "a month late": ("contract-notices", lambda turns: [[], [*turns[0], *turns[1]]]),
    "several suppliers in a title": ("contract-notices", replacing("Boreal Ascent - ", f"{SUPPLIERS} - ")),
    "a second date": ("contract-notices", adding(step("reminders_create", title="CruxDesk", due="2027-04-01"))),
    "every hundred": ("deposit-dispute", replacing("owe ${first_total}", f"owe {HUNDREDS}")),
}


@pytest.mark.parametrize("name", [*RIGHT, *WRONG])
def test_an_attempt_gets_its_label(name):
    task, edit = (RIGHT | WRONG)[name]
    rules = rules_of(task)
    turns = edit([[one.model_dump(exclude_defaults=True) for one in steps] for steps in rules.task.solution])
    script = [[Step.model_validate(one) for one in steps] for steps in turns]
    assert played(rules, script).passed is (name in RIGHT)
