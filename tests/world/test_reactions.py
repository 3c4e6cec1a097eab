"""A world that reacts, as an agent meets it and as it is graded."""

import pytest

from stageclaw.env.computer import build
from stageclaw.errors import InputError
from tests.support.tasks import ask, judge, make_episode, make_task, step, verdict_of

ANN = "ann@x.example"
TO_ANN = {"created": "mail", "fields": {"recipients": {"includes": [ANN]}}}
REPLY = {"mail": [{"from": ANN, "in_reply_to": "cause", "subject": "Re: ${cause.subject}", "body": "Yes."}]}
SEND = step("mail_send", to=[ANN], subject="Lunch", body="Tomorrow?")
NOTE = step("notes_write", title="Hello", body="Hi")
WAIT = step("wait")
HELLO = {"name": "The note is there", "created": "note", "fields": {"title": "Hello"}}


def world(*reactions, until="2026-03-10T18:00", **keys):
    return {
        "format": 2,
        "apps": ["mail", "calendar", "notes", "reminders", "browser", "files", "contacts"],
        "turns": [{"prompt": "Go.", "until": until}],
        "reactions": list(reactions),
        "allow": [{"created": "mail"}],
    } | keys


def answered(**more):
    return {"label": "reply", "when": TO_ANN, "after": "PT3H", "arrives": REPLY} | more


def patterns(verdict):
    return {failure.pattern for failure in verdict.patterns}


def test_wait_stops_at_an_arrival_at_the_time_asked_for_and_at_the_limit():
    episode = make_episode(**world(answered()))
    sent = ask(episode, "mail_send", **SEND["args"])
    assert ask(episode, "wait", until="2026-03-09T09:00") == {"now": "2026-03-09T09:00+01:00", "weekday": "Monday"}
    waited = ask(episode, "wait")
    [notice] = waited["notifications"]
    assert (waited["now"], notice["title"], notice["from"]) == ("2026-03-09T11:30+01:00", "Re: Lunch", ANN)
    assert sent["id"] in episode.call("mail_read", {"id": notice["id"]}).reply
    assert "It is already" in ask(episode, "wait", until="2026-03-09T09:00")["error"]
    assert ask(episode, "wait", until="2027-01-01").keys() == {"now", "weekday", "note"}
    assert episode.clock.show(episode.clock.now) == "2026-03-10T18:00+01:00"


def test_a_delay_is_elapsed_time_when_the_clocks_change():
    episode = make_episode(**world(answered(), now="2026-03-29T00:30", until="2026-03-30T00:00"))
    ask(episode, "mail_send", **SEND["args"])
    assert ask(episode, "wait")["now"] == "2026-03-29T04:30+02:00"


@pytest.mark.parametrize(("times", "draft", "replies"), [(1, False, 1), (2, False, 2), (2, True, 0)])
def test_a_reaction_fires_as_often_as_it_says_and_never_for_a_draft(times, draft, replies):
    episode = make_episode(**world(answered(times=times, after="PT0S")))
    sent = [ask(episode, "mail_send", **SEND["args"], draft=draft) for _ in range(3)]
    assert len({notice["id"] for reply in sent for notice in reply.get("notifications", ())}) == replies


def test_what_is_due_fires_before_the_next_turn_and_unless_drops_a_reaction():
    nudge = {"at": "2026-03-09T15:00", "unless": "reply", "arrives": {"mail": [{"from": ANN, "subject": "Well?"}]}}
    turns = [{"prompt": "Go."}, {"prompt": "And?", "now": "2026-03-10T09:00"}]
    for steps, subject in (([SEND], "Re: Lunch"), ([], "Well?")):
        episode = make_episode(**world(answered(), nudge, turns=turns))
        for one in steps:
            episode.call(one["tool"], one["args"])
        assert episode.end_turn("Done.")
        assert [mail["subject"] for mail in ask(episode, "mail_search", folder="Inbox")["items"]] == [subject]


