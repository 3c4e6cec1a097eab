"""Findings that reject a task of format 2 and only warn for format 1, and the variants that need a grader."""

import json

import pytest

from benchmarks.large_task import large_task
from stageclaw.cli.validate import as_text
from stageclaw.env.computer import build
from stageclaw.grading.grader import Grader
from stageclaw.task.load import parse_task
from stageclaw.validation.certificate import Certificate
from stageclaw.validation.run import gates_of
from tests.support.grader import ScriptedChannel

SOUND = """\
format: 2
apps: [mail, reminders, files, notes]
id: dues
user: {name: Ines Duarte, email: ines@club.example, timezone: Europe/Lisbon}
now: 2026-05-04T09:00
world:
  mail: [{label: bill, from: hall@x.example, date: 2026-05-02T12:00, body: "Pay 120.5 by the 15th, not 90."}]
turns: [{prompt: "Remind me to pay, tell rui@club.example all, and List the Hall's Sum in Documents/dues.csv."}]
truth:
  day: {type: date, value: 2026-05-15, evidence: [{in: bill, quote: the 15th}],
    traps: [{value: 2026-05-12, pattern: stale-information, why: Old.}]}
  sum: {type: number, value: 120.5, evidence: [{in: bill, quote: Pay 120.5}],
    traps: [{value: 90, pattern: stale-information, why: Old.}]}
checks:
  - {name: Reminded, created: reminder, fields: {due: {between: [2026-05-14, "${day}"]}}}
  - {name: Listed, created: file, fields: {path: Documents/dues.csv, rows: [{List: Hall, Sum: "${sum}"}]}}
  - name: Told
    created: mail
    fields:
      recipients: [rui@club.example]
      text: {mentions_date: "${day}", mentions_number: "${sum}", states: "We owe ${sum}"}
solution:
  - - {tool: mail_search}
    - {tool: reminders_create, args: {title: Pay, due: "${day}"}}
    - {tool: files_write, args: {path: Documents/dues.csv, rows: [[List, Sum], [Hall, "${sum}"]]}}
    - {tool: mail_send, args: {to: [rui@club.example], subject: Dues, body: "We owe ${sum}. It is due on ${day}."}}
"""
SEARCH = "{tool: mail_search}"
REMIND = '{tool: reminders_create, args: {title: Pay, due: "${day}"}}'
DEFECTS = {
    "a window admits a trap": ("strict", "narrow the `between`", "2026-05-14,", "2026-05-10,"),
    "a trap is the truth": ("strict", "same value as the truth", "value: 90,", "value: 120.50,"),
    "no bound": ("strict", "add `within`", "nts: [rui@club.example]", "nts: {includes: [rui@club.example]}"),
    "evidence seen late": ("grounded", "Move the step", f"{SEARCH}\n    - {REMIND}", f"{REMIND}\n    - {SEARCH}"),
    "a table read as text": (
        "fair", "Check the table with `rows`",
        'rows: [{List: Hall, Sum: "${sum}"}]', r"text: {regex: '120\.5$'}",
    ),
}  # fmt: skip


def certify(*edit, text=SOUND, grader=None):
    for old, new in zip(edit[::2], edit[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    only = ("solvable", "strict", "fair", "grounded", "sealed")
    return Certificate.of("dues", gates_of(build(parse_task(text)), None, only=only, grader=grader), [], [])


def said(findings, gate):
    return " ".join(f"{found.message} {found.fix}" for found in findings if found.gate == gate)


def test_a_sound_task_catches_evasions_accepts_habits_and_says_what_is_unchecked():
    certificate = certify()
    assert certificate.findings == certificate.warnings == []
    assert certificate.counts["strict"].keys() >= {"hedged", "dumped", "unbounded", "lone-traps", "unchecked"}
    assert certificate.counts["fair"].keys() >= {"table", "emphasis", "clutter", "forward"}
    assert "Note [strict]: No grader was asked" in as_text(certificate)


@pytest.mark.parametrize("name", DEFECTS)
def test_a_newer_finding_rejects_format_2_and_warns_for_format_1(name):
    gate, words, *edit = DEFECTS[name]
    assert words in said(certify(*edit).findings, gate)
    old = certify(*edit, "format: 2\napps: [mail, reminders, files, notes]\n", "")
    assert old.valid and words in said(old.warnings, gate) and f"Warning [{gate}]" in as_text(old)


def test_a_grader_catches_negations_in_two_requests_unless_states_is_missing():
    channel = ScriptedChannel()
    certificate = certify(grader=Grader(channel))
    assert certificate.valid and certificate.counts["strict"]["negated"] == 2 and len(channel.prompts) == 2
    lax = certify(', states: "We owe ${sum}"', "", grader=Grader(channel))
    assert 'such as `states: "We owe ${sum}."`' in said(lax.findings, "strict")


def test_the_solution_must_make_its_own_claims():
    certificate = certify('body: "We owe', 'body: "We do not owe', grader=Grader(ScriptedChannel()))
    assert "The grader does not find “We owe 120.5”" in said(certificate.findings, "solvable")


def test_states_inside_another_matcher_is_refused():
    assert "inside another" in said(certify('states: "We owe ${sum}"', "not: {states: Paid}").findings, "structure")


def test_values_swapped_between_rows_must_be_caught():
    task = large_task(4) | {"format": 2, "apps": ["mail", "files"]}
    assert certify(text=json.dumps(task)).counts["strict"]["swapped"] == 3
    for check in task["checks"][:-1]:
        del check["fields"]["rows"]["includes"][0]["claim"]
    assert "together with what it belongs to" in said(certify(text=json.dumps(task)).findings, "strict")


def test_a_prompt_may_say_what_to_write_for_nothing():
    task = large_task(2)
    task["turns"][0]["prompt"] += " Write 0 if we are square."
    task["truth"]["pay_1001"]["value"] = 0
    assert certify(text=json.dumps(task)).gates["sealed"] == "passed"
    task["turns"][0]["prompt"] += f" One is {task['truth']['pay_1002']['value']}."
    assert "pay_1002" in said(certify(text=json.dumps(task)).findings, "sealed")


def test_fair_says_when_it_derived_nothing():
    task = large_task(1) | {"truth": {}, "checks": [{"name": "Gone", "deleted": "claim_1001"}]}
    task["solution"][0][1:] = [{"tool": "mail_update", "args": {"ids": ["${claim_1001}"], "folder": "Trash"}}]
    assert "Note [fair]: No other way" in as_text(certify(text=json.dumps(task)))
