"""A right value passes however it is spelt, in the task's language, and a wrong one does not."""

from dataclasses import replace

import pytest

from stageclaw.apps.base.fields import FieldType as T
from stageclaw.matching.matchers import matches
from tests.grading.test_matchers import CONTEXT


def context(language):
    return replace(CONTEXT, clock=replace(CONTEXT.clock, language=language))


def misjudged(kind, spec, right, wrong, language="en"):
    """The texts, divided by |, that get the wrong answer. Today is Monday 9 March 2026."""
    cases = [(text, ok) for ok, texts in ((True, right), (False, wrong)) for text in texts.split("|")]
    boxed = (lambda text: (text,)) if kind is T.PHONES else str
    return [text for text, ok in cases if matches(kind, spec, boxed(text), context(language)) is not ok]


@pytest.mark.parametrize(
    ("spec", "right", "wrong"),
    [
        ({"mentions": "O'Neil"}, "Ms OʼNeil.|O´Neil|_O’Neil_", "ONeil"),
        ({"mentions_number": -45}, "is –$45.|-EUR 45|$-45|minus 45|−**45**", "Rent – $45|40–45|45"),
        ({"mentions_number": 45}, "40–45|Rent – $45|+45|the rent minus 45", "is –$45.|-EUR 45"),
        ({"mentions_number": 460}, "__460__|_460_|***$460***|`460`", "a_460_b|0460|4*60"),
        ({"mentions": "123"}, "id 123", "id 0123"),
        ({"mentions": "8840263157"}, "to 884-026-3157.|8840 2631 57", "884-026-3158|1-884-026-3157|884-026-3157-2"),
        ({"mentions_number": "0123"}, "id 0123", "id 123"),
        (
            {"mentions_time": "15:00"},
            "1500 hrs|at 1500 hours|3 o'clock|three pm|3 in the afternoon|at three.|_15:00_",
            "took 1500 hours|three people|at 3 sites|3 in the morning|half past 3 pm|3 hours",
        ),
        ({"mentions_time": "14:30"}, "half past two|two thirty pm|at two thirty|2:30 in the afternoon", "half past 3"),
        ({"mentions_time": "14:45"}, "a quarter to three|quarter to 3 pm", "quarter past three"),
        ({"mentions_time": "23:45"}, "quarter to midnight", "midnight"),
        ({"mentions_time": "14:00"}, "2 to 3 pm|2–3 pm", "ten past two"),
        ({"mentions": "12 Mill Road"}, "at 12 Mill Rd. now|12 mill rd", "12 Mill St|112 Mill Rd"),
        ({"mentions": "Schloßstr. 5"}, "Schlossstraße 5", "Schlossstraße 51"),
        ({"mentions": "+44 20 7946 0958"}, "ring 020 7946 0958.|+44 (0)20 7946-0958", "020 7946 0959|+33 20 7946 0958"),
    ],
)
def test_text(spec, right, wrong):
    assert misjudged(T.TEXT, spec, right, wrong) == []


@pytest.mark.parametrize(
    ("kind", "spec", "right", "wrong"),
    [
        (T.PHONES, ["+49 30 1234567"], "030 1234567|0049 30 1234567|+49 (0)30 1234567", "+43 30 1234567|1234567"),
        (T.PHONES, ["(415) 555-0134"], "+1 415 555 0134|415.555.0134", "+1 416 555 0134"),
        (T.PHONES, ["9214 6630"], "+968 9214 6630", "+968 9214 6631"),
        (
            T.LOCATION,
            "12 Mill Road",
            "12 Mill Rd.|12 Mill Road, Leeds|12 Mill Rd, Leeds LS1 4AB, UK|12 Mill Road (Leeds)|12 Mill Rd in St Ives",
            "12 Mill St|12 Mill Road, 14 Mill Road|12 Mill Road, or the park|12 Mill Road, Bridge Road|Leeds",
        ),
        (T.LOCATION, "Room 4", "room 4|Room 4, Oslo", "Room 4, Room 5|Room 41"),
        (T.LOCATION, "Café Lind, Oslo", "Cafe Lind Oslo|Café Lind, Oslo, Norway", "Café Lind, Bergen|Café Lind"),
        (T.LOCATION, "", "", "Oslo|, Oslo"),
        (T.TEXT, "Paid", "**Paid**|_paid_", "Paid, Leeds"),
        (None, "123", "123.0|**123**|+123|1.23E+02", "0123|(123)"),
        (None, "0123", "0123", "123|00123"),
        (None, "5", "05", "005"),
        (None, "12345678901234567", "12345678901234567", "12345678901234568"),
        (None, "-45.5", "–45.50|(45.50)|($45.50)|-$45.50", "45.50"),
        (None, "+49 30 1234567", "030 1234567|0049301234567", "+43 30 1234567"),
        (None, "030 1234567", "+49 30 1234567|030-123 45 67", "301234567"),
        (None, "12 Mill Road", "12 Mill Rd|12 Mill Rd, Leeds", "12 Mill Lane"),
    ],
)
def test_fields_and_cells(kind, spec, right, wrong):
    assert misjudged(kind, spec, right, wrong) == []


