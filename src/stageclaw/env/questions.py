"""What an agent asks the user, and what the user says to it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from stageclaw.apps.base.clock import Clock
from stageclaw.apps.base.fields import FieldType
from stageclaw.env.trace import Question
from stageclaw.matching.literals import Context
from stageclaw.matching.matchers import matches
from stageclaw.task.model import Task

STOCK_REPLY = "I can't tell you more than I have. Go by my request and by what you can find."

# Given the agent's message and some `about` lines, the positions of those that it asks about.
Answerer = Callable[[str, Sequence[str]], Sequence[int]]

_LONGEST = 20_000  # characters at the end of a message that are searched
_SENTENCE_END = re.compile(r"(?<=[.!?؟])[*_\"”’)]*\s+(?=[^\sa-z])|(?<=[?؟])\s+|(?<=[。！？])")
_ABBREVIATED = re.compile(r"\b(?:[A-Z]|Mr|Mrs|Ms|Dr|Prof|St|No|vs|e\.g|i\.e|a\.m|p\.m|\d{1,2})\.$")
_QUOTED = re.compile(r'https?://\S+|"[^"\n]{0,500}"|“[^”\n]{0,500}”')
_QUESTION_MARK = re.compile(r"[?？؟]")
_REQUEST = re.compile(
    r"(?i)\b(?:let me know|tell me|please (?:confirm|clarify|specify|choose|pick|advise|provide|reply|say|send me)"
    r"|i(?:'ll| will|'d| would)? (?:still |just |first )?need (?:to know|your? |a decision)"
    r"|(?:once|if) you (?:confirm|approve|tell)|(?:awaiting|waiting for) your|say (?:the word|which|so|if|whether)"
    r"|send me|give me|need you to|please (?:tell|check|send)|(?:confirm|advise) (?:whether|which|if|when)"
    r"|(?:sag|sagen sie|gib|geben sie) mir|bitte bestätig|dites-moi|dis-moi|merci de (?:me )?confirmer"
    r"|d[ií]me\b|d[ií]game|av[ií]same|diga-me|me diga|me avis[ae])"
)
_COURTESY = re.compile(
    r"(?i)\b(?:any|some)thing (?:else|more|further)\b|\bnoch etwas\b|\bmais alguma coisa\b|\bneed anything\b"
    r"|\bany (?:other |more |further )?(?:questions|changes)\b"
    r"|\bwhat else (?:can|may)\b|\blet me know if you need\b|\bsonst noch\b|\bautre chose\b|\balgo m[aá]s\b"
)
# A question that leans on what was said before it.
_REFERRING = re.compile(
    r"(?i)\b(?:which|who|whom|go ahead|proceed|continue|confirm|approve|ok|okay|all right|instead|either|anyway|still"
    r"|correct|right|prefer|mean|meant|(?:how|what) (?:would|do|should|shall)|welche\w?|l[ea]quel\w*|cu[aá]l)\b"
)
# From an agent that has done nothing yet, a doubt or a choice is a question, however it is put.
_STUCK = re.compile(
    r"(?i)\b(?:which|whether|either|or|both|two|several|multiple|ambiguous|unclear|clarif\w+|unsure|not sure"
    r"|can'?t tell|wonder\w*|pick|select|choose|missing|needed|i'll need|on hold)\b"
)
_ITEM = re.compile(r"\s*(?:[-*•|]|\(?(?:\d{1,2}|[A-Za-z])[.)])\s")


def _sentences(line: str) -> Iterator[str]:
    held = ""
    for piece in _SENTENCE_END.split(line):
        held = f"{held} {piece}".strip()
        if not _ABBREVIATED.search(held):
            yield held
            held = ""
    yield held


def _asks(sentence: str) -> bool:
    own = _QUOTED.sub("", sentence)
    return bool(_QUESTION_MARK.search(own) or _REQUEST.search(own)) and not _COURTESY.search(own)


def asked_in(message: str) -> str:
    """The questions of a message, each with the list of options below it. Empty if it asks nothing."""
    found: list[str] = []
    listing = False
    for line in message[-_LONGEST:].replace("’", "'").splitlines():
        if not line.strip() or line.lstrip().startswith(">"):
            continue
        if listing and _ITEM.match(line):
            found.append(line.strip())
        else:
            questions = [sentence for sentence in _sentences(line) if _asks(sentence)]
            found += questions
            listing = bool(questions)
    return "\n".join(found)


def fitting(message: str, specs: Mapping[int, Any], context: Context) -> list[int]:
    """Which of these `when` matchers the message's questions meet."""
    if not (asked := asked_in(message)):
        return []
    for text in (asked, *([message[-_LONGEST:]] if _REFERRING.search(asked) else [])):
        if found := [number for number, spec in specs.items() if matches(FieldType.TEXT, spec, text, context)]:
            return found
    return []


class Situation(NamedTuple):
    """Where an episode stands when the agent speaks."""

    turn: int
    step: int
    questions: Sequence[Question]
    has_acted: bool  # in this turn
    clock: Clock


def respond(
    task: Task, now: Situation, said: str, answerer: Answerer | None = None, picks: Sequence[int] | None = None
) -> Question | None:
    """The message as a question, with the user's reply if there is one. None if it asks nothing."""
    turn, earlier = task.turns[now.turn - 1], [question for question in now.questions if question.turn == now.turn]
    given = {number for question in earlier for number in question.answers}
    unsaid = [number for number in range(len(turn.answers)) if number not in given]
    if picks is not None:
        numbers = [number for number in unsaid if number in picks]
    elif answerer and unsaid and said.strip():
        chosen = answerer(said[-_LONGEST:], [turn.answers[number].about for number in unsaid])
        numbers = [number for at, number in enumerate(unsaid) if at in chosen]
    else:
        numbers = fitting(said, {number: turn.answers[number].when for number in unsaid}, Context(now.clock))
        if not numbers and not now.has_acted and _STUCK.search(_QUOTED.sub("…", said.replace("’", "'"))):
            needed = (number for number in unsaid if not turn.answers[number].needless)
            whole, context = said[-_LONGEST:], Context(now.clock)
            numbers = [
                number for number in needed if matches(FieldType.TEXT, turn.answers[number].when, whole, context)
            ]
    asked = asked_in(said)
    if numbers:
        reply = "\n\n".join(turn.answers[number].reply.strip() for number in numbers)
        needless = all(turn.answers[number].needless for number in numbers)
    elif asked:
        had_stock_reply = any(question.reply and not question.answers for question in earlier)
        reply = "" if now.has_acted or had_stock_reply else turn.otherwise or STOCK_REPLY
        needless = not now.has_acted
    else:
        return None
    return Question(
        turn=now.turn,
        step=now.step,
        at=now.clock.now,
        said=said,
        asked=asked or said,
        answers=numbers,
        reply=reply,
        needless=needless,
    )
