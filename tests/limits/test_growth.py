"""Input that would grow without bound, or steer a terminal."""

import os

import pytest

import stageclaw
from stageclaw.cli.main import main
from stageclaw.errors import InputError
from stageclaw.task.load import parse_task
from tests.support.bench import TINY_TASK


def test_folders_too_deep_for_python_leave_nothing_behind(tmp_path):
    (tmp_path / "task.yaml").write_text(TINY_TASK.format(id="deep"))
    episode = stageclaw.start(tmp_path / "task.yaml", sandbox="none")
    root, folder = episode.home.parent, os.open(episode.home, os.O_RDONLY)
    for _ in range(1500):
        os.mkdir("d", dir_fd=folder)
        above, folder = folder, os.open("d", os.O_RDONLY, dir_fd=folder)
        os.close(above)
    os.close(folder)
    assert not episode.finish().passed
    assert not root.exists()


@pytest.mark.parametrize("note", ["{title: a, body: LONG}", "{? LONG : a}"])
def test_aliases_are_capped_by_their_text(note):
    notes = f"  notes:\n    - &n {note.replace('LONG', 'x' * 500_000)}\n" + "    - *n\n" * 100
    with pytest.raises(InputError, match="Aliases make this file too large"):
        parse_task(TINY_TASK.format(id="big").replace("  notes:\n", notes))


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    def call(params, *words):
        (tmp_path / "params.yaml").write_text(params)
        try:
            assert main(words) == 2
        except SystemExit as stop:
            assert stop.code == 2
        return capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    return call


def test_trials_and_variants_have_a_limit(refusal):
    assert "(trials)" in refusal("trials: 1000000000", "plan")
    assert "(author.variants)" in refusal("author: {variants: 1000000000}", "plan")


@pytest.mark.parametrize("words", [("--agent", "zzzzzzzz"), ("--task", "\x1b[2J"), ("\x1b[2J",)])
def test_error_lines_print_no_escapes(refusal, words):
    said = refusal('agents: {"a\\e[31mb": {script: idle}}', "plan", *words)
    assert "\x1b" not in said and "\\x1b[" in said
