"""Version 2 of the background: filler that follows the task's own world, in its language.

Tasks pin this version, so it never changes what it makes. A better background is a new package beside it.
It takes nothing from a library whose data may change, and of `random` only the one sequence that Python guarantees.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from stageclaw.apps.base.app import Entry
from stageclaw.env.background.v2 import chat, mail, records
from stageclaw.env.background.v2.owner import BackgroundOwner, said
from stageclaw.task.model import Task
from stageclaw.task.world import Background

# A maker yields groups that stand or fall together, such as a thread. It is given the count and the folders.
Maker = Callable[[BackgroundOwner, int, Sequence[str]], Iterator[Sequence[Entry]]]
_MAKERS: dict[str, tuple[Maker, int]] = {
    "mail": (mail.conversations, 100),
    "chat": (chat.exchanges, 20),
    "events": (records.events, 20),
    "contacts": (records.contacts, 20),
    "reminders": (records.reminders, 6),
    "notes": (records.notes, 5),
    "files": (records.files, 4),
}


def filler(task: Task, background: Background) -> dict[str, list[Entry]]:
    """The entries to add around a task's own, by their key in a world."""
    owner, keys = BackgroundOwner(task, background), {kind.key for kind in task.app_set.kinds.values()}
    entries: dict[str, list[Entry]] = {}
    for key, (make, usual) in _MAKERS.items():
        wanted = getattr(background, key)
        if key in keys and (count := usual if wanted.count is None else wanted.count):
            owner.begin(key)
            # Where nearly everything has an avoided word, there are fewer.
            groups = islice(make(owner, count, wanted.folders), count * 5)
            fitting = (group for group in groups if not background.avoid or owner.phrases.allows(said(group)))
            entries[key] = list(islice((entry for group in fitting for entry in group), count))
    return entries
