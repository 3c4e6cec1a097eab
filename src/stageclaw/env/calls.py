"""One tool call, from the text that a model wrote to the reply that it reads."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Tool, ToolContext
from stageclaw.apps.base.arguments import checked_arguments
from stageclaw.apps.base.folder import ToolError
from stageclaw.env.trace import NOTIFICATIONS, Outcome, WorldEvent
from stageclaw.errors import suggest
from stageclaw.task.yamlfile import explain
from stageclaw.textfile import well_formed


def _refuse_constant(name: str) -> None:
    raise ValueError(name)


def read_arguments(arguments: Any) -> dict[str, Any] | str:
    """The arguments as an object, or else as the text that they came in."""
    text = arguments if isinstance(arguments, str) else json.dumps(arguments, default=str)
    if len(text) > limits.ARGUMENT_CHARACTERS:
        return well_formed(text[:1000]) + "…"
    try:
        value = json.loads(text.strip() or "{}", parse_constant=_refuse_constant)
        if isinstance(value, dict):
            return well_formed(value)
    except (ValueError, RecursionError):
        pass
    return well_formed(text)


def run_tool(ctx: ToolContext, tools: Mapping[str, Tool], name: str, arguments: Any) -> tuple[Outcome, dict[str, Any]]:
    """The outcome and the reply. Only the model's own mistakes are caught here."""
    if name not in tools:
        return Outcome.UNKNOWN_TOOL, {"error": f"There is no tool `{name[:100]}`. {suggest(name[:100], tools)}"}
    if not isinstance(arguments, dict):
        size = f"{limits.ARGUMENT_CHARACTERS:,} characters"
        return Outcome.MALFORMED, {"error": f"The arguments must be one whole JSON object, under {size}. Call again."}
    tool = tools[name]
    try:
        given = checked_arguments(tool, arguments)
    except ToolError as error:
        return Outcome.BAD_ARGUMENTS, {"error": str(error)}
    except ValidationError as error:
        problems = (explain(tool.arguments, detail) for detail in error.errors()[:5])
        lines = {f"{'.'.join(map(str, path))}: {message} {fix}": None for path, message, fix in problems}
        return Outcome.BAD_ARGUMENTS, {"error": " ".join(lines)}
    try:
        reply = tool.function(ctx, **dict(given))
    except ToolError as error:
        return Outcome.REJECTED, {"error": str(error)}
    return Outcome.TIMEOUT if reply.get("timed_out") else Outcome.OK, reply


def _shortened(value: Any, width: int) -> Any:
    if isinstance(value, dict):
        return {key: _shortened(item, width) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_shortened(item, width) for item in value[: max(limits.PAGE_ITEMS, width // 20)]]
    return value[:width] + "…" if isinstance(value, str) and len(value) > width else value


def reply_text(reply: dict[str, Any]) -> str:
    """The reply as JSON within the cap. Tools page their own replies; this is the net under them."""
    text, width = json.dumps(reply, ensure_ascii=False), limits.REPLY_CHARACTERS
    note = {"truncated": "The reply was too long and is cut short. Ask for less, or use `offset`."}
    while len(text) > limits.REPLY_CHARACTERS:
        width //= 2
        text = json.dumps(_shortened(reply, width) | note if width > 20 else note, ensure_ascii=False)
    return well_formed(text)


def with_notifications(reply: str, events: Sequence[WorldEvent]) -> str:
    """A reply that also says what arrived during its call."""
    notices = [
        {effect.form: effect.kind, "id": effect.id, "title": effect.title}
        | ({"from": effect.sender} if effect.sender else {})
        for event in events
        for effect in event.effects
        if effect.notified
    ]
    return json.dumps(json.loads(reply) | {NOTIFICATIONS: notices[:100]}, ensure_ascii=False) if notices else reply
