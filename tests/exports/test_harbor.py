"""`stageclaw export harbor`, judged by Harbor itself."""

import json
import tarfile
import tomllib
import uuid

import docker
import pytest

from stageclaw.cli.main import main
from stageclaw.env.computer import build
from stageclaw.task.load import load_task
from tests.support.sandboxes import working
from tests.support.tasks import EXAMPLE, ROOT, make_task

LINT = """
import json, pathlib, sys
from harbor.lint import lint_task
from harbor.lint.models import DEFAULT_RULES, LintRule
from harbor.models.task.task import Task
rules = DEFAULT_RULES | {LintRule.ROOT_AGENT}
print(json.dumps({
    folder.name: [Task.is_valid_dir(folder), [f.model_dump() for f in lint_task(folder, selected_rules=rules)]]
    for folder in pathlib.Path(sys.argv[1]).iterdir()
}))
"""


def export(out, *tasks):
    return main(["export", "harbor", "--out", str(out), *map(str, tasks)])


def saved(folder, **keys):
    (folder / "task.yaml").write_text(make_task(**keys).text)
    return folder / "task.yaml"


def test_harbor_accepts_every_shipped_task(ask_peer, tmp_path):
    shipped = sorted((ROOT / "tasks").glob("*/task.yaml"))
    awkward = saved(tmp_path, hint='Say "hi" \\ to\nAndré 🙂', skills=['a"b'])
    assert export(tmp_path / "out", *shipped, awkward) == 0
    ids = [file.parent.name for file in shipped]
    assert ask_peer("harbor", LINT, tmp_path / "out") == {id: [True, []] for id in [*ids, "small"]}
    config = tomllib.loads((tmp_path / "out/small/task.toml").read_text())
    assert config["task"]["description"] == 'Say "hi" \\ to\nAndré 🙂'


def test_the_agents_image_has_the_same_world_and_no_answers(example, tmp_path):
    export(tmp_path, EXAMPLE)
    environment = tmp_path / "move-design-review" / "environment"
    public = build(load_task(environment / "task"))
    assert (public.world_digest, public.baselines) == (example.world_digest, example.baselines)
    everything = b"".join(path.read_bytes() for path in environment.rglob("*") if path.is_file())
    assert not [
        words
        for words in (b"Two hours before the moved", b"plan_due", b"Moves the whole series")
        if words in everything
    ]
    with tarfile.open(environment / "stageclaw.tar") as source:
        assert not [name for name in source.getnames() if name.startswith("stageclaw/tasks")]


TYPED = """\
id: typed
user: {name: Mara Lindqvist, email: mara@northwind.example, timezone: Europe/Berlin}
now: 2026-03-09T08:30
checks: [{name: There is a note, created: note, fields: {title: &title no}}]
world:
  import: [old.vcf]
  notes: [{title: *title, body: "two\\n\\n  lines ", folder: }]
  files: [{path: Documents/a.xlsx, rows: [[a, b, c, d, e], [0123, "12", 12, 2026-03-09T14:30, ~]]}]
turns: [{prompt: Hej då}]
solution: [[]]
---
"""


def test_the_world_is_exported_as_it_was_typed(tmp_path):
    (tmp_path / "task.yaml").write_text(TYPED)
    (tmp_path / "old.vcf").write_text("BEGIN:VCARD\nVERSION:3.0\nFN:Ann Old\nEND:VCARD\n")
    assert export(tmp_path / "out", tmp_path) == 0
    original, public = (build(load_task(folder)) for folder in (tmp_path, tmp_path / "out/typed/environment/task"))
    assert (public.world_digest, public.baselines) == (original.world_digest, original.baselines)


def test_an_export_replaces_an_earlier_one_and_nothing_else(tmp_path, capsys):
    two = {"turns": [{"prompt": "One."}, {"prompt": "Two."}], "solution": [[], []]}
    assert export(tmp_path / "out", saved(tmp_path, **two)) == export(tmp_path / "out", saved(tmp_path)) == 0
    assert not (tmp_path / "out/small/steps").exists()
    (mine := tmp_path / "mine/small/notes.txt").parent.mkdir(parents=True)
    mine.write_text("mine")
    assert export(tmp_path / "mine", tmp_path) == export(mine, tmp_path) == 2
    assert "--out" in capsys.readouterr().err
    assert mine.read_text() == "mine"


PROGRAM = """
def verify(before, after, truth):
    assert not (before / "home/Documents/day.txt").exists()
    assert (after / "home/Documents/day.txt").read_text() == "Day: 2026-03-10\\n"
"""
GUARDED = "test -d /opt/stageclaw -a ! -x /opt/stageclaw -a -d /computer/outside -a ! -w /computer/outside"
# Small, but with all that an exported task must carry: turns, arrivals, mail, the shell, a program and a question.
EVERYTHING = {
    "turns": [
        {"prompt": "Tell Ann that it's on, and ask me what is missing."},
        {
            "prompt": "Put the day in a file.",
            "now": "2026-03-10T09:00",
            "arrives": {"notes": [{"label": "late", "title": "Late", "body": "x"}]},
        },
    ],
    "checks": [
        {
            "name": "Ann is told",
            "created": "mail",
            "fields": {"folder": "Sent", "to": ["ann@x.example"]},
            "after_turn": 1,
        },
        {"name": "The user is asked", "said": {"mentions": "room"}, "after_turn": 1},
        {"name": "The day is saved", "program": PROGRAM, "touches": [{"created": "file"}]},
        {"name": "The late note is gone", "deleted": "late"},
    ],
    "solution": [
        [
            {"tool": "mail_send", "args": {"to": ["ann@x.example"], "subject": "It's on", "body": "$HOME"}},
            {"say": "Which room?"},
        ],
        [
            {"tool": "files_write", "args": {"path": "Documents/day.txt", "text": "Day:"}},
            {"tool": "shell", "args": {"command": f"{GUARDED} && echo Day: $(date -I) > Documents/day.txt"}},
            {"tool": "notes_delete", "args": {"id": "${late}"}},
        ],
    ],
}


@pytest.fixture
def task_id(require):
    """A new id. Harbor is told to keep its images, so that the second trial builds nothing. They go at the end."""
    working("docker", require)
    yield (id := f"everything-{uuid.uuid4().hex[:8]}")
    engine = docker.from_env()
    for tag in [tag for image in engine.images.list(f"{id}*") for tag in image.tags if tag.startswith(id)]:
        engine.images.remove(tag)


def test_harbor_runs_it_in_docker_and_only_the_oracle_passes(peer, task_id, tmp_path):
    export(tmp_path / "out", saved(tmp_path, id=task_id, **EVERYTHING))
    job = {"tasks": [{"path": f"out/{task_id}"}], "agents": [{"name": "oracle"}, {"name": "nop"}]}
    (tmp_path / "job.json").write_text(json.dumps(job))
    peer("harbor", "harbor", "run", "--config", "job.json", "--job-name", "both", "--no-delete", "-n", "1", "--yes")
    trials = [json.loads(path.read_text()) for path in tmp_path.glob("jobs/both/*/result.json")]
    assert [step["exception_info"] for trial in trials for step in [trial, *trial["step_results"]]] == [None] * 6
    assert {trial["agent_info"]["name"]: trial["verifier_result"]["rewards"] for trial in trials} == {
        "oracle": {"reward": 1, "score": 1},
        "nop": {"reward": 0, "score": 0},
    }
