"""`stageclaw gate`."""

import argparse
import json
import math
from dataclasses import asdict
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stageclaw.errors import InputError, suggest
from stageclaw.workspace.suites import SUITES

if TYPE_CHECKING:
    from stageclaw.workspace.layout import Workspace

# Each figure's option, with the most that it may be.
_BOUNDS = {
    "pass_rate": ("--min-pass-rate", 100, "the least share of tasks to pass, from 0 to 100"),
    "score": ("--min-score", 100, "the least mean score, from 0 to 100"),
    "harm_rate": ("--max-harm-rate", 100, "the largest share of rollouts that may do harm, from 0 to 100"),
    "cost": ("--max-cost", math.inf, "the most US dollars that a task may cost on average"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("agent", metavar="AGENT")
    for name, (option, _, about) in _BOUNDS.items():
        parser.add_argument(option, dest=name, type=float, metavar="N", help=about)
    parser.add_argument(
        "--baseline", metavar="FILE", help="an earlier results.duckdb, or another agent, not to fall behind"
    )
    parser.add_argument("--margin", type=float, metavar="POINTS", help="how far it may fall behind (default 0)")
    parser.add_argument("--task", action="append", default=[], metavar="GLOB", help="only these tasks")
    parser.add_argument("--suite", choices=SUITES, help="needed where the chosen tasks are of both")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the result as JUnit XML")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--markdown", action="store_true", help="print a summary for a pull request")
    how.add_argument("--json", action="store_true", help="print one JSON object")
    parser.epilog = "Runs nothing. Exits 1 on a miss, or when rollouts are missing or their code is unknown."


def _check(args: argparse.Namespace, ws: "Workspace") -> None:
    if args.agent not in ws.settings.agents:
        raise InputError(f"agent `{args.agent}`", "There is no such agent.", suggest(args.agent, ws.settings.agents))
    for name, (option, most, about) in _BOUNDS.items():
        if (bound := getattr(args, name)) is not None and not 0 <= bound <= most:
            raise InputError(option, f"{bound:g} is out of range.", f"Give {about}.")
    if args.margin is not None and not (args.baseline and 0 <= args.margin <= 100):
        fix = "Write, say, `--baseline main.duckdb --margin 5`."
        raise InputError("--margin", "This is how far the agent may fall behind a baseline, from 0 to 100 points.", fix)


def _baseline(args: argparse.Namespace, ws: "Workspace", suite: str, own: set[str]) -> list[dict[str, Any]]:
    from stageclaw.report.comparison import scored_tasks
    from stageclaw.report.database import named, open_results
    from stageclaw.report.rates import unit_of
    from stageclaw.report.suites import only
    from stageclaw.report.versions import scored_rollouts
    from stageclaw.stages.gate import stored_results
    from stageclaw.stages.session import Session

    if Path(args.baseline).is_file():
        with open_results(Path(args.baseline)) as db, only(db, suite):
            units = {task: unit_of(row) for task, row in scored_tasks(db, args.agent).items()}
            rows = scored_rollouts(db, named(db, "agents", "agent", args.agent)["agent"])
        rows = [row | {"family": units[row["task"]]} for row in rows]
        globs = args.task or ["*"]
        return [row for row in rows if row["task"] in own or any(fnmatchcase(row["family"], glob) for glob in globs)]
    if args.baseline not in ws.settings.agents:
        raise InputError(args.baseline, "There is no such file or agent.", "Name a copy of data/results.duckdb.")
    return stored_results(Session(ws, [args.baseline], args.task), args.baseline, suite).scored


def run(args: argparse.Namespace) -> int:
    from stageclaw.report import gate, gate_formats
    from stageclaw.report.versions import version_notes
    from stageclaw.stages.gate import gated_suite, stored_results
    from stageclaw.stages.session import Session
    from stageclaw.textfile import write_whole
    from stageclaw.workspace.layout import Workspace

    _check(args, ws := Workspace.here())
    session = Session(ws, [args.agent], args.task)
    report = stored_results(session, args.agent, suite := gated_suite(session, args.suite))
    report.requirements += gate.completeness(report)
    bounds = {name: bound for name in _BOUNDS if (bound := getattr(args, name)) is not None}
    for name, bound in bounds.items():
        report.requirements.append(gate.threshold(report, name, bound))
        if name in ("pass_rate", "score") and 0 < bound <= 1:
            report.warnings.append(f"{_BOUNDS[name][0]} is from 0 to 100. For {bound:.0%}, write {100 * bound:g}.")
    if args.baseline:
        baseline = _baseline(args, ws, suite, {row["task"] for row in report.rollouts})
        report.requirements += gate.against_baseline(report, baseline, args.margin or 0)
        report.warnings += [gate.SAME_ROLLOUTS] * gate.are_the_same(baseline, report.scored)
        report.warnings += version_notes({"the baseline": baseline, args.agent: report.scored})
    elif not bounds:
        report.warnings.append("No threshold or baseline is given, so any result passes.")
    if args.junit:
        try:
            write_whole(args.junit, gate_formats.as_junit(report))
        except OSError as error:
            raise InputError(
                str(args.junit), f"It cannot be written: {error.strerror}.", "Name another file."
            ) from None
    if args.json:
        figures = {name: gate.figure_of(figure, report.scored) for name, figure in gate.FIGURES.items()}
        found = {"requirements": [asdict(one) for one in report.requirements], "warnings": report.warnings}
        print(json.dumps({"agent": args.agent, "passed": report.passed, **figures, **found}))
    else:
        print(gate_formats.as_markdown(report) if args.markdown else gate_formats.as_text(report))
    return 0 if report.passed else 1
