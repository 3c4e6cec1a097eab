"""The released backgrounds. A task pins one, and none of them ever changes."""

from collections.abc import Sequence

from stageclaw.apps.base.app import Entry
from stageclaw.errors import InputError
from stageclaw.task.model import Task
from stageclaw.task.world import Background

_SINCE_2 = ("work", "interests", "correspondents", "chat")


def filler_of(task: Task, background: Background, own: Sequence[Entry]) -> dict[str, list[Entry]]:
    """The entries to add around a task's own, by their key in a world."""
    version = background.version or min(task.format, 2)
    if version > 1 and task.format == 1:
        place = task.place("world", "background", "version")
        raise InputError(place, "Format 1 has only version 1.", "Set `format: 2` and name the `apps`.")
    if version > 1:
        from stageclaw.env.background import v2

        return v2.filler(task, background)
    if key := next((key for key in _SINCE_2 if key in background.model_fields_set), None):
        fix = "Remove it, or use `format: 2` and version 2."
        raise InputError(task.place("world", "background", key), f"Version 1 of the background has no `{key}`.", fix)
    from stageclaw.env.background.filler import filler

    return filler(background, task.user, task.clock(0), own)
