"""An agent's settings as they may be shown. The report is made to be sent on, so this lists what is let through."""

from pathlib import PurePath
from typing import Any

from stageclaw.workspace.settings import Agent

_WORD_PARAMS = {"reasoning_effort", "verbosity", "tool_choice", "service_tier", "type", "effort"}


def _public(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return "(hidden)" if "header" in name else {key: _public(str(key), item) for key, item in value.items()}
    secret = any(word in name.lower() for word in ("key", "secret", "password"))
    if name in _WORD_PARAMS or (not secret and (value is None or isinstance(value, bool | int | float))):
        return value
    return "(hidden)"


def public_settings(agent: Agent) -> dict[str, Any]:
    """No address, no arguments of a command and no free text among `params`: any of them can hold a key."""
    shown: dict[str, Any] = {"script": agent.script, "model": agent.model}
    if agent.command:
        words = agent.command.split() if isinstance(agent.command, str) else agent.command
        shown["program"] = next((PurePath(word).name for word in words if "=" not in word), None)
    shown["params"] = _public("params", dict(agent.params))
    shown["price"] = agent.price and agent.price.model_dump(exclude_none=True)
    return {key: value for key, value in shown.items() if value}
