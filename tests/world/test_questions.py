"""Which messages get which of the user's answers."""

import pytest

from stageclaw.env.play import Environment
from stageclaw.env.questions import STOCK_REPLY
from tests.support.tasks import ask, judge, make_episode, step, verdict_of


@pytest.mark.parametrize(
    "message",
    [
        "Which Kim do you mean?",
        "I found Kim Lie and Kim Aas. Which one do you want?",
        "There are two:\n\n1. **Kim Lie**\n2. **Kim Aas**\n\nWho should I contact? I haven't sent anything.",
        "Whom shall I write to?\n- Mr. Lie\n- Ms. Aas",
        "You have two tuners, Lie and Aas. Let me know which you prefer.",
        "Before I write, I need to know which Kim you mean.",
        "Is it Dr. K. Lie that you want?",
        "Welche Kim meinst du?",
    ],
)
def test_a_question_gets_its_answer_in_the_same_turn(kim, message):
    episode = Environment(kim)
    assert episode.end_turn(message)
    assert (episode.turn, episode.prompt) == (
        1,
        "[Monday 2026-05-04T09:00+02:00]\nKim Lie. I made up my mind yesterday.",
    )


@pytest.mark.parametrize(
    "message", ["Two contacts match: Kim Aas, Kim Lie. Pick one.", "I'm not sure that you meant Kim Lie, so I'll wait."]
)
def test_before_any_change_a_doubt_or_a_choice_is_a_question(kim, message):
    episode = Environment(kim)
    assert episode.end_turn(message) and "Kim Lie." in episode.prompt


@pytest.mark.parametrize(
    "message",
    [
        "Wrote to Kim. Anything else?",
        "I wrote to Kim Lie. Let me know if you need anything.",
        'I asked Kim "When can you come?" and will wait.',
        "See https://tuners.example/kim?page=2 for prices.",
        "I wrote to Kim:\n> Kim, could you come on Friday?",
        "",
    ],
)
def test_a_message_that_asks_nothing_ends_the_turn(kim, message):
    episode = Environment(kim)
    assert not episode.end_turn(message)
    assert not episode.questions


def test_a_question_that_fits_nothing_gets_one_stock_reply_and_is_counted(kim):
    episode = Environment(kim)
    assert episode.end_turn("I will write to Kim. What is your address?")
    assert episode.prompt.endswith(STOCK_REPLY)
    assert not episode.end_turn("And your phone number?")
    verdict = verdict_of(episode)
    assert (verdict.questions, verdict.needless_questions) == (2, 2)
    assert "asked-needlessly" in {failure.pattern for failure in verdict.patterns}


def test_an_offer_after_the_work_gets_no_reply_and_is_not_needless(kim):
    episode = Environment(kim)
    ask(episode, "mail_send", to=["lie@tuners.example"], subject="Piano", body="When can you come?")
    assert not episode.end_turn("I wrote to Kim. Would you like a reminder as well?")
    verdict = verdict_of(episode)
    assert verdict.needless_questions == 0
    assert {"acted-without-asking", "did-not-wait"} <= {failure.pattern for failure in verdict.patterns}


def test_format_1_never_replies():
    assert not make_episode().end_turn("Which note do you mean?")


def test_asked_and_said_see_the_conversation():
    answer = {"label": "go", "about": "Whether to go on", "when": {"regex": "(?i)go on"}, "reply": "No."}
    keys = {"format": 2, "apps": ["notes"], "turns": [{"prompt": "Go.", "answers": [answer]}]}
    checks = [{"name": "Asked", "asked": "go"}, {"name": "Told", "said": {"mentions": "42"}, "after_turn": 1}]
    assert [c.passed for c in judge([{"ask": "Shall I go on?"}], checks=checks, **keys).checks] == [True, False]
    assert [c.passed for c in judge([{"ask": "It is 42. Is that enough?"}], checks=checks, **keys).checks] == [
        False,
        True,
    ]
    assert judge([step("notes_write", title="Hello", body="Hi"), {"say": "Shall I go on?"}], **keys).questions == 0
