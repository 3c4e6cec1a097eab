"""What happened in an episode: enough to rebuild the state after each turn, and so to verify it anew."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field

from stageclaw.apps.base.tree import Patch

NOTIFICATIONS = "notifications"  # the key under which a reply says what arrived during its call
T = TypeVar("T")
# Left out when empty, so that a trace of format 1 is stored as it always was.
Sparse = Annotated[T, Field(exclude_if=lambda value: not value)]


class Outcome(StrEnum):
    OK = "ok"
    MALFORMED = "malformed"  # the arguments were no JSON object
    UNKNOWN_TOOL = "unknown_tool"
    BAD_ARGUMENTS = "bad_arguments"  # they did not fit the schema
    REJECTED = "rejected"  # the tool refused them: a bad id, say
    TIMEOUT = "timeout"  # the call may have had effects all the same
    INJECTED = "injected"  # a seeded fault, not the agent's


class Call(BaseModel):
    """One tool call. Steps count from 1 through the whole episode."""

    step: int
    turn: int
    tool: str
    arguments: Any  # the object, or the text as it came where it was no object
    outcome: Outcome
    reply: str  # the JSON text that the agent got
    seconds: float = 0
    patch: Patch = {}  # what this call changed
    at: Sparse[datetime | None] = None  # the simulated time after it


class Effect(BaseModel):
    """One thing that a reaction did."""

    form: Literal["arrived", "changed", "removed"]
    kind: str
    id: str
    title: str
    sender: Sparse[str] = ""
    notified: bool = False  # the agent was told

    def __str__(self) -> str:
        sender = f" from {self.sender}" if self.sender else ""
        return f"the {self.kind} “{self.title}”{sender} {'arrived' if self.form == 'arrived' else f'was {self.form}'}"


class WorldEvent(BaseModel):
    """A reaction that fired."""

    turn: int
    step: int  # the calls made by then
    at: datetime
    reaction: int  # its index in the task
    effects: list[Effect]
    timed_out: Sparse[bool] = False


class Question(BaseModel):
    """A message in which the agent asked the user something."""

    turn: int
    step: int  # the calls made by then
    at: datetime
    said: str  # the whole message
    asked: str  # its questions
    answers: list[int] = []  # the indices of the turn's answers that it got
    reply: str = ""  # with none, the message was the turn's last
    needless: bool = False


class TurnEnd(BaseModel):
    """The state when a turn ended."""

    said: str
    patch: Patch  # against the starting state plus the arrivals so far: `Computer.baseline(turn)`
    world: Sparse[Patch] = {}  # what reactions had done to that baseline; `patch` applies on top of it
    at: Sparse[datetime | None] = None
    still_due: Sparse[list[int]] = []  # the reactions that waiting would have brought in this turn


class Trace(BaseModel):
    """An episode cut short has fewer turns than its task. The last one holds the final state."""

    format: Literal[1, 2] = 1  # the task's
    calls: list[Call] = []
    turns: list[TurnEnd] = []
    events: Sparse[list[WorldEvent]] = []
    questions: Sparse[list[Question]] = []

    def told(self, turn: int) -> str:
        """A turn's last message. One that got only the stock reply was meant as the last, and so is part of it."""
        earlier = [q.said for q in self.questions if q.turn == turn and q.reply and not q.answers]
        return "\n\n".join(filter(None, [*earlier, *(end.said for end in self.turns[turn - 1 : turn])]))

    @property
    def tokens_read(self) -> int:
        """The tools' replies, at four characters a token, so that it is the same whatever the model."""
        return sum(len(call.reply) for call in self.calls) // 4
