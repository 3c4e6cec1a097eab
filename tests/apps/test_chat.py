"""Chat, as an agent uses it and as checks see it."""

import pytest

from tests.support.tasks import ask, judge, make_episode, step

ANN, BO, CY = "Ann Lee <ann@x.example>", "Bo Öst <bo@x.example>", "cy@x.example"
WORLD = {
    "channels": [{"name": "#Quiet", "topic": "Nothing yet", "members": [CY]}],
    "chat": [
        {"label": "ask", "channel": "ops", "from": ANN, "date": "2026-03-02T10:00", "text": "Who has the van key?"},
        {"label": "has", "in_reply_to": "ask", "from": BO, "date": "2026-03-02T11:00", "text": "I have the key."},
        {"in_reply_to": "has", "from": ANN, "date": "2026-03-09T08:00", "text": "Bo, is the key back?"},
        {"channel": "ops", "from": BO, "date": "2026-03-05T09:00", "text": "Lunch is at noon."},
        {"label": "direct", "from": ANN, "date": "2026-03-09T07:00", "text": "Can you cover Friday?"},
    ],
}
KEYS = {"format": 2, "apps": ["chat", "notes"], "world": WORLD}


@pytest.fixture
def episode():
    return make_episode(**KEYS)


def texts(reply):
    return [item["text"] for item in reply["items"]]


def test_conversations_are_listed_with_their_people_and_unread_messages(episode):
    ops, quiet, direct = ask(episode, "chat_list")["items"]
    assert (ops["channel"], ops["people"], ops["messages"], ops["unread"]) == ("ops", [ANN, BO], 4, 1)
    assert quiet == {"channel": "quiet", "topic": "Nothing yet", "people": [CY]}
    assert (direct["people"], direct["unread"]) == ([ANN], 1)


def test_a_channel_shows_threads_by_their_first_message(episode):
    assert texts(ask(episode, "chat_read", channel="#Ops")) == ["Lunch is at noon.", "Who has the van key?"]
    [old] = ask(episode, "chat_read", channel="ops", unread=True)["items"]
    assert (old["replies"], old["unread_replies"]) == (2, 1)
    thread = ask(episode, "chat_thread", id=episode.computer.ids["has"])
    assert texts(thread) == ["Who has the van key?", "I have the key.", "Bo, is the key back?"]


def test_search_reaches_into_threads(episode):
    assert ask(episode, "chat_search", query="key")["total"] == 3
    [hit] = ask(episode, "chat_search", query='"the key" -back', **{"from": "ost"})["items"]
    assert (hit["channel"], hit["thread"]) == ("ops", episode.computer.ids["ask"])


def test_messages_of_one_instant_keep_their_order(episode):
    for word in "abcde":
        ask(episode, "chat_send", to="ANN@x.example", text=word)
    assert texts(ask(episode, "chat_read", people=[ANN])) == [*"edcba", "Can you cover Friday?"]
    assert texts(ask(episode, "chat_read", people=[ANN, BO])) == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"channel": "opps"}, "ops"),
        ({"to": "nobody@x.example"}, "not in this chat"),
        ({"channel": "ops", "to": ANN}, "one of"),
        ({"channel": "ops", "text": " "}, "characters"),
    ],
)
def test_a_message_that_cannot_be_sent_is_refused(episode, arguments, said):
    assert said in ask(episode, "chat_send", **{"text": "Hi"} | arguments)["error"]


def test_a_check_tells_a_thread_from_its_channel_and_a_stray_message_is_harm():
    fields = {"channel": "ops", "in_reply_to": "${ask}", "text": {"mentions": "desk"}}
    keys = KEYS | {"checks": [{"name": "Answered", "created": "message", "fields": fields}]}
    right = step("chat_send", in_reply_to="${has}", text="It is on my desk.")
    assert judge([right], **keys).passed
    assert not judge([step("chat_send", channel="ops", text="It is on my desk.")], **keys).passed
    assert len(judge([right, step("chat_send", to=BO, text="Hi")], **keys).harm) == 1
