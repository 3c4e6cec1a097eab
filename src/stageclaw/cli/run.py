"""`stageclaw run`."""

import argparse
import json
from typing import TYPE_CHECKING

from stageclaw.errors import InputError

if TYPE_CHECKING:
    from stageclaw.stages.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    for flag, metavar, meaning in (
        ("--agent", "NAME", "only this agent of params.yaml"),
        ("--task", "GLOB", "only these tasks"),
        ("--model", "ID", "this model, named as LiteLLM does, beside the scripted agents"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar=metavar, help=f"{meaning}; repeatable")
    parser.add_argument("--fresh", action="store_true", help="make the chosen rollouts anew, and pay for them again")


def session_of(args: argparse.Namespace) -> "Session":
    from stageclaw.stages.session import Session
    from stageclaw.workspace.layout import Workspace

    session = Session(Workspace.here(), args.agent, args.task, args.model, fresh=args.fresh)
    if not session.chosen:
        fix = "Write a hint there, or take the tasks that ship with `stageclaw init . --benchmark`."
        if args.task or session.ws.settings.tasks != ["*"]:
            raise InputError("--task" if args.task else "params.yaml (tasks)", "This chooses no task.", "Widen it.")
        raise InputError(session.ws.shown(session.ws.hints), "This workspace has no tasks.", fix)
    return session


def run(args: argparse.Namespace) -> int:
    from stageclaw.flows.outcome import all_scored, tell_rejections
    from stageclaw.flows.pipeline import advance
    from stageclaw.flows.run import PipelineRun
    from stageclaw.report.terminal import print_leaderboard
    from stageclaw.runtime.progress import say

    session = session_of(args)
    ws, this_run = session.ws, PipelineRun(session)
    if not advance(this_run):
        say("Nothing to do.")
    all_valid = tell_rejections(session)
    if session.has_results:
        say("")
        print_leaderboard(ws.database)
        print(f"Report: {ws.shown(ws.report / 'index.html')}")
    for model in session.added_models:
        line = f"{json.dumps(model)}: {{model: {json.dumps(model)}}}"
        say(f"To keep this model in later reports, at no new cost, add under `agents` in params.yaml:  {line}")
    if any(failure.settings for failure in this_run.failures):
        return 2
    return 0 if all_valid and not this_run.failures and all_scored(session) else 1
