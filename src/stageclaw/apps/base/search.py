"""Queries as people type them into a mail or chat client."""

import re
from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from typing import NamedTuple, Self

from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.replies import holds, plain_query, term, terms

MOST_TERMS = 100
_TERM = re.compile(r'(-(?=[^\W\d]|"))?(?:"([^"]*)"|([^\s"]+))')
_OPERATOR = re.compile(r"(?:^|\s)-?((?:from|to|cc|subject|is|has|in|label|after|before):(?=\S)|OR(?=\s))")


class Query(NamedTuple):
    """Folded words and phrases that a text must hold, and those that it must not."""

    wanted: list[str]
    unwanted: list[str]

    @classmethod
    def parse(cls, query: str, exclude: Sequence[str] = (), language: str = "en") -> Self:
        if operator := _OPERATOR.search(re.sub(r'"[^"]*"', "", query)):
            fix = "Search for each on its own" if operator[1] == "OR" else "Use this tool's other arguments"
            raise ToolError(f"`{operator[1]}` is no operator here. {fix}, or put it in quotes to find that text.")
        parts = _TERM.findall(plain_query(query, language))
        found = [(minus, term(" ".join((phrase or word).split()), language)) for minus, phrase, word in parts]
        found += [("-", " ".join(terms(phrase))) for phrase in exclude]
        if len(found) > MOST_TERMS:
            raise ToolError(f"A search takes {MOST_TERMS} words and phrases at most. Give fewer.")
        return cls([each for minus, each in found if not minus], [each for minus, each in found if minus and each])

    def excludes(self, folded: str) -> bool:
        return any(holds(folded, [each]) for each in self.unwanted)

    def matches(self, folded: str) -> bool:
        return holds(folded, self.wanted) and not self.excludes(folded)


def is_within(moment: datetime, after: date | None, before: date | None, zone: tzinfo) -> bool:
    """`after` is inclusive and `before` is not."""
    return (not after or moment >= instant(after, zone)) and (not before or moment < instant(before, zone))
