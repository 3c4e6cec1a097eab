"""`stageclaw plan`."""

import argparse
from collections import Counter
from typing import TYPE_CHECKING

from stageclaw.cli.run import configure, session_of
from stageclaw.display import counted
from stageclaw.errors import InputError

if TYPE_CHECKING:
    from stageclaw.stages.forecast import Forecast

__all__ = ["configure", "run"]


def run(args: argparse.Namespace) -> int:
    from stageclaw.runtime.progress import say
    from stageclaw.stages.forecast import Forecast
    from stageclaw.stages.rollout import plan
    from stageclaw.store.archive import restore

    session = session_of(args)
    restore(session.ws)
    forecast = Forecast(session)
    _tell_tasks(forecast)
    _tell_rollouts(forecast)
    _tell_claims(forecast)
    for warning in plan.warnings(session.ws, forecast.to_roll_out):
        say(f"warning: {warning}")
    if problems := [*forecast.authoring_problems(), *forecast.agent_problems()]:
        raise InputError.of(problems)
    return 0


def _tell_tasks(forecast: "Forecast") -> None:

    authored, validated = len(forecast.to_author), len(forecast.to_validate)
    print(f"{counted(len(forecast.session.chosen), 'task')}: {authored} to write, {validated} to validate.")
    if authored:
        calls = len(forecast.to_expand) + authored
        repairs = authored * forecast.ws.settings.author.max_repairs
        print(
            f"The author gets about {calls} requests, and up to {repairs} for repairs. The sum below leaves them out."
        )


def _tell_claims(forecast: "Forecast") -> None:
    from stageclaw.stages.verify.estimate import grader_estimate

    if forecast.ws.settings.grader.is_set:
        found = grader_estimate(forecast.ws, forecast.specs, forecast.to_roll_out)
        cost = "an unknown sum" if found.usd is None else f"about ${found.usd:,.2f}"
        claims = f"about {counted(found.claims, 'claim')} of {counted(found.rollouts, 'rollout')}"
        due = f"The grader checks {claims}: {cost}, less any that it has answered before."
        print(due if found.rollouts else "No claims for the grader.")


def _tell_rollouts(forecast: "Forecast") -> None:
    from stageclaw.report.terminal import console, new_table, plain
    from stageclaw.stages.rollout.estimate import estimate

    ws, specs, todo = forecast.ws, forecast.specs, forecast.to_roll_out
    estimates = {found.agent: found for found in estimate(ws, specs, todo)}
    planned, blocked = Counter(spec.agent for spec in specs), Counter(spec.agent for spec in specs if spec.not_run)
    table = new_table()
    table.add_column("Agent", overflow="fold")
    for header in ("Done", "To run", "Cannot run", "Cost"):
        table.add_column(header, justify="right", no_wrap=True)
    table.add_column("Basis")
    for agent, count in planned.items():
        found = estimates.get(agent)
        to_run, usd, basis = (found.rollouts, found.usd, found.basis) if found else (0, 0.0, "")
        cost = "unknown" if usd is None else f"${usd:,.2f}"
        cells = (agent, count - to_run - blocked[agent], to_run, blocked[agent], cost, basis)
        table.add_row(*map(plain, cells))
    out = console()
    out.print("", table, "")
    for (agent, reason), count in Counter((spec.agent, spec.not_run) for spec in specs if spec.not_run).items():
        out.print(plain(f"{agent}, {counted(count, 'rollout')}: {reason}", "yellow"), soft_wrap=True)
    total = sum(found.usd or 0 for found in estimates.values())
    unknown = sum(found.rollouts for found in estimates.values() if found.usd is None)
    cost = f"about ${total:,.2f}"
    if unknown:
        cost = f"{f'{cost}, and ' if total else ''}an unknown sum for {unknown:,} of them"
    print(f"{counted(len(todo), 'rollout')} to run: {cost}." if todo else "No rollouts to run.")
    if (budget := ws.settings.run.budget_usd) is not None and total > budget:
        print(f"`run.budget_usd` would stop the run at ${budget:,.2f}.")
