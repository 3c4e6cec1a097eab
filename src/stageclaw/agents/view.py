"""What reaches an agent, as digests: the task's side, which is the user's choice, and StageClaw's side."""

from typing import TYPE_CHECKING

from stageclaw.store.digest import digest
from stageclaw.store.records import Versions

if TYPE_CHECKING:
    from stageclaw.env.computer import Computer

View = dict[str, str]  # a digest for each part, named as a message would name it


def view_of(computer: "Computer") -> View:
    """All of a task that can reach the agent. Checks, truth and labels are no part of it.

    Rollouts are keyed by this, and recordings go stale by it. So the digest of a part never changes, and a new part
    is present only for a task that uses it.
    """
    task = computer.task
    user = (task.user.name, task.user.email, task.user.timezone)
    view = {
        "world": digest(computer.world_digest, user),
        "prompts": digest([turn.prompt.strip() for turn in task.turns]),
        "clock": digest([task.clock(turn).now.isoformat() for turn in range(len(task.turns) + 1)]),
    }
    if task.language != "en":
        view["language"] = digest(task.language)
    if task.format > 1:
        view["apps"] = digest(task.format, [app.name for app in task.app_set.apps], task.app_set.own_code)
    return view


def versions_of(computer: "Computer") -> Versions:
    """What an upgrade may change for the agent. This is recorded with a rollout, and is in no paid rollout's key."""
    from stageclaw.env.play import system_prompt

    task, apps = computer.task, computer.task.app_set
    raised = sorted((name, version) for name, version in apps.versions.items() if version != 1)
    nobody = task.user.model_copy(update={name: f"{{{name}}}" for name in ("name", "email", "timezone")})
    template = system_prompt(task.model_copy(update={"user": nobody}))
    return Versions(apps=digest(1, apps.schemas(True), *raised)[:8], system_prompt=digest(template)[:8])
