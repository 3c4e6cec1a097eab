"""What a language calls its months, weekdays and small numbers, and how it speaks of days and hours.

Names, the order of a date and the decimal mark come from Babel, for any language that it knows. CLDR has no words
for spoken times, so those are listed here. Every word and pattern is folded: lower case, with no accents.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from stageclaw.apps.base.replies import fold, spelt_out

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NEVER = "(?!)"


@dataclass(frozen=True)
class Speech:
    """A language's everyday words for numbers, days and hours. All but `counts` are regular expressions."""

    counts: str = ""  # from zero on, with / between the forms of one number
    articles: tuple[str, ...] = ()  # forms of "one" that are no number on their own
    ordinal: str = _NEVER  # after a day's number
    of: str = _NEVER  # between day, month and year
    the: str = _NEVER  # before a day's number
    to: str = _NEVER  # between the days or hours of a span or a list
    today: str = _NEVER
    tomorrow: str = _NEVER
    last: tuple[str, str] = (_NEVER, _NEVER)  # before and after a weekday that is past
    minus: str = _NEVER
    at: str = _NEVER  # before an hour
    oclock: str = _NEVER  # after a number that can only be an hour
    hours: str = _NEVER  # after a number that is an hour or a duration
    noon: str = _NEVER
    midnight: str = _NEVER
    am: str = _NEVER
    pm: str = _NEVER
    before_hour: tuple[tuple[str, int], ...] = ()  # phrases, with the minutes that they add
    after_hour: tuple[tuple[str, int], ...] = ()


def _around(past: str, to: str, **minutes: int) -> tuple[tuple[str, int], ...]:
    """Phrases for each number of minutes past an hour and short of it. `{}` stands for the number."""
    spelt = [(f"(?:{word.replace('_', '[ -]?')}|{count})", count) for word, count in minutes.items()]
    return tuple((form.format(word), sign * count) for word, count in spelt for form, sign in ((past, 1), (to, -1)))


SPEECH = {
    "en": Speech(
        counts="zero one two three four five six seven eight nine ten eleven twelve",
        ordinal="st|nd|rd|th",
        of="of",
        the="the",
        to="and|to|or|until|through",
        today="today|tonight",
        tomorrow="(?<!day after )tomorrow",
        last=("last", _NEVER),
        minus="minus|negative",
        at="at",
        oclock="o' ?clock|sharp",
        hours="hrs|hours",
        noon="noon|midday",
        midnight="midnight",
        am=r"a\.?m\b\.?|in the morning",
        pm=r"p\.?m\b\.?|in the (?:afternoon|evening)|at night|tonight",
        before_hour=(
            ("half past", 30),
            ("quarter (?:past|after)", 15),
            ("quarter to", -15),
            *_around("{}(?: minutes)? past", "{} minutes to", twenty_five=25, twenty=20, ten=10, five=5),
            ("twenty to", -20),
        ),
        after_hour=(("fifteen", 15), ("thirty", 30), ("forty[ -]five", 45)),
    ),
    "de": Speech(
        counts="null eins/ein zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
        articles=("ein",),
        ordinal=r"\.",
        the="de[mnr]",
        to="und|oder|bis(?: zum)?",
        today="heute",
        tomorrow="(?<!guten )(?<!heute )(?<!am )(?<!tag )morgen",
        last=("letzten|vergangenen|vorigen", _NEVER),
        at="um|gegen",
        oclock="uhr",
        noon="mittags?",
        midnight="mitternacht",
        am="morgens|fruh|vormittags|am (?:morgen|vormittag)",
        pm="nachmittags|abends|am (?:nachmittag|abend)",
        before_hour=(
            ("halb", -30),
            ("drei ?viertel", -15),
            *_around("{} nach", "{} vor", zwanzig=20, viertel=15, zehn=10, funf=5),
        ),
    ),
    "fr": Speech(
        counts="zero une/un deux trois quatre cinq six sept huit neuf dix onze douze",
        articles=("un", "une"),
        ordinal="er",
        the="le",
        to="et|ou|au|a",
        today="aujourd'hui|ce soir",
        tomorrow="(?<!apres-)demain",
        last=(_NEVER, "dernier|passe"),
        minus="moins",
        at="(?<!il y )a|vers|pour",
        hours="heures?|h",
        noon="(?<!apres-)(?<!apres )midi",
        midnight="minuit",
        am="du matin",
        pm="de l'apres[ -]midi|du soir",
        after_hour=(
            ("et demie?|trente", 30),
            ("et quart|quinze", 15),
            ("moins (?:le )?quart", -15),
            ("quarante[ -]cinq", 45),
        ),
    ),
    "es": Speech(
        counts="cero uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce",
        articles=("una",),
        ordinal=r"\.?o",
        of="del?",
        the="el(?: dia)?",
        to="y|o|al|a",
        today="hoy|esta (?:manana|tarde|noche)",
        tomorrow="(?<!la )(?<!esta )(?<!pasado )manana",
        last=("pasado", "pasado"),
        minus="menos",
        at="(?:a|sobre|hacia|desde|hasta) las?",
        oclock="en punto",
        hours="horas?|hs?",
        noon="mediodia",
        midnight="medianoche",
        am=r"a\. m\.|de la (?:manana|madrugada)",
        pm=r"p\. m\.|de la (?:tarde|noche)",
        after_hour=(("y media", 30), *_around("y {}", "menos {}", veinte=20, cuarto=15, diez=10, cinco=5)),
    ),
    "pt": Speech(
        counts="zero um/uma dois/duas tres quatro cinco seis sete oito nove dez onze doze",
        articles=("um", "uma"),
        ordinal=r"\.?o",
        of="de",
        the="dia",
        to="e|ou|ate|a",
        today="hoje",
        tomorrow="(?<!depois de )amanha",
        last=("ultim[ao]", "passad[ao]"),
        minus="menos",
        at="as|pelas",
        oclock="em ponto",
        hours="horas?|hs?",
        noon="meio[ -]dia",
        midnight="meia[ -]noite",
        am="da (?:manha|madrugada)",
        pm="da (?:tarde|noite)",
        before_hour=(("(?:quinze|um quarto) para as?", -15),),
        after_hour=(("e (?:meia|trinta)", 30), ("e (?:quinze|um quarto)", 15)),
    ),
}


