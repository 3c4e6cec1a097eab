"""`stageclaw stage`."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    from stageclaw.flows import STAGES

    parser.add_argument("stage", choices=STAGES)


def run(args: argparse.Namespace) -> int:
    """A job's failure is recorded and exits 0, since with any other code DVC would never get to the report."""
    from stageclaw.flows.outcome import tell_rejections
    from stageclaw.flows.pipeline import advance
    from stageclaw.flows.run import PipelineRun
    from stageclaw.runtime.progress import say
    from stageclaw.stages.session import Session
    from stageclaw.workspace.layout import Workspace

    session = Session(Workspace.here())
    if not advance(PipelineRun(session, [args.stage])):
        say(f"{args.stage:<11}nothing to do")
    if args.stage == "validate":
        tell_rejections(session)
    if args.stage == "analyze":
        if not session.has_results:
            return 1
        from stageclaw.report.terminal import print_leaderboard

        print_leaderboard(session.ws.database)
        print(f"Report: {session.ws.shown(session.ws.report / 'index.html')}")
    return 0
