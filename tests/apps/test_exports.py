"""Mail and contacts as other programs write them, and arguments as models send them."""

import email
import json

import pytest

from tests.support.tasks import ask, make_episode

APPS = {"format": 2, "apps": ["mail", "calendar", "contacts", "reminders", "notes", "files"]}


@pytest.fixture(params=[{}, APPS], ids=["format 1", "format 2"])
def keys(request):
    return request.param


@pytest.fixture
def importing(tmp_path, keys):
    def start(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return make_episode(folder=tmp_path, world={"import": [name]}, **keys)

    return start


def mail(importing, kind, body, headers=""):
    episode = importing("m.eml", f"From: shop@x.example\nMessage-ID: <c@x>\n{headers}Content-Type: {kind}\n\n{body}\n")
    return episode, ask(episode, "mail_read", id=ask(episode, "mail_search")["items"][0]["id"])


def parts(*pairs):
    return "".join(f"--b\nContent-Type: {kind}\n\n{body}\n" for kind, body in pairs) + "--b--"


def saved(episode, ending):
    return next(blob.data for path, blob in episode.state().items() if path.endswith(ending)).decode()


EITHER, BOTH = "multipart/alternative; boundary=b", "multipart/mixed; boundary=b"


@pytest.mark.parametrize(
    ("kind", "body", "read"),
    [
        ("text/html", '<p>Ready. <a href="https://x.example/7">Pay</a></p>', "Ready. [Pay](https://x.example/7)"),
        ("text/html", "<table><tr><th>Qty<th>Price<tr><th>2<td>15</table>", "Qty | Price\n2 | 15"),
        (BOTH, parts(("text/html", "<p>Room 214.</p>"), ("text/plain", "-- choir")), "Room 214.\n-- choir"),
        (EITHER, parts(("text/plain", "View it online."), ("text/html", "<p>Code 7731</p>")), "Code 7731"),
        (
            EITHER,
            parts(("text/plain", "*Code* 7731"), ("text/html", "<style>p{top:0}</style><b>Code</b> 7731")),
            "*Code* 7731",
        ),
    ],
)
def test_html_mail_loses_nothing(importing, kind, body, read):
    assert mail(importing, kind, body)[1]["body"] == read


def test_two_attachments_of_one_name_are_told_apart(importing):
    scan = 'text/plain\nContent-Disposition: attachment; filename="scan.txt"'
    episode, shown = mail(importing, BOTH, parts((scan, "alpha"), (scan, "omega")))
    assert shown["attachments"] == ["scan.txt", "scan (2).txt"]
    assert ask(episode, "mail_read", id=shown["id"], attachment="scan (2).txt")["text"] == "omega"


def test_a_reply_carries_the_whole_chain(importing):
    episode, shown = mail(importing, "text/plain", "Agreed?", "References: <a@x> <b@x>\nIn-Reply-To: <b@x>\n")
    ask(episode, "mail_send", in_reply_to=shown["id"], body="Yes.")
    assert email.message_from_string(saved(episode, ".eml"))["References"].split() == ["<a@x>", "<b@x>", "<c@x>"]


def card(importing, *lines):
    episode = importing("c.vcf", "\n".join(["BEGIN:VCARD", "VERSION:4.0", *lines, "END:VCARD", ""]))
    return episode, ask(episode, "contacts_search")["items"][0]


def test_a_contact_shows_all_that_it_holds(importing):
    homes = ["ADR;TYPE=home:;;1 Elm Row;Leith;;;", "item1.ADR:;;9 Dock Road;Perth;;;", "item1.X-ABLabel:_$!<Yard>!$_"]
    episode, shown = card(importing, "FN:Ivo", "BDAY:--0714", *homes)
    assert (shown["birthday"], shown["other_addresses"]) == ("--07-14", ["9 Dock Road, Perth"])
    assert shown["labels"] == {"1 Elm Row, Leith": "home", "9 Dock Road, Perth": "Yard"}
    assert ask(episode, "contacts_search", query="dock")["total"] == 1
    ask(episode, "contacts_update", id=shown["id"], birthday="--07-15", address="2 Elm Row, Leith")
    assert {"BDAY:--0715", "ADR;TYPE=home:;;2 Elm Row;Leith;;;"} < set(saved(episode, ".vcf").splitlines())


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Dr Ivor Tam van Marsh Jr", "N:van Marsh;Ivor;Tam;Dr;Jr"),
        ("Dr Ivo Tam de Moor, Jr", "N:de Moor;Ivo;Tam;Dr;Jr"),
        ("Ann Mae Lee", "N:Lee;Ann Mae;;;"),
    ],
)
def test_a_new_name_keeps_the_parts_that_it_still_has(importing, name, line):
    episode, shown = card(importing, "FN:Dr Ivo Tam van Marsh Jr", "N:van Marsh;Ivo;Tam;Dr;Jr")
    ask(episode, "contacts_update", id=shown["id"], name=name)
    assert line in saved(episode, ".vcf").splitlines()


def test_numbers_keep_their_labels(importing):
    kept = "TEL;VALUE=uri;TYPE=cell;PREF=1:tel:+44-2"
    episode, shown = card(importing, "FN:Ivo", "TEL;VALUE=uri;TYPE=work:tel:+44-1", kept)
    ask(episode, "contacts_update", id=shown["id"], phones=["+44-7", "+44-2", "+44-3"])
    lines = [line for line in saved(episode, ".vcf").splitlines() if line.startswith("TEL")]
    assert lines == ["TEL;TYPE=work:+44-7", kept, "TEL:+44-3"]


def test_blank_text_is_an_argument_left_out(keys):
    episode = make_episode(world={"mail": [{"from": "sam@x.example", "subject": "Rent"}]}, **keys)
    assert ask(episode, "mail_search", query="rent", folder="", after="", before=" ", offset="")["total"] == 1
    assert ask(episode, "mail_send", to="a@x.example", cc="", attachments="", draft="")["folder"] == "Sent"
    assert ask(episode, "calendar_create", title="A", start="2026-03-10", end="", calendar="", timezone="")["id"]
    assert "start" in ask(episode, "calendar_create", title="A", start="")["error"]


@pytest.mark.parametrize(
    ("create", "update", "name", "more"),
    [
        ("calendar_create", "calendar_update", "title", {"start": "2026-03-10"}),
        ("reminders_create", "reminders_update", "title", {}),
        ("contacts_create", "contacts_update", "name", {}),
    ],
)
def test_blank_text_clears_an_optional_field_but_not_a_title(keys, create, update, name, more):
    episode = make_episode(**keys)
    id = ask(episode, create, notes="Old", **{name: "Kept"}, **more)["id"]
    changed = ask(episode, update, id=id, notes="", **{name: " "})
    assert changed[name] == "Kept" and "notes" not in changed


def test_a_list_may_come_as_json_text(keys):
    episode, numbers = make_episode(**keys), ["+49 1", "+49 2"]
    assert ask(episode, "contacts_create", name="Z", phones=json.dumps(numbers))["phones"] == numbers
    assert "not valid JSON" in ask(episode, "contacts_create", name="Z", phones=repr(numbers))["error"]
    ask(episode, "files_write", path="a.csv", rows='[["n"], [1]]')
    assert ask(episode, "files_read", path="a.csv")["text"] == "n\n1\n"
