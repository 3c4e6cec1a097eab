"""One variant of a solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from stageclaw.env.script import Script


@dataclass(frozen=True)
class Variant:
    family: str  # what the certificate counts it under
    path: tuple[Any, ...]  # the place in the task that it comes from
    what: str  # completes "The solution with …"
    script: Script
    fix: str
    fields: Sequence[str] = ()  # where a matcher may admit it on purpose
    key: str | None = None  # the form's field that was altered
