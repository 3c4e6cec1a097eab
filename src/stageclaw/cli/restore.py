"""`stageclaw restore`."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("agent", metavar="AGENT")
    parser.add_argument("task", metavar="TASK")
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--trial", type=int, metavar="N", help="default: the first that did not pass, or else 1")


def run(args: argparse.Namespace) -> int:
    from stageclaw.env.disk import Mirror
    from stageclaw.errors import InputError
    from stageclaw.report.database import open_results
    from stageclaw.report.playback import find_rollout
    from stageclaw.report.world.run import final_state
    from stageclaw.stages.rollout.computers import computer_of
    from stageclaw.stages.session import Session
    from stageclaw.store.archive import restore
    from stageclaw.store.store import Store
    from stageclaw.workspace.layout import Workspace

    ws, folder = Workspace.here(), args.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(str(folder), "Something is here already.", "Name a new or empty folder.")
    with open_results(ws.database) as db:
        shown = find_rollout(db, args.agent, args.task, args.trial)
    wanted = (args.agent, shown["task"], shown["trial"])
    restore(ws)
    spec = next((s for s in Session(ws).finished_specs() if (s.agent, s.task, s.trial) == wanted), None)
    if spec is None or (rollout := Store(ws).rollout(spec.key)) is None:
        message = "No finished rollout is stored for the task and the agent as they are now."
        raise InputError(f"{args.agent} on {shown['task']}", message, "Run `stageclaw run` first.")
    state = final_state(computer_of(spec.task_file), rollout.trace)
    try:
        Mirror(folder).write({}, state)
    except OSError as error:
        raise InputError(str(folder), f"{error.strerror}.", "Name another folder.") from None
    print(f"Trial {spec.trial} left the home in {folder / 'home'}, and what it sent in {folder / 'outside'}.")
    return 0
