"""Filler around a task's own records."""

import json
from collections import Counter
from datetime import date

import pytest

from stageclaw.apps.registry import FORMAT_1
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.matching.literals import text_of
from tests.support.tasks import ask, make_task


def records_of(computer):
    return FORMAT_1.read_records(computer.baseline(0), computer.task.user, computer.task.clock())


def with_background(**background):
    contacts = [{"name": "Hugo Falk", "emails": "hugo.falk@postbox.example"}]
    return build(make_task(world={"background": background, "contacts": contacts}))


def test_the_usual_amounts_with_threads_series_and_a_near_namesake():
    records = records_of(with_background())
    assert Counter(r.kind for r in records) == {
        "mail": 150,
        "event": 60,
        "contact": 41,
        "reminder": 12,
        "note": 8,
        "file": 8,
    }
    ids = {record.id for record in records}
    answered = [record.fields["in_reply_to"] for record in records if record.fields.get("in_reply_to")]
    assert answered and set(answered) <= ids
    assert any(record.fields.get("repeat") for record in records)
    names = [record.fields["name"] for record in records if record.kind == "contact"]
    assert sum("Falk" in name for name in names) == 2 and sum("Hugo" in name for name in names) == 1


@pytest.mark.parametrize("seed", range(3))
def test_it_keeps_off_words_days_and_folders(seed):
    clear = {"from": "2026-02-20", "to": "2026-03-20"}
    computer = with_background(
        seed=seed, avoid=["Library", "lentil soup"], keep_clear=clear, mail={"count": 90, "folders": ["Archive"]}
    )
    records = records_of(computer)
    text = text_of([dict(record.fields) for record in records]).lower()
    assert "library" not in text and "lentil soup" not in text
    assert Counter(r.fields["folder"] for r in records if r.kind == "mail") == {"Archive": 90}
    assert ask(Environment(computer), "calendar_list", start=clear["from"], end=clear["to"])["total"] == 0
    moments = [r.fields[name] for r in records for name in ("date", "due", "modified") if r.fields.get(name)]
    assert not [m for m in moments if date(2026, 2, 20) <= date(m.year, m.month, m.day) <= date(2026, 3, 20)]


def test_the_seed_alone_decides():
    assert (
        with_background(seed=1).baseline(0)
        == with_background(seed=1).baseline(0)
        != with_background(seed=2).baseline(0)
    )


def test_nothing_private_is_within_an_agents_reach():
    mark = "zqmarker"
    task = make_task(
        id=mark,
        hint=mark,
        skills=[mark],
        world={
            "background": {"avoid": [mark]},
            "mail": [{"label": mark, "attachments": [{"label": f"{mark}2", "name": "a.txt"}]}],
        },
        truth={f"{mark}3": {"type": "text", "value": mark, "why": mark}},
        checks=[{"name": mark, "created": "note", "fields": {"title": mark}}],
    )
    episode = Environment(build(task))
    seen = [episode.system_prompt, episode.prompt, json.dumps(episode.schemas), *episode.state()]
    seen += [blob.data.decode("latin-1") for blob in episode.state().values()]
    seen += [episode.call(name, {}).reply for name, tool in episode.tools.items() if not tool.writes]
    assert len(seen) > 500 and mark not in "".join(seen)
