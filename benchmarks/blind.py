"""Has a model play tasks blind, and keeps each play as the task's recording.

python -m benchmarks.blind COMMAND NAME TASK...

COMMAND reads a conversation and prints the next reply, as `reviewer.command` does. It sees the prompts and the tools,
and never a verdict. NAME goes into the recording. A task that has one is left alone, so none is played twice.
"""

import sys
import tempfile

from stageclaw.agents.limits import limits_for
from stageclaw.agents.recording import Recording
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.filenames import RECORDING_FILE, RECORDINGS_FOLDER
from stageclaw.grading.grade import verify
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.prompting import completer
from stageclaw.stages.validate.blind import attempt
from stageclaw.task.load import load_task
from stageclaw.textfile import write_whole
from stageclaw.workspace.find import family_file, find_task
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Settings, Writer


def play(ws: Workspace, solver: str, name: str) -> None:
    task, sandbox = load_task(file := find_task(name)), open_sandbox("auto")
    family = task.origin and family_file(task.origin.family)
    target = family.parent / RECORDINGS_FOLDER / f"{task.id}.json" if family else file.with_name(RECORDING_FILE)
    if target.exists():
        return
    with Environment(computer := build(task), sandbox=sandbox) as episode:
        trace, _ = attempt(completer(ws, "reviewer", task.id), episode, limits_for(ws.settings.limits, task).steps)
    write_whole(target, Recording.of(computer, trace, solver).model_dump_json(indent=1) + "\n")
    verdict = verify(computer, trace, sandbox)
    print(f"{task.id}: {'passed' if verdict.passed else 'failed'}, {verdict.score:.0f}, in {len(trace.calls)} calls")


def main(command: str, solver: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            play(Workspace(folder, Settings(reviewer=Writer(command=command))), solver, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
