"""`stageclaw ui`."""

import argparse
import sys


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stop", action="store_true", help="stop the workspace's server")


def run(args: argparse.Namespace) -> int:
    from stageclaw.runtime.connection import runs_page, users_api_url
    from stageclaw.runtime.server import Server
    from stageclaw.workspace.layout import Workspace

    ws = Workspace.here()
    server = Server(ws)
    if args.stop:
        print("Stopped the Prefect server." if server.stop() else "No Prefect server is running for this workspace.")
        return 0
    if users_api_url():
        print(runs_page(ws))
        return 0
    if not server.is_running():
        print("Starting the Prefect server", file=sys.stderr)
    server.start(keep=True)
    print(runs_page(ws))
    print("It stays up until `stageclaw ui --stop`.", file=sys.stderr)
    return 0
