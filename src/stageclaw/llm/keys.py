"""API keys: where they come from, and keeping them out of all that is stored or shown."""

import os
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from stageclaw.errors import Problem
from stageclaw.llm.catalog import provider_of
from stageclaw.workspace.settings import ModelSettings, Settings

HIDDEN = "[redacted]"
# Where LiteLLM looks. A provider that is not here is not checked beforehand: its first reply tells.
_VARIABLES = {
    "openai": ("OPENAI_API_KEY",),
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    "openrouter": ("OPENROUTER_API_KEY", "OR_API_KEY"),
    "volcengine": ("VOLCENGINE_API_KEY", "ARK_API_KEY"),
    **{
        name: (f"{name.upper()}_API_KEY",)
        for name in ("dashscope", "deepseek", "groq", "mistral", "moonshot", "novita", "xai", "zai")
    },
}
_SECRET_VARIABLE = re.compile(r"(^|_)(API_?KEY|ACCESS_KEY|SECRET(_KEY)?|TOKEN)(_|$)", re.IGNORECASE)
_SECRET_PARAMETER = re.compile(r"(^|[_-])(api[_-]?key|key|secret|token|password|credentials|authorization)$", re.I)
_USER_IN_URL = re.compile(r"(?<=://)[^/@\s]+@")
_KEY_IN_URL = re.compile(r"(?i)([?&](?:api[_-]?key|key|token)=)([^&\s\"']+)")
_SHORTEST = 8  # anything shorter is a stand-in such as `none`, and would be found in ordinary text


def _models(settings: Settings | ModelSettings | None) -> list[ModelSettings]:
    if isinstance(settings, Settings):
        writers = settings.author, settings.reviewer, settings.judge, settings.grader, settings.answerer
        return [*writers, *settings.agents.values()]
    return [settings] if settings else []


def secret_variables(settings: Settings | ModelSettings | None = None) -> set[str]:
    """The environment variables that hold keys: those that the settings name, and those that look it."""
    named = {model.api_key_env for model in _models(settings) if model.api_key_env}
    return named | {name for name in os.environ if _SECRET_VARIABLE.search(name)}


def _secret_parameters(params: dict[str, Any]) -> Iterator[str]:
    for name, value in params.items():
        if isinstance(value, dict):
            yield from _secret_parameters(value)
        elif _SECRET_PARAMETER.search(name):
            yield from (str(value), str(value).removeprefix("Bearer "))


def secrets(settings: Settings | ModelSettings | None = None) -> list[str]:
    """Every key that is known here, longest first."""
    found = {os.environ.get(name, "").strip() for name in secret_variables(settings)}
    for model in _models(settings):
        found.update(_secret_parameters(model.params))
        found.update(match[2] for match in _KEY_IN_URL.finditer(model.api_base or ""))
        found.update(unquote(user[:-1].rpartition(":")[2]) for user in _USER_IN_URL.findall(model.api_base or ""))
    return sorted((secret for secret in found if len(secret) >= _SHORTEST), key=len, reverse=True)


def without(value: Any, known: list[str]) -> Any:
    """A JSON value with these secrets struck from its text."""
    if isinstance(value, dict):
        return {name: without(item, known) for name, item in value.items()}
    if isinstance(value, list):
        return [without(item, known) for item in value]
    if isinstance(value, str):
        for secret in known:
            value = value.replace(secret, HIDDEN)
    return value


def redact(text: str, settings: Settings | ModelSettings | None = None) -> str:
    """Text that is safe to log."""
    return _KEY_IN_URL.sub(rf"\1{HIDDEN}", _USER_IN_URL.sub(f"{HIDDEN}@", without(text, secrets(settings))))


def _public(value: Any) -> Any:
    """Parameters without their secrets, and with `0.0` spelt `0`."""
    if isinstance(value, dict):
        return {name: _public(item) for name, item in value.items() if not _SECRET_PARAMETER.search(name)}
    return int(value) if isinstance(value, float) and value.is_integer() else value


def identity(settings: ModelSettings) -> dict[str, Any]:
    """The settings that can change a reply. Store keys are made from these, so a new API key repays nothing."""
    base = _KEY_IN_URL.sub(r"\1", _USER_IN_URL.sub("", settings.api_base or "")).rstrip("/")
    params = {name: value for name, value in _public(settings.params).items() if name != "timeout" and value != {}}
    return {"model": settings.model, "api_base": base, "params": params}


def _usual_variables(settings: ModelSettings) -> tuple[str, ...]:
    return _VARIABLES.get(provider_of(settings.model or "") or "", ())


def api_key(settings: ModelSettings) -> str | None:
    """The key to send, or None where LiteLLM is to find its own."""
    if settings.api_key_env:
        return os.environ.get(settings.api_key_env, "").strip()
    usual = _usual_variables(settings)
    if usual and settings.api_base and not any(os.environ.get(name) for name in usual):
        return "none"  # a local server needs no key, but LiteLLM will not call without one
    return os.environ.get(usual[0], "").strip() or None if usual else None


def key_problem(settings: ModelSettings, place: str) -> Problem | None:
    """What is wrong with a model's key or address, as far as is known without a call."""
    if not settings.model:
        return None
    if "api_key" in settings.params:
        fix = "Put it in an environment variable, and name that in `api_key_env`."
        return Problem(place, "`params.api_key` would put a key in git.", fix)
    if settings.api_base and not re.match(r"https?://[^/\s]", settings.api_base):
        return Problem(place, "`api_base` is no URL.", "Write it in full, as in http://localhost:8000/v1.")
    if name := settings.api_key_env:
        if name not in os.environ and not re.fullmatch(r"[A-Z_][A-Z0-9_]*|[a-z_]+", name):
            # It is not shown, since it may be the key itself.
            return Problem(place, "`api_key_env` names no variable.", "Give the variable's name, not the key or a `$`.")
        if not api_key(settings):
            return Problem(place, f"The variable {name} is not set.", f"Set it with `export {name}=...`.")
    elif (usual := _usual_variables(settings)) and not settings.api_base and not any(map(os.environ.get, usual)):
        fix = f"Set it with `export {usual[0]}=...`, or name another variable in `api_key_env`."
        return Problem(place, f"{settings.model} needs a key, and {usual[0]} is not set.", fix)
    if (key := api_key(settings)) and not (key.isascii() and key.isprintable()):
        return Problem(place, "The key has a character that no key has.", "Copy it again, without quotes or breaks.")
    return None
