"""The terminal: a shell in the sandbox, with the home as its working folder."""

from typing import Any

from stageclaw.apps.base.app import App, ToolContext, writes
from stageclaw.apps.base.folder import ToolError


@writes
def shell(ctx: ToolContext, command: str) -> dict[str, Any]:
    """Run a bash command in the user's home folder, which holds the same files as the other tools. It has python3
    (with openpyxl, python-docx, pypdf and reportlab), zip and the usual text tools, but no network, so it cannot send
    mail. Nothing but the home is kept between commands."""
    if ctx.shell is None:
        raise ToolError("This computer has no terminal. Use the other tools.")
    if "\0" in command or len(command.encode()) > 100_000:
        raise ToolError("A command must be under 100 kB, with no null character. Put long data in a file first.")
    return ctx.shell(command)


APP = App("terminal", [shell])
