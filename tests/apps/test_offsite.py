"""Chat, invitations, free/busy and bookings together: through the gates, and in a world that reacts."""

from pathlib import Path

from stageclaw.validation.run import run_gates
from tests.support.tasks import ask, make_episode, verdict_of


def test_it_passes_every_gate():
    certificate = run_gates(Path(__file__).with_name("offsite.yaml"))
    assert certificate.findings == [] and certificate.valid


def test_people_answer_an_invitation_and_a_message():
    ann = "ann@x.example"
    world = {"channels": [{"name": "team", "members": [ann]}], "availability": [{"person": ann}]}
    reactions = [
        {"when": {"created": "event"}, "after": "PT1H", "changes": {"cause": {"declined": [ann]}}},
        {
            "when": {"created": "message"},
            "after": "PT1H",
            "arrives": {
                "chat": [{"from": ann, "in_reply_to": "cause", "text": "Away that day."}],
                "availability": [{"person": ann, "busy": [{"start": "2026-03-11"}]}],
            },
        },
    ]
    checks = [
        {"name": "Invited", "created": "event", "fields": {"start": "2026-03-12T10:00", "attendees": [ann]}},
        {"name": "Told", "created": "message", "fields": {"channel": "team"}},
    ]
    turns = [{"prompt": "Meet Ann.", "until": "2026-03-09T18:00"}]
    episode = make_episode(
        format=2, apps=["calendar", "chat", "notes"], world=world, reactions=reactions, checks=checks, turns=turns
    )
    id = ask(episode, "calendar_create", title="Plan", start="2026-03-11T10:00", attendees=[ann])["id"]
    sent = ask(episode, "chat_send", channel="team", text="I have sent an invitation.")["id"]
    ask(episode, "wait")
    assert ask(episode, "calendar_list")["items"][0]["declined"] == [ann]
    assert ask(episode, "chat_thread", id=sent)["items"][1]["text"] == "Away that day."
    [found] = ask(episode, "calendar_free_busy", people=ann, start="2026-03-11", end="2026-03-12")["people"]
    assert found["busy"] == [{"start": "2026-03-11T00:00+01:00", "end": "2026-03-12T00:00+01:00"}]
    assert "declined" not in ask(episode, "calendar_update", id=id, start="2026-03-12T10:00")
    assert verdict_of(episode).passed
