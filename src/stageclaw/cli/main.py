"""The entry point. Only the chosen command's module is imported, so that `--help` is quick."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from stageclaw.display import printable

# Each has a module of its name, with `configure(parser)` and `run(args) -> int`.
COMMANDS = {
    "init": "make a new workspace",
    "doctor": "say what works here, and how to fix the rest",
    "run": "do everything that is missing, then show the leaderboard",
    "plan": "say what `run` would do, and about what it would cost",
    "new": "author and validate one task from a hint",
    "pin": "copy an authored task to tasks/",
    "validate": "put task files through the gates",
    "instances": "write instances of a family as task files",
    "probe": "look for an agent's weak spot in families, and shrink its failure",
    "schema": "print the task format as JSON Schema, for editors",
    "episode": "play a task one tool call at a time",
    "mcp": "serve an episode's tools over MCP",
    "report": "show the leaderboard, and where the HTML report is",
    "show": "show one rollout",
    "view": "see a task's computer in a browser, as its owner would",
    "restore": "write the home that a rollout left to a folder",
    "compare": "compare two agents on the tasks that both ran",
    "gate": "fail if an agent's results miss a threshold or fall behind a baseline",
    "sql": "query the results",
    "export": "hand tasks and results to other tools",
    "ui": "start or stop the Prefect UI",
    "stage": "run one stage, as dvc.yaml does",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="stageclaw",
        description="Turn hints into validated tasks for personal agents, run agents, and score the state they leave.",
        epilog="Exit codes: 0 done, 1 something rejected or incomplete, 2 bad input or settings.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="subcommand", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            import_module(f"stageclaw.cli.{name}").configure(command)
    return parser


def _dispatch(words: Sequence[str]) -> int:
    parser = _parser(words[0] if words else None)
    args = parser.parse_args(words)
    if args.version:
        from importlib.metadata import version

        print(version("stageclaw"))
        return 0
    if args.subcommand is None:
        parser.print_help()
        return 0

    from stageclaw.errors import InputError
    from stageclaw.sandbox.base import SandboxError

    try:
        return int(import_module(f"stageclaw.cli.{args.subcommand}").run(args))
    except InputError as error:
        for problem in error.problems:
            print(printable(f"error: {problem}"), file=sys.stderr)
        return 2
    except SandboxError as error:
        print(printable(f"error: the sandbox failed: {error} Run `stageclaw doctor`."), file=sys.stderr)
        return 1


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # the libraries make millions of objects that last, and searching them is slow
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An ASCII locale must not lose a name, or crash on it.
        sys.stdout.reconfigure(encoding="utf-8" if sys.stdout.encoding == "ascii" else None, errors="backslashreplace")
    try:
        return _dispatch(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        print("Stopped. Finished work is kept.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone; without this Python complains again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
