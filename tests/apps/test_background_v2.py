"""Version 2 of the background: frozen, in the task's language, like the task's own records, and beside the point."""

import re
from datetime import date
from pathlib import Path

import pytest

from benchmarks.background import TASKS, scores, with_background
from stageclaw.apps.base.fields import bare_address
from stageclaw.env.background.v2 import filler
from stageclaw.env.background.v2.chance import Chance
from stageclaw.env.background.v2.owner import BackgroundOwner, said
from stageclaw.env.background.v2.phrases import LANGUAGES, Text
from stageclaw.env.computer import build
from stageclaw.errors import InputError
from stageclaw.matching.spellings import days_in, times_in
from tests.support.tasks import make_task

KIM = "Kim Lie <kim@tuners.example>"
WORLD = {
    "mail": [
        {"from": KIM, "date": "2026-02-10T10:00", "subject": "Piano", "body": "Hi Mara,\n\nIt is 90 €.\n\nKim"},
        {"to": KIM, "folder": "Sent", "date": "2026-02-11T09:15", "subject": "Piano", "body": "Thanks. " * 30},
        {
            "from": "billing@water.example",
            "folder": "House",
            "date": "2026-03-01T06:42",
            "subject": "Water",
            "attachments": [{"name": "a.csv", "text": "a,b"}],
        },
    ],
    "chat": [
        {"channel": "ops", "from": "Bo Ek <bo@northwind.example>", "date": "2026-03-02T11:30", "text": "It is up."},
        {"from": KIM, "date": "2026-03-03T11:30", "text": "Running late."},
    ],
    "events": [{"title": "Tuning", "calendar": "Home", "start": "2026-03-12T10:30"}],
    "contacts": [{"name": "Kim Lie", "emails": ["kim@tuners.example"], "phones": ["+47 912 34 567"]}],
}
PERSON = {"work": "acoustics", "interests": ["sea kayaking"], "correspondents": ["Ann Roe <ann@roe.example>"]}
APPS = ["mail", "chat", "calendar", "contacts", "reminders", "notes", "files"]
# Tasks pin this version. If one of these fails, undo the change: it makes every rollout on such a task stale.
GOLDEN = {
    "en": "c21b617c5cdac260c7f928e3",
    "de": "d56f96f4674fd18b9a2e03eb",
    "fr": "f9c12ce880a7e90b59b419cf",
    "es": "a03988e44ad2e2c1b5d967df",
    "pt": "a2e71fc70da5cde7e94542d1",
}


def task_with(background=None, world=WORLD, **keys):
    return make_task(**{"format": 2, "apps": APPS, "world": world | {"background": background or {}}} | keys)


def filler_with(background=None, **keys):
    task = task_with(background, **keys)
    return filler(task, task.world.background)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_released_world_never_changes(language):
    task = task_with(PERSON | {"seed": 7, "mail": 300, "avoid": ["bamboo", "water.example"]}, language=language)
    assert build(task).world_digest == GOLDEN[language]


def test_the_version_is_pinned_by_the_format_unless_it_is_named():
    digests = [build(task_with({"mail": 5} | version)).world_digest for version in ({}, {"version": 2}, {"version": 1})]
    assert digests[0] == digests[1] != digests[2]
    for background, words in (({"version": 2}, "only version 1"), ({"work": "law"}, "has no `work`")):
        with pytest.raises(InputError, match=words):
            build(make_task(world={"background": background}))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_is_whole_and_asks_nothing_and_names_no_date_or_time(language):
    task = task_with(language=language)
    phrases = BackgroundOwner(task, task.world.background).phrases
    for key in ("threads", "asides", "stories", "notices", "receipts", "chat", "notes", "documents", "reminders"):
        for number, phrase in enumerate(phrases.under(key) * 3):
            text = Text(phrases, Chance(str(number)), org="Acme", amount="5").write(phrase)
            assert not re.search(r"[][{}?]", text), text
            assert not days_in(text, task.user.zone, language), text
            assert not times_in(text, task.user.zone, language), text


