"""Small tasks for tests."""

import json
from pathlib import Path

from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.env.script import play, resolved
from stageclaw.grading.grade import verify
from stageclaw.task.load import parse_task
from stageclaw.task.model import Step

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "tasks" / "move-design-review" / "task.yaml"
FORMATS = ROOT.parent / "shared" / "formats"


def make_task(folder=None, **keys):
    """A task for a user in Berlin on Monday 9 March 2026, with any top-level keys replaced."""
    task = {
        "id": "small",
        "user": {"name": "Mara Lindqvist", "email": "mara@northwind.example", "timezone": "Europe/Berlin"},
        "now": "2026-03-09T08:30",
        "world": {},
        "turns": [{"prompt": "Write a note called Hello."}],
        "checks": [{"name": "The note is there", "created": "note", "fields": {"title": "Hello"}}],
        "solution": [[{"tool": "notes_write", "args": {"title": "Hello", "body": "Hi"}}]],
    }
    return parse_task(json.dumps(task | keys, indent=1, ensure_ascii=False), folder=folder)


def make_episode(directory=None, sandbox=None, **keys):
    return Environment(build(make_task(**keys)), directory=directory, sandbox=sandbox)


def ask(episode, tool, **arguments):
    """A tool's reply, as an object."""
    return json.loads(episode.call(tool, arguments).reply)


def step(tool, **args):
    return {"tool": tool, "args": args}


def judge(*turns, sandbox=None, **keys):
    """The verdict on a small task, given a list of steps for each turn."""
    computer = build(make_task(**keys))
    script = [[Step.model_validate(one) for one in steps] for steps in turns]
    with Environment(computer, sandbox=sandbox) as episode:
        return verify(computer, play(episode, resolved(script, computer.names())), sandbox)


def verdict_of(episode):
    return verify(episode.computer, episode.stop(), episode.sandbox)
