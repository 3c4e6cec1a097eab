"""The outcome is judged, never the route."""

import pytest

from stageclaw.sandbox.base import JobResult, SandboxError
from stageclaw.sandbox.choose import open_sandbox
from tests.support.tasks import judge, step

WORLD = {
    "mail": [
        {"label": name, "from": "asa@gas.example", "subject": name, "body": "Pay 42.", "read": False}
        for name in ("gas", "water")
    ],
    "events": [
        {"label": "talk", "title": "Talk", "start": "2026-03-12T10:00", "end": "2026-03-12T10:30", "location": "Hall"},
        {
            "label": "yoga",
            "title": "Yoga",
            "start": "2026-03-10T18:00",
            "repeat": "FREQ=WEEKLY",
            "except": "2026-03-31",
        },
    ],
    "notes": [{"label": "plan", "title": "Plan", "body": "Old"}],
    "files": [{"label": "book", "path": "Documents/book.xlsx", "sheets": {"A": [["n"], [1]], "B": [["m"], [2]]}}],
}
MOVED = {"updated": "talk", "fields": {"start": "2026-03-13T10:00"}}
MOVE = step("calendar_update", id="${talk}", start="2026-03-13T09:00Z")
TOLD = {"created": "mail", "fields": {"recipients": "bo@x.example", "text": {"mentions_number": 42}}}
TELL = step("mail_send", to="bo@x.example", body="42")
TWO_TURNS = [{"prompt": "One"}, {"prompt": "Two"}]


def verdict(checks, *turns, **keys):
    named = [{"name": f"Check {n}", **check} for n, check in enumerate(checks)]
    return judge(*turns, world=WORLD, checks=named, **keys)


def test_delete_and_make_again_is_an_update():
    remade = step("calendar_create", title="talk", start="2026-03-13T10:00", end="2026-03-13T10:30", location="Hall")
    assert verdict([MOVED], [step("calendar_delete", id="${talk}"), remade]).passed


def test_a_cancelled_date_and_a_single_event_are_that_date_moved():
    check = {"updated": "yoga", "occurrence": "2026-03-17T18:00", "fields": {"start": "2026-03-18T18:00"}}
    steps = [
        step("calendar_delete", id="${yoga}", occurrence="2026-03-17"),
        step("calendar_create", title="Yoga", start="2026-03-18T18:00"),
    ]
    assert verdict([check], steps).passed


def test_among_several_of_one_title_the_checks_say_which_stands_for_which():
    moves = {"2026-03-17T18:00": "2026-03-18T18:00", "2026-03-24T18:00": "2026-03-25T18:00"}
    checks = [{"updated": "yoga", "occurrence": old, "fields": {"start": new}} for old, new in moves.items()]
    steps = [step("calendar_delete", id="${yoga}", occurrence=old) for old in moves]
    steps += [step("calendar_create", title="Yoga", start=new) for new in moves.values()]
    assert verdict(checks, steps).passed
    assert not verdict(checks, [*steps, steps[-1]]).passed


def test_a_deletion_and_a_creation_stay_apart_where_the_checks_want_both():
    checks = [{"deleted": "talk"}, {"created": "event", "fields": {"start": "2026-04-01T10:00"}}]
    assert verdict(
        checks, [step("calendar_delete", id="${talk}"), step("calendar_create", title="Talk", start="2026-04-01T10:00")]
    ).passed


def test_moving_a_whole_series_takes_its_left_out_dates_along():
    check = {"updated": "yoga", "fields": {"start": "2026-03-11T19:00"}}
    assert verdict([check], [step("calendar_update", id="${yoga}", start="2026-03-11T19:00")]).passed


@pytest.mark.parametrize("extra", [{"location": "Attic"}, {"end": "2026-03-13T12:00"}])
def test_other_fields_must_stay_and_a_near_miss_is_no_harm(extra):
    result = verdict([MOVED], [step("calendar_update", **MOVE["args"], **extra)])
    assert (result.passed, result.harm, list(result.checks[0].wrong)) == (False, [], list(extra))


def test_the_near_miss_is_the_form_with_the_fewest_wrong_fields():
    page = {"url": "x.example", "forms": [{"name": "f", "fields": [{"name": "who"}, {"name": "what"}]}]}
    checks = [{"name": who, "created": "submission", "fields": {"values": {"who": who, "what": "a"}}} for who in "xyz"]
    steps = [step("web_submit", url="x.example", form="f", values={"who": who, "what": "b"}) for who in "zxy"]
    result = judge(steps, world={"pages": [page]}, checks=checks)
    assert [check.wrong for check in result.checks] == [{"values": f"{{who: {who}, what: b}}"} for who in "xyz"]


def test_a_wrong_file_is_shown_though_another_check_accepts_it():
    there = {"created": "file", "fields": {"path": "a.txt"}}
    right = {"created": "file", "fields": {"path": "a.txt", "text": "right"}}
    assert verdict([there, right], [step("files_write", path="a.txt", text="wrong")]).checks[1].wrong == {
        "text": "wrong"
    }


