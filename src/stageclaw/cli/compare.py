"""`stageclaw compare`."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stageclaw.workspace.suites import SUITES

if TYPE_CHECKING:
    from stageclaw.report.comparison import PairedComparison


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help="the agent to measure against")
    parser.add_argument("b", metavar="B", help="the agent in question")
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="take A from this earlier results.duckdb")
    parser.add_argument(
        "--fail-on-regression",
        action="store_true",
        help="exit with 1 if B's pass rate is below A's, or B lacks results that A has",
    )
    parser.add_argument("--margin", type=float, metavar="POINTS", help="the drop that the gate lets pass (default 0)")
    parser.add_argument("--suite", choices=SUITES, help="needed where the results hold both")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _table(found: "PairedComparison", a: dict[str, Any], b: dict[str, Any]) -> Any:
    from stageclaw.report import wording as say
    from stageclaw.report.terminal import new_table

    table = new_table()
    for header in ("", "A", "B", "B − A", "95% CI"):
        table.add_column(header, justify="right" if header else "left")
    for name, estimate, scale, sides in (
        ("Pass rate", found.pass_rate, 100, map(say.percent, (found.a.pass_rate, found.b.pass_rate))),
        ("Score", found.score, 1, map(say.points, (found.a.score, found.b.score))),
    ):
        value, low, high = (say.signed(figure * scale) for figure in estimate)
        table.add_row(name, *sides, value, f"{low} to {high}")
    seen = [None if agent["kind"] == "script" else side for agent, side in ((a, found.a), (b, found.b))]
    table.add_row("Cost per task", *(say.money(side.cost_per_task) if side else say.NONE for side in seen))
    table.add_row("Time per task", *(say.duration(side.seconds_per_task) if side else say.NONE for side in seen))
    return table


def _print(found: "PairedComparison", a: dict[str, Any], b: dict[str, Any], baseline: Path | None) -> None:
    from stageclaw.report import wording as say
    from stageclaw.report.terminal import console, plain

    out = console()
    out.print(plain(f"A: {say.marked(a)}{f', from {baseline}' if baseline else ''}\nB: {say.marked(b)}", "bold"))
    out.print(f"Paired on the {say.counted(found.tasks, 'task')} that both were scored on.\n")
    out.print(_table(found, a, b))
    for title, flips, style in (("B lost", found.lost, "red"), ("B gained", found.gained, "green")):
        if flips:
            out.print(f"\n{title} {say.counted(len(flips), 'task')} (trials passed, A → B):", style=style)
        width = max((len(flip.task) for flip in flips), default=0)
        for flip in flips:
            change = f"{flip.a_passes}/{flip.a_scored} → {flip.b_passes}/{flip.b_scored}"
            out.print(plain(f"  {flip.task:<{width}}  {change}"))
    for side, tasks in (("A", found.only_a), ("B", found.only_b)):
        if tasks:
            out.print(plain(f"\nLeft out, as only {side} was scored on them: {', '.join(tasks)}", "yellow"))
    verdict = f"B is {'better' if found.pass_rate.value > 0 else 'worse'}" if found.clear else "Too close to call"
    p = "< 0.001" if found.p_value < 0.001 else f"= {found.p_value:.3f}"
    out.print(f"\n{verdict}: {len(found.gained)} gained, {len(found.lost)} lost, sign test p {p}.", style="bold")


def run(args: argparse.Namespace) -> int:
    from stageclaw.errors import InputError
    from stageclaw.report.comparison import compare, regressions, scored_tasks
    from stageclaw.report.database import named, open_results
    from stageclaw.report.gate import SAME_ROLLOUTS, are_the_same
    from stageclaw.report.suites import chosen_suite, only
    from stageclaw.report.unchecked import claim_notes
    from stageclaw.report.versions import scored_rollouts, version_notes
    from stageclaw.workspace.layout import Workspace

    if args.margin is not None and not (args.fail_on_regression and 0 <= args.margin <= 100):
        fix = "Write, say, `--fail-on-regression --margin 5`."
        raise InputError("--margin", "This is the gate's margin, from 0 to 100 points of pass rate.", fix)
    if args.baseline and not args.baseline.is_file():
        raise InputError(str(args.baseline), "There is no such file.", "Name a copy of data/results.duckdb.")
    if args.a == args.b and not args.baseline:
        fix = "Name two agents, or earlier results with `--baseline FILE`."
        raise InputError(f"agent `{args.a}`", "It would be compared with itself.", fix)
    database = Workspace.here().database
    suite = chosen_suite(database, args.suite)
    with open_results(args.baseline or database) as db, only(db, suite):
        a, a_tasks = named(db, "agents", "agent", args.a), scored_tasks(db, args.a)
        sides = {"A": scored_rollouts(db, args.a)}
    with open_results(database) as db, only(db, suite):
        b, b_tasks = named(db, "agents", "agent", args.b), scored_tasks(db, args.b)
        sides["B"] = scored_rollouts(db, args.b)
    notes, same = version_notes(sides), are_the_same(*sides.values())
    notes += claim_notes({"A": list(a_tasks.values()), "B": list(b_tasks.values())})
    if (found := compare(a_tasks, b_tasks)) is None:
        fix = "Run `stageclaw run` to finish their rollouts."
        raise InputError(f"agents `{args.a}` and `{args.b}`", "There is no task on which both were scored.", fix)
    reasons = regressions(found, args.margin or 0) if args.fail_on_regression else []
    if args.fail_on_regression and not reasons and -found.score.value > (args.margin or 0):
        notes.append("B's score is lower, which this option does not look at. `stageclaw gate --baseline` does.")
    if args.json:
        whole = asdict(found) | {"pass_rate": found.pass_rate._asdict(), "score": found.score._asdict()}
        for side, agent in (("a", a), ("b", b)):
            whole[side] |= {"agent": agent["agent"], "mark": agent["mark"]}
        print(json.dumps(whole | {"clear": found.clear, "regressions": reasons, "notes": notes, "same_rollouts": same}))
    else:
        _print(found, a, b, args.baseline)
        for note in notes:
            print(f"Note: {note}")
        if same:
            print(f"WARNING: {SAME_ROLLOUTS}")
        if args.fail_on_regression:
            print(f"Gate failed: {' '.join(reasons)}" if reasons else "Gate passed.")
    return 1 if reasons else 0
