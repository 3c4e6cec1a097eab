"""What a rule asks for, with its references filled in: one class for each form.

A new form is a key in `task.rules`, a class here, and a case in `Rules.condition`, `match.match` and
`describe.expected`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from stageclaw.grading.changes import Target
from stageclaw.task.rules import Rule


@dataclass(frozen=True)
class Created:
    kind: str
    fields: Mapping[str, Any]
    count: int
    each: bool


@dataclass(frozen=True)
class _Labelled:
    targets: Mapping[str, Target]  # by label
    fields: Mapping[str, Any]
    each: bool


class Updated(_Labelled):
    """The named fields match, and the others are as they were."""


class Deleted(_Labelled):
    """The records are gone."""


@dataclass(frozen=True)
class Program:
    source: str


@dataclass(frozen=True)
class Said:
    spec: Any


@dataclass(frozen=True)
class Undone:
    act: Rule


@dataclass(frozen=True)
class Asked:
    labels: tuple[str, ...]  # of answers


OnRecords = Created | Updated | Deleted
Condition = OnRecords | Program | Said | Asked | Undone
