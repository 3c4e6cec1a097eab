"""Waiting."""

from typing import Any

from stageclaw.apps.base.app import App, ToolContext, reads
from stageclaw.apps.base.fields import Moment


@reads
def wait(ctx: ToolContext, until: Moment | None = None) -> dict[str, Any]:
    """Let time pass until something new arrives, or until the time `until` if that comes first. No time passes
    otherwise. Without `until`, hours or days may pass, so give it if you have a deadline."""
    assert ctx.wait is not None, "only an episode offers this tool"
    return ctx.wait(until)


APP = App("clock", [wait])
