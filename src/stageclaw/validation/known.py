"""All that a task's prompts, world and truth say, to tell whether a value comes from them."""

import posixpath
import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any

from stageclaw.apps.base.app import Entry, without_keys
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import FieldType, bare_address, parse_moment
from stageclaw.apps.browser.records import plain_url
from stageclaw.env.computer import Computer
from stageclaw.grading.evidence import strings
from stageclaw.grading.rules import Rules
from stageclaw.matching import literals, regexes, spellings
from stageclaw.matching.literals import text_of
from stageclaw.matching.matchers import MENTIONS
from stageclaw.matching.specs import Leaf
from stageclaw.task.model import Task
from stageclaw.task.references import stated_entries

_NEVER_SPELT = (FieldType.FLAG, FieldType.RULE, FieldType.ID, FieldType.ZONE)


def entry_text(entry: Entry) -> str:
    """All that a record says, its attachments included."""
    data = without_keys(entry.model_dump(mode="json"), "label", "in_reply_to")
    return spellings.spaced("\n".join(text for value in data.values() for text in strings(value)))


def said_text(task: Task, source: str) -> str:
    """What the prompts say, or the answer or the reaction with this label."""
    if source in task.answer_labels:
        turn, number = task.answer_labels[source]
        texts = [task.turns[turn - 1].answers[number].reply]
    elif source in task.reaction_labels:
        reaction = task.reactions[task.reaction_labels[source]]
        entries = reaction.arrives.entries() if reaction.arrives else ()
        texts = [*strings(list(reaction.changes.values())), *(entry_text(entry) for _, _, entry in entries)]
    else:
        texts = [turn.prompt for turn in task.turns]
    return spellings.spaced(" ".join(texts))


class Known:
    def __init__(self, computer: Computer) -> None:
        self._computer, self._task, self._rules = computer, computer.task, Rules.of(computer)

    def _texts(self) -> Iterator[str]:
        task = self._task
        yield from (turn.prompt for turn in task.turns)
        yield from (answer.reply for turn in task.turns for answer in turn.answers)
        yield from (text for reaction in task.reactions for text in strings(list(reaction.changes.values())))
        yield from (text_of(self._rules.names[name]) for name in task.truth)
        yield from (text_of(task.clock(turn).now) for turn in range(len(task.turns) + 1))
        yield from (task.user.name, task.user.email, *task.world.folders)
        yield from (folder for kind in self._rules.kinds.values() for folder in kind.folders)
        yield from (entry_text(stated.entry) for stated in stated_entries(task))
        if task.world.imports:
            records = task.app_set.read_records(self._computer.baseline(0), task.user, task.clock())
            yield from (text_of(list(record.fields.values())) for record in records)

    @cached_property
    def text(self) -> str:
        return spellings.spaced(" \n ".join(self._texts()))

    @cached_property
    def _occurrences(self) -> set[date]:
        now, zone, year = self._task.clock().now, self._task.user.zone, timedelta(days=366)
        kinds, records = self._rules.kinds, filter(None, map(self._rules.record, self._rules.stated))
        times = (t for r in records for t in kinds[r.kind].compare.times(r.fields, now - year, now + year, zone))
        return set(map(self._task.clock().localize, times))

    def _has_time(self, value: Any) -> bool:
        moment, context = self._task.clock().localize(parse_moment(value)), self._rules.context(1)
        days = {instant(known, context.clock.zone).date() for known in self._occurrences}
        if moment in self._occurrences or (not isinstance(moment, datetime) and moment in days):
            return True
        clocks = (self._rules.context(turn) for turn in range(1, len(self._task.turns) + 1))
        return any(MENTIONS["mentions"](moment, self.text, clock) for clock in clocks)

    def _has_words(self, value: Any) -> bool:
        text, context = text_of(value), self._rules.context(1)
        if isinstance(value, date) or re.fullmatch(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d)?", text):
            return self._has_time(value)
        if (number := literals.number(value)) is not None and MENTIONS["mentions_number"](number, self.text, context):
            return True
        return not text.strip() or spellings.mentions_words(self.text, text, self._task.language)

    def has(self, leaf: Leaf) -> bool:
        if any(leaf.value in kind.compare.vocabulary for kind in self._rules.kinds.values()):
            return True
        matcher, value = leaf.under[-1] if leaf.under else "", leaf.value
        if matcher == "regex":
            return any(regexes.search(value, spellings.spaced(text)) for text in (self.text, *self.text.split(" ")))
        if matcher == "mentions_date":
            return self._has_time(instant(parse_moment(value), self._task.user.zone).date())
        if matcher in ("mentions_time", "mentions_number"):
            return MENTIONS[matcher](value, self.text, self._rules.context(1))
        if not value or leaf.kind in _NEVER_SPELT or str(value).lower() in ("true", "false"):
            return True
        if leaf.kind is FieldType.TIME:
            return self._has_time(value)
        if leaf.kind is FieldType.PATH:
            return self._has_words(value) or all(map(self._has_words, posixpath.splitext(value)[0].split("/")))
        if leaf.kind is FieldType.PHONES:
            return re.sub(r"\D", "", str(value))[-7:] in re.sub(r"[\s().-]", "", self.text)
        if leaf.kind is FieldType.URL:
            return plain_url(value).lower() in self.text.lower()
        return self._has_words(bare_address(value) if leaf.kind is FieldType.ADDRESS else value)
