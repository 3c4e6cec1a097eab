"""What happened in an episode: enough to rebuild the state after each turn, and so to verify it anew."""

from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel

from stageclaw.apps.base.tree import Patch


class Outcome(StrEnum):
    OK = "ok"
    MALFORMED = "malformed"  # the arguments were no JSON object
    UNKNOWN_TOOL = "unknown_tool"
    BAD_ARGUMENTS = "bad_arguments"  # they did not fit the schema
    REJECTED = "rejected"  # the tool refused them: a bad id, say
    TIMEOUT = "timeout"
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


class TurnEnd(BaseModel):
    """The state when a turn ended."""

    said: str
    patch: Patch  # against the starting state plus the arrivals so far: `Computer.baseline(turn)`


class Trace(BaseModel):
    """An episode cut short has fewer turns than its task. The last one holds the final state."""

    format: Literal[1] = 1
    calls: list[Call] = []
    turns: list[TurnEnd] = []

    @property
    def tokens_read(self) -> int:
        """The tools' replies, at four characters a token, so that it is the same whatever the model."""
        return sum(len(call.reply) for call in self.calls) // 4
