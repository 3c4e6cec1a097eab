"""The benchmark that ships is what its page says. `.ci/benchmark` puts every task through the gates."""

from collections import Counter

import pytest

from benchmarks.suite import origins, traits
from stageclaw.task.load import load_task
from stageclaw.workspace.hints import read_hints
from stageclaw.workspace.layout import Workspace
from tests.support.tasks import ROOT

LEAST = {
    "several turns": 15,
    "20 or more records to judge": 10,
    "evidence in a spreadsheet, PDF or attachment": 8,
    "the browser": 5,
    "the terminal or a verification program": 5,
    "restraint": 5,
}


@pytest.fixture(scope="module")
def tasks():
    return [load_task(hint.pinned) for hint in read_hints(Workspace(ROOT)) if not hint.is_family]


def test_forty_tasks_each_with_its_brief_review_recording_and_row(tasks):
    page = (ROOT / "docs" / "tasks.md").read_text(encoding="utf-8")
    assert len(tasks) == 40 and {task.id for task in tasks} == origins().keys()
    for task in tasks:
        assert {file.name for file in task.folder.iterdir()} == {
            "task.yaml",
            "brief.yaml",
            "review.json",
            "recording.json",
        }
        assert f"[{task.id}]" in page


def test_the_suite_has_every_kind_of_task(tasks):
    counts = Counter(name for task in tasks for name, has in traits(task, origins()[task.id]).items() if has)
    assert {name: min(counts[name], least) for name, least in LEAST.items()} == LEAST
