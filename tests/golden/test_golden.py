"""Format 1 is frozen. The JSON files here were written by commit 93b83e7.

Four verdicts of `careless` differ from its own. It earns credit for each right row in customs-papers and
outage-credits, and draws another slip in inbox-after-leave and site-delay, whose solutions now read earlier.
"""

import json
from pathlib import Path

import pytest

from stageclaw.agents.legacy import legacy_view
from stageclaw.agents.recording import Recording
from stageclaw.agents.view import view_of
from stageclaw.env.computer import build
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.rollout.legacy import LegacyKeys
from stageclaw.stages.validate.review import kept_review, task_digest
from stageclaw.task.load import load_task
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Settings
from tests.golden.digests import AGENTS, verdict_of, world_of
from tests.support.tasks import ROOT

WORLDS, VERDICTS, KEYS = (
    json.loads(Path(__file__).with_name(f"{name}.json").read_bytes()) for name in ("worlds", "verdicts", "keys")
)


@pytest.fixture(scope="module", params=WORLDS)
def computer(request):
    return build(load_task(ROOT / "tasks" / request.param))


def test_the_world_is_frozen(computer):
    assert world_of(computer) == WORLDS[computer.task.id]


def test_the_verdicts_are_those_of_the_release(computer, require):
    sandbox, expected = require(open_sandbox("auto"), "a sandbox"), VERDICTS.get(computer.task.id, {})
    assert {agent: verdict_of(computer, agent, sandbox) for agent in AGENTS if expected} == expected


def test_the_keys_are_those_of_the_release(computer, tmp_path):
    ws = Workspace(tmp_path, Settings.model_validate({"agents": {"a": {"model": "gpt-5.4"}}}))
    old, view = LegacyKeys(ws, ws.settings.agents["a"]), legacy_view(computer)
    stored = {name: key for name, key in KEYS[computer.task.id].items() if key}  # some cannot run without a shell
    assert {name: next(old.of(view, name == "with_shell", 1))[0] for name in stored} == stored


def test_a_review_is_for_this_task_or_says_that_its_checks_were_revised(computer):
    if review := kept_review(computer.task.folder):
        assert task_digest(computer) == (review.revised_digest or review.task_digest)


def test_no_recording_is_stale(computer):
    for file in computer.task.folder.glob("recording.json"):
        assert Recording.load(file).staleness(view_of(computer), legacy_view(computer)) == ""
