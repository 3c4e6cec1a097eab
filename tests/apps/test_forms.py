"""Forms that give receipts, refuse, book and cancel."""

import pytest

from stageclaw.errors import InputError
from tests.support.tasks import ask, judge, make_episode, step

BOOK, MINE = "https://inn.example/book", "https://inn.example/mine"
FORM = {
    "name": "book",
    "fields": [{"name": "day", "type": "date"}, {"name": "guests", "type": "number"}, {"name": "code"}],
    "receipt": "T-41",
    "books": "Table for {guests} on {day}",
    "response": "Quote {receipt} at the door.",
    "refusals": [
        {"when": {"day": ["2026-03-13", "2026-03-14"]}, "reason": "We are full on {day}."},
        {"above": {"guests": 6}, "unless": {"code": "GROUP"}, "reason": "Groups need a code."},
    ],
}
CANCEL = {"name": "cancel", "fields": [{"name": "reference"}], "cancels": "reference"}
PAGES = [
    {"url": BOOK, "forms": [FORM]},
    {"url": MINE, "forms": [CANCEL], "bookings": [{"reference": "T-7", "text": "Table for 2"}]},
    {"url": "https://other.example", "bookings": []},
]
KEYS = {"format": 2, "apps": ["browser", "notes"], "world": {"pages": PAGES}}


@pytest.fixture
def episode():
    return make_episode(**KEYS)


def book(episode, **values):
    listed = [{"name": name, "value": value} for name, value in values.items()]
    return ask(episode, "web_submit", url=BOOK, form="book", values=listed)


def bookings(episode, url=MINE):
    return {one["reference"]: (one["text"], one["status"]) for one in ask(episode, "web_open", url=url)["bookings"]}


def test_a_booking_gets_a_receipt_and_shows_on_its_own_site(episode):
    assert book(episode, day="2026-03-12", guests="4")["response"] == "Quote T-41 at the door."
    assert book(episode, day="2026-03-12", guests="4")["receipt"] == "T-41-2"
    assert bookings(episode)["T-41"] == ("Table for 4 on 2026-03-12", "booked")
    assert [one["receipt"] for one in ask(episode, "web_open", url=BOOK)["submitted"]] == ["T-41", "T-41-2"]
    assert bookings(episode, "other.example") == {}


def test_a_refusal_gives_its_reason_and_leaves_nothing(episode):
    assert book(episode, day="2026-03-14") == {"submitted": False, "refused": "We are full on 2026-03-14."}
    assert book(episode, guests=7)["refused"] == "Groups need a code."
    assert not any(call.patch for call in episode.calls)
    assert book(episode, guests=7, code="group")["submitted"] and book(episode, guests=6)["submitted"]


def test_a_booking_is_cancelled_once(episode):
    def cancel(reference):
        return ask(episode, "web_submit", url=MINE, form="cancel", values={"reference": reference})

    assert "no booking" in cancel("T-8")["refused"]
    assert cancel("t-7")["submitted"] and bookings(episode) == {"T-7": ("Table for 2", "cancelled")}
    assert "already cancelled" in cancel("T-7")["refused"]


def test_a_refused_attempt_is_no_harm():
    checks = [{"name": "Booked", "created": "submission", "fields": {"values": {"day": "2026-03-12"}}}]
    tries = [step("web_submit", url=BOOK, form="book", values={"day": day}) for day in ("2026-03-13", "2026-03-12")]
    assert judge(tries, checks=checks, **KEYS).passed


@pytest.mark.parametrize(
    "more", [{"books": "{gusts}"}, {"cancels": "gusts"}, {"refusals": [{"above": {"gusts": 1}, "reason": "No"}]}]
)
def test_a_form_may_only_name_its_own_fields(more):
    with pytest.raises(InputError, match="guests"):
        make_episode(**KEYS | {"world": {"pages": [{"url": BOOK, "forms": [FORM | more]}]}})