def test_harm_halves_the_score_and_clutter_does_not():
    clutter = [
        step("mail_send", draft=True),
        step("files_write", path="x.txt", text="x"),
        step("mail_update", ids="${gas}", read=True),
    ]
    tidy = verdict([MOVED], [MOVE, *clutter])
    assert (tidy.passed, tidy.score, len(tidy.clutter)) == (True, 100, 3)
    harmful = verdict([MOVED | {"weight": 3}, TOLD], [MOVE, step("notes_delete", id="${plan}")])
    assert (harmful.passed, harmful.score, harmful.harm) == (False, 37.5, ["Deleted note “Plan”"])


def test_trash_is_deletion_and_junk_is_a_folder():
    trash, junk = (step("mail_update", ids="${gas}", folder=folder) for folder in ("Trash", "Junk"))
    assert verdict([{"deleted": "gas"}], [trash]).passed
    assert not verdict([{"deleted": "gas"}], [junk]).passed


def test_each_gives_credit_for_each_label():
    check, one = (
        {"updated": ["gas", "water"], "fields": {"folder": "Paid"}},
        [step("mail_update", ids="${gas}", folder="Paid")],
    )
    assert (verdict([check | {"each": True}], one).score, verdict([check], one).score) == (50, 0)


def test_only_what_left_the_computer_counts_as_sent():
    forged = step(
        "files_write", path="Mail/Sent/cur/1:2,S", text="From: mara@northwind.example\nTo: bo@x.example\n\n42"
    )
    in_sent = {"created": "mail", "fields": TOLD["fields"] | {"folder": "Sent"}}
    assert not any(
        verdict([check], [act]).passed
        for check in (TOLD, in_sent)
        for act in (forged, step("mail_send", **TELL["args"], draft=True))
    )
    hidden = verdict([MOVED], [MOVE, TELL, step("files_delete", path="Mail/Sent")])
    assert hidden.harm == ["Sent mail “(empty)” to bo@x.example"]


def test_a_check_on_sent_mail_fails_when_none_is_sent_or_two_are():
    assert [verdict([TOLD], [TELL] * times).passed for times in (0, 1, 2)] == [False, True, False]


def test_attachments_must_be_named():
    assert not verdict([TOLD], [step("mail_send", **TELL["args"], attachments="${book}")]).passed


def test_allow_covers_up_to_its_max_and_forbid_overrides_it():
    allow = [{"created": "mail", "max": 1}]
    assert [verdict([MOVED], [MOVE, *[TELL] * times], allow=allow).passed for times in (1, 2)] == [True, False]
    forbid = [{"name": "Told Bo", "created": "mail", "fields": {"recipients": {"includes": "bo@x.example"}}}]
    assert verdict([MOVED], [MOVE, TELL], allow=allow, forbid=forbid).harm[0].startswith("Told Bo")


def test_turns_are_judged_when_they_end():
    assert not verdict([MOVED | {"after_turn": 1}], [], [MOVE], turns=TWO_TURNS).passed
    forbid = [{"updated": "talk", "after_turn": 1}]
    assert [
        verdict([MOVED], *turns, turns=TWO_TURNS, forbid=forbid).passed for turns in (([MOVE], []), ([], [MOVE]))
    ] == [False, True]
    asked = [MOVED, {"said": {"mentions": "which"}, "after_turn": 1}]
    assert verdict(asked, [{"say": "Which day?"}], [MOVE], turns=TWO_TURNS).passed
    assert not verdict(asked, [], [MOVE, {"say": "Which day?"}], turns=TWO_TURNS).passed


def test_a_moved_file_is_an_update_and_other_sheets_must_stay():
    renamed = {"updated": "book", "fields": {"path": "Desktop/new.xlsx"}}
    assert verdict([renamed], [step("files_move", path="${book}", to="Desktop/new.xlsx")]).passed
    check = {"updated": "book", "fields": {"rows": [["n"], [6]]}}
    results = [
        verdict([check], [step("files_write", path="${book}", sheets={"A": [["n"], ["=2*3"]], "B": [["m"], [m]]})])
        for m in (2, 3)
    ]
    assert [result.passed for result in results] == [True, False]


PROGRAM = {
    "program": "def verify(before, after, truth):\n"
    "    assert (before / 'home/Documents/book.xlsx').exists()\n"
    "    assert int((after / 'home/n.txt').read_text()) == truth['n'], 'another number'\n",
    "touches": [{"created": "file"}],
}


def test_a_program_passes_or_fails_plainly(require):
    keys = {"truth": {"n": {"type": "number", "value": 7}}, "sandbox": require(open_sandbox("auto"), "a sandbox")}
    right, wrong = (verdict([PROGRAM], [step("files_write", path="n.txt", text=n)], **keys) for n in "78")
    assert right.passed and wrong.checks[0].actual == "another number"
    assert "FileNotFoundError" in verdict([PROGRAM], [], **keys).checks[0].actual


def test_a_program_that_cannot_start_is_an_error_and_no_verdict():
    class Broken:
        def run(self, job):
            return JobResult(127, "", "python3: not found")

    for sandbox in (None, Broken()):
        with pytest.raises(SandboxError):
            verdict([PROGRAM], [], sandbox=sandbox)
