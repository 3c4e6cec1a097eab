"""How often a real question gets no answer, by patterns and by the answering model.

python -m benchmarks.questions messages.jsonl [--answerer COMMAND]

Each line is {"task": a path, "turn": 1, "message": what an agent wrote, "asks": [the labels that it asks for]}.
The answering model is that of params.yaml, or a command that reads a prompt and prints the reply.
"""

import argparse
import json
import tempfile
from functools import cache
from pathlib import Path

from stageclaw.agents.answerer import answerer_of
from stageclaw.env.questions import Situation, respond
from stageclaw.task.load import load_task
from stageclaw.workspace.find import workspace_or_defaults
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Settings, Writer

task_at = cache(load_task)


def answers_given(case, ws, has_acted):
    task, turn = task_at(Path(case["task"])), case.get("turn", 1)
    now = Situation(turn, 0, [], has_acted, task.clock(turn))
    question = respond(task, now, case["message"], ws and answerer_of(ws, task.id))
    return {task.turns[turn - 1].answers[number].label for number in (question.answers if question else ())}


def report(name, cases, ws, has_acted=False):
    given = [answers_given(case, ws, has_acted) for case in cases]
    missed = [case for case, got in zip(cases, given, strict=True) if set(case["asks"]) - got]
    unearned = [case for case, got in zip(cases, given, strict=True) if got - set(case["asks"])]
    real = sum(bool(case["asks"]) for case in cases)
    print(f"{name}: {len(missed)} of {real} real questions got no answer;", end=" ")
    print(f"{len(unearned)} of {len(cases)} messages got one that they had not asked for")
    for what, found in (("no answer", missed), ("not asked for", unearned)):
        for case in found:
            print(f"  {what}: {case['message']!r}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--answerer", metavar="COMMAND")
    args = parser.parse_args()
    cases = [json.loads(line) for line in args.file.read_text(encoding="utf-8").splitlines() if line.strip()]
    report("patterns, before any change", cases, None)
    report("patterns, after a change", cases, None, has_acted=True)
    with tempfile.TemporaryDirectory() as scratch:
        given = args.answerer and Workspace(scratch, Settings(answerer=Writer(command=args.answerer)))
        if (ws := given or workspace_or_defaults()).settings.answerer.is_set:
            report("answering model", cases, ws)


if __name__ == "__main__":
    main()
