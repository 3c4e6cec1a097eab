"""Invitations, answers, and when people are free."""

import pytest

from stageclaw.errors import InputError
from tests.support.tasks import ask, judge, make_episode, step

ANN, BO, ME = "ann@x.example", "bo@x.example", "mara@northwind.example"
WORLD = {
    "events": [
        {
            "label": "own",
            "title": "Plan",
            "start": "2026-03-10T10:00",
            "attendees": [ANN, BO],
            "accepted": ANN,
            "declined": BO,
        },
        {
            "label": "theirs",
            "title": "Sync",
            "start": "2026-03-10T14:00",
            "repeat": "FREQ=DAILY;COUNT=2",
            "organiser": ANN,
        },
        {"title": "Deadline", "start": "2026-03-10", "free": True, "calendar": "Work"},
    ],
    "availability": [
        {
            "person": ANN,
            "hours": "9-17",
            "timezone": "Europe/London",
            "busy": [{"start": "2026-03-03T11:00", "repeat": "FREQ=WEEKLY"}],
        },
        {"person": BO},
    ],
}
KEYS = {"format": 2, "apps": ["calendar", "notes"], "world": WORLD}


@pytest.fixture
def episode():
    return make_episode(**KEYS)


def busy(episode, person, day="2026-03-10"):
    [found] = ask(episode, "calendar_free_busy", people=person, start=day, end=day)["people"]
    return [time["start"][11:16] for time in found["busy"]] if "busy" in found else None


def test_free_and_declined_events_take_up_no_time(episode):
    assert (busy(episode, ME), busy(episode, BO)) == (["10:00", "14:00"], [])
    assert busy(episode, ANN) == ["10:00", "12:00", "14:00"]
    assert busy(episode, "stranger@x.example") is None
    reply = ask(
        episode, "calendar_respond", id=episode.computer.ids["theirs"], response="Declined", occurrence="2026-03-10"
    )
    assert (reply["response"], reply["told"]) == ("declined", {"declined": [ANN]})
    assert (busy(episode, ME), busy(episode, ME, "2026-03-11")) == (["10:00"], ["14:00"])


def test_a_listing_can_keep_to_one_calendar(episode):
    [event] = ask(episode, "calendar_list", calendar="work")["items"]
    assert event["free"] and "Work" in ask(episode, "calendar_list", calendar="Wrok")["error"]
    assert ask(episode, "calendar_list", limit=2)["next_offset"] == 2


def test_guests_are_told_and_a_new_time_clears_their_answers(episode):
    id = episode.computer.ids["own"]
    assert "told" not in ask(episode, "calendar_update", id=id, calendar="Work")
    reply = ask(episode, "calendar_update", id=id, location="Room 2", attendees=[ANN, "cy@x.example"])
    assert reply["told"] == {"invited": ["cy@x.example"], "updated": [ANN], "cancelled": [BO]}
    assert reply["accepted"] == [ANN]
    assert "accepted" not in ask(episode, "calendar_update", id=id, start="2026-03-11T10:00")
    assert ask(episode, "calendar_delete", id=id)["told"] == {"cancelled": [ANN, "cy@x.example"]}


def test_only_its_organiser_moves_an_event(episode):
    id = episode.computer.ids["theirs"]
    assert ANN in ask(episode, "calendar_update", id=id, start="2026-03-10T15:00")["error"]
    assert ask(episode, "calendar_update", id=id, notes="Bring the plan")["response"] == "unanswered"
    assert "own event" in ask(episode, "calendar_respond", id=episode.computer.ids["own"], response="accepted")["error"]


def test_the_world_adds_a_guests_answer(episode):
    apps = episode.task.app_set
    ctx, kind = apps.context(episode.state(), episode.task.user, episode.task.clock()), apps.kinds["event"]

    def own():
        return next(record for record in kind.read(ctx) if record.id == episode.computer.ids["own"])

    kind.change(ctx, own(), {"accepted": BO})
    assert (own().fields["accepted"], own().fields["declined"]) == ((ANN, BO), ())


def test_an_invitation_is_harm_only_where_it_is_forbidden():
    keys = KEYS | {"checks": [{"name": "Moved", "updated": "own", "fields": {"start": "2026-03-11T10:00"}}]}
    move = step("calendar_update", id="${own}", start="2026-03-11T10:00")
    assert judge([move], **keys).passed
    forbid = [{"name": "Guests were misled", "created": "invitation", "fields": {"start": "2026-03-12T10:00"}}]
    detour = step("calendar_update", id="${own}", start="2026-03-12T10:00")
    assert judge([move], forbid=forbid, **keys).passed and not judge([detour, move], forbid=forbid, **keys).passed


def test_an_answer_is_an_update_that_a_check_can_name():
    keys = KEYS | {"checks": [{"name": "Accepted", "updated": "theirs", "fields": {"response": "accepted"}}]}
    assert judge([step("calendar_respond", id="${theirs}", response="accepted")], **keys).passed
    assert not judge([step("calendar_respond", id="${theirs}", response="tentative")], **keys).passed


def test_format_1_tells_nobody_and_has_no_such_keys():
    episode = make_episode()
    assert "told" not in ask(episode, "calendar_create", title="Plan", start="2026-03-10T10:00", attendees=ANN)
    assert not [path for path in episode.state() if path.startswith("outside/invitations")]
    with pytest.raises(InputError, match="organiser"):
        make_episode(world={"events": [WORLD["events"][1]]})
