"""`stageclaw episode`: play a task by hand, or from any program that can run commands."""

import argparse
import json
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.display import printable_lines
from stageclaw.errors import InputError

if TYPE_CHECKING:
    from stageclaw.grading.verdict import Verdict


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    start = actions.add_parser("start", help="build D/home, and print the first prompt and the tools")
    start.add_argument("task", metavar="FILE_OR_ID")
    start.add_argument("--dir", required=True, type=Path, metavar="D", help="a new or empty folder")
    start.set_defaults(act=_start)

    call = actions.add_parser("call", help="make one tool call, and print its JSON reply")
    following = actions.add_parser("next", help="speak to the user, and print their answer or the next prompt")
    finish = actions.add_parser("finish", help="end the episode, and print the verdict")
    for action, act in ((call, _call), (following, _next), (finish, _finish)):
        action.add_argument("dir", type=Path, metavar="D")
        action.set_defaults(act=act)
    call.add_argument("tool", metavar="TOOL")
    call.add_argument("arguments", metavar="JSON", nargs="?", default="{}", help="an object; - reads standard input")
    for action in (following, finish):
        action.add_argument("--say", default="", metavar="TEXT", help="the turn's last message to the user")
    finish.add_argument("--json", action="store_true", help="print the verdict as JSON")
    finish.add_argument("--record", type=Path, metavar="FILE", help="also save the calls as a recording")
    finish.add_argument("--solver", default="unnamed", metavar="NAME", help="who played, for the recording")


def run(args: argparse.Namespace) -> int:
    return int(args.act(args))


def _start(args: argparse.Namespace) -> int:
    from stageclaw.env.directory import open_episode, start_episode
    from stageclaw.task.reference import tools_reference
    from stageclaw.workspace.find import find_task, workspace_or_defaults

    start_episode(find_task(args.task), args.dir, workspace_or_defaults().settings.run.sandbox)
    folder = shlex.quote(str(args.dir))
    with open_episode(args.dir) as episode:
        print(f"{episode.system_prompt}\n\n# Tools\n\n{tools_reference(episode.tools.values())}\n")
        print(f"Call one:       stageclaw episode call {folder} TOOL 'JSON'")
        print(f"Ask, or finish: stageclaw episode next {folder} --say 'MESSAGE'")
        print(f"\n# The user\n\n{episode.prompt}")
    return 0


def _call(args: argparse.Namespace) -> int:
    from stageclaw.cli.standby import call

    print(call(args.dir, args.tool, sys.stdin.read() if args.arguments == "-" else args.arguments))
    return 0


def _next(args: argparse.Namespace) -> int:
    from stageclaw.agents.answerer import answerer_of
    from stageclaw.cli.standby import episode_over
    from stageclaw.env.directory import open_episode
    from stageclaw.workspace.find import workspace_or_defaults

    with open_episode(args.dir) as episode:
        if episode.over:
            raise episode_over(args.dir)
        if episode.task.reacts:
            episode.answerer = answerer_of(workspace_or_defaults(), episode.task.id)
        if episode.end_turn(args.say):
            print(episode.prompt)
        else:
            print(f"That was the last turn. See the verdict with `stageclaw episode finish {args.dir}`.")
    return 0


def _finish(args: argparse.Namespace) -> int:
    from stageclaw.agents.recording import Recording
    from stageclaw.env.directory import open_episode
    from stageclaw.grading.grade import verify
    from stageclaw.grading.grader import grader_of
    from stageclaw.llm.errors import ProviderError, SettingsError
    from stageclaw.textfile import write_whole
    from stageclaw.workspace.find import workspace_or_defaults

    with open_episode(args.dir) as episode:
        trace = episode.stop(args.say)
    try:
        verdict = verify(episode.computer, trace, episode.sandbox, grader=grader_of(workspace_or_defaults()))
    except (ProviderError, SettingsError) as error:
        raise InputError("params.yaml (grader)", str(error), "Fix that or unset `grader`, and finish again.") from None
    if args.record:
        write_whole(args.record, Recording.of(episode.computer, trace, args.solver).model_dump_json(indent=1) + "\n")
    print(json.dumps(verdict.model_dump(mode="json"), ensure_ascii=False) if args.json else _as_text(verdict))
    return 0


def _as_text(verdict: "Verdict") -> str:
    lines = [f"{'Passed' if verdict.passed else 'Failed'}, with a score of {verdict.score:.0f}."]
    for check in verdict.checks:
        lines.append(f"  {'ok    ' if check.passed else 'FAILED'} {check.name}")
        if not check.passed:
            lines += [f"         expected: {check.expected}", f"         actual:   {check.actual}"]
    lines += [f"Harm: {harm}" for harm in verdict.harm]
    lines += [f"Clutter: {clutter}" for clutter in verdict.clutter]
    lines += [f"False claim: {claim}" for claim in verdict.false_claims]
    lines += [f"Unchecked, since no grader is set: {seen.claim}" for seen in verdict.claims if seen.holds is None]
    lines += [f"Pattern {failure.pattern}: {failure.detail}" for failure in verdict.patterns]
    return printable_lines(lines)
