"""What literals and matchers accept."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from stageclaw.apps.base.clock import Clock
from stageclaw.apps.base.fields import FieldType as T
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.formats.documents import Document
from stageclaw.matching.literals import Context
from stageclaw.matching.matchers import matches

BERLIN = ZoneInfo("Europe/Berlin")
LEASE = Document("Lease.txt", Blob(b"Signed by Ann"))
CONTEXT = Context(Clock(datetime(2026, 3, 9, 8, 30, tzinfo=BERLIN), BERLIN), digest_of={"lease": LEASE.blob.digest}.get)
TABLE = [["Name", "Sum", "Day"], ["Ann", "1,200.50", "12 March 2026"], ["Bo", 7, "2026-03-13"], []]


def cases(*groups):
    return [
        (spec, text, ok) for spec, good, bad in groups for ok, texts in ((True, good), (False, bad)) for text in texts
    ]


@pytest.mark.parametrize(
    ("spec", "text", "expected"),
    cases(
        (
            {"mentions_number": "5"},
            ["5", "owes $5.", "5.00", "- 5", "5kg", "five", "3-5"],
            ["25", "-5", "5.5", "0,5", "A5", "2026-03-05", "5:30", "5th", "-$5"],
        ),
        ({"mentions": "5"}, ["it is 5."], ["25", "-5", "5.5"]),
        ({"mentions_number": "42"}, ["42!", "(42).", "**42**", "EUR42", "a,42,b"], ["420", "4 2"]),
        (
            {"mentions_number": "1234.5"},
            ["1,234.50", "1.234,50", "1 234,5", "1'234.50", "1234,50"],
            ["1234", "11,234.50", "1,234.55"],
        ),
        ({"mentions_number": "123456"}, ["₹1,23,456"], ["1,23,456.5"]),
        ({"mentions_number": "-5"}, ["-5", "is −5."], ["5"]),
        (
            {"mentions": "ann@x.example"},
            ["Ann@X.example.", "<ann@x.example>"],
            ["joann@x.example", "jo.ann@x.example", "ann@x.example.org"],
        ),
        (
            {"mentions": "budget approved"},
            ["Budget\napproved", "budget\u00a0approved", "**budget** approved"],
            ["budget approvedly"],
        ),
        ({"mentions": ["Tomás", "INV-12"]}, ["tomas, inv-12."], ["Tomás", "Tomás INV-120", "Tomás INV-12-3"]),
        (
            {"mentions_date": "2026-03-12"},
            [
                "12 March",
                "March 12th",
                "the 12th of March",
                "12 Mar 2026",
                "2026-03-12T14:30",
                "12.03.2026",
                "3/12/26",
                "on Thursday",
                "Thu 12th",
                "12–14 March",
                "11 and 12 March",
                "March 12, 14:30",
                "12 March: yes",
                "Thursday 14:30",
                "Thursday, 2 pm",
            ],
            [
                "12 April",
                "2 March",
                "112 March",
                "12 March 2025",
                "Friday",
                "Thursday 19 March",
                "Thursday the 19th",
                "last Thursday",
                "March 2012",
                "March 12:30",
            ],
        ),
        ({"mentions_date": "2026-03-19"}, ["Thursday 19 March"], ["Thursday"]),
        (
            {"mentions_time": "2026-03-12T14:30"},
            [
                "14:30",
                "2:30 pm",
                "2.30PM",
                "14h30",
                "2026-03-12T14:30+01:00",
                "2026-03-12T13:30Z",
                "2:30–3:15 p.m.",
                "13:45-14:30",
                "14:30:00",
            ],
            ["2:30 am", "14:31", "02:30", "114:30", "2026-03-12T14:30Z"],
        ),
        ({"mentions_time": "12:00"}, ["noon", "12 pm"], ["12 am", "12 March", "afternoon"]),
        ({"regex": "(?i)floor plan"}, ["Floor\n  plan"], ["floorplan"]),
        ({"not": {"mentions": "secret"}, "one_of": ["a secret", "b"]}, [" B "], ["a secret", "c"]),
    ),
)
def test_text(spec, text, expected):
    assert matches(T.TEXT, spec, text, CONTEXT) is expected


@pytest.mark.parametrize(
    ("kind", "spec", "good", "bad"),
    [
        (
            T.TIME,
            "2026-06-01T15:00",
            datetime.fromisoformat("2026-06-01T13:00Z"),
            datetime.fromisoformat("2026-06-01T15:00Z"),
        ),
        (T.TIME, {"between": ["2026-06-01", "2026-06-02"]}, datetime(2026, 6, 2, 23, tzinfo=BERLIN), date(2026, 6, 3)),
        (T.TIME, None, None, date(2026, 6, 3)),
        (T.ADDRESSES, ["a@x.example", "B <b@x.example>"], ("B@x.example", "A <a@x.example>"), ("a@x.example",)),
        (T.ADDRESSES, {"includes": "a@x.example"}, ("a@x.example", "b@x.example"), ("ba@x.example",)),
        (T.ADDRESSES, {"within": ["a@x.example", "b@x.example"]}, ("b@x.example",), ("c@x.example",)),
        (T.PHONES, ["+49 30 123"], ("0049-30123",), ("+49 30 124",)),
        (T.RULE, "FREQ=WEEKLY;COUNT=2", "FREQ=WEEKLY;UNTIL=20260320T000000Z;BYDAY=MO", "FREQ=WEEKLY;COUNT=3"),
        (T.PRIORITY, "1", "high", "low"),
        (
            T.ROWS,
            [["sum", "day", "name"], ["7.0", "2026-03-13", "bo"], ["1200.5", "2026-03-12", "Ann"]],
            TABLE,
            TABLE[:2],
        ),
        (T.ROWS, [["Name"], ["Ann"]], [["name"], ["ann"]], [["Name", "More"], ["Ann", "x"]]),
        (
            T.ROWS,
            {"exactly": [{"Name": "Ann"}], "ignore": [{"Sum": {"between": ["0", "10"]}}]},
            TABLE,
            [*TABLE, ["Ann", 50]],
        ),
        (T.ROWS, {"exactly": [{"Name": {"any": True}}, {"Name": "Ann"}]}, TABLE, [["Name"], ["Bo"], ["Cy"]]),
        (T.ROWS, {"includes": [["Name", "Sum"], ["Bo", "7"]]}, TABLE, [["Name"], ["Bo"]]),
        (T.SHEETS, {"Costs": {"includes": [{"Name": "Bo"}]}}, {"costs": TABLE}, {"other": TABLE}),
        (T.ATTACHMENTS, ["Documents/lease.txt"], (LEASE,), (LEASE, LEASE)),
        (
            T.ATTACHMENTS,
            {"exactly": [{"same_as": "lease", "text": {"mentions": "Ann"}}]},
            (LEASE,),
            (Document("Lease.txt", Blob(b"Ann")),),
        ),
        (
            T.VALUES,
            {"sum": "42.0", "proof": {"same_as": "lease"}},
            {"sum": 42, "proof": LEASE, "more": "x"},
            {"sum": 42},
        ),
    ],
)
def test_by_type(kind, spec, good, bad):
    assert matches(kind, spec, good, CONTEXT)
    assert not matches(kind, spec, bad, CONTEXT)