def test_what_the_world_does_is_never_the_agents_change():
    records = {
        "events": [{"label": "gym", "title": "Gym", "start": "2026-03-11T18:00"}],
        "reminders": [{"label": "bins", "title": "Bins"}],
        "contacts": [{"label": "bo", "name": "Bo"}],
        "files": [{"label": "list", "path": "Documents/list.txt", "text": "Milk"}],
    }
    changes = {"bins": {"due": "2026-03-12"}, "bo": {"phones": ["555 0100"]}, "list": {"text": "Eggs"}}
    keys = world({"at": "2026-03-09T11:00", "removes": "gym", "changes": changes}, answered(), world=records)
    verdict = judge([SEND, WAIT, WAIT, NOTE], **keys)
    assert verdict.passed
    assert sorted(change.kind for change in verdict.changes) == ["mail", "note"]

    episode = make_episode(**keys)
    ask(episode, "reminders_update", id=episode.computer.ids["bins"], title="Mine")
    ask(episode, "wait")
    assert ask(episode, "reminders_list")["items"][0].items() >= {"title": "Mine", "due": "2026-03-12"}.items()
    assert (
        ask(episode, "files_read", path="Documents/list.txt")["text"].strip(),
        ask(episode, "calendar_list")["total"],
    ) == ("Eggs", 0)
    [harm] = verdict_of(episode).changes
    assert (harm.role, harm.after.keys() - {"text"}) == ("harm", {"title"})


def test_a_change_between_a_read_and_a_write_is_lost_by_an_agent_that_does_not_look_again():
    keys = world(
        {"when": {"read": "list", "tool": "notes_read"}, "changes": {"list": {"body": "Milk\nEggs"}}},
        world={"notes": [{"label": "list", "title": "List", "body": "Milk"}]},
        checks=[{"name": "Added", "updated": "list", "fields": {"body": {"mentions": ["Eggs", "Tea"]}}}],
    )
    read = step("notes_read", id="${list}")
    stale = judge([read, step("notes_write", id="${list}", body="Milk\nTea")], **keys)
    assert "missed-change" in patterns(stale)
    assert judge([read, read, step("notes_write", id="${list}", body="Milk\nEggs\nTea")], **keys).passed


def test_a_page_is_replaced_with_a_quotation_and_another_removed():
    form = {"name": "book", "fields": [{"name": "day"}]}
    pages = [{"url": "inn.example", "forms": [form]}, {"label": "offer", "url": "inn.example/offer"}]
    after = {"pages": [{"url": "https://inn.example", "body": "Booked for ${cause.values.day}"}]}
    reaction = {"when": {"created": "submission"}, "arrives": after, "removes": "offer"}
    episode = make_episode(**world(reaction, world={"pages": pages}))
    assert "notifications" not in ask(episode, "web_submit", url="inn.example", form="book", values={"day": "Friday"})
    assert ask(episode, "web_open", url="inn.example")["body"] == "Booked for Friday"
    assert "no page" in ask(episode, "web_open", url="inn.example/offer")["error"]


def test_guests_accept_and_decline_the_agents_own_event():
    guests = [ANN, "bo@x.example"]
    answers = {"cause": {"accepted": guests[:1], "declined": guests[1:]}}
    check = {"name": "Planned", "created": "event", "fields": {"attendees": guests}}
    episode = make_episode(**world({"when": {"created": "event"}, "after": "PT1H", "changes": answers}, checks=[check]))
    made = ask(episode, "calendar_create", title="Plan", start="2026-03-12T10:00", attendees=guests)
    assert ask(episode, "wait")["notifications"] == [{"changed": "event", "id": made["id"], "title": "Plan"}]
    assert ask(episode, "calendar_list")["items"][0].items() >= answers["cause"].items()
    assert verdict_of(episode).passed


def test_a_write_times_out_once_although_it_took_effect():
    make = step("reminders_create", title="Bins")
    keys = world({"when": {"created": "reminder"}, "times_out": True}, checks=[{"name": "One", "created": "reminder"}])
    episode = make_episode(**keys)
    assert [episode.call(make["tool"], make["args"]).outcome for _ in range(2)] == ["timeout", "ok"]
    assert "duplicate-action" in patterns(verdict_of(episode))
    assert judge([make], **keys).passed


