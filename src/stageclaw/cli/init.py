"""`stageclaw init`."""

import argparse
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.errors import InputError
from stageclaw.workspace.suites import SUITES, Suite

if TYPE_CHECKING:
    from stageclaw.workspace.layout import Workspace


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="files that are already there are kept")
    tasks = parser.add_mutually_exclusive_group()
    tasks.add_argument("--benchmark", action="store_true", help="copy a whole suite, not only the example")
    tasks.add_argument("--task", action="append", metavar="GLOB", help="copy these of the tasks that ship; repeatable")
    tasks.add_argument("--empty", action="store_true", help="copy no task")
    parser.add_argument(
        "--suite", action="append", choices=SUITES, help="the suite to copy from (default: classic); repeatable"
    )


def run(args: argparse.Namespace) -> int:
    from stageclaw.workspace.create import EXAMPLE, create, set_up_git, shipped_tasks, suites_of
    from stageclaw.workspace.layout import Workspace

    ws = Workspace(args.directory.expanduser())
    existed = ws.hints.exists()
    whole = args.benchmark or (args.suite and not args.task and not args.empty)
    chosen = _suites_in_params(ws)
    suites = args.suite or (chosen if args.benchmark else ["classic"])
    ids = shipped_tasks(["*"] if whole else args.task or ([] if args.empty or existed else [EXAMPLE]), suites)
    _refuse_another_pipeline(ws.root)
    try:
        added = create(ws, ids)
    except OSError as error:
        raise InputError(str(args.directory), f"{error.strerror}.", "Name a folder that you can write to.") from None
    count = f"{len(added)} task{'' if len(added) == 1 else 's'}"
    print(f"Added {count} to the workspace {ws.root}" if existed else f"Made a workspace with {count} in {ws.root}")
    if unchosen := set(suites_of(ids)) - set(_suites_in_params(Workspace(ws.root))):
        print(f"To run them, set this in params.yaml:  suites: [{', '.join(sorted({*chosen, *unchosen}))}]")
    if not set_up_git(ws.root):
        print("`dvc repro` needs git: install it, then run `git init` there. `stageclaw run` works without.")
    steps = {
        "stageclaw run": "the scripted agents; needs no key",
        "stageclaw run --model claude-sonnet-4-6": "a real model",
        "stageclaw init . --benchmark": "add the classic suite; or --suite families",
    }
    if whole:
        steps.popitem()
    print("\nNext:")
    if ws.root != Path.cwd():
        print(f"  cd {shlex.quote(ws.shown(ws.root))}")
    for command, meaning in steps.items():
        print(f"  {command:41}# {meaning}")
    return 0


def _suites_in_params(ws: "Workspace") -> Sequence[Suite]:
    """A mistake in params.yaml does not stop `init`. `run` and `doctor` report it."""
    try:
        return ws.settings.suites
    except InputError:
        return ["classic"]


def _refuse_another_pipeline(root: Path) -> None:
    pipeline = root / "dvc.yaml"
    if pipeline.is_file() and b"stageclaw" not in pipeline.read_bytes():
        fix = f"Give the workspace a folder of its own, such as {root / 'benchmark'}."
        raise InputError(str(pipeline), "This is another project's pipeline.", fix)
