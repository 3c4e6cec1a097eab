"""The second layer of grading: what fails a text although the right value is in it. It needs no model."""

import re
import string
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from typing import Any, NamedTuple

from stageclaw.apps.base.app import Kind
from stageclaw.apps.base.fields import FieldType, listed
from stageclaw.grading.changes import Change
from stageclaw.grading.listings import listed_with
from stageclaw.grading.match import Objection
from stageclaw.grading.parts import TextPart
from stageclaw.grading.rules import Rules
from stageclaw.grading.solution import SEARCHING, Solution, column, is_open
from stageclaw.matching import regexes
from stageclaw.matching.literals import text_of
from stageclaw.matching.matchers import matches, wanted_items
from stageclaw.matching.spellings import plain, spaced
from stageclaw.task.references import typed
from stageclaw.task.rules import Check

_CELL_WORDS = 6  # a cell or a box in which the solution writes more is prose
_SHOWN = 4
# Seen from this day, no bare weekday stands for a date of the task.
_LONG_AGO = {"date": datetime(1900, 1, 1, tzinfo=UTC)}


class Candidate(NamedTuple):
    """A value, and the matcher that finds it in a text."""

    matcher: str
    value: Any


def _demanded(spec: Any, text: str) -> Iterator[Candidate]:
    """The values by which a text meets its spec. For a regex they are the whole words that it finds."""
    if not isinstance(spec, dict):
        if isinstance(spec, str | date | int | float) and text.strip() and len(text.split()) <= _CELL_WORDS:
            yield Candidate("mentions", spec)
        return
    for matcher, argument in spec.items():
        if matcher == "one_of":
            yield from (found for option in listed(argument) for found in _demanded(option, text))
        elif matcher == "regex":
            yield from (Candidate("mentions", words) for words in _found_by(str(argument), spaced(text)))
        elif matcher in SEARCHING:
            yield from (Candidate(matcher, value) for value in wanted_items(None, argument))


def _found_by(regex: str, text: str) -> Iterator[str]:
    matches_found = []
    with suppress(TimeoutError):
        matches_found = list(regexes.compiled(regex).finditer(text, timeout=regexes.SECONDS))
    for found in matches_found:
        head, tail = re.search(r"\w*$", text[: found.start()]), re.match(r"\w*", text[found.end() :])
        if head and tail and found[0].strip() and len(found[0].split()) <= _CELL_WORDS:
            yield f"{head[0]}{found[0]}{tail[0]}"


def _words(text: str) -> set[str]:
    return {word.strip(string.punctuation) for word in plain(text).split()} - {""}


def _lost_lines(before: str, model: str, after: str) -> Iterator[str]:
    """The lines that the solution keeps and of which the edit has left less than half."""
    kept, left = _words(model), _words(after)
    for line in before.splitlines():
        if (words := _words(line)) and words <= kept and len(words & left) < len(words) / 2:
            yield line.strip()


def has_room(rules: Rules, check: Check, kind: Kind) -> bool:
    """Whether a text can meet the check with more in it than the right value."""
    return any(_has_room(kind.fields[name], spec) for name, spec in rules.specs(check).items())


def _has_room(type: FieldType, spec: Any) -> bool:
    """A place matches with more words around it, such as its town."""
    return is_open(spec) or (type is FieldType.LOCATION and not (isinstance(spec, dict) and "any" in spec))