@pytest.mark.parametrize(
    ("language", "spec", "right", "wrong"),
    [
        ("en", {"mentions_date": "2026-04-03"}, "3/4/2026|4/3/2026|4月3日", "3. Mai|3 avril"),
        ("en-GB", {"mentions_date": "2026-04-03"}, "3/4/2026|April 3", "4/3/2026"),
        (
            "de",
            {"mentions_date": "2026-03-03"},
            "am 3. März.|3. Maerz 2026|am 3.3.|3. bis 5. März|3 March",
            "13. März|3. März 2025|3.3",
        ),
        (
            "de",
            {"mentions_date": "2026-03-10"},
            "am Dienstag|morgen|Dienstag, den 10.",
            "Guten Morgen|letzten Dienstag|Dienstag, 17. März",
        ),
        ("fr", {"mentions_date": "2026-08-01"}, "le 1er août 2026|1 aout|01/08/2026", "08/01/2026|21 août"),
        ("fr", {"mentions_date": "2026-03-09"}, "lundi|aujourd’hui|Monday", "mon ami|lundi dernier|lundi 16 mars"),
        (
            "es",
            {"mentions_date": "2026-03-10"},
            "10 de marzo de 2026|el martes|mañana|10 y 11 de marzo",
            "10 de marzo de 2025|por la mañana",
        ),
        (
            "pt",
            {"mentions_date": "2026-03-10"},
            "10 de março|terça-feira|na terça|amanhã",
            "depois de amanhã|10 de maio",
        ),
        ("it", {"mentions_date": "2026-05-10"}, "10 maggio 2026", "10 marzo"),
        ("de", {"mentions_time": "14:30"}, "14:30 Uhr|14.30 Uhr|14 Uhr 30|halb drei|2:30 pm", "halb zwei|14 Uhr"),
        ("de", {"mentions_time": "20:00"}, "20 Uhr|8 Uhr abends|um acht.|20 bis 22 Uhr", "8 Uhr|20 Euro|um 20 Prozent"),
        (
            "fr",
            {"mentions_time": "15:30"},
            "15h30|15 h 30|à 15 heures 30|à trois heures et demie",
            "15 h|3 heures du matin",
        ),
        ("fr", {"mentions_time": "12:00"}, "à midi|à 12 heures", "cet après-midi|dure 12 heures"),
        (
            "es",
            {"mentions_time": "15:30"},
            "a las tres y media|3:30 de la tarde|3:30 p. m.",
            "3:30 de la mañana|a las tres",
        ),
        ("pt", {"mentions_time": "15:00"}, "às 15h|às 15 horas|às três da tarde", "15 horas de voo|às três e meia"),
        ("de", {"mentions_number": 1234.5}, "1.234,50 €|1234.5", "1.234"),
        ("fr", {"mentions_number": 1234.5}, "1\u202f234,50 €", "234,51"),
        ("de", {"mentions_number": 12}, "zwölf|twelve", "elf"),
        ("es", {"mentions_number": 1}, "solo uno", "una casa"),
        ("de", {"mentions": "Müller"}, "Herr Mueller|Muller", "Miller"),
    ],
)
def test_text_in_a_language(language, spec, right, wrong):
    assert misjudged(T.TEXT, spec, right, wrong, language) == []


@pytest.mark.parametrize(
    ("language", "spec", "right", "wrong"),
    [
        ("en", 1234, "1,234", "1.234"),
        ("de", 1234, "1.234|1.234,00 €", "1,234"),
        ("de", {"between": [1000, 2000]}, "1.234", "1,234"),
        ("de", "2026-03-03", "3. März 2026|Di., 3. März 2026|03.03.2026", "3. März"),
        ("es", "2026-04-03", "viernes, 3 de abril de 2026|03/04/2026", "04/03/2026"),
        ("fr", "14:30", "14h30|14 h 30", "14h"),
    ],
)
def test_cells_in_a_language(language, spec, right, wrong):
    assert misjudged(None, spec, right, wrong, language) == []
