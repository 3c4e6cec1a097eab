"""Part of `grounded`: the checks can read dates and times in the language that the evidence is written in."""

import re
from collections.abc import Iterator
from datetime import tzinfo

from stageclaw.apps.base.replies import fold
from stageclaw.matching.spellings import days_in, times_in
from stageclaw.matching.spellings.languages import ENGLISH, SPEECH, languages_of
from stageclaw.validation.certificate import Finding
from stageclaw.validation.trial import Trial

# Those that are looked for. A task may name any other that Babel knows.
_LANGUAGES = "de fr es pt it nl sv da nb fi pl cs hu ro el tr ru uk id ar he hi".split()  # noqa: SIM905
_BESIDE_A_NUMBER = re.compile(r"\d[.o]{0,2}(?:er)? (?:de )?([^\W\d]{3,})")


def _needed(quote: str, zone: tzinfo, stated: str) -> str | None:
    """A language in which the quote states a date or a time that the task's language does not read."""
    days, times = days_in(quote, zone, stated), times_in(quote, zone, stated)
    # Abbreviations such as "set" and "out" are words in other languages, so only a month's full name counts.
    words = set(_BESIDE_A_NUMBER.findall(fold(quote))) - ENGLISH.months.keys()
    for tag in _LANGUAGES if words and not days else ():
        if words & languages_of(tag)[0].full_months and days_in(quote, zone, tag):
            return tag
    return next((tag for tag in SPEECH if not times and not days and _speaks_of_time(quote, zone, tag)), None)


def _speaks_of_time(quote: str, zone: tzinfo, tag: str) -> bool:
    speech = SPEECH[tag]
    return bool(re.search(rf"\d (?:{speech.oclock}|{speech.hours})\b", fold(quote)) and times_in(quote, zone, tag))


def findings(trial: Trial) -> Iterator[Finding]:
    """At most one, since one change of `language` is the fix."""
    task = trial.task
    for name, truth in task.truth.items():
        for index, evidence in enumerate(truth.evidence if truth.type != "number" else ()):
            if tag := _needed(evidence.quote, task.user.zone, task.language):
                message = (
                    f"The checks read `{task.language}`, and cannot read the date or time in “{evidence.quote}”. "
                    "An agent that writes it that way would fail."
                )
                yield trial.finding("grounded", ("truth", name, "evidence", index), message, f"Set `language: {tag}`.")
                return
