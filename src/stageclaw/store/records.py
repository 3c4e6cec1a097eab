"""What the store keeps. These are stored formats: change one only by adding fields that have defaults."""

from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel

from stageclaw.env.trace import Trace


class Usage(BaseModel):
    """Tokens by kind. `input_tokens` includes the cached and cache-write ones; `output_tokens` includes reasoning."""

    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0


class ModelCall(BaseModel):
    """One reply from a model. It holds no cost, so that a new price never needs a new call."""

    model: str
    usage: Usage | None  # None where the provider did not say
    seconds: float


class StopReason(StrEnum):
    DONE = "done"
    STEPS = "steps"
    SECONDS = "seconds"
    USD = "usd"
    CONTEXT = "context"
    CRASHED = "crashed"  # an outside agent's program failed


class Rollout(BaseModel):
    """One finished attempt by one agent at one task. It names neither: its key says what it is."""

    format: Literal[1] = 1
    key: str
    kind: Literal["model", "script", "replay", "command"]
    stop_reason: StopReason
    trace: Trace
    messages: list[dict[str, Any]] = []  # chat-completions form; scripts have none
    model_calls: list[ModelCall] = []
    seconds: float | None  # None for a replay
    metered: bool = True  # False where a model was used that we did not see: the cost is unknown
    sealed: bool = True  # False where the agent could have read the task's private parts
    note: str = ""  # how an outside program that crashed ended


class Reply(BaseModel):
    """What a model sent. `message` is in chat-completions form, with any signed thinking as it came."""

    message: dict[str, Any]
    finish_reason: str
    call: ModelCall


class Answer(BaseModel):
    """A writer's reply to one request."""

    text: str
    cut_off: bool = False  # it ended at the token limit
    key: str = ""


class Spending(BaseModel):
    """Model calls outside any finished rollout, and what they were made for."""

    format: Literal[1] = 1
    purpose: Literal["author", "reviewer", "judge", "agent"]
    task: str
    agent: str | None = None
    trial: int | None = None
    calls: list[ModelCall] = []


class StoredAnswer(Spending):
    answer: Answer
