"""Makes `first-release.zip`: a workspace as commit 93b83e7 stored it. Its models are scripted.

Run this file with that commit's Python, from the root of a checkout of it:  PYTHONPATH=. python PATH/make_fixture.py
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tests.authoring.test_pipeline import BRIEF, LAX, MEND
from tests.runs.bench import MAIL, PRICE, SOLUTION, TASK
from tests.support.model_server import Fail, ModelServer, Say

REVIEW = ('{"say": "I give up."}', '{"faults": []}')
PROGRAM = 'echo done > "$STAGECLAW_HOME/Documents/done.txt"\necho Done.\n'
KEPT = ("params.yaml", "dvc.yaml", "agent.sh", "tasks", "data", ".stageclaw/store", "episode")
LEFT_OUT = ("data/report", "data/results.duckdb", ".lock", "store/tally")


def script():
    """`mine` solves the pinned task. `cut` gets two replies on it and then an outage, which leaves a journal."""
    author, guard = [BRIEF, LAX, MEND], threading.Lock()

    def reply(request):
        if request.model == "author":
            with guard:
                return author.pop(0)
        if request.model == "reviewer":
            return REVIEW['"faults"' in request.body["messages"][-1]["content"]]
        if "door code" not in json.dumps(request.body["messages"]):
            return Say("Done.")
        return Fail(503) if request.model == "cut" and request.step == 2 else SOLUTION[request.step]

    return reply


def stageclaw(root, *words):
    subprocess.run([sys.executable, "-m", "stageclaw", *words], cwd=root, check=False)


def fill(root, server):
    models = {name: {"model": f"openai/{name}", "price": PRICE} for name in ("author", "reviewer", "mine", "cut")}
    settings = {
        "author": models.pop("author"),
        "reviewer": models.pop("reviewer"),
        "difficulty": {"apps": 1, "evidence": 0, "traps": 0},
        "agents": models | {"program": {"command": "sh agent.sh"}, "recorded": {"script": "recorded"}},
        "limits": {"steps": 20},
        "run": {"sandbox": "none", "retries": 0},
    }
    evidence = {"evidence": [{"in": "door", "quote": "It is now 4821."}]}
    turns = [{"prompt": "Mail ann@x.example the door code."}, {"prompt": "Note that she has it, under Told."}]
    task = TASK | {"turns": turns, "truth": {"code": TASK["truth"]["code"] | evidence}}
    (root / "tasks" / "door").mkdir(parents=True)
    (root / "tasks" / "door" / "task.yaml").write_text(json.dumps(task, indent=1))
    (root / "tasks" / "hints.txt").write_text("dinner: Book the club dinner\n")
    (root / "params.yaml").write_text(json.dumps(settings, indent=1))
    (root / "agent.sh").write_text(PROGRAM)
    # The address is in the environment and not in the settings, so that no key depends on a port.
    os.environ.update(OPENAI_API_BASE=server.agent()["api_base"], OPENAI_API_KEY="scripted")
    stageclaw(root, "run")
    stageclaw(root, "ui", "--stop")
    stageclaw(root, "episode", "start", "door", "--dir", "episode")
    stageclaw(root, "episode", "call", "episode", MAIL[0], json.dumps(MAIL[1]))


def main():
    with tempfile.TemporaryDirectory() as scratch, ModelServer(script()) as server:
        fill(root := Path(scratch), server)
        with ZipFile(Path(__file__).with_name("first-release.zip"), "w") as archive:
            for path in sorted(root.rglob("*")):
                name = path.relative_to(root).as_posix() + "/" * path.is_dir()
                if name.startswith(KEPT) and not any(part in name for part in LEFT_OUT):
                    content = b"" if path.is_dir() else path.read_bytes()
                    assert scratch.encode() not in content and sys.prefix.encode() not in content, name
                    archive.writestr(ZipInfo.from_file(path, name), content, ZIP_DEFLATED)


if __name__ == "__main__":
    main()
