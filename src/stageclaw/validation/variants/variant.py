"""One variant of a solution."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Any

from stageclaw.env.script import Script
from stageclaw.task.rules import Check


@dataclass(frozen=True, eq=False)
class Variant:
    family: str  # what the certificate counts it under
    path: tuple[Any, ...]  # the place in the task that it comes from
    what: str  # completes "The solution with …"
    script: Script
    fix: str
    fields: Sequence[str] = ()  # where a matcher may admit it on purpose
    key: str | None = None  # the form's field that was altered
    control: Script | None = None  # a plainer wrong script; if that passes too, no check is about this place
    suspects: Sequence[Check] = ()  # the checks most likely to fail, which are tried first
    needs_grader: bool = False
    is_new: bool = False  # format 1 was not held to it, so there it only warns


def uses_matcher(spec: Any, matchers: Set[str]) -> bool:
    if isinstance(spec, dict):
        return any(name in matchers or uses_matcher(inner, matchers) for name, inner in spec.items())
    return isinstance(spec, list) and any(uses_matcher(item, matchers) for item in spec)
