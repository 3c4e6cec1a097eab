"""How the first release (commit 93b83e7) identified what an agent saw.

Its stored rollouts and recordings are recognised by these digests. Everything is spelt out here, and not taken from the
apps or the prompts, so that no later change to those can hide paid work. Never edit it.
"""

from typing import TYPE_CHECKING

from stageclaw.store.digest import digest
from stageclaw.store.records import Versions

if TYPE_CHECKING:
    from stageclaw.agents.view import View
    from stageclaw.env.computer import Computer
    from stageclaw.task.model import Task

TOOLS_BY_SHELL = {True: "b0d1ddb2c0284e2203a1049107a27ad6", False: "eadef3af83739ee3a43806c52593d591"}
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SYSTEM = """\
You are a personal assistant working on the computer of {name} ({email}), whose time zone is {timezone}.

Use the tools to do what the user asks. The mail, calendar, reminders, contacts, notes and files are real: what you
change stays changed, and a mail or a form that you send cannot be taken back. Change only what the request calls for.
A time without an offset is in the user's zone. Your reply without a tool call ends your turn, and the user reads it."""

VERSIONS = Versions(apps=TOOLS_BY_SHELL[True][:8], system_prompt=digest(_SYSTEM)[:8])


def _turn(task: "Task", number: int) -> tuple[str, str]:
    now = task.clock(number).now
    shown = now.isoformat(timespec="seconds" if now.second else "minutes")
    return f"[{_DAYS.split()[now.weekday()]} {shown}]\n{task.turns[number - 1].prompt.strip()}", now.isoformat()


def legacy_view(computer: "Computer") -> "View":
    """The task's side of that release's view. Empty for a task that it could not have read."""
    task, user = computer.task, computer.task.user
    if task.format != 1:
        return {}
    system = _SYSTEM.format(name=user.name, email=user.email, timezone=user.timezone)
    return {
        "world": digest(computer.world_digest, task.clock(0).now.isoformat()),
        "prompts": digest(system, [_turn(task, number) for number in range(1, len(task.turns) + 1)]),
    }
