"""Pointing Prefect at a server. Prefect reads its settings when it is imported, so all of this comes before that."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module

from stageclaw.errors import InputError
from stageclaw.runtime.progress import Warnings, say
from stageclaw.runtime.server import HOST, Server, is_held
from stageclaw.workspace.layout import Workspace

_ALWAYS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
    "PREFECT_SERVER_EPHEMERAL_ENABLED": "false",
}
_UNLESS_SET = {
    # The terminal is for progress and outcomes. Warnings and errors still go to the UI.
    "PREFECT_LOGGING_LEVEL": "WARNING",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_EXTRA_LOGGERS": "stageclaw",
    "PREFECT_LOGGING_TO_API_WHEN_MISSING_FLOW": "ignore",
    "PREFECT_INTERNAL_LOGGING_LEVEL": "CRITICAL",
}


def users_api_url() -> str | None:
    return os.environ.get("PREFECT_API_URL") or None


def _own_server_settings(server: Server) -> dict[str, str]:
    direct = ",".join(filter(None, [os.environ.get("no_proxy") or os.environ.get("NO_PROXY"), HOST]))
    return {
        "PREFECT_HOME": str(server.home),
        "PREFECT_API_URL": f"{server.url}/api",
        "PREFECT_UI_URL": f"{server.url}/v2",
        "PREFECT_CLIENT_SERVER_VERSION_CHECK_ENABLED": "false",
        "PREFECT_CLIENT_CSRF_SUPPORT_ENABLED": "false",
        "NO_PROXY": direct,
        "no_proxy": direct,
    }


def _load_prefect(ws: Workspace, server: Server | None) -> None:
    os.environ["PREFECT_RESULTS_LOCAL_STORAGE_PATH"] = str(ws.private / "cache")
    os.environ.update(_UNLESS_SET | dict(os.environ) | _ALWAYS | (_own_server_settings(server) if server else {}))
    import_module("prefect.flow_engine")
    logging.getLogger("stageclaw").addHandler(Warnings())


def _check_users_server() -> None:
    from prefect.client.orchestration import get_client

    try:
        with get_client(sync_client=True) as client:
            error = client.api_healthcheck()
    except Exception as raised:  # a malformed address, or a server of another major version
        error = raised
    if error:
        fix = "Start that server, or unset the variable to use the workspace's own."
        raise InputError("PREFECT_API_URL", f"No Prefect server answers there ({type(error).__name__}).", fix)


@contextmanager
def connected(ws: Workspace, meanwhile: Callable[[], object]) -> Iterator[None]:
    """Let this process run flows. `meanwhile` is for slow imports, which then overlap with the server's start."""
    server = None if users_api_url() else Server(ws)
    with ExitStack() as stack:
        if server:
            if not server.is_running():
                say("Starting the Prefect server")
            stack.enter_context(server.in_use())
        _load_prefect(ws, server)
        meanwhile()
        if server:
            server.wait_until_ready()
        else:
            _check_users_server()
        yield


def runs_page(ws: Workspace) -> str:
    """The UI's list of runs, once the server answers and no longer shows a killed run as running."""
    server = None if users_api_url() else Server(ws)
    _load_prefect(ws, server)
    from prefect.settings import get_current_settings

    from stageclaw.runtime.crashes import mark_crashed

    if server:
        server.wait_until_ready()
        with server.gate:
            if not is_held(server.busy):
                asyncio.run(mark_crashed(ws))
    return f"{get_current_settings().ui_url}/runs"
