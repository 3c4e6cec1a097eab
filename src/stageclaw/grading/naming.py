"""What a private label stands for, in words that someone who has not read the task file can follow."""

from collections.abc import Mapping

from stageclaw.apps.browser.records import Page
from stageclaw.task.model import Task
from stageclaw.task.reactions import QUOTE
from stageclaw.task.references import Stated, labelled

_WIDTH = 80


def _quoted(text: object) -> str:
    line = " ".join(str(text).split())
    return f"“{line[:_WIDTH]}{'…' * (len(line) > _WIDTH)}”"


def _record(stated: Stated) -> str:
    if stated.owner:
        mail = _record(stated._replace(entry=stated.owner, owner=None))
        return f"the attachment {_quoted(stated.entry.record_id(''))} of {mail}"
    if isinstance(stated.entry, Page):
        return f"the page {_quoted(stated.entry.title or stated.entry.url)}"
    fields = dict(stated.entry)
    title = fields.get(stated.kind.title) or fields.get("path")
    if QUOTE.search(str(title)):  # it depends on what the agent wrote
        title = QUOTE.sub("…", str(fields.get("body") or title))
    sender = str(fields.get("sender") or "")
    parts = [f"the {stated.kind.name}", title and _quoted(title)]
    return " ".join(filter(None, [*parts, sender and "from " + (sender.partition("<")[0].strip(' "') or sender)]))


def described(task: Task, label: str, stated: Mapping[str, Stated] | None = None) -> str:
    """A record, an answer, a reaction or `prompt`. `stated` saves working out the task's labels again."""
    stated = labelled(task) if stated is None else stated
    if label in stated:
        return _record(stated[label])
    if label in task.answer_labels:
        turn, number = task.answer_labels[label]
        return f"the user's answer on {_quoted(task.turns[turn - 1].answers[number].about)}"
    if label in task.reaction_labels:
        return reaction_named(task, task.reaction_labels[label], stated)
    return "the prompt" if label == "prompt" else f"`{label}`"


def reaction_named(task: Task, number: int, stated: Mapping[str, Stated]) -> str:
    """By the first thing that it brings or changes."""
    reaction = task.reactions[number]
    for kind, _, entry in reaction.arrives.entries() if reaction.arrives else ():
        return _record(Stated(entry, kind, 0, ()))
    touched = (
        f"a change to {_record(stated[label])}" for label in (*reaction.changes, *reaction.removes) if label in stated
    )
    return next(touched, "a response to what the agent did")
