"""`stageclaw probe`."""

import argparse
import json
from typing import TYPE_CHECKING

from stageclaw.display import counted
from stageclaw.errors import InputError, suggest

if TYPE_CHECKING:
    from stageclaw.probe.player import Prober
    from stageclaw.probe.search import Probe
    from stageclaw.workspace.layout import Workspace

_FAMILIES_AT_ONCE = 4


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("agent", metavar="AGENT", help="an agent of params.yaml")
    parser.add_argument("families", nargs="*", metavar="FAMILY", help="ids or files (default: the workspace's)")
    parser.add_argument("--budget", type=float, metavar="USD", help="stop at this many dollars")
    parser.add_argument("--rollouts", type=int, metavar="N", help="stop at this many new rollouts")
    parser.add_argument("--seeds", type=int, default=5, metavar="N", help="instances for each size (default 5)")
    parser.add_argument(
        "--repeats", type=int, default=2, metavar="N", help="times that a failure must show (default 2)"
    )
    parser.add_argument("--pin", action="store_true", help="keep each smallest failure in tasks/ as a regression task")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _narrowed(ws: "Workspace", args: argparse.Namespace) -> "Workspace":
    """The workspace with only this agent, under the probe's budget."""
    from stageclaw.workspace.layout import Workspace

    for name, least in (("budget", 0), ("rollouts", 0), ("seeds", 1), ("repeats", 2)):
        if (value := getattr(args, name)) is not None and not least <= value < float("inf"):
            raise InputError(f"--{name}", f"This cannot be {value}.", f"Give {least} or more.")
    settings, place = ws.settings, f"agent `{args.agent}`"
    if (agent := settings.agents.get(args.agent)) is None:
        raise InputError(place, "params.yaml has no such agent.", suggest(args.agent, settings.agents))
    if agent.script == "recorded":
        raise InputError(place, "A replay cannot play new instances.", "Name another agent.")
    budget = settings.run.budget_usd if args.budget is None else args.budget
    if not agent.script and args.rollouts is None and (budget is None or not agent.model):
        fix = "Give it `--budget USD` or `--rollouts N`." if agent.model else "It is not metered: give `--rollouts N`."
        raise InputError(place, "A probe of this agent can cost money, and has no budget.", fix)
    run = settings.run.model_copy(update={"budget_usd": budget})
    changes = {"agents": {args.agent: agent}, "trials": args.repeats, "run": run}
    return Workspace(ws.root, settings.model_copy(update=changes))


def _probed(ws: "Workspace", args: argparse.Namespace) -> "tuple[Prober, list[Probe]]":
    import asyncio

    from stageclaw.concurrency import each
    from stageclaw.probe.player import Prober
    from stageclaw.probe.search import Probe, probe
    from stageclaw.runtime.progress import say
    from stageclaw.sandbox.choose import open_sandbox
    from stageclaw.workspace.find import family_file, find_family
    from stageclaw.workspace.hints import read_hints

    if not (names := args.families or [hint.id for hint in read_hints(ws) if family_file(hint.id)]):
        fix = "Name one, or add those that ship with `stageclaw init . --suite families`."
        raise InputError(ws.shown(ws.tasks), "This workspace has no family.", fix)
    sandbox = open_sandbox(ws.settings.run.sandbox)
    probes = [Probe(find_family(name, sandbox)) for name in dict.fromkeys(names)]
    player = Prober(ws, sandbox, args.rollouts)

    async def one(found: Probe) -> None:
        say(f"Probing {found.family.id}, with sizes {', '.join(map(str, found.family.sizes))}")
        await probe(player, found, args.seeds, args.repeats)

    asyncio.run(each(probes, one, _FAMILIES_AT_ONCE))
    return player, probes


def run(args: argparse.Namespace) -> int:
    from stageclaw.probe.summary import as_text, pin, summary
    from stageclaw.report.terminal import console, plain
    from stageclaw.report.wording import money
    from stageclaw.store import archive
    from stageclaw.store.lock import hold
    from stageclaw.store.tally import Tally
    from stageclaw.workspace.layout import Workspace

    ws = _narrowed(Workspace.here(), args)
    with hold(ws):
        try:
            player, probes = _probed(ws, args)
        finally:
            archive.pack(ws)
        spent = Tally(ws).total()
    summaries = [summary(found) for found in probes]
    for found, told in zip(probes, summaries, strict=True):
        if args.pin and found.smallest:
            told["pinned"] = ws.shown(pin(ws, found.family.id, found.smallest))
    if args.json:
        totals = {"new_rollouts": player.played, "metered_usd": spent, "out_of_budget": player.out_of_budget}
        print(json.dumps({"agent": args.agent, "families": summaries, "unscored": player.unscored} | totals))
    else:
        out = console()
        for part in (part for told in summaries for part in as_text(told, args.repeats)):
            out.print(part)
        for reason, count in player.unscored.items():
            out.print(plain(f"{counted(count, 'rollout')} not scored. {reason}", "yellow"))
        cost = f", for {money(spent)}" if spent else ""
        out.print(f"\n{counted(player.played, 'new rollout')}{cost}.{' The budget is spent.' * player.out_of_budget}")
    return int(any(found.smallest or not found.finished for found in probes))
