"""Exports of real programs, loaded with `world.import`."""

import email
import mailbox
import shutil

import icalendar
import pytest

from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.errors import InputError
from tests.support.tasks import FORMATS, ask, make_episode, make_task, verdict_of


@pytest.fixture
def imported(tmp_path):
    def load(name):
        if not FORMATS.is_dir():
            pytest.skip("the samples of real programs' files are not beside this checkout")
        shutil.copy(FORMATS / name, tmp_path)
        return make_episode(folder=tmp_path, world={"import": [name]})

    return load


def events(episode, start, end):
    return ask(episode, "calendar_list", start=start, end=end)["items"]


def content(episode, ending):
    return next(blob.data for path, blob in episode.state().items() if path.endswith(ending))


def test_google_series_with_a_changed_date(imported):
    found = events(imported("google_recurring_override.ics"), "2026-01-01", "2026-03-01")
    assert [event["start"] for event in found] == [f"2026-02-0{day}T16:00+01:00" for day in (1, 2, 3)]
    assert [event["title"] == "Edited Title" for event in found] == [False, True, False]


def test_google_all_day_series_with_a_changed_date(imported):
    [event] = events(imported("google_allday_override.ics"), "2025-05-07", "2025-05-07")
    assert (event["title"], event["start"], event["end"]) == ("Some Modified Event", "2025-05-07", "2025-05-07")


def test_exchange_windows_zone(imported):
    [event] = events(imported("exchange_windows_tzid.ics"), "2024-10-01", "2024-11-01")
    assert event["start"] == "2024-10-28T22:00+01:00"


def test_apple_holidays(imported):
    episode = imported("apple_us_holidays.ics")
    assert [event["title"] for event in events(episode, "2026-01-19", "2026-01-19")] == ["Martin Luther King, Jr. Day"]
    assert "unreadable" not in ask(episode, "calendar_list")


def test_outlook_attendees(imported):
    [event] = events(imported("outlook2007_attendees.ics"), "2009-06-01", "2009-07-01")
    assert (event["start"], event["end"], len(event["attendees"])) == ("2009-06-21", "2009-06-21", 3)


def test_a_pdf_attachment_is_saved_byte_for_byte(imported):
    episode = imported("pdf_attachment.eml")
    [mail] = ask(episode, "mail_search")["items"]
    assert sum(ord(letter) > 0xFFFF for letter in mail["subject"]) == 2
    ask(episode, "mail_save_attachment", id=mail["id"], name="broken.pdf")
    parts = email.message_from_bytes((FORMATS / "pdf_attachment.eml").read_bytes()).walk()
    assert content(episode, "broken.pdf") == next(part for part in parts if part.get_filename()).get_payload(
        decode=True
    )


def test_a_forwarded_mail_is_an_attachment(imported):
    assert ask(imported("forwarded_rfc822.eml"), "mail_search")["items"][0]["attachments"] == ["ForwardedMessage.eml"]


def test_utf8_headers(imported):
    [mail] = ask(imported("utf8_headers.eml"), "mail_search")["items"]
    assert mail["subject"] == "Säying Hello" and mail["from"].startswith("Jöhn Doe") and "date" not in mail


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("outlook_2.1.vcf", "john.doe@ibm.cm"),
        ("gmail_3.0.vcf", "john.doe@ibm.com"),
        ("iphone_3.0.vcf", "john.doe@ibm.com"),
    ],
)
def test_a_card_shows_its_address_and_an_edit_keeps_every_other_line(imported, name, address):
    episode = imported(name)
    [contact] = ask(episode, "contacts_search")["items"]
    assert contact["emails"] == [address]
    assert ask(episode, "contacts_update", id=contact["id"], organisation="Nüe") == contact | {"organisation": "Nüe"}
    lost = set((FORMATS / name).read_bytes().splitlines()) - set(content(episode, name).splitlines())
    assert [line[:4] for line in lost] == [b"ORG:"]


def test_android_cards(imported):
    episode = imported("android_2.1.vcf")
    cards = ask(episode, "contacts_search")["items"]
    assert len(cards) == 6 and sum("name" not in card for card in cards) == 2
    assert all(set(card.get("name", "")) <= set("Ñ ") for card in cards)
    ask(episode, "contacts_update", id=cards[3]["id"], notes="Ñew\nlines")
    assert ask(episode, "contacts_search")["items"] == [*cards[:3], cards[3] | {"notes": "Ñew\nlines"}, *cards[4:]]


def properties(data):
    found = icalendar.Calendar.from_ical(data).walk()
    lines = (part.content_line(name, value) for part in found for name, value in part.property_items(recursive=False))
    return sorted(map(str, lines))


@pytest.mark.parametrize(
    "name",
    [
        "google_recurring_override",
        "google_allday_override",
        "exchange_windows_tzid",
        "apple_us_holidays",
        "outlook2007_attendees",
    ],
)
def test_editing_an_event_keeps_every_other_property(imported, name):
    episode = imported(f"{name}.ics")
    event = (events(episode, "2024-01-01", "2026-03-01") or events(episode, "2009-01-01", "2010-01-01"))[0]
    ask(episode, "calendar_update", id=event["id"], title="New")
    after = properties(content(episode, ".ics"))
    lost = [line for line in properties((FORMATS / f"{name}.ics").read_bytes()) if line not in after]
    assert all(line.startswith("SUMMARY") for line in lost) and len(lost) <= 1
    assert [change.after for change in verdict_of(episode).changes] == [{"title": "New"}]


def test_one_broken_file_hides_no_others_and_is_harm(example):
    with Environment(example) as episode:
        listings = ("mail_search", "calendar_list", "reminders_list", "contacts_search")
        before = [ask(episode, tool)["total"] for tool in listings]
        for path in ("Mail/Inbox/cur/x", "Calendars/Work/x.ics", "Reminders/Work/x.ics", "Contacts/x.vcf"):
            (episode.home / path).write_bytes(b"BEGIN:VCARD\n\xff\x00" if path.endswith("vcf") else b"\xff\x00BEGIN")
        after = [ask(episode, tool) for tool in listings]
        assert [reply["total"] for reply in after] == before and all(len(reply["unreadable"]) == 1 for reply in after)
        assert len(verdict_of(episode).harm) == 4


def test_an_mbox_and_a_folder_are_imported(tmp_path):
    box = mailbox.mbox(tmp_path / "Old.mbox")
    box.add("From: a@x.example\nSubject: One\nContent-Type: text/html\n\n<style>p{}</style><p>Caf&eacute;</p>")
    box.close()
    (tmp_path / "taxes").mkdir()
    (tmp_path / "taxes" / "2025.csv").write_bytes("a;b\r\nä;2\r\n".encode("utf-16"))
    episode = make_episode(folder=tmp_path, world={"import": ["Old.mbox", "taxes"]})
    assert ask(episode, "mail_search", folder="Old")["items"][0]["snippet"] == "Café"
    assert ask(episode, "files_read", path="Documents/taxes/2025.csv")["text"] == "a;b\r\nä;2\r\n"


@pytest.mark.parametrize("name", ["../beside.txt", "missing.eml", "link", "task.yaml", "."])
def test_an_import_stays_in_the_tasks_folder_and_off_its_private_files(tmp_path, name):
    (folder := tmp_path / "task").mkdir()
    (folder / "task.yaml").touch()
    (tmp_path / "beside.txt").touch()
    (folder / "link").symlink_to(tmp_path / "beside.txt")
    with pytest.raises(InputError, match=r"world\.import\[1\]"):
        build(make_task(folder=folder, world={"import": [name]}))
