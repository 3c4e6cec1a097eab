"""How often grading disagrees with the labels of attempts that were written to test it.

python -m benchmarks.attempts brief TASK... [--each 5]     what a writer of attempts may see: no checks
python -m benchmarks.attempts score FILE...                false passes and false fails with no grader
python -m benchmarks.attempts score FILE... --workspace D  and with the `grader` of D/params.yaml, stored in D
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.attempt_file import LabelledAttempt, read_attempts
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.env.script import last_said, play
from stageclaw.grading.grade import verify_all
from stageclaw.grading.grader import Grader, grader_of
from stageclaw.grading.verdict import Verdict
from stageclaw.llm.errors import ProviderError
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.task.load import load_task
from stageclaw.task.reference import tools_reference
from stageclaw.task.references import jsonable
from stageclaw.templates import render
from stageclaw.validation.gates.solvable import error_of
from stageclaw.validation.trial import Trial
from stageclaw.workspace.find import find_task
from stageclaw.workspace.layout import Workspace


@dataclass
class Scored:
    attempt: LabelledAttempt
    alone: Verdict
    graded: Verdict | None = None


def _trial(name: str) -> Trial:
    return Trial(build(load_task(find_task(name))), open_sandbox("auto"))


def _json(value: object) -> str:
    return json.dumps(jsonable(value), ensure_ascii=False)


def _described(trial: Trial) -> Iterator[str]:
    task = trial.task
    yield f"# Task {task.id}\n\nThe user is {task.user.name} <{task.user.email}>, in {task.user.zone}.\n\nTruth:"
    for name, truth in task.truth.items():
        traps = "".join(f" Not {_json(trap.value)}." for trap in truth.traps if truth.type != "rows")
        yield f"- {name} = {_json(trial.rules.names[name])}. {' '.join(truth.why.split())}{traps}"
    for turn, steps in enumerate(trial.script, 1):
        yield f"\n## Turn {turn}, {task.clock(turn).now:%A %Y-%m-%d %H:%M}\n\n{task.turns[turn - 1].prompt.strip()}\n"
        for number, move in enumerate(trial.writes, 1):
            if move.turn == turn:
                yield f"write {number}: {move.step.tool} {_json(move.step.args)}"
                changed = trial.rules.changes(turn, move.calls[0].patch)
                for change in (change for change in changed[:3] if change.before):
                    names = (change.kind.title, *sorted(change.differing))
                    yield f"  (was: {_json({name: str(change.before[name])[:400] for name in names})})"
        yield f"closing message: {last_said(steps)}"


def brief(names: Sequence[str], each: int) -> str:
    trials = [_trial(name) for name in names]
    tools = {name: tool for trial in trials for name, tool in trial.apps.tools.items() if tool.writes}
    tasks = "\n\n".join("\n".join(_described(trial)) for trial in trials)
    return render("benchmarks", "attempt_writer.md", each=each, tools=tools_reference(tools.values()), tasks=tasks)


def _score_task(name: str, attempts: Sequence[LabelledAttempt], grader: Grader | None) -> list[Scored]:
    trial, playable, traces = _trial(name), [], []
    for attempt in attempts:
        try:
            with Environment(trial.computer, sandbox=trial.sandbox) as environment:
                trace = play(environment, attempt.script(trial))
            if error := next(filter(None, map(error_of, trace.calls)), None):
                raise ValueError(error)
        except (ValueError, LookupError) as error:
            print(f"Left out, since it cannot be played: {name}, {attempt.name}: {error!r}")
        else:
            playable.append(attempt)
            traces.append(trace)
    scored = list(map(Scored, playable, verify_all(trial.computer, traces, trial.sandbox)))
    if grader:
        try:
            verdicts = verify_all(trial.computer, traces, trial.sandbox, grader, closing=False)
        except ProviderError as error:
            print(f"Not graded: {name}: {error}")
        else:
            for each, verdict in zip(scored, verdicts, strict=True):
                each.graded = verdict
    return scored


def _report(title: str, results: Sequence[tuple[LabelledAttempt, Verdict]]) -> None:
    print(f"\n{title}")
    for label, name in (("fail", "False passes"), ("pass", "False fails")):
        due = [(attempt, verdict) for attempt, verdict in results if attempt.expect == label]
        wrong = [(attempt, verdict) for attempt, verdict in due if verdict.passed != (label == "pass")]
        print(f"  {name}: {len(wrong)} of {len(due)}" + (f" ({len(wrong) / len(due):.1%})" if due else ""))
        for attempt, verdict in wrong:
            mark = " [needs a grader]" if attempt.needs_grader else ""
            print(f"    {attempt.task}: {attempt.name}{mark}. {attempt.why}".rstrip())
            reasons = [*(f"{c.name}: {c.actual}" for c in verdict.checks if not c.passed), *verdict.harm]
            for reason in reasons[:2]:
                print(f"      {reason[:400]}")


def score(files: Sequence[Path], workspace: Path | None) -> int:
    grader = grader_of(Workspace(workspace)) if workspace else None
    if workspace and not grader:
        sys.exit(f"{workspace / 'params.yaml'} sets no `grader`.")
    by_task = defaultdict(list)
    for attempt in (attempt for file in files for attempt in read_attempts(file)):
        by_task[attempt.task].append(attempt)
    scored = [each for name, attempts in by_task.items() for each in _score_task(name, attempts, grader)]
    _report("With no grader", [(each.attempt, each.alone) for each in scored])
    if grader:
        _report("With the grader", [(each.attempt, each.graded) for each in scored if each.graded])
    return int(bool(grader) and not all(each.graded for each in scored))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    actions = parser.add_subparsers(dest="action", required=True)
    briefing, scoring = actions.add_parser("brief"), actions.add_parser("score")
    briefing.add_argument("tasks", nargs="+")
    briefing.add_argument("--each", type=int, default=5, help="right attempts, and wrong ones, for each task")
    scoring.add_argument("files", nargs="+", type=Path)
    scoring.add_argument("--workspace", type=Path)
    args = parser.parse_args()
    if args.action == "score":
        return score(args.files, args.workspace)
    print(brief(args.tasks, args.each))
    return 0


if __name__ == "__main__":
    sys.exit(main())
