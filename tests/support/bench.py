"""A workspace, driven through the real commands as a user would."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing
from pathlib import Path

import duckdb
import yaml

from stageclaw.runtime.server import Server
from stageclaw.workspace.layout import Workspace
from tests.support.processes import until

# Quick to validate and to play: the agent reads one note and writes another.
TINY_TASK = """\
id: {id}
user: {{name: Mara Lindqvist, email: mara@northwind.example, timezone: Europe/Berlin}}
now: 2026-03-09T08:30
world:
  notes:
    - {{label: gym, title: Gym, body: My locker at the gym is number 4172.}}
turns:
  - prompt: Write my gym locker's number in a new note called Locker. This is for {id}.
truth:
  locker:
    type: number
    value: 4172
    why: The note says so.
    evidence: [{{in: gym, quote: number 4172}}]
checks:
  - name: The number is noted
    created: note
    fields: {{title: Locker, body: {{mentions_number: "${{locker}}"}}}}
solution:
  - - {{tool: notes_search, args: {{query: gym}}}}
    - {{tool: notes_read, args: {{id: "${{gym}}"}}}}
    - {{tool: notes_write, args: {{title: Locker, body: "${{locker}}"}}}}
"""
EASY = {"apps": 0, "evidence": 0, "traps": 0}
_ENDED = ("COMPLETED", "FAILED", "CRASHED")


def environment(**extra):
    """No key, no Prefect server of the developer's, and this environment's programs first."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT") and "KEY" not in name}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    author = {f"GIT_{role}_{part}": "test@x.example" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}
    return kept | author | {"PATH": path, "COLUMNS": "160", "STAGECLAW_SERVER_IDLE_SECONDS": "600"} | extra


class Bench:
    """As a context manager, it stops the workspace's Prefect server at the end."""

    def __init__(self, root, **variables):
        self.ws, self.root = Workspace(root), Path(root)
        self.env = environment(**variables)
        self.server = Server(self.ws)

    @classmethod
    def made(cls, root, *ids, variables=None, **params):
        """A new workspace with tiny tasks of these ids, and these settings."""
        root.mkdir(parents=True, exist_ok=True)
        bench = cls(root, **variables or {})
        bench.call("stageclaw", "init", ".", "--empty")
        for id in ids:
            (bench.ws.tasks / id).mkdir()
            (bench.ws.tasks / id / "task.yaml").write_text(TINY_TASK.format(id=id))
        bench.ws.params.write_text("{}")
        bench.set(**{"difficulty": EASY, "run": {"sandbox": "none", "retries": 0}} | params)
        return bench

    def copy(self, root, **variables):
        """The same workspace in another folder, without its Prefect server."""
        shutil.copytree(self.root, root, ignore=shutil.ignore_patterns("prefect"))
        bench = Bench(root)
        bench.env = self.env | variables
        return bench

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.stop()

    def set(self, **params):
        merged = yaml.safe_load(self.ws.params.read_text()) | params
        self.ws.params.write_text(yaml.safe_dump(merged, sort_keys=False))

    def start(self, *words, **options):
        """In a process group of its own, as a shell would."""
        command = [shutil.which(words[0], path=self.env["PATH"]), *map(str, words[1:])]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, cwd=self.root, env=self.env, text=True, process_group=0, **streams | options)

    def call(self, *words, code=0):
        """All that a command printed."""
        return self.finish(self.start(*words), code)

    def finish(self, process, code=0):
        output = process.communicate()[0]
        assert process.returncode == code, output
        assert "Traceback" not in output, output
        return output

    def sql(self, query):
        with duckdb.connect(str(self.ws.database), read_only=True) as database:
            return database.sql(query).fetchall()

    def api(self, path, **query):
        request = urllib.request.Request(
            f"{self.server.url}/api/{path}", json.dumps(query).encode(), {"content-type": "application/json"}
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def task_runs(self, count, like="trial"):
        """The jobs that Prefect has recorded, once there are this many and all have ended."""

        def ended():
            runs = self.api("task_runs/filter", task_runs={"name": {"like_": like}}, sort="EXPECTED_START_TIME_ASC")
            return len(runs) >= count and all(run["state_type"] in _ENDED for run in runs) and runs

        return until(ended, f"{count} task runs")

    def prefect_text(self):
        """Everything in Prefect's database."""
        with closing(sqlite3.connect(self.server.home / "prefect.db", timeout=60)) as database:
            return "\n".join(database.iterdump())
