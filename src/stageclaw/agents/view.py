"""What reaches an agent, as digests: the task's side, which is the user's choice, and StageClaw's side."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from stageclaw.store.digest import digest
from stageclaw.store.records import Versions

if TYPE_CHECKING:
    from stageclaw.env.computer import Computer

View = dict[str, str]  # a digest for each part, named as a message would name it
ANSWERS = "answers"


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
    if any(turn.until for turn in task.turns):
        view["time to wait"] = digest([str(turn.until) for turn in task.turns])
    if any(turn.answers or turn.otherwise for turn in task.turns):
        heard = {"about", "when", "reply", "needless"}
        view[ANSWERS] = digest([([a.model_dump(include=heard) for a in t.answers], t.otherwise) for t in task.turns])
    if task.reactions:
        view["reactions"] = digest(_reactions(computer))
    return view


def _reactions(computer: "Computer") -> list[Any]:
    """With ids and positions in place of labels. What arrives is in the world's digest, and its tokens are here."""
    from stageclaw.task.references import jsonable, resolve

    names: dict[str, Any] = {**computer.ids, **computer.task.reaction_labels}

    def plain(labels: Iterable[str] | None) -> list[Any]:
        return [names.get(label, label) for label in labels or ()]

    return [
        (
            [(t.created, *map(plain, (t.updated, t.deleted, t.read, t.fired)), t.tool) for t in reaction.when],
            [jsonable(resolve(trigger.fields, computer.names())) for trigger in reaction.when if trigger.fields],
            (reaction.after.total_seconds(), str(reaction.at), reaction.times, reaction.times_out),
            (plain(reaction.unless), plain(reaction.removes), plain(reaction.changes), [*reaction.changes.values()]),
            [(token, [getattr(entry, link) for link in entry.links()]) for _, entry, token in arriving],
        )
        for reaction, arriving in zip(computer.task.reactions, computer.arriving, strict=True)
    ]


def versions_of(computer: "Computer") -> Versions:
    """What an upgrade may change for the agent. This is recorded with a rollout, and is in no paid rollout's key."""
    from stageclaw.env.play import system_prompt

    task, apps = computer.task, computer.task.app_set
    raised = sorted((name, version) for name, version in apps.versions.items() if version != 1)
    nobody = task.user.model_copy(update={name: f"{{{name}}}" for name in ("name", "email", "timezone")})
    template = system_prompt(task.model_copy(update={"user": nobody}))
    return Versions(apps=digest(1, apps.schemas(True), *raised)[:8], system_prompt=digest(template)[:8])
