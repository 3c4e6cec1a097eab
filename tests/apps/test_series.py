"""Edits to a series, checked by example and against an independent reader."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
import recurring_ical_events
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support.tasks import ask, judge, make_episode, step

FORMATS = [{}, {"format": 2, "apps": ["calendar", "notes"]}]
BERLIN = ZoneInfo("Europe/Berlin")


def listed(episode):
    found, reply = [], {"next_offset": 0}
    while "next_offset" in reply:
        reply = ask(episode, "calendar_list", start="2025-01-01", end="2029-12-31", offset=reply["next_offset"])
        found += reply["items"]
    return found


def starts(episode):
    return [item["start"][5:16] for item in listed(episode)]


def series(repeat, start="2026-03-05T09:00", **more):
    return {"events": [{"label": "shift", "title": "Shift", "start": start, "repeat": repeat, **more}]}


@pytest.mark.parametrize("keys", FORMATS)
@pytest.mark.parametrize(
    ("repeat", "skipped", "start", "days"),
    [
        ("FREQ=WEEKLY;BYDAY=TH;COUNT=4", "2026-03-19", "2026-03-04T09:00", ["03-04", "03-11", "03-25"]),
        ("FREQ=WEEKLY;UNTIL=20260319T080000Z", [], "2026-03-05T10:00", ["03-05", "03-12", "03-19"]),
        ("FREQ=WEEKLY;BYDAY=TH;UNTIL=20260319", [], "2026-03-06T09:00", ["03-06", "03-13", "03-20"]),
        ("FREQ=WEEKLY;UNTIL=20260319", [], "2026-03-12T09:00", ["03-12", "03-19"]),
        ("FREQ=MONTHLY;BYDAY=1TH;COUNT=3", "2026-04-02", "2026-03-10T09:00", ["03-10", "05-12"]),
        ("FREQ=MONTHLY;BYMONTHDAY=5;COUNT=3", "2026-04-05", "2026-04-01T09:00", ["04-01", "06-01"]),
        ("FREQ=WEEKLY;BYDAY=MO,TH;UNTIL=20260316", "2026-03-12", "2026-03-09T09:00", ["03-09", "03-16"]),
    ],
)
def test_a_new_start_moves_every_date(keys, repeat, skipped, start, days):
    episode = make_episode(world=series(repeat, **{"except": skipped}), **keys)
    ask(episode, "calendar_update", id=episode.computer.ids["shift"], start=start)
    assert starts(episode) == [day + start[10:] for day in days]


def test_a_series_from_long_ago_reaches_today():
    assert starts(make_episode(world=series("FREQ=YEARLY", "1604-07-14"))) == ["07-14"] * 5
    assert ask(make_episode(world=series("FREQ=WEEKLY", "9000-01-01")), "calendar_list")["total"] == 0


@pytest.mark.parametrize("rule", ["FREQ=WEEKLY;BYDAY=MO,TH", "FREQ=DAILY;UNTIL=20260305"])
def test_a_move_that_the_rule_cannot_follow_is_refused(rule):
    episode = make_episode(world=series(rule))
    assert (
        "repeat" in ask(episode, "calendar_update", id=episode.computer.ids["shift"], start="2026-03-06T09:00")["error"]
    )


def test_a_moved_series_passes_however_its_rule_is_given():
    keys = {"world": series("FREQ=WEEKLY;BYDAY=TH", **{"except": "2026-03-19"})}
    keys["checks"] = [{"name": "Moved", "updated": "shift", "fields": {"start": "2026-03-04T09:00"}}]
    for repeat, passes in ((None, True), ("FREQ=WEEKLY", True), ("FREQ=WEEKLY;BYDAY=WE,TH", False)):
        move = step("calendar_update", id="${shift}", start="2026-03-04T09:00", repeat=repeat)
        assert judge([move], **keys).passed is passes


@pytest.fixture(params=FORMATS)
def importing(request, tmp_path):
    def start(*lines, **keys):
        text = "\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *lines, "END:VCALENDAR", ""])
        (tmp_path / "Work.ics").write_text(text, encoding="utf-8")
        return make_episode(folder=tmp_path, world={"import": ["Work.ics"]}, **request.param, **keys)

    return start


def event(*lines):
    return "\n".join(["BEGIN:VEVENT", "UID:a", "SUMMARY:Bins", *lines, "END:VEVENT"])


def zone_table(name, winter="+0100", summer="+0200"):
    rules = (("STANDARD", summer, winter, 10), ("DAYLIGHT", winter, summer, 3))
    inner = "".join(
        f"BEGIN:{part}\nDTSTART:16010101T030000\nTZOFFSETFROM:{old}\nTZOFFSETTO:{new}\n"
        f"RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH={month}\nEND:{part}\n"
        for part, old, new, month in rules
    )
    return f"BEGIN:VTIMEZONE\nTZID:{name}\n{inner}END:VTIMEZONE"


@pytest.mark.parametrize(("name", "shown"), [("Romance Standard Time", "Europe/Paris"), ("Customized Time Zone", None)])
def test_an_exchange_series_keeps_its_zone_and_its_cancelled_dates(importing, name, shown):
    times = [f"DTSTART;TZID={name}:20261013T150000", f"EXDATE;TZID={name}:20261027T150000"]
    episode = importing(zone_table(name), event(*times, "RRULE:FREQ=WEEKLY;COUNT=4"))
    reply = ask(episode, "calendar_update", id=listed(episode)[0]["id"], start="2026-10-13T14:00")
    assert reply.get("timezone") == shown and starts(episode) == ["10-13T14:00", "10-20T14:00", "11-03T14:00"]


def test_each_file_is_read_by_its_own_zone_table(importing):
    for winter, summer, start in (("+0100", "+0200", "12-01T15:00"), ("+0500", "+0600", "12-01T11:00")):
        episode = importing(zone_table("Custom", winter, summer), event("DTSTART;TZID=Custom:20261201T150000"))
        assert starts(episode) == [start]


def test_a_free_or_declined_event_says_so(importing):
    me = "ATTENDEE;PARTSTAT=DECLINED:mailto:mara@northwind.example"
    [shown] = listed(importing(event("DTSTART:20260310T090000Z", "TRANSP:TRANSPARENT", me)))
    assert (shown["free"], shown["response"]) == (True, "declined")


def test_a_changed_date_follows_its_series_in_all_else(importing):
    moved = event("RECURRENCE-ID;VALUE=DATE:20260312", "DTSTART;VALUE=DATE:20260313")
    episode = importing(event("DTSTART;VALUE=DATE:20260305", "RRULE:FREQ=WEEKLY;COUNT=3"), moved)
    id, before = listed(episode)[0]["id"], episode.state()
    ask(episode, "calendar_update", id=id, title="Paper")
    assert [(one["title"], one["start"][5:]) for one in listed(episode)][:2] == [("Paper", "03-05"), ("Paper", "03-13")]
    ask(episode, "calendar_update", id=id, repeat="FREQ=WEEKLY;UNTIL=20260310")
    assert starts(episode) == ["03-05"]
    old, new = (
        episode.task.app_set.read_records(tree, episode.task.user, episode.task.clock())[0]
        for tree in (before, episode.state())
    )
    assert not list(episode.task.app_set.kinds["event"].compare.occurrences_changed(old.fields, new.fields, BERLIN))


@pytest.mark.parametrize(
    "rule",
    [
        "MONTHLY;BYDAY=15TH",
        "WEEKLY;UNTIL=2026",
        "WEEKLY;UNTIL=30JUN2026",
        "WEEKLY;UNTIL=20260231",
        "DAILY;INTERVAL=99999999999",
    ],
)
def test_a_wrong_rule_is_refused_by_its_part(rule):
    reply = ask(make_episode(), "calendar_create", title="Rent", start="2026-03-15", repeat=f"FREQ={rule}")
    assert f"check its {rule.split(';')[1].split('=')[0]}" in reply["error"]


RULES = [
    "DAILY;INTERVAL=3",
    "WEEKLY",
    "WEEKLY;BYDAY=TH",
    "WEEKLY;INTERVAL=2;BYDAY=TH",
    "WEEKLY;BYDAY=MO,TH",
    "MONTHLY",
    "MONTHLY;BYDAY=2TH",
]
ENDS = ["COUNT=5", "UNTIL=20260514", "UNTIL=20260514T070000Z"]
EDITS = st.tuples(
    st.sampled_from(["move all", "move one", "delete one", "rename all", "place one", "end early", "rezone"]),
    st.integers(0, 20),
    st.integers(-2, 2),
    st.integers(-2, 3),
)


def independently_read(episode):
    [data] = [blob.data for path, blob in episode.state().items() if path.endswith(".ics")]
    found = recurring_ical_events.of(icalendar.Calendar.from_ical(data)).between(date(2025, 1, 1), date(2030, 1, 1))
    texts = [(one.start, str(one["SUMMARY"]), str(one.get("LOCATION", ""))) for one in found]
    return sorted(
        (at.astimezone(BERLIN).isoformat("T", "minutes") if isinstance(at, datetime) else str(at), *rest)
        for at, *rest in texts
    )


def shifted(text, days, hours):
    if len(text) == 10:
        return str(date.fromisoformat(text) + timedelta(days))
    return (datetime.fromisoformat(text[:16]) + timedelta(days, hours=hours)).isoformat()


@example({}, "WEEKLY", "COUNT=5", "2026-03-12T09:00", [("end early", 0, 0, 0), ("move all", 0, 1, 0)])
@given(
    st.sampled_from(FORMATS),
    st.sampled_from(RULES),
    st.sampled_from(ENDS),
    st.sampled_from(["2026-03-12T09:00", "2026-03-12"]),
    st.lists(EDITS, min_size=1, max_size=5),
)
def test_any_edits_agree_with_an_independent_reader(keys, rule, end, start, edits):
    episode = make_episode(world=series(f"FREQ={rule};{end}", start), **keys)
    id = episode.computer.ids["shift"]
    for edit, which, days, hours in edits:
        if not (before := listed(episode)):
            return
        one = before[which % len(before)]
        tool, arguments = (
            "calendar_update",
            {
                "move all": {"start": shifted(start, days, hours)},
                "move one": {"occurrence": one["occurrence"], "start": shifted(one["start"], days, hours)},
                "delete one": {"occurrence": one["occurrence"]},
                "rename all": {"title": f"Shift {which}"},
                "place one": {"occurrence": one["occurrence"], "location": f"Room {which}"},
                "end early": {
                    "repeat": f"{one['repeat'].split(';COUNT')[0].split(';UNTIL')[0]};UNTIL={one['occurrence'][:10]}"
                },
                "rezone": {"timezone": "Europe/London"},
            }[edit],
        )
        reply = ask(episode, "calendar_delete" if edit == "delete one" else tool, id=id, **arguments)
        start, after = reply["start"] if edit == "move all" and "start" in reply else start, listed(episode)
        assert sorted((item["start"], item["title"], item.get("location", "")) for item in after) == independently_read(
            episode
        )
        if edit != "end early" and not (edit == "move all" and "," in rule):
            assert len(after) == len(before) - (edit == "delete one") or (edit == "move all" and "DAILY" in rule)
        assert len({item["title"] for item in after}) <= 1
