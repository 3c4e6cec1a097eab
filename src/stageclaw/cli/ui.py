"""`stageclaw ui`."""

import argparse
import os
from contextlib import suppress
from typing import TYPE_CHECKING

from stageclaw.errors import InputError

if TYPE_CHECKING:
    from stageclaw.workspace.layout import Workspace


def configure(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--stop", action="store_true", help="stop the workspace's server")
    choice.add_argument("--serve", action="store_true", help="until Ctrl-C, let runs be started from the UI")


def run(args: argparse.Namespace) -> int:
    from stageclaw.runtime.connection import quiet_prefect, reporting_to, users_api_url
    from stageclaw.runtime.progress import say
    from stageclaw.runtime.server import Server
    from stageclaw.workspace.layout import Workspace

    ws = Workspace.here()
    if args.stop:
        stopped = Server(ws).stop()
        print("Stopped the Prefect server." if stopped else "No Prefect server is running for this workspace.")
        return 0
    server, was_open = None if users_api_url() else Server(ws), False
    if server:
        if was_open := args.serve and not server.password():
            server.stop()
            server.protect()
        if not server.is_running():
            say("Starting the Prefect server")
        server.start()
        server.kept.touch()
        if server.password():
            # Prefect's UI garbles a link that leads through its login page.
            say(f"Log in first at {server.url}/v2/login with the line in {ws.shown(server.password_file)}.")
    elif args.serve and not (os.environ.get("PREFECT_API_AUTH_STRING") or os.environ.get("PREFECT_API_KEY")):
        message = "Whoever reaches this server could start runs that spend your money, and no password is set."
        raise InputError("PREFECT_API_URL", message, "Give it one, and set PREFECT_API_AUTH_STRING here.")
    quiet_prefect(ws)
    with reporting_to(server):
        from stageclaw.runtime.crashes import mark_crashed

        mark_crashed(ws)
        if args.serve:
            _serve(ws, was_open=was_open)
        else:
            from prefect.settings import get_current_settings

            print(f"{get_current_settings().ui_url}/runs")
    if server:
        say("The server stays up until `stageclaw ui --stop`.")
    return 0


def _serve(ws: "Workspace", *, was_open: bool) -> None:
    from stageclaw.flows import serving
    from stageclaw.runtime.progress import say

    if was_open:  # anyone on this machine could have queued runs
        serving.withdraw(ws)
    say("Until Ctrl-C, runs can be started from this page. They use this terminal's keys, and can spend money.")
    with suppress(KeyboardInterrupt):
        serving.serve(ws)