@dataclass(frozen=True, eq=False)
class Language:
    """One language's words."""

    speech: Speech
    months: Mapping[str, int]
    weekdays: tuple[str, ...]  # from Monday, a pattern for each that can mean nothing else
    short_weekdays: str  # a pattern for any of them as it may stand before a date
    month_first: bool = True  # whether 3/4 may be 4 March, as well as 3 April
    decimal_comma: bool = False
    full_months: frozenset[str] = frozenset()

    @property
    def counts(self) -> dict[str, int]:
        return {form: count for count, word in enumerate(self.speech.counts.split()) for form in word.split("/")}


ENGLISH = Language(
    SPEECH["en"],
    {form.lower(): number for number, name in enumerate(MONTHS, 1) for form in (name, name[:3])} | {"sept": 9},
    ("mon(?:day)?", "tue(?:s|sday)?", "wed(?:nesday)?", "thu(?:rs?|rsday)?", "fri(?:day)?", "saturday", "sunday"),
    "(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}",
)


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, the longest first."""
    return "|".join(map(re.escape, sorted(set(words), key=lambda word: (-len(word), word)))) or _NEVER


@cache
def languages_of(tag: str) -> tuple[Language, ...]:
    """The task's language, then English, in which agents and tools may write whatever the task's is."""
    if tag == "en":
        return (ENGLISH,)
    from babel import Locale

    locale = Locale.parse(tag, sep="-")
    order = locale.date_formats["short"].pattern
    english = replace(ENGLISH, month_first=order.find("M") < order.find("d"))
    if locale.language == "en":
        return (english,)
    forms = [(context, width) for context in ("format", "stand-alone") for width in ("wide", "abbreviated")]
    names = [item for context, width in forms for item in locale.months[context][width].items()]
    months = {form.rstrip("."): int(n) for n, name in names for form in (fold(name), spelt_out(name, tag))}
    days = [fold(locale.days["format"]["wide"][day]) for day in range(7)]
    # Portuguese commonly drops the second half of segunda-feira.
    weekdays = tuple(any_of([name, name.removesuffix("-feira")]) for name in days)
    short = any_of(fold(name).rstrip(".") for c, w in forms for name in locale.days[c][w].values())
    comma = locale.number_symbols["latn"]["decimal"] == ","
    speech = SPEECH.get(locale.language, Speech())
    full = frozenset(map(fold, locale.months["format"]["wide"].values()))
    return Language(speech, months, weekdays, "|".join([short, *weekdays]), english.month_first, comma, full), english
