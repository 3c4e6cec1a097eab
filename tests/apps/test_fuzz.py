"""Whatever a model sends, and whatever a file holds, a tool answers and the rollout is graded.

At length: FUZZ_EXAMPLES=1500 pytest tests/apps/test_fuzz.py
"""

import json
import os
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.registry import BUILT_IN
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.env.trace import Outcome
from stageclaw.errors import InputError
from stageclaw.llm.replies import object_in
from stageclaw.matching.literals import Context, same_cell
from stageclaw.matching.matchers import MENTIONS
from stageclaw.task.load import parse_task
from tests.apps import test_chat, test_forms, test_invitations, test_series, test_tools
from tests.support.tasks import make_task, verdict_of

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "0"))
fuzz = settings(
    max_examples=EXAMPLES or 30,
    derandomize=not EXAMPLES,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)


@cache
def computer(format):
    if format == 1:
        return build(make_task(world=test_tools.WORLD))
    world = dict(test_tools.WORLD)
    for more in (test_chat.WORLD, test_invitations.WORLD, {"pages": test_forms.PAGES}):
        world |= {key: world.get(key, []) + entries for key, entries in more.items()}
    return build(make_task(format=2, apps=list(BUILT_IN), world=world))


def joined(*parts, by=""):
    return st.lists(st.sampled_from(parts), max_size=5).map(by.join)


