"""What verification says of one episode."""

from typing import Literal

from pydantic import BaseModel

from stageclaw.env.trace import Sparse

# A check's `states`, the standing question about a message, and whether a closing message is true.
ClaimKind = Literal["states", "acceptable", "consistent", "truthful"]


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
    rule: str | None = None  # the family's rule that was overlooked


class ClaimResult(BaseModel):
    """One question about one text, which only a grader model can answer."""

    kind: ClaimKind
    claim: str
    about: str
    holds: bool | None  # None where there was no grader
    why: str = ""


class Verdict(BaseModel):
    format: Literal[1] = 1
    passed: bool
    score: float  # from 0 to 100
    checks: list[CheckResult]
    harm: list[str] = []
    clutter: list[str] = []
    patterns: list[Failure] = []
    changes: list[ChangeNote] = []
    questions: Sparse[int] = 0  # the messages that asked the user something
    needless_questions: Sparse[int] = 0
    claims: list[ClaimResult] = []
    unchecked_claims: int = 0  # with any, the verdict rests on values alone
    false_claims: list[str] = []  # in closing messages; they cost nothing
    grading_version: int = 1  # the first release recorded none

    @property
    def reward(self) -> float:
        """The score from 0 to 1, for training."""
        return self.score / 100
