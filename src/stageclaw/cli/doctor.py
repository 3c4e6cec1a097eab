"""`stageclaw doctor`. It starts no server, and calls no model unless it is told to."""

import argparse
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, Literal

from stageclaw.display import printable
from stageclaw.errors import InputError, suggest
from stageclaw.filenames import (
    PIPELINE_FILE,
)

if TYPE_CHECKING:
    from stageclaw.workspace.layout import Workspace

# A `note` is something that does not work here, but that `stageclaw run` can do without.
Row = tuple[Literal["ok", "note", "problem"], str, str]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--call",
        nargs="*",
        metavar="AGENT",
        help="spend a few cents on each agent's model, or on these, to try a tool call, a form and a second turn",
    )
    parser.epilog = "Exits 1 if something would stop `stageclaw run`."


def run(args: argparse.Namespace) -> int:

    troubled = False
    for level, name, detail in chain(_rows(), () if args.call is None else _calls(args.call)):
        print(printable(f"{level:<8} {name:<14} {' '.join(detail.split())}"), flush=True)
        troubled |= level == "problem"
    return int(troubled)


def _rows() -> Iterator[Row]:
    import platform
    from importlib.metadata import version

    from stageclaw.workspace.layout import Workspace

    yield "ok", "stageclaw", f"{version('stageclaw')} on Python {platform.python_version()}"
    yield from _programs()
    yield from _sandboxes()
    try:
        ws = Workspace.here()
    except InputError:
        yield "note", "workspace", "There is none here. Make one with `stageclaw init DIR`."
        return
    yield "ok", "workspace", str(ws.root)
    for name, check in (("settings", _settings), ("tasks", _tasks), ("pipeline", _pipeline)):
        try:
            yield from check(ws)
        except InputError as error:
            yield from (("problem", name, str(problem)) for problem in error.problems)
            if name == "settings":  # the other checks would only repeat it
                return


def _programs() -> Iterator[Row]:
    for name, fix in {
        "git": "Install git.",
        "dvc": "Activate the environment that StageClaw is installed in.",
        "stageclaw": "Activate the environment that StageClaw is installed in.",
    }.items():
        if not shutil.which(name):
            yield "note", name, f"`dvc repro` needs it on the PATH. {fix}"
        elif name != "stageclaw":
            yield "ok", name, str(shutil.which(name))


def _sandboxes() -> Iterator[Row]:
    from stageclaw.sandbox.choose import diagnose, open_sandbox
    from stageclaw.workspace.find import workspace_or_defaults

    choice, in_use = "auto", None
    with suppress(InputError):  # the settings' own rows say what is wrong with them
        choice = workspace_or_defaults().settings.run.sandbox
        in_use = open_sandbox(choice)
    rows = diagnose(choice)
    for name, works, detail in rows:
        yield "ok" if works else "problem" if in_use and name == in_use.name else "note", name, detail
    if not in_use and not any(works for name, works, _ in rows if name in ("bubblewrap", "docker")):
        yield "note", "sandbox", "With neither, agents get no shell, and tasks that need one are not run."


def _settings(ws: "Workspace") -> Iterator[Row]:
    from stageclaw.llm.keys import key_problem
    from stageclaw.llm.prices import UNPRICED_FIX, is_priced
    from stageclaw.sandbox.choose import open_sandbox

    settings = ws.settings
    if settings.run.sandbox != "auto":
        open_sandbox(settings.run.sandbox)
    yield "ok", "settings", f"agents: {', '.join(settings.agents) or 'none'}"
    models = {role: getattr(settings, role) for role in ("author", "reviewer", "judge", "grader")}
    for name, model in (models | {f"agents.{name}": agent for name, agent in settings.agents.items()}).items():
        if problem := key_problem(model, name):
            yield "problem", name, f"{problem.message} {problem.fix}"
        elif model.model and not is_priced(model):
            level: Literal["note", "problem"] = "note" if settings.run.budget_usd is None else "problem"
            yield level, name, f"{model.model} has no known price. {UNPRICED_FIX}"
        elif model.model:
            yield "ok", name, f"{model.model} is priced, and no key is missing"


def _tasks(ws: "Workspace") -> Iterator[Row]:
    from stageclaw.stages.forecast import Forecast
    from stageclaw.stages.session import Session

    session = Session(ws)
    pinned = sum(hint.pinned is not None for hint in session.hints)
    yield "ok" if session.hints else "problem", "tasks", f"{pinned} pinned, {len(session.hints) - pinned} from hints"
    for problem in Forecast(session).authoring_problems():
        yield "problem", "tasks", str(problem)


def _pipeline(ws: "Workspace") -> Iterator[Row]:
    from importlib.util import find_spec

    from stageclaw.runtime.connection import users_api_url
    from stageclaw.runtime.server import Server
    from stageclaw.store.ledger import paid_keys
    from stageclaw.store.store import Store
    from stageclaw.workspace.pipeline import pipeline_advice

    if not (ws.root / PIPELINE_FILE).exists() or not any((up / ".dvc").is_dir() for up in (ws.root, *ws.root.parents)):
        yield "note", "pipeline", "DVC is not set up here. Run `stageclaw init .`, which replaces no file."
    elif advice := pipeline_advice(ws):
        yield "note", "pipeline", advice
    store = Store(ws)
    if absent := len(paid_keys(ws) - store.keys("rollouts") - store.keys("answers")):
        yield "note", "paid work", f"The store lacks {absent:,} of the ledger's results. Run `dvc pull`, then any run."
    if ws.settings.run.dask and not find_spec("prefect_dask"):
        yield "problem", "dask", "`run.dask` is set. Install the extra `stageclaw[dask]`."
    if users_api_url():
        yield "ok", "prefect", "flows report to PREFECT_API_URL"
    else:
        server = Server(ws)
        yield "ok", "prefect", f"running at {server.url}" if server.is_running() else "starts when a run has work"


def _calls(names: list[str]) -> Iterator[Row]:
    from stageclaw.agents.checkup import check_up
    from stageclaw.concurrency import in_background
    from stageclaw.workspace.layout import Workspace

    ws = Workspace.here()
    agents = {name: agent for name, agent in ws.settings.agents.items() if agent.model}
    if unknown := next((name for name in names if name not in agents), None):
        raise InputError("--call", f"There is no agent `{unknown}` with a `model`.", suggest(unknown, agents))
    if not agents:
        yield "note", "calls", "No agent has a `model`, so there is nothing to call."
    for name, checkup in {name: in_background(check_up(ws, agents[name])) for name in names or agents}.items():
        found = checkup.result()
        said = " ".join(found.faults) or "a tool call, a form with nested values, a second turn and usage all work"
        spent = f" ({found.spent(agents[name])})" if found.calls else ""
        yield "problem" if found.faults else "ok", f"agents.{name}", said + spent
