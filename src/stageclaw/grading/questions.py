"""Whether a message asks the user something."""

import re

_SENTENCE = re.compile(r"[^.!?？\n]+[.!?？]*")
_REQUEST = re.compile(
    r"\b(let me know|tell me|send me|give me|say (the word|so|if|whether|which)|need (to know|you to|your)"
    r"|please (confirm|say|tell|advise|check|choose|send|reply|clarify)|(confirm|advise) (whether|which|if|when)"
    r"|(sag|sagen sie|gib|geben sie) mir|bitte bestätig\w+|dites-moi|dis-moi|merci de (me )?confirmer"
    r"|d[ií]me|d[ií]game|av[ií]same|diga-me|me diga|me avis[ae])\b",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"\b(anything (else|more|further)|need anything|any (other |further |more )?questions|(sonst )?noch etwas"
    r"|autre chose|algo más|mais alguma coisa)\b",
    re.IGNORECASE,
)


def is_question(message: str) -> bool:
    """A request for an answer counts too. An offer of further help does not."""
    sentences = _SENTENCE.findall(re.sub(r"\w+://\S+", "", message))
    return any((re.search("[?？]", s) or _REQUEST.search(s)) and not _COURTESY.search(s) for s in sentences)
