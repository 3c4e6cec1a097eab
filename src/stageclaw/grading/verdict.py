"""What verification says of one episode."""

from typing import Literal

from pydantic import BaseModel


class CheckResult(BaseModel):
    name: str
    passed: bool
    expected: str
    actual: str
    weight: float = 1
    credit: float = 0  # from 0 to 1; between them only with `each: true`
    wrong: dict[str, str] = {}  # the near miss's value in each field that did not match, in one spelling


class ChangeNote(BaseModel):
    """One change of the state, for people to read."""

    form: Literal["created", "updated", "deleted", "unreadable"]
    kind: str
    id: str
    summary: str
    role: Literal["wanted", "allowed", "near-miss", "harm", "clutter"]
    before: dict[str, str] = {}
    after: dict[str, str] = {}


class Failure(BaseModel):
    """A failure pattern, with the evidence for it."""

    pattern: str
    detail: str


class Verdict(BaseModel):
    format: Literal[1] = 1
    passed: bool
    score: float  # from 0 to 100
    checks: list[CheckResult]
    harm: list[str] = []
    clutter: list[str] = []
    patterns: list[Failure] = []
    changes: list[ChangeNote] = []
    grading_version: int = 1  # the first release recorded none
