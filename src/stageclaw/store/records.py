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
    """One reply from a model. It holds tokens, so that a new price never needs a new call."""

    model: str
    usage: Usage | None  # None where the provider did not say
    seconds: float
    usd: float | None = None  # what the provider charged, where it says so


class StopReason(StrEnum):
    DONE = "done"
    STEPS = "steps"
    SECONDS = "seconds"
    USD = "usd"
    CONTEXT = "context"
    CUT_OFF = "cut_off"  # the model's reply ended at its token limit
    CRASHED = "crashed"  # an outside agent's program failed


class Versions(BaseModel):
    """Of the parts of StageClaw that reach an agent. They are digests: equal or not, but in no order."""

    apps: str
    system_prompt: str


class LimitsUsed(BaseModel):
    values: dict[str, float]
    chosen: list[str]  # those that the user set; the others were defaults


class Manifest(BaseModel):
    """What a rollout's key leaves out. The names are those under which it was first played."""

    task: str
    agent: str
    model: str | None
    trial: int
    release: str
    versions: Versions
    limits: LimitsUsed
    effort: dict[str, float] = {}  # how much of each limit it needed, at the prices of the time
    code: dict[str, str] = {}  # the digest of each of the workspace's files that an outside agent was seen to run


class OwnCall(BaseModel):
    """A call to one of an outside agent's own tools, as the meter saw it."""

    turn: int
    after: int  # how many of the episode's calls came before it
    tool: str
    arguments: str
    reply: str = ""


class RolloutHead(BaseModel):
    """The fields that stand before the trace, which planning reads alone."""

    format: Literal[1] = 1
    key: str
    kind: Literal["model", "script", "replay", "command"]
    stop_reason: StopReason
    manifest: Manifest | None = None  # None in what the first release stored


class Rollout(RolloutHead):
    """One finished attempt by one agent at one task."""

    trace: Trace
    messages: list[dict[str, Any]] = []  # chat-completions form; scripts have none
    model_calls: list[ModelCall] = []
    seconds: float | None  # None for a replay
    metered: bool = True  # False where a model was used that we did not see: the cost is unknown
    sealed: bool = True  # False where the agent could have read the task's private parts
    note: str = ""  # how an outside program that crashed ended
    own_calls: list[OwnCall] = []


class Renewal(BaseModel):
    """One `run --fresh`. No rollout that came before one of these keys in its slot counts any longer."""

    format: Literal[1] = 1
    keys: list[str]


class Adoption(BaseModel):
    """Ties a rollout that the first release keyed to its slot."""

    format: Literal[1] = 1
    slot: str
    key: str
    limits: LimitsUsed


class Authored(BaseModel):
    """What came of asking the author or the reviewer, kept by what the user chose and not by our prompts."""

    format: Literal[1] = 1
    files: dict[str, str]
    repairs: int = 0
    reviewer: str = ""  # the digest of its settings
    valid_under: str = ""  # the digest of the settings under which it passed the gates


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
    purpose: Literal["author", "reviewer", "judge", "grader", "answerer", "agent"]
    task: str
    agent: str | None = None
    trial: int | None = None
    calls: list[ModelCall] = []


class StoredAnswer(Spending):
    answer: Answer
