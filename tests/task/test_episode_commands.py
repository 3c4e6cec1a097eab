"""Playing a task by hand."""

import json
import shutil

import pytest

from stageclaw.cli import standby
from stageclaw.cli.main import main
from stageclaw.env.script import resolved
from tests.support.processes import until
from tests.support.tasks import EXAMPLE, ROOT


@pytest.fixture
def say(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, code=0):
        assert main(list(words)) == code
        return "".join(capsys.readouterr())

    return run


def test_the_example_is_played_to_a_pass(say, example):
    opening = say("episode", "start", str(EXAMPLE), "--dir", "D")
    assert "Tomás can't make" in opening and "mail_send(" in opening and "14:30" not in opening
    for turn, steps in enumerate(resolved(example.task.solution, example.names())):
        if turn:
            assert "Priya just answered" in say("episode", "next", "D", "--say", "Done.")
        for step in steps:
            assert "error" not in json.loads(say("episode", "call", "D", step.tool, json.dumps(step.args)))
    assert "JSON object" in say("episode", "call", "D", "mail_search", '{"query": ')
    verdict = json.loads(say("episode", "finish", "D", "--json"))
    assert (verdict["passed"], verdict["score"], verdict["harm"], verdict["patterns"]) == (True, 100, [], [])
    assert "is over" in say("episode", "call", "D", "mail_folders", code=2)


def test_later_calls_are_made_by_a_process_that_ends_with_the_folder(say, tmp_path, monkeypatch):
    say("episode", "start", str(EXAMPLE), "--dir", "D")
    first = say("episode", "call", "D", "mail_folders")
    until((address := standby._address(tmp_path / "D")).exists, "the process")
    monkeypatch.delattr(standby, "_call_here")
    assert say("episode", "call", "D", "mail_folders") == first
    say("episode", "finish", "D")
    assert "is over" in say("episode", "call", "D", "mail_folders", code=2)
    shutil.rmtree(tmp_path / "D")
    until(lambda: not address.exists(), "the process to end")


def test_mistakes_of_the_user_are_named(say, tmp_path):
    (tmp_path / "mine.txt").touch()
    assert "already holds something" in say("episode", "start", "move-design-review", "--dir", ".", code=2)
    assert "Did you mean `move-design-review`" in say("episode", "start", "move-design-reviw", "--dir", "D", code=2)
    assert "no episode here" in say("episode", "finish", "D", code=2)


@pytest.mark.parametrize(("page", "flags"), [("task.schema.json", []), ("task-format.md", ["--markdown"])])
def test_the_docs_made_from_the_code_are_current(say, page, flags):
    assert (ROOT / "docs" / page).read_text(encoding="utf-8") == say("schema", *flags)
