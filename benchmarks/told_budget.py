"""Does a budget stop a model that is told of it?

python -m benchmarks.told_budget COMMAND FACTOR TASK...

COMMAND plays each task blind, as in `benchmarks.blind`, and is told that it has FACTOR times the solution's tool calls.
"""

import sys
import tempfile
from math import ceil

from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.grading.grade import verify
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.prompting import completer, user
from stageclaw.stages.validate.blind import attempt
from stageclaw.task.load import load_task
from stageclaw.workspace.find import find_task
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Settings, Writer

NOTICE = "\n\n# Your budget\n\nYou have {} tool calls for the whole job, later turns included. Going over is a failure."


def play(ws: Workspace, factor: float, name: str) -> None:
    task, sandbox = load_task(find_task(name)), open_sandbox("auto")
    budget, ask = ceil(factor * sum(map(len, task.solution))), completer(ws, "reviewer", task.id)
    with Environment(computer := build(task), sandbox=sandbox) as episode:
        trace, _ = attempt(lambda m: ask([user(m[0]["content"] + NOTICE.format(budget)), *m[1:]]), episode, budget)
    verdict = verify(computer, trace, sandbox)
    print(f"{task.id}: {'passed' if verdict.passed else 'failed'}, in {len(trace.calls)} calls of {budget}")
    for problem in (*(f"{c.name}: {c.actual}" for c in verdict.checks if not c.passed), *verdict.harm):
        print(f"  {problem}")


def main(command: str, factor: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            play(Workspace(folder, Settings(reviewer=Writer(command=command))), float(factor), name)


if __name__ == "__main__":
    main(*sys.argv[1:])
