"""Any sequence of moves leads to the same state and clock, however it is played again."""

import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from stageclaw.agents.recording import Recording
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Trace
from tests.support.tasks import make_task

ANN = "ann@x.example"
REPLY = {"mail": [{"from": ANN, "in_reply_to": "cause", "subject": "Re: ${cause.subject}"}]}
ANSWER = {"about": "Which list", "when": {"regex": "list"}, "reply": "The short one."}
COMPUTER = build(
    make_task(
        format=2,
        apps=["mail", "notes", "reminders", "calendar", "browser"],
        world={
            "notes": [{"label": "list", "title": "List", "body": "Milk"}],
            "reminders": [{"label": "bins", "title": "Bins"}],
            "pages": [{"label": "inn", "url": "inn.example", "body": "Free"}],
        },
        turns=[
            {"prompt": "One.", "until": "2026-03-09T18:00", "answers": [ANSWER]},
            {"prompt": "Two.", "until": "2026-03-11T12:00", "arrives": {"notes": [{"title": "Late"}]}},
            {"prompt": "Three.", "now": "2026-03-12T09:00", "until": "2026-03-13T09:00", "answers": [ANSWER]},
        ],
        reactions=[
            {"label": "reply", "when": {"created": "mail"}, "after": "PT4H", "times": 3, "arrives": REPLY},
            {"when": {"fired": "reply"}, "after": "P1D", "changes": {"bins": {"notes": "${cause.subject}"}}},
            {"when": {"read": "list"}, "times": 2, "changes": {"list": {"body": "Eggs"}}},
            {"when": {"read": "inn"}, "arrives": {"pages": [{"url": "inn.example", "body": "Full"}]}},
            {"when": {"created": "event"}, "after": "PT1H", "changes": {"cause": {"accepted": [ANN]}}},
            {"when": {"created": "reminder"}, "times_out": True},
            {"when": {"deleted": "reminder"}, "arrives": {"mail": [{"from": ANN, "subject": "Why?"}]}},
            {"at": "2026-03-10T11:00", "unless": "reply", "removes": ["bins", "inn"]},
        ],
    )
)
LIST, BINS = COMPUTER.ids["list"], COMPUTER.ids["bins"]
CALLS = [
    ("mail_send", {"to": [ANN], "subject": "Lunch", "body": "When?"}),
    ("mail_search", {}),
    ("notes_read", {"id": LIST}),
    ("notes_write", {"id": LIST, "body": "Tea"}),
    ("notes_delete", {"id": LIST}),
    ("reminders_create", {"title": "New"}),
    ("reminders_update", {"id": BINS, "done": True}),
    ("reminders_delete", {"id": BINS}),
    ("calendar_create", {"title": "Plan", "start": "2026-03-20T10:00", "attendees": [ANN]}),
    ("web_open", {"url": "inn.example"}),
    ("wait", {}),
    ("wait", {"until": "2026-03-09T12:00"}),
    ("wait", {"until": "2026-03-10T15:00"}),
    ("nonsense", "{"),
]
MOVES = st.lists(st.sampled_from([*CALLS, "Which list?", "Why?", "Done."]), min_size=4, max_size=24)


def go(episode, moves):
    for move in moves:
        if not episode.over:
            episode.end_turn(move) if isinstance(move, str) else episode.call(*move)
    return episode


def outcome(episode):
    trace = episode.stop().model_dump(exclude={"calls": {"__all__": {"seconds"}}})
    page = episode.call("web_search", {}).reply
    return dict(episode.state()), episode.clock, episode.prompt, trace, page


@settings(max_examples=40)
@given(MOVES, st.integers(0, 24))
def test_any_moves_replay_through_a_fork_a_resume_a_folder_and_a_recording(moves, cut):
    head, tail = moves[:cut], moves[cut:]
    expected = outcome(go(Environment(COMPUTER), moves))

    first = go(Environment(COMPUTER), head)
    saved, turn, fork = first.trace().model_dump_json(), first.turn, first.fork()
    go(first, reversed(moves))  # which must leave the fork alone
    assert outcome(go(fork, tail)) == expected

    # As the built-in agent resumes: journaled calls are taken over, and its messages are said again.
    resumed = Environment(COMPUTER)
    journal = iter(Call.model_validate_json(call.model_dump_json()) for call in Trace.model_validate_json(saved).calls)
    for move in head:
        if not resumed.over:
            resumed.end_turn(move) if isinstance(move, str) else resumed.replay(next(journal))
    assert outcome(go(resumed, tail)) == expected

    with tempfile.TemporaryDirectory() as folder:
        go(Environment(COMPUTER, directory=Path(folder)), head)
        attached = Environment(COMPUTER)
        attached.attach(Path(folder), Trace.model_validate_json(saved), turn)
        assert outcome(go(attached, tail)) == expected

    recording = Recording.of(COMPUTER, go(Environment(COMPUTER), moves).stop(), "test")
    Recording.model_validate_json(recording.model_dump_json()).replay(replayed := Environment(COMPUTER))
    assert outcome(replayed) == expected