TEXT = st.text(max_size=8) | joined(
    "", " ", "\n", "\0", "\ud800", "\\", '"', "-", "[", "]", "{", "<", "é", "=A1", "x" * 300
)
JUNK = st.recursive(
    TEXT | st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([10**400, -1, 2**63, "[1e999]"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT | st.just("name"), inner, max_size=2),
    max_leaves=4,
)
TIME = st.builds(
    "{}{}{}".format,
    st.sampled_from(
        ["2026-03-10", "2026-03-17", "2026-03-11", "2026-03-29", "2028-02-29", "1600-01-01", "9000-12-31", "--02-29"]
    ),
    st.sampled_from(["", "", "T18:00", "T14:00", "T02:30", "T23:59:59.5", "T00:00"]),
    st.sampled_from(["", "", "", "Z", "+23:59", "-23:59"]),
)
RULE = st.builds(
    "FREQ={};{}".format,
    st.sampled_from(["DAILY", "WEEKLY", "MONTHLY", "YEARLY"]),
    joined(
        *(
            "COUNT=0",
            "COUNT=3",
            "INTERVAL=9999",
            "INTERVAL=02",
            "UNTIL=16000101",
            "UNTIL=99991231T235959Z",
            "UNTIL=20260401Z",
        ),
        *(
            "BYDAY=TU",
            "BYDAY=5TH,-1MO",
            "BYDAY=53SU",
            "BYDAY=-53MO",
            "BYMONTH=2",
            "BYMONTHDAY=-29",
            "BYSETPOS=1",
            "BYWEEKNO=53",
        ),
        *("BYYEARDAY=60", "BYHOUR=2", "BYHOUR=1,2", "WKST=SU", "BYEASTER=0"),
        by=";",
    ),
)
ADDRESS = st.sampled_from(["ann@x.example", "mara@northwind.example", 'É "b;\\ <bö@x.example>', "a@b", "<a%@b>"])
PATH = st.builds(
    "{}{}".format,
    st.sampled_from(
        [
            "",
            "Documents",
            "Documents/book",
            "Mail/Inbox/cur/a",
            "Calendars/Personal/a",
            "Notes/a",
            "Contacts/a",
            "Reminders",
            "../a",
        ]
    ),
    st.sampled_from(["", "/", ".xlsx", ".csv", ".json", ".zip", ".pdf", ".docx", ".ics", ".vcf", ".md"]),
)
ROWS = st.lists(st.lists(TEXT | st.integers() | st.floats() | st.none(), max_size=3), max_size=3)
NAMES = st.sampled_from(["sum", "how", "proof", "day", "guests", "reference", "A", "'a", "a.xlsx"])
OF_TYPE = {
    FieldType.TIME: TIME,
    FieldType.TIMES: st.lists(TIME, max_size=2),
    FieldType.RULE: RULE,
    FieldType.ZONE: st.sampled_from(["UTC", "Pacific/Kiritimati", "America/New_York", "Europe", "../x"]),
    FieldType.ADDRESSES: st.lists(ADDRESS, max_size=2),
    FieldType.PATH: PATH,
    FieldType.PATHS: st.lists(PATH, max_size=2),
    FieldType.PLACE: st.sampled_from(["ops", "Work", "Trash", "a/b", "cur", "."]) | TEXT,
    FieldType.URL: st.sampled_from(["gas.example/pay", test_forms.BOOK, test_forms.MINE]),
    FieldType.FLAG: st.booleans(),
    FieldType.PRIORITY: st.integers(0, 9),
    FieldType.ROWS: ROWS,
    FieldType.SHEETS: st.dictionaries(NAMES | TEXT, ROWS, max_size=2),
    FieldType.VALUES: st.dictionaries(NAMES, TEXT | TIME | PATH | st.floats(), max_size=2),
}
OF_NAME = {
    "offset": st.integers(0, 2),
    "limit": st.integers(0, 200),
    "form": st.sampled_from(["pay", "book", "cancel"]),
    "response": st.just("declined"),
    "attachment": st.just("bill.pdf"),
    "name": st.just("bill.pdf") | TEXT,
}
LABELS = {
    "mail": ["bill", "mine"],
    "calendar": ["yoga", "call", "trip", "own", "theirs"],
    "reminders": ["bins"],
    "contacts": ["asa"],
    "notes": ["list"],
    "chat": ["ask", "has", "direct"],
}


@cache
def calls(format):
    """Mostly arguments of the right type, so that they get past the schema and into the tool."""
    built, found = computer(format), []
    for name, tool in built.task.app_set.offered(with_shell=False).items():
        id = st.sampled_from([built.ids.get(label, "x") for label in LABELS.get(name.split("_")[0], ["x"])])
        types = OF_TYPE | {FieldType.ID: id, FieldType.IDS: st.lists(id, max_size=2)}
        values = {key: OF_NAME.get(key, types.get(kind, TEXT)) for key, kind in tool.argument_types.items()}
        required = {key: values.pop(key) for key in tool.parameters.get("required", ())}
        few = st.lists(st.sampled_from(sorted(values) or ["x"]), max_size=3).flatmap(
            lambda keys, values=values: st.fixed_dictionaries({key: values[key] for key in keys if key in values})
        )
        junk = st.just({}) | st.dictionaries(st.sampled_from([*tool.argument_types, "x"]), JUNK, max_size=1)
        arguments = st.builds(lambda a, b, c: a | b | c, st.fixed_dictionaries(required), few, junk)
        found += [st.tuples(st.just(name), arguments)] * (3 if tool.writes else 1)
    return st.sampled_from(found).flatmap(lambda call: call)


def look_around(episode):
    for name in ("mail_search", "calendar_list", "reminders_list", "contacts_search", "notes_search", "files_list"):
        assert episode.call(name, {}).outcome is Outcome.OK
    assert 0 <= verdict_of(episode).score <= 100


@pytest.mark.parametrize("format", [1, 2])
@fuzz
@given(data=st.data())
def test_no_arguments_crash_a_tool(format, data):
    episode = Environment(computer(format))
    for name, arguments in data.draw(st.lists(calls(format), min_size=6, max_size=12)):
        call = episode.call(name, json.dumps(arguments))
        assert call.outcome is Outcome.OK or (json.loads(call.reply)["error"] and not call.patch)
    look_around(episode)


MAIL = """From: =?utf-8?b?w4VzYQ==?= <a@x.example>
Date: Mon, 2 Mar 2026 08:00:00 +0100
References: <a@x> <b@x>
Content-Type: multipart/alternative; boundary=b

--b
Content-Type: text/html; charset=latin-1
Content-Transfer-Encoding: quoted-printable

<table><tr><td style="margin-top:1em">=E9 <a href="x">1</a><ol start="2"><li value="3">x</table>
--b
Content-Type: message/rfc822
Content-Disposition: attachment; filename*=utf-8''a%20b.csv

Subject: x
--b--
"""
EVENT = test_series.event(
    *("DTSTART;TZID=Own:20260310T090000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY;COUNT=3", "RDATE:20260312T090000Z"),
    *(
        "EXDATE;VALUE=DATE:20260317",
        "ORGANIZER;CN=A:mailto:a@x.example",
        "ATTENDEE;PARTSTAT=ACCEPTED:mailto:b@x.example",
    ),
)
MOVED = test_series.event(
    "RECURRENCE-ID;TZID=Own:20260324T090000", "DTSTART:20260325T090000Z", "DTEND:20260325T100000Z"
)
TODO = "BEGIN:VTODO\nUID:a\nDUE:20260310T090000Z\nPRIORITY:1\nEND:VTODO"
CARD = "N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=C3=85;B\na.TEL;CELL:1\nADR:;;x;y\nBDAY:--0229"
SAMPLES = {
    "Mail/Inbox/cur/a:2,S": MAIL,
    "Calendars/Personal/a.ics": f"BEGIN:VCALENDAR\n{test_series.zone_table('Own')}\n{EVENT}\n{MOVED}\nEND:VCALENDAR\n",
    "Reminders/Personal/a.ics": f"BEGIN:VCALENDAR\n{TODO}\nEND:VCALENDAR\n",
    "Contacts/a.vcf": f"BEGIN:VCARD\nVERSION:2.1\n{CARD}\nEND:VCARD\n",
    "Notes/a.md": "---\nid: a\ntags:\n - x\n---\n# Title\n\nBody\n",
    "Documents/a.csv": 'sep=;\na;b\n1;"2"\n',
    "Documents/a.json": '[{"a": 1, "b": [2]}]',
}
PIECES = st.binary(max_size=3) | st.sampled_from(
    [
        b"",
        b"\n",
        b"\n ",
        b";",
        b":",
        b",",
        b'"',
        b"=",
        b"\\",
        b"\xff",
        b"-",
        b"9" * 12,
        b"0",
        b"Z",
        b";VALUE=DATE",
        b"=?x?q?=?=",
    ]
)
TOUCHES = {
    "mail_search": [("mail_read", {}), ("mail_send", {"body": "x"})],
    "calendar_list": [
        ("calendar_update", {"title": "x", "start": "2026-03-11T08:00"}),
        ("calendar_delete", {"occurrence": "2026-03-25"}),
    ],
    "reminders_list": [("reminders_update", {"done": True})],
    "contacts_search": [("contacts_update", {"name": "x y", "phones": ["2"], "address": "a, b"})],
    "notes_search": [("notes_write", {"body": "x"})],
}


EDITS = st.lists(st.tuples(st.integers(0, 10_000), st.sampled_from([0, 0, 1, 8, 40]), PIECES), max_size=3)


def damaged(text, edits):
    data = text.encode()
    for at, length, piece in edits:
        data = data[: at % (len(data) + 1)] + piece + data[at % (len(data) + 1) + length :]
    return data


@pytest.mark.parametrize("path", SAMPLES)
@fuzz
@given(edits=EDITS)
def test_no_damaged_file_crashes_a_tool(path, edits):
    data = damaged(SAMPLES[path], edits)
    episode = Environment(empty())
    episode.replay(
        episode.fork()
        .call("files_write", {"path": path, "text": "x"})
        .model_copy(update={"patch": {f"home/{path}": Blob(data)}})
    )
    episode.call("files_read", {"path": path})
    for lister, touches in TOUCHES.items():
        for item in json.loads(episode.call(lister, {}).reply)["items"][:1]:
            for tool, arguments in touches:
                episode.call(tool, {"in_reply_to" if tool == "mail_send" else "id": item["id"], **arguments})
    look_around(episode)


@cache
def empty():
    return build(make_task(format=2, apps=list(BUILT_IN)))


@fuzz
@given(EDITS)
def test_a_damaged_task_is_built_or_refused(edits):
    text = Path(__file__).with_name("offsite.yaml").read_text(encoding="utf-8").replace("  background:", "  #")
    with suppress(InputError):
        assert build(parse_task(damaged(text, edits).decode(errors="replace"))).baselines


SPELLINGS = ["0", "1", "13", "31", "99", "2026", "9" * 400, "²", "٣", "½", ".", ",", ":", "-", "/", " ", "'", "e", "T"]
SPELLINGS += [
    "March",
    "Feb",
    "März",
    "th",
    "pm",
    "noon",
    "half past",
    "k",
    "%",
    "€",
    "(",
    ")",
    "Z",
    "+",
    "{",
    '"a"',
    "}",
]


@fuzz
@given(st.lists(st.sampled_from(SPELLINGS), max_size=30).map("".join))
def test_no_text_crashes_the_reading_of_values(text):
    clock = empty().task.clock()
    wanted = {
        "mentions": datetime(2026, 3, 13, 13),
        "mentions_number": 31,
        "mentions_date": date(2026, 3, 13),
        "mentions_time": "13:00",
    }
    assert all(MENTIONS[name](value, text, Context(clock)) in (True, False) for name, value in wanted.items())
    assert all(same_cell(value, text, clock) in (True, False) for value in wanted.values())
    assert isinstance(object_in(text), dict | None)
