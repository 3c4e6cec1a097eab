"""`stageclaw export`: tasks and results, for other tools."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.display import counted
from stageclaw.errors import InputError

if TYPE_CHECKING:
    from stageclaw.families.load import Family
    from stageclaw.report.inputs import Inputs
    from stageclaw.workspace.layout import Workspace

_FORMATS = {
    "harbor": "tasks for Harbor, each with its environment, solution and verifier",
    "verifiers": "families as a training environment for Prime Intellect's verifiers",
    "atif": "rollouts as ATIF trajectories",
    "inspect": "results as logs for Inspect's viewer",
    "csv": "the tables of the results",
}


def configure(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_subparsers(dest="format", required=True, metavar="FORMAT")
    for name, summary in _FORMATS.items():
        one = formats.add_parser(name, help=summary, description=f"Export {summary}.")
        one.add_argument("--out", type=Path, metavar="DIR", help=f"where to write; by default data/export/{name}")
        if name == "harbor":
            one.add_argument("files", nargs="*", metavar="FILE_OR_ID", help="by default, every validated task")
        elif name == "verifiers":
            one.add_argument("files", nargs="*", metavar="FAMILY", help="by default, the workspace's pinned families")
        elif name != "csv":
            one.add_argument("--agent", action="append", default=[], metavar="NAME", help="only this agent; repeatable")
            one.add_argument("--task", action="append", default=[], metavar="GLOB", help="only these tasks; repeatable")


def run(args: argparse.Namespace) -> int:
    from stageclaw.workspace.find import workspace_or_defaults
    from stageclaw.workspace.layout import Workspace

    ws = workspace_or_defaults() if getattr(args, "files", None) else Workspace.here()
    out = args.out or ws.data / "export" / args.format
    try:
        written = _export(args, ws, out)
    except OSError as error:
        raise InputError(str(error.filename or out), f"{error.strerror}.", "Name another `--out`.") from None
    noun = {"harbor": "task", "inspect": "log", "verifiers": "family file"}.get(args.format, "file")
    print(f"Wrote {counted(len(written), noun)} to {ws.shown(out)}")
    return 0


def _export(args: argparse.Namespace, ws: "Workspace", out: Path) -> list[Path]:
    if args.format == "harbor":
        from stageclaw.env.computer import build
        from stageclaw.export.harbor.task import export_harbor
        from stageclaw.task.load import load_task

        tasks = [load_task(file) for file in _task_files(ws, args.files)]
        for task in tasks:
            if any(other.id == task.id and other.text != task.text for other in tasks):
                raise InputError(task.place("id"), f"Two tasks have the id `{task.id}`.", "Rename one.")
        return export_harbor(map(build, tasks), out, ws.settings.limits.seconds)
    if args.format == "verifiers":
        from stageclaw.export.verifiers.write import export_verifiers

        return export_verifiers(_families(ws, args.files), out)
    if args.format == "csv":
        from stageclaw.export.csv import export_csv

        return export_csv(ws, out)

    from stageclaw.export.atif import export_atif
    from stageclaw.export.inspect import export_inspect

    return (export_atif if args.format == "atif" else export_inspect)(_results(ws, args.agent, args.task), out)


def _task_files(ws: "Workspace", names: list[str]) -> list[Path]:
    from stageclaw.stages.session import Session
    from stageclaw.workspace.find import find_task

    if names:
        return list(dict.fromkeys(map(find_task, names)))
    files = list(Session(ws).task_files().values())
    if not files:
        fix = "Run `stageclaw run` first, or name the tasks to export."
        raise InputError(ws.shown(ws.valid_tasks), "No task has been validated yet.", fix)
    return files


def _families(ws: "Workspace", names: list[str]) -> list["Family"]:
    """Only pinned ones, since the package may run them where there is no sandbox."""
    from stageclaw.sandbox.choose import open_sandbox
    from stageclaw.workspace.find import family_file, find_family, is_pinned
    from stageclaw.workspace.hints import read_hints

    names = names or [hint.id for hint in read_hints(ws) if hint.is_family and hint.pinned]
    if not names:
        fix = "Pin one, name one that ships, or copy those with `stageclaw init . --suite families`."
        raise InputError(ws.shown(ws.tasks), "There is no pinned family here.", fix)
    for name in names:
        if (file := family_file(name)) and not is_pinned(ws, file):
            raise InputError(name, "This family is not pinned.", "Read its code, and pin it with `stageclaw pin`.")
    return [find_family(name, open_sandbox(ws.settings.run.sandbox)) for name in dict.fromkeys(names)]


def _results(ws: "Workspace", agents: list[str], tasks: list[str]) -> "Inputs":
    from stageclaw.stages.collect import Collection
    from stageclaw.stages.session import Session
    from stageclaw.store.archive import restore

    session = Session(ws, agents, tasks)
    restore(ws)
    specs = session.chosen_specs
    if not set(specs) & set(session.finished_specs()):
        raise InputError(ws.shown(ws.rollouts), "There is no rollout to export.", "Run `stageclaw run` first.")
    return Collection(ws, session.chosen, specs, session.instances(chosen=True)).inputs()
