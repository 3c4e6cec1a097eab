"""Pointing Prefect at a server: the user's, or else the workspace's own."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from stageclaw.errors import InputError
from stageclaw.runtime.loading import loading_for_good
from stageclaw.runtime.progress import WARNINGS
from stageclaw.runtime.server import HOST, NO_TELEMETRY, Server
from stageclaw.workspace.layout import Workspace

# The terminal is for progress and outcomes. The log goes to the UI.
_QUIET = {
    "PREFECT_LOGGING_LEVEL": "WARNING",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_EXTRA_LOGGERS": "stageclaw",
    "PREFECT_LOGGING_TO_API_WHEN_MISSING_FLOW": "ignore",
    "PREFECT_INTERNAL_LOGGING_LEVEL": "CRITICAL",
}


def users_api_url() -> str | None:
    return os.environ.get("PREFECT_API_URL") or None


def no_telemetry() -> None:
    """Prefect reads its settings when it is imported, so this comes before that."""
    os.environ.update(NO_TELEMETRY)


def quiet_prefect(ws: Workspace) -> None:
    """For a command, before Prefect is imported: the terminal is ours, and the user's Prefect profile is not read."""
    no_telemetry()
    os.environ.update(_QUIET | dict(os.environ))
    logging.getLogger("stageclaw").addHandler(WARNINGS)
    if not users_api_url():
        os.environ["PREFECT_HOME"] = str(Server(ws).home)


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
def reporting_to(server: Server | None) -> Iterator[None]:
    """Load Prefect, and wait for a server that has been started. None stands for the user's."""
    with loading_for_good():
        from prefect import flow_engine, settings  # noqa: F401

    if server is None:
        _check_users_server()
        yield
        return
    direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or ""
    if HOST not in direct:
        os.environ["no_proxy"] = os.environ["NO_PROXY"] = f"{direct},{HOST}".lstrip(",")
    server.wait_until_ready()
    own: dict[Any, object] = {
        settings.PREFECT_API_URL: f"{server.url}/api",
        settings.PREFECT_UI_URL: f"{server.url}/v2",
        settings.PREFECT_API_AUTH_STRING: server.password(),
        settings.PREFECT_CLIENT_SERVER_VERSION_CHECK_ENABLED: False,
        settings.PREFECT_CLIENT_CSRF_SUPPORT_ENABLED: False,
    }
    with settings.temporary_settings(own):
        yield


@contextmanager
def connected(ws: Workspace) -> Iterator[None]:
    """Let this context run flows."""
    if users_api_url():
        with reporting_to(None):
            yield
    else:
        server = Server(ws)
        with server.in_use(), reporting_to(server):
            yield
