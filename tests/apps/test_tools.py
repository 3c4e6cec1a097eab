"""The tools, as an agent calls them."""

import io
import json
import zipfile

import pytest

from stageclaw.apps.base import limits
from stageclaw.apps.formats import archives
from stageclaw.env.play import Environment
from tests.support.tasks import ask, make_episode

WORLD = {
    "mail": [
        {
            "label": "bill",
            "from": "Åsa Öberg <asa@gas.example>",
            "reply_address": "help@gas.example",
            "date": "2026-03-02T10:00",
            "subject": "Your bill",
            "body": "It comes to 42.",
            "attachments": [{"name": "bill.pdf", "text": "Total due: 42.00"}],
        },
        {"label": "mine", "folder": "Sent", "to": "asa@gas.example", "date": "2026-03-03T10:00", "in_reply_to": "bill"},
    ],
    "events": [
        {
            "label": "yoga",
            "title": "Yoga",
            "start": "2026-03-10T18:00",
            "end": "2026-03-10T18:45",
            "repeat": "FREQ=WEEKLY",
        },
        {
            "label": "call",
            "title": "Call",
            "start": "2026-03-02T09:00",
            "timezone": "America/New_York",
            "repeat": "FREQ=WEEKLY;COUNT=2",
        },
        {"label": "trip", "title": "Trip", "start": "2026-04-01", "end": "2026-04-03"},
    ],
    "reminders": [{"label": "bins", "list": "Home", "title": "Bins", "due": "2026-03-11T19:00", "priority": 1}],
    "contacts": [{"label": "asa", "name": "Åsa Öberg", "emails": "asa@gas.example", "phones": "+46 70 123"}],
    "notes": [{"label": "list", "title": "List", "folder": "Home", "body": "[1, 2]"}],
    "files": [{"path": "Documents/book.xlsx", "sheets": {"A": [["n", "twice"], [21, "=A2*2"]], "B": [["007"]]}}],
    "pages": [
        {
            "url": "https://gas.example/pay",
            "title": "Pay",
            "forms": [
                {
                    "name": "pay",
                    "response": "Your reference is Z9.",
                    "fields": [
                        {"name": "sum", "type": "number", "required": True},
                        {"name": "how", "type": "choice", "options": ["Card", "Bank"]},
                        {"name": "proof", "type": "file"},
                    ],
                }
            ],
        }
    ],
}


@pytest.fixture
def episode():
    return make_episode(world=WORLD)


def starts(episode, query, start="2026-03-01", end="2026-04-01"):
    return [item["start"] for item in ask(episode, "calendar_list", query=query, start=start, end=end)["items"]]


def test_search_ignores_case_and_accents_and_reading_changes_nothing(episode):
    [hit] = ask(episode, "mail_search", query="OBERG")["items"]
    assert ask(episode, "mail_read", id=hit["id"])["thread"][0]["id"] == episode.computer.ids["mine"]
    assert ask(episode, "mail_read", id=hit["id"], attachment="bill.pdf")["text"] == "Total due: 42.00"
    assert ask(episode, "contacts_search", query="asa")["total"] == 1
    assert ask(episode, "mail_search", after="2026-03-03")["total"] == 1
    assert episode.state() == episode.computer.baseline(1)


def test_a_reply_goes_to_the_reply_address_and_a_forward_takes_the_attachments(episode):
    bill = episode.computer.ids["bill"]
    reply = ask(episode, "mail_send", in_reply_to=bill, body="Paid.")
    assert (reply["to"], reply["subject"]) == (["help@gas.example"], "Re: Your bill")
    sent = ask(episode, "mail_read", id=ask(episode, "mail_send", forward=bill, to="bo@x.example")["id"])
    assert sent["attachments"] == ["bill.pdf"] and "It comes to 42." in sent["body"]
    ask(episode, "mail_send", to="bo@x.example", draft=True)
    assert sum(path.endswith(".eml") for path in episode.state()) == 2


def test_moving_mail_makes_the_folder_and_finds_it_again_in_any_case(episode):
    ask(episode, "mail_update", ids=episode.computer.ids["bill"], folder="Bills/Gas", flagged=True)
    ask(episode, "mail_update", ids=episode.computer.ids["mine"], folder="bills/gas")
    assert {"id": "Bills/Gas", "mails": 2, "unread": 0} in ask(episode, "mail_folders")["items"]


