"""A language's phrases, less those that touch the task's subject.

In languages/*.yaml, `[a|b]` is one of its options and `{slot}` one value of that slot, the same throughout a text;
`{slot2}` is another. A thread is its subject and three messages, a line each. Most other phrases are `title: text`.
Only a text's first sentence is needed, so that it can be cut to length. No phrase asks for anything, or names a date.
"""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from stageclaw.apps.base.replies import fold
from stageclaw.env.background.v2.chance import Chance

LANGUAGES = ("en", "de", "fr", "es", "pt")
_OPTIONS = re.compile(r"\[([^][]*)\]")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!] ))[a-zà-ÿ]")


@cache
def _loaded(language: str) -> dict[str, Any]:
    text = files(__package__).joinpath(f"languages/{language}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def options(text: str) -> list[str]:
    """The parts between the bars that stand outside brackets."""
    return re.split(r"\|(?![^[]*\])", text)


def titled(phrase: str) -> tuple[str, str]:
    title, _, text = phrase.partition(": ")
    return title, text


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!]) ", text)


def stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d_]{4,}", fold(text))}


@cache
def _subject_of(phrase: str) -> frozenset[str]:
    """The longer words of a phrase's title, which say what it is about."""
    title = re.sub(r"\{\w+\}", "", re.split(r"\n|\]: |(?<=\w): ", phrase)[0])
    return frozenset(stem for stem in stems(title) if len(stem) == 5)


class Phrases:
    """`avoid` is never used. A phrase or value that shares a word with `subject` is left out while others remain."""

    def __init__(self, language: str, avoid: Sequence[str], subject: str) -> None:
        self.language = code if (code := language.partition("-")[0]) in LANGUAGES else "en"
        self.all = _loaded(self.language)
        self._avoid = [fold(" ".join(word.split())) for word in avoid if word.strip()]
        self._subject, self._stems = fold(subject), stems(subject)
        self.slots: dict[str, Sequence[str]] = {}
        for name, text in self.all["slots"].items():
            values = [value for value in options(text) if self.allows(value)] or options(text)
            self.slots[name] = [v for v in values if "[" in v or self._stems.isdisjoint(stems(v))] or values

    def allows(self, text: str) -> bool:
        folded = fold(" ".join(text.split())) if self._avoid else ""
        return not any(word in folded for word in self._avoid)

    def is_about(self, key: str) -> bool:
        """Whether the task's subject has one of the words under a key."""
        return any(word in self._subject for word in self.all[key].split())

    def under(self, key: str) -> list[str]:
        phrases = options(self.all[key]) if isinstance(self.all[key], str) else self.all[key]
        allowed = [phrase for phrase in phrases if self.allows(phrase)] or phrases
        return [phrase for phrase in allowed if self._stems.isdisjoint(_subject_of(phrase))] or allowed


class Text(dict[str, str]):
    """The slots of one text, each drawn when it is first needed."""

    def __init__(self, phrases: Phrases, chance: Chance, **known: str) -> None:
        super().__init__(known)
        self._phrases, self._chance = phrases, chance

    def __missing__(self, name: str) -> str:
        chance, slot = self._chance, name.rstrip("2")
        if span := {"n": (2, 7), "big": (20, 59), "ref": (100_000, 999_999)}.get(slot):
            self[name] = str(chance.between(*span))
        else:
            values = self._phrases.slots[slot]
            self[name] = self._chosen(chance.pick([v for v in values if v != self.get(slot)] or values))
        return self[name]

    def _chosen(self, template: str) -> str:
        return _OPTIONS.sub(lambda found: self._chance.pick(found[1].split("|")), template)

    def write(self, template: str) -> str:
        return _SENTENCE_START.sub(lambda first: first[0].upper(), self._chosen(template).format_map(self))