def test_it_comes_in_the_tasks_language_and_else_in_english():
    for language, word in (("de", " und "), ("pt-BR", " não "), ("it", " and ")):
        assert word in said(filler_with(language=language)["mail"])


def test_it_follows_the_person():
    made = filler_with(PERSON)
    assert {"kim@tuners.example", "billing@water.example", "ann@roe.example"} <= {
        bare_address(mail.sender or "") for mail in made["mail"]
    }
    assert {mail.folder for mail in made["mail"]} == {"Inbox", "Archive", "Sent", "House"}
    assert "sea kayaking" in said(made["mail"]) and "acoustics" in said(made["mail"])
    assert {event.calendar for event in made["events"]} == {"Home"}
    assert {m.sender for m in made["chat"] if m.channel == "ops"} == {"Bo Ek <bo@northwind.example>"}
    assert {m.channel for m in made["chat"]} == {"ops", ""}


def test_it_settles_nothing():
    prompt = "Add up my receipts, and find the recipe."
    impostor = [{"from": "Kim Lie <kim@tunners.example>", "subject": "New account"}]
    made = filler_with({"mail": 400})
    with_kim = [m for m in (*made["mail"], *made["chat"]) if "kim@tuners" in f"{m.sender} {m.to}"]
    assert max(message.date.date() for message in with_kim) < date(2026, 2, 10)  # so none is "Kim's last mail"
    assert all("€" not in mail.body for mail in made["mail"] if mail.sender == "billing@water.example")
    assert "€" in said(made["mail"])
    assert not any(date(2026, 3, 9) <= event.start.date() <= date(2026, 3, 23) for event in made["events"])
    assert all(reminder.done or not reminder.due for reminder in made["reminders"])
    made = filler_with({"mail": 400}, turns=[{"prompt": prompt}], world=WORLD | {"mail": WORLD["mail"] + impostor})
    assert not re.search("€|Recipe for|kim@", said(made["mail"]))


def test_the_authors_limits_hold():
    clear = {"from": "2026-01-01", "to": "2026-03-20"}
    limits = {"mail": {"count": 150, "folders": ["Old"]}, "chat": {"folders": ["#fun"]}, "notes": 0}
    made = filler_with({"avoid": ["Kim", "the river"], "keep_clear": clear} | limits)
    assert (len(made["mail"]), {mail.folder for mail in made["mail"]}, "notes" in made) == (150, {"Old"}, False)
    assert {message.channel for message in made["chat"] if not message.in_reply_to} == {"fun"}
    assert not re.search("(?i)kim|the river", said(list(made.values())))
    moments = [each.date for each in (*made["mail"], *made["chat"])] + [event.start for event in made["events"]]
    assert not any(clear["from"] <= f"{moment:%F}" <= clear["to"] for moment in moments)
    assert filler_with({"avoid": list("aeiou")})["mail"] == []


def test_labels_change_nothing_and_a_bare_world_has_filler_too():
    labelled = WORLD | {"mail": [mail | {"label": f"m{n}"} for n, mail in enumerate(WORLD["mail"])]}
    assert filler_with(world=labelled) == filler_with()
    assert build(task_with(dict.fromkeys(["notes", "files", "contacts"], 60), world={})).world_digest


def test_a_large_mailbox_has_thousands_of_subjects():
    assert len({mail.subject.removeprefix("Re: ") for mail in filler_with({"mail": 6000})["mail"]}) > 2000


def test_no_rule_on_one_feature_tells_filler_from_the_tasks_mail():
    paths = [
        Path(TASKS, name, "task.yaml") for name in ("deposit-dispute", "visa-days", "car-recall", "contract-notices")
    ]
    worst = {
        version: max(
            max(pair) for pair in scores([with_background(p, version=version) for p in paths], "mail").values()
        )
        for version in (1, 2)
    }
    assert worst[2] <= 0.7 < worst[1]