def test_a_series_keeps_its_wall_time_in_its_own_zone(episode):
    assert starts(episode, "yoga")[-2:] == ["2026-03-24T18:00+01:00", "2026-03-31T18:00+02:00"]
    assert starts(episode, "call") == ["2026-03-02T15:00+01:00", "2026-03-09T14:00+01:00"]


def test_one_date_of_a_series_moves_and_goes(episode):
    yoga = episode.computer.ids["yoga"]
    moved = ask(episode, "calendar_update", id=yoga, occurrence="2026-03-17T18:00", start="2026-03-18T08:00")
    assert moved["end"] == "2026-03-18T08:45+01:00"
    ask(episode, "calendar_delete", id=yoga, occurrence="2026-03-24")
    assert starts(episode, "yoga") == ["2026-03-10T18:00+01:00", "2026-03-18T08:00+01:00", "2026-03-31T18:00+02:00"]
    ask(episode, "calendar_update", id=yoga, start="2026-03-10T19:00", repeat="FREQ=WEEKLY;UNTIL=2026-03-30")
    assert starts(episode, "yoga") == ["2026-03-10T19:00+01:00", "2026-03-18T08:00+01:00"]


def test_an_all_day_event_includes_its_last_day(episode):
    assert starts(episode, "trip", "2026-04-03", "2026-04-03") == ["2026-04-01"]
    assert starts(episode, "trip", "2026-04-04", "2026-04-09") == []


def test_a_rule_that_never_comes_true_gives_only_the_first_date(episode):
    ask(episode, "calendar_create", title="Never", start="2026-03-10", repeat="FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30")
    assert starts(episode, "never") == ["2026-03-10"]


def test_reminders_contacts_and_notes_change_field_by_field(episode):
    ids = episode.computer.ids
    done = ask(episode, "reminders_update", id=ids["bins"], due="", done=True, list="Later")
    assert done == {"id": ids["bins"], "list": "Later", "title": "Bins", "done": True, "priority": "high"}
    contact = ask(episode, "contacts_update", id=ids["asa"], phones=["1", "2"], birthday="1980-05-01")
    assert (contact["emails"], contact["phones"], contact["birthday"]) == (
        ["asa@gas.example"],
        ["1", "2"],
        "1980-05-01",
    )
    ask(episode, "notes_write", id=ids["list"], title="Other")
    assert ask(episode, "notes_read", id=ids["list"]) == {
        "id": ids["list"],
        "folder": "Home",
        "title": "Other",
        "body": "[1, 2]",
    }


def test_a_workbook_shows_formulas_by_value_and_codes_as_text(episode):
    assert ask(episode, "files_read", path="~/Documents/book.xlsx")["sheets"] == {
        "A": [["n", "twice"], [21, 42]],
        "B": [["007"]],
    }


@pytest.mark.parametrize("kind", ["txt", "md", "json", "csv", "xlsx", "docx", "pdf", "zip"])
def test_each_format_holds_a_table(episode, kind):
    ask(episode, "files_write", path=f"Desktop/t.{kind}", rows=[["Town", "Code"], ["Łódź", "0123"], ["東京", "x"]])
    shown = json.dumps(ask(episode, "files_read", path=f"Desktop/t.{kind}"), ensure_ascii=False)
    assert all(word in shown for word in ("Town", "Łódź", "0123", "東京"))


def test_a_forms_response_shows_only_after_submitting(episode):
    assert "Z9" not in json.dumps(
        [ask(episode, "web_search", query="pay Z9"), ask(episode, "web_open", url="gas.example/pay/")]
    )
    values = {"sum": "42", "how": "card", "proof": "Documents/book.xlsx"}
    assert "Z9" in ask(episode, "web_submit", url="https://gas.example/pay", form="pay", values=values)["response"]