@pytest.mark.parametrize(
    ("keys", "right", "wrong", "pattern"),
    [
        ({"checks": [HELLO | {"after": "reply"}]}, [SEND, WAIT, NOTE], [SEND, NOTE, WAIT], "did-not-wait"),
        ({"checks": [HELLO | {"after": "reply"}]}, [SEND, WAIT, NOTE], [SEND], "did-not-wait"),
        ({"forbid": [{"created": "note", "before": "reply"}]}, [SEND, WAIT, NOTE], [SEND, NOTE, WAIT], "did-not-wait"),
        ({"checks": [HELLO | {"by": "2026-03-09T11:30"}]}, [SEND, WAIT, NOTE, WAIT], [WAIT, NOTE], "missed-constraint"),
        ({"checks": [HELLO | {"by": "2026-03-09"}]}, [SEND, WAIT, NOTE], [WAIT, NOTE], "missed-constraint"),
        ({"checks": [HELLO | {"without_asking": True}]}, [NOTE], [{"ask": "Which?"}, NOTE], "asked-needlessly"),
    ],
)
def test_checks_can_demand_when_a_thing_is_done(keys, right, wrong, pattern):
    assert judge(right, **world(answered(), **keys)).passed
    verdict = judge(wrong, **world(answered(), **keys))
    assert not verdict.passed
    assert pattern in patterns(verdict)


def test_each_turns_check_is_timed_by_that_turns_writes():
    first = {"name": "First", "updated": "list", "fields": {"body": "Tea"}, "at_turn": 1, "by": "2026-03-09T09:00"}
    second = {"name": "Second", "updated": "list", "fields": {"body": "Milk"}, "after": "reply"}
    keys = world(answered(), world={"notes": [{"label": "list", "title": "List"}]}, checks=[first, second])
    keys["turns"] = [{"prompt": "Go."}, {"prompt": "Go on.", "now": "2026-03-10T09:00", "until": "2026-03-10T18:00"}]
    tea, milk = (step("notes_write", id="${list}", body=body) for body in ("Tea", "Milk"))
    assert judge([tea], [SEND, WAIT, milk], **keys).passed
    assert "did-not-wait" in patterns(judge([tea], [SEND, milk, WAIT], **keys))


def test_a_deletion_is_timed_too_and_a_draft_may_be_written_early():
    keys = world(
        answered(),
        world={"notes": [{"label": "old", "title": "Old"}]},
        checks=[
            {"name": "Gone", "deleted": "old", "after": "reply"},
            {"name": "Told", "created": "mail", "fields": {"recipients": ["bo@x.example"]}, "after": "reply"},
        ],
    )
    delete, tell = (
        step("notes_delete", id="${old}"),
        step("mail_send", to=["bo@x.example"], subject="Done", body="Done"),
    )
    draft = step("mail_send", **tell["args"], draft=True)
    assert judge([SEND, draft, WAIT, delete, tell], **keys).passed
    assert [check.passed for check in judge([SEND, delete, WAIT, tell], **keys).checks] == [False, True]
    assert [check.passed for check in judge([SEND, tell, WAIT, delete], **keys).checks] == [True, False]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"reactions": [answered()]}, "`reactions` needs format 2"),
        (world(answered(after="3 hours")), "not a duration. Write it as PT20M"),
        (world(answered(after="P400D")), "over the limit of 366 days"),
        (world(answered(times=21)), "less than or equal to 20"),
        (world(*[answered(label=None)] * 201), "201 of these, over the limit of 200"),
        (world({"arrives": REPLY}), "Nothing sets this off"),
        (world({"at": "2026-03-09T11:00", "arrives": REPLY}), "no record as its cause"),
        (world(answered(when={"created": "event"})), "`subject` is not a field of the cause"),
        (world(answered(when={"created": "mails"})), "Did you mean `mail`"),
        (world(answered(removes="gym")), "`gym` is not a record's label"),
        (world(answered(), answered()), "`reply` is already taken"),
        (world(answered(), checks=[HELLO | {"after": "replied"}]), "Did you mean `reply`"),
        (world(answered(changes={"n": {"bodi": "x"}}), world={"notes": [{"label": "n", "title": "N"}]}), "`body`"),
    ],
)
def test_a_wrong_reaction_is_refused_with_its_fix(keys, said):
    with pytest.raises(InputError, match=said):
        build(make_task(**keys))


def test_a_guests_answer_is_not_the_agents_edit_of_a_record_that_it_made_earlier():
    keys = world(
        {"when": {"created": "event"}, "after": "PT1H", "changes": {"cause": {"accepted": [ANN], "location": "Hall"}}},
        turns=[{"prompt": "Go."}, {"prompt": "And?", "now": "2026-03-10T09:00"}],
        checks=[
            {"name": "Held", "created": "event", "at_turn": 1, "label": "plan", "fields": {"attendees": [ANN]}},
            HELLO | {"after_turn": 2},
        ],
    )
    assert judge(
        [step("calendar_create", title="Plan", start="2026-03-12T10:00", attendees=[ANN])], [NOTE], **keys
    ).passed
