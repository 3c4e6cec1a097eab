"""Finding and reading mail in format 2, and the shape of its tools."""

import json

import pytest

from stageclaw.apps.registry import BUILT_IN, app_set
from tests.support.tasks import ask, make_episode

ANN, BO = "Ann Lee <ann@x.example>", "bo@x.example"
BILL = [{"name": "bill.csv", "rows": [["item", "sum"], ["Boiler service", 120]]}]
MAIL = [
    {"label": "a", "from": ANN, "date": "2026-03-01T10:00", "subject": "Rent", "body": "The rent\nis due."},
    {
        "label": "b",
        "to": ANN,
        "cc": BO,
        "date": "2026-03-02T10:00",
        "subject": "Re: Rent",
        "body": "Is it due?",
        "in_reply_to": "a",
    },
    {
        "label": "c",
        "from": BO,
        "date": "2026-03-09T08:00",
        "subject": "Bill",
        "body": "Ask Ann about rent.",
        "attachments": BILL,
    },
    {"label": "d", "from": ANN, "date": "2026-03-03T10:00", "body": "x" * 20_000, "in_reply_to": "b", "flagged": True},
]


@pytest.fixture(scope="module")
def episode():
    return make_episode(format=2, apps=["mail", "files", "notes"], world={"mail": MAIL})


def labels(episode, reply):
    names = {id: label for label, id in episode.computer.ids.items()}
    return "".join(names[item["id"]] for item in reply["items"])


@pytest.mark.parametrize(
    ("arguments", "found"),
    [
        ({"from": "lee"}, "da"),
        ({"to": "bo@"}, "b"),
        ({"subject": "rent"}, "ba"),
        ({"unread": True}, "c"),
        ({"unread": False, "flagged": False}, "ba"),
        ({"has_attachment": True}, "c"),
        ({"query": "rent", "exclude": ["ask ann", "re:"]}, "a"),
        ({"query": "rent -due"}, "c"),
        ({"query": '"rent is due"'}, "a"),
        ({"query": "ask boiler"}, "c"),
        ({"limit": 2, "offset": 1}, "db"),
    ],
)
def test_a_search_is_narrowed(episode, arguments, found):
    assert labels(episode, ask(episode, "mail_search", **arguments)) == found


def test_a_hit_names_the_attachment_that_holds_the_word(episode):
    [hit] = ask(episode, "mail_search", query="boiler")["items"]
    assert hit["found_in"] == "bill.csv" and "Boiler service" in hit["attachment_snippet"]
    assert ask(make_episode(world={"mail": MAIL}), "mail_search", query="boiler")["total"] == 0


def test_an_operator_is_refused_rather_than_finding_nothing(episode):
    assert "arguments" in ask(episode, "mail_search", query="rent from:ann")["error"]


def test_several_mails_or_whole_threads_come_in_one_call(episode):
    ids = [episode.computer.ids[label] for label in "cb"]
    assert labels(episode, ask(episode, "mail_read_many", ids=ids)) == "cb"
    reply = ask(episode, "mail_read_many", ids=ids, threads=True)
    assert labels(episode, reply) == "cabd" and "mail_read" in reply["items"][-1]["more"]


def test_sheets_are_given_as_a_list(episode):
    twin = episode.fork()
    ask(twin, "files_write", path="a.xlsx", sheets=[{"name": "A", "rows": [["n"], [1]]}])
    assert ask(twin, "files_read", path="a.xlsx")["sheets"] == {"A": [["n"], [1]]}


def test_no_argument_is_a_free_form_object():
    text = json.dumps(app_set(list(BUILT_IN.values())).schemas(with_shell=True))
    assert "additionalProperties" not in text and text.count('"type": "object"') == text.count('"properties"')