@pytest.mark.parametrize(
    ("tool", "arguments", "fix"),
    [
        ("mail_read", {"id": "nope"}, "mail_search"),
        ("mail_read", {"id": "bill", "attachment": "bil.pdf"}, "bill.pdf"),
        ("mail_search", {"folder": "Inbx"}, "Inbox"),
        ("mail_send", {"subject": "x"}, "`to`"),
        ("mail_send", {"to": "bo"}, "not a mail address"),
        ("mail_send", {"to": "a@b.example", "attachments": ["/etc/passwd"]}, "outside the home"),
        ("mail_update", {"ids": ["bill"], "folder": "../x"}, "outside the home"),
        ("mail_update", {"ids": ["bill", "nope"], "folder": "Archive"}, "mail_search"),
        ("mail_save_attachment", {"id": "bill", "name": "bill.pdf", "path": "Documents/book.xlsx"}, "already exists"),
        ("calendar_create", {"title": "x", "start": "2026-03-29T02:30"}, "clocks skip"),
        ("calendar_create", {"title": "x", "start": "2026-03-10T10:00", "end": "2026-03-10T09:00"}, "later `end`"),
        ("calendar_create", {"title": "x", "start": "2026-03-10", "repeat": "FREQ=SECONDLY"}, "FREQ=WEEKLY"),
        ("calendar_create", {"title": "x", "start": "tomorrow"}, "Write it as"),
        ("calendar_update", {"id": "yoga", "occurrence": "2026-03-11T18:00", "title": "x"}, "calendar_list"),
        ("calendar_update", {"id": "yoga"}, "at least one field"),
        ("reminders_list", {"list": "Hom"}, "Home"),
        ("files_write", {"path": "../outside/mail/x.eml", "text": "x"}, "outside the home"),
        ("files_write", {"path": "Documents/book.xlsx", "rows": [["a"]]}, "A, B"),
        ("files_move", {"path": "Documents", "to": "Documents/in"}, "into itself"),
        ("files_delete", {"path": ""}, "home itself"),
        ("web_open", {"url": "https://other.example"}, "web_search"),
        ("web_submit", {"url": "gas.example/pay", "form": "pay", "values": {}}, "sum"),
        ("web_submit", {"url": "gas.example/pay", "form": "pay", "values": {"sum": "lots"}}, "number"),
        ("web_submit", {"url": "gas.example/pay", "form": "pay", "values": {"sum": 1, "how": "cash"}}, "Card, Bank"),
    ],
)
def test_a_mistake_says_what_to_do_and_changes_nothing(episode, tool, arguments, fix):
    text = json.dumps(arguments)
    for label in ("bill", "yoga"):
        text = text.replace(f'"{label}"', f'"{episode.computer.ids[label]}"')
    assert fix in ask(episode, tool, **json.loads(text))["error"]
    assert episode.state() == episode.computer.baseline(1)


def test_lists_come_in_pages(example):
    episode = Environment(example)
    first, second = ask(episode, "mail_search"), ask(episode, "mail_search", offset=25)
    assert (len(first["items"]), first["next_offset"], first["total"]) == (25, 25, 153)
    assert not {item["id"] for item in first["items"]} & {item["id"] for item in second["items"]}


def test_a_huge_file_is_read_in_parts_within_the_cap(episode):
    (episode.home / "Documents" / "huge.txt").write_text("ä" * 2_500_000, encoding="utf-8")
    call = episode.call("files_read", {"path": "Documents/huge.txt"})
    assert len(call.reply) <= limits.REPLY_CHARACTERS and "offset=16000" in call.reply
    episode.close()


def test_an_archive_past_the_limits_is_refused(episode):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("zeros", bytes(limits.ARCHIVE_BYTES + 1))
    (episode.home / "bomb.xlsx").write_bytes(bomb.getvalue())
    (episode.home / "many.zip").write_bytes(archives.pack({str(n): b"" for n in range(limits.ARCHIVE_MEMBERS + 1)}))
    assert "100 MB" in ask(episode, "files_read", path="bomb.xlsx")["error"]
    assert "2,000 files" in ask(episode, "files_read", path="many.zip")["error"]
    episode.close()


def test_a_file_that_another_program_writes_gets_the_tasks_time(episode):
    (episode.home / "Desktop" / "new.txt").write_text("x")
    assert ask(episode, "files_list", path="Desktop")["items"][0]["modified"] == "2026-03-09T08:30+01:00"
    episode.close()
