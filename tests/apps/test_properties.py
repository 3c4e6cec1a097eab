"""Seeded properties that hold for any text."""

import email
import email.policy

import icalendar
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stageclaw.apps.base.fields import one_line, plain_text
from stageclaw.apps.contacts import vcard
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.grading.diff import diff
from tests.support.tasks import ask, make_task

TRICKS = [
    "\r\n",
    "\n",
    "\r",
    "\u2028",
    "\x85",
    "Bcc: x@y.example",
    "ATTENDEE:mailto:x@y.example",
    "END:VEVENT",
    "END:VCARD",
]
TRICKS += [
    "=?utf-8?b?eA==?=",
    "\\",
    "\\n",
    "\\N",
    ";",
    ",",
    ":",
    '"',
    "%2C",
    "---",
    "# ",
    "From ",
    " ",
    "=",
    "é",
    "😀",
    "x" * 1200,
]
texts = st.lists(st.sampled_from(TRICKS) | st.text(max_size=12), max_size=6).map(lambda parts: "a" + "".join(parts))


@pytest.fixture(scope="module")
def computer():
    return build(make_task())


def written(episode, ending):
    return next(blob.data for path, blob in episode.state().items() if path.endswith(ending))


@given(texts, texts)
def test_a_mail_reads_back_and_gains_no_header(computer, subject, body):
    episode = Environment(computer)
    mail = ask(episode, "mail_read", id=ask(episode, "mail_send", to="bo@x.example", subject=subject, body=body)["id"])
    assert (mail["subject"], mail["body"]) == (one_line(subject), plain_text(body))
    parsed = email.message_from_bytes(written(episode, ".eml"), policy=email.policy.default)
    assert set(parsed) == {
        "Message-ID",
        "Date",
        "From",
        "To",
        "Subject",
        "MIME-Version",
        "Content-Type",
        "Content-Transfer-Encoding",
    }


@given(texts)
def test_a_display_name_or_a_file_name_adds_no_recipient(computer, text):
    episode, name = Environment(computer), one_line(text).replace("<", "").replace(">", "").replace("@", "")
    path = one_line(text).replace("/", "")[:40].strip() + ".txt"
    ask(episode, "files_write", path=path, text="x")
    mail = ask(
        episode, "mail_read", id=ask(episode, "mail_send", to=[f"{name} <bo@x.example>"], attachments=[path])["id"]
    )
    assert [address.rpartition("<")[2].rstrip(">") for address in mail["to"]] == ["bo@x.example"]
    assert "bcc" not in mail and len(mail["attachments"]) == 1


@given(texts, texts)
def test_an_event_reads_back_and_gains_no_property(computer, title, notes):
    episode = Environment(computer)
    event = ask(episode, "calendar_create", title=title, start="2026-03-10T10:00", location=notes, notes=notes)
    assert (event["title"], event["location"], event["notes"]) == (plain_text(title), *[plain_text(notes)] * 2)
    [parsed] = icalendar.Calendar.from_ical(written(episode, ".ics")).walk("VEVENT")
    assert set(parsed) == {"UID", "DTSTAMP", "DTSTART", "DTEND", "SUMMARY", "LOCATION", "DESCRIPTION"}


@given(texts, texts)
def test_a_reminder_reads_back(computer, title, notes):
    reminder = ask(Environment(computer), "reminders_create", title=title, notes=notes)
    assert (reminder["title"], reminder["notes"]) == (plain_text(title), plain_text(notes))


@given(texts, texts)
def test_a_contact_reads_back_and_gains_no_property(computer, name, text):
    episode = Environment(computer)
    contact = ask(episode, "contacts_create", name=name, organisation=text, address=text, notes=text)
    assert [contact[key] for key in ("name", "organisation", "address", "notes")] == [
        plain_text(name),
        *[plain_text(text)] * 3,
    ]
    [card] = vcard.read_cards(written(episode, ".vcf"))
    assert {line.name for line in card} == {"BEGIN", "VERSION", "UID", "FN", "N", "ORG", "ADR", "NOTE", "END"}


@given(texts, texts)
def test_a_note_reads_back(computer, title, body):
    episode = Environment(computer)
    note = ask(episode, "notes_read", id=ask(episode, "notes_write", title=title, body=body)["id"])
    assert (note["title"], note["body"]) == (one_line(title), plain_text(body))


@given(texts.filter(lambda text: "\0" not in text))
def test_a_text_file_reads_back(computer, text):
    episode = Environment(computer)
    ask(episode, "files_write", path="Documents/a.txt", text=text)
    assert ask(episode, "files_read", path="Documents/a.txt")["text"] == text


@given(texts)
def test_a_state_does_not_differ_from_itself(computer, text):
    episode = Environment(computer)
    ask(episode, "mail_send", to="bo@x.example", subject=text, body=text)
    ask(
        episode,
        "calendar_create",
        title=text,
        start="2026-03-10T10:00",
        repeat="FREQ=DAILY",
        **{"except": ["2026-03-11"]},
    )
    for tool, key in (("reminders_create", "title"), ("contacts_create", "name"), ("notes_write", "title")):
        ask(episode, tool, **{key: text})
    state, task = episode.state(), computer.task
    assert len(diff(task.app_set, {}, dict(state), task.user, task.clock())) == 5
    assert diff(task.app_set, state, dict(state), task.user, task.clock()) == []