class Rivals:
    """A competitor is a trap of a truth, or what the same column holds elsewhere in the solution."""

    def __init__(self, rules: Rules, solution: Solution) -> None:
        self._rules, self._solution = rules, solution
        self._known: dict[tuple[Any, ...], Sequence[Objection]] = {}
        self._columns: dict[tuple[str, ...], list[Candidate]] = {}

    def objections(self, check: Check, change: Change, turn: int) -> Sequence[Objection]:
        key = (
            *self._rules.content_key(check, change.kind, change.fields, turn),
            change.form == "updated" and change.target,
        )
        if key not in self._known:
            self._known[key] = list(self._objections(check, change, turn))
        return self._known[key]

    def _objections(self, check: Check, change: Change, turn: int) -> Iterator[Objection]:
        models = self._solution.changes(check, turn)
        models = [model for model in models if model.target == change.target] or models
        if not models or all(change.fields.get(name) == models[0].fields.get(name) for name in check.fields):
            return
        model_texts: dict[Any, str] = {}
        for part in (part for model in models for part in self._solution.texts(check, model, turn)):
            model_texts[part.place] = f"{model_texts.get(part.place, '')}\n{part.text}".strip()
        for part in self._solution.texts(check, change, turn):
            model = model_texts.get(part.place)
            if (
                model is not None
                and plain(part.text) != plain(model)
                and _has_room(change.kind.fields[str(part.place[0])], part.spec)
            ):
                yield from self._of_text(change, part, model, turn)

    def _of_text(self, change: Change, part: TextPart, model: str, turn: int) -> Iterator[Objection]:
        name, find = str(part.place[-1]), partial(self._find, turn)
        is_field = len(part.place) == 1
        is_prose = name in change.kind.compare.prose if is_field else len(model.split()) > _CELL_WORDS
        own = list(_demanded(part.spec, model))
        others = [*self._in_column(column(change, part.place)), *self._traps(own)]
        present = [other for other in others if find([other], part.text) and not find([other], model)]
        if is_prose:
            rivals = [other for other in present if other not in own]
            found = listed_with(part.text, partial(find, own), partial(find, rivals), model)
        else:
            found = find(
                [other for other in present if not self._stands_in(other, part, others, model, turn)], part.text
            )
        if found:
            shown = ", ".join(sorted(found)[:_SHOWN]) + ", …" * (len(found) > _SHOWN)
            yield Objection(part.place, f"`{name}` offers {shown} beside the right value")
        if is_prose and is_field and change.form == "updated" and not change.fields.get("rows"):
            for line in list(_lost_lines(text_of(change.before[name]), model, part.text))[:1]:
                yield Objection(part.place, f"`{name}` has lost “{line[:100]}”, which was to stay")

    def _stands_in(self, other: Candidate, part: TextPart, others: list[Candidate], model: str, turn: int) -> bool:
        """Whether it is an answer that the check admits, given in place of the solution's."""
        context = self._rules.context(turn)

        def is_answer(candidate: Candidate) -> bool:
            return matches(FieldType.TEXT, part.spec, text_of(candidate.value), context)

        if not is_answer(other):
            return other in _demanded(part.spec, model)
        answers = [each for each in others if self._find(turn, [each], model) and is_answer(each)]
        return not self._find(turn, answers, part.text)

    def _find(self, turn: int, candidates: Iterable[Candidate], text: str) -> set[str]:
        context = self._rules.context(turn, _LONG_AGO)
        return {text_of(c.value) for c in candidates if matches(FieldType.TEXT, {c.matcher: c.value}, text, context)}

    def _in_column(self, key: tuple[str, ...]) -> list[Candidate]:
        if key not in self._columns:
            samples = self._solution.columns.get(key, ())
            found = (candidate for sample in samples for candidate in _demanded(sample.part.spec, sample.part.text))
            self._columns[key] = list(dict.fromkeys(found))
        return self._columns[key]

    def _traps(self, own: Sequence[Candidate]) -> Iterator[Candidate]:
        task = self._rules.task
        for name, truth in task.truth.items():
            right = listed(self._rules.names[name]) if truth.traps and truth.type != "rows" else []
            for matcher in {candidate.matcher for candidate in own if candidate.value in right}:
                values = (
                    value for trap in truth.traps for value in listed(typed(truth.type, trap.value, task.clock()))
                )
                yield from (Candidate(matcher, value) for value in values if value not in right and value != "")
