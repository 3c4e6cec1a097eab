"""Numbers, dates, times, places and words as people spell them. English is read beside the task's language."""

from stageclaw.matching.spellings.dates import Day, day_spelt, days_in, mentions_day
from stageclaw.matching.spellings.languages import MONTHS, WEEKDAYS
from stageclaw.matching.spellings.numbers import is_code, number_spelt, numbers_in, numbers_spelt
from stageclaw.matching.spellings.text import plain, spaced, unmarked
from stageclaw.matching.spellings.times import time_spelt, times_in
from stageclaw.matching.spellings.words import mentions_words

__all__ = [
    "MONTHS",
    "WEEKDAYS",
    "Day",
    "day_spelt",
    "days_in",
    "is_code",
    "mentions_day",
    "mentions_words",
    "number_spelt",
    "numbers_in",
    "numbers_spelt",
    "plain",
    "spaced",
    "time_spelt",
    "times_in",
    "unmarked",
]
