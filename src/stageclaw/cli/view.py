"""`stageclaw view`."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", metavar="TASK", help="a task's file, folder or id, or an instance such as ID@7x30")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the page here, and open no browser")


def run(args: argparse.Namespace) -> int:
    import tempfile
    import webbrowser

    from stageclaw.display import printable_lines
    from stageclaw.env.computer import build
    from stageclaw.errors import InputError
    from stageclaw.report.world.preview import write_preview
    from stageclaw.sandbox.choose import open_sandbox
    from stageclaw.task.load import load_task
    from stageclaw.workspace.find import find_task, workspace_or_defaults

    computer = build(load_task(find_task(args.task)))
    sandbox = open_sandbox(workspace_or_defaults().settings.run.sandbox) if computer.task.needs_sandbox else None
    if args.out and args.out.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--out {args.out}", "This is no name for a web page.", "End it in `.html`.")
    file = args.out or Path(tempfile.mkdtemp(prefix="stageclaw-view-")) / f"{computer.task.id}.html"
    try:
        problem = write_preview(file, computer, sandbox)
    except OSError as error:
        raise InputError(str(file), f"{error.strerror}.", "Name another `--out`.") from None
    print(printable_lines([*[f"The solution is left out. {problem}"] * bool(problem), f"World: {file}"]))
    if not args.out and not webbrowser.open(file.as_uri()):
        print("No browser was found here. Copy the file to a computer that has one.")
    return 0
