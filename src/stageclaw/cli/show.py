"""`stageclaw show`."""

import argparse
import json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("agent", metavar="AGENT")
    parser.add_argument("task", metavar="TASK")
    parser.add_argument("--trial", type=int, metavar="N", help="default: the first that did not pass, or else 1")
    parser.add_argument("--full", action="store_true", help="shorten no arguments, replies or changes")
    parser.add_argument("--json", action="store_true", help="print the whole rollout as one JSON object")


def run(args: argparse.Namespace) -> int:
    from stageclaw.report.database import open_results
    from stageclaw.report.playback import find_rollout, print_rollout
    from stageclaw.workspace.layout import Workspace

    with open_results(Workspace.here().database) as db:
        rollout = find_rollout(db, args.agent, args.task, args.trial)
    if args.json:
        print(json.dumps(rollout))
    else:
        print_rollout(rollout, full=args.full)
    return 0
