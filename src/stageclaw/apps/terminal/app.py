"""The terminal: a shell in the sandbox, with the home as its working folder."""

from typing import Any

from stageclaw.apps.base.app import App, ToolContext, writes
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.frozen import frozen


@writes
def shell(ctx: ToolContext, command: str) -> dict[str, Any]:
    """Run a bash command in the user's home folder. It holds the user's files and, of the apps that this computer has,
    Mail/ (Maildir; attachments are base64), Calendars/ and Reminders/ (.ics), Contacts/ (.vcf) and Notes/ (.md). Chat,
    web pages and other people's calendars are not in it. It has python3 (with openpyxl, python-docx, pypdf and
    reportlab), zip, jq and the usual text tools. There is no network, so nothing done here sends a mail or tells a
    guest. A command may run for 60 seconds, and nothing but the home is kept between commands."""
    if ctx.shell is None:
        raise ToolError("This computer has no terminal. Use the other tools.")
    if "\0" in command or len(command.encode()) > 100_000:
        raise ToolError("A command must be under 100 kB, with no null character. Put long data in a file first.")
    return ctx.shell(command)


_FORMAT_1 = frozen(
    shell,
    description="""Run a bash command in the user's home folder, which holds the same files as the other tools. It has
    python3 (with openpyxl, python-docx, pypdf and reportlab), zip and the usual text tools, but no network, so it
    cannot send mail. Nothing but the home is kept between commands.""",
)
APP = App("terminal", [shell], format_1=App("terminal", [_FORMAT_1]))
