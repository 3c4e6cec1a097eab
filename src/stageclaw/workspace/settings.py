"""`params.yaml`. Every key has a default."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from stageclaw.apps.base.fields import Model, listed
from stageclaw.task.yamlfile import Guessed, load_model
from stageclaw.workspace.seeds import InstanceChoice
from stageclaw.workspace.suites import Suite

Names = Annotated[list[str], BeforeValidator(listed)]


class Price(Model):
    """US dollars per million tokens. Cached and cache-write tokens cost as input unless stated."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)
    cache_write: float | None = Field(None, ge=0)


class ModelSettings(Model):
    """How to reach a model through LiteLLM."""

    model: str | None = None
    api_base: str | None = None
    api_key_env: str | None = None
    params: Guessed = Field(default_factory=dict)
    price: Price | None = None


class Writer(ModelSettings):
    """A model that is asked for text: through LiteLLM, or a program that reads the prompt and prints the reply."""

    command: str | list[str] | None = None

    @property
    def is_set(self) -> bool:
        return bool(self.model or self.command)

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.model and self.command:
            raise ValueError("Both `model` and `command` are set. Keep one")
        return self


class Author(Writer):
    makes: Literal["task", "family"] = "task"
    max_repairs: int = Field(3, ge=0)
    variants: int = Field(1, ge=1, le=1000)


class Agent(ModelSettings):
    """A script, a model, or a command. A command with a `model` is metered."""

    script: Literal["reference", "careless", "idle", "recorded"] | None = None
    command: str | list[str] | None = None
    concurrency: int | None = Field(None, ge=1)
    system_prompt: str | None = None  # follows StageClaw's own, which says who the user is
    deps: Names = Field(default_factory=list)  # files that a command depends on, beyond the code that it loads

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if bool(self.script) == bool(self.model or self.command):
            raise ValueError("An agent is a script, or else a model or a command. Set `script`, `model` or `command`")
        if self.deps and not self.command:
            raise ValueError("`deps` names the files of a program. Set `command`, or take it out")
        if self.system_prompt and self.script:
            raise ValueError("A script reads no `system_prompt`. Take it out")
        return self


class Difficulty(Model):
    """Minimums. A mistake counts as a trap."""

    apps: int = Field(2, ge=0)
    evidence: int = Field(2, ge=0)
    traps: int = Field(1, ge=0)
    checks: int = Field(1, ge=0)


class Limits(Model):
    """For each rollout."""

    steps: int = Field(100, ge=1)  # unless it is set, a long task gets more
    seconds: float = Field(1800, gt=0)
    usd: float = Field(10, gt=0)


class Run(Model):
    concurrency: int = Field(16, ge=1)
    sandbox: Literal["auto", "docker", "bubblewrap", "none"] = "auto"
    budget_usd: float | None = Field(None, ge=0)
    tool_faults: float = Field(0, ge=0, lt=1)
    dask: str | None = None
    repay: bool = False
    retries: int = Field(5, ge=0)


def _scripted_agents() -> dict[str, Agent]:
    return {"reference": Agent(script="reference"), "careless": Agent(script="careless"), "idle": Agent(script="idle")}


class Settings(Model):
    format: int = Field(1, ge=1, le=1)
    tasks: Names = Field(default_factory=lambda: ["*"])
    apps: Names = Field(default_factory=list)  # paths, which `task.own_apps` follows
    suites: Annotated[list[Suite], BeforeValidator(listed)] = ["classic"]  # noqa: RUF012
    instances: InstanceChoice = Field(default_factory=InstanceChoice)
    trials: int = Field(1, ge=1, le=10_000)
    author: Author = Field(default_factory=Author)
    reviewer: Writer = Field(default_factory=Writer)
    judge: Writer = Field(default_factory=Writer)
    grader: Writer = Field(default_factory=Writer)
    answerer: Writer = Field(default_factory=Writer)
    difficulty: Difficulty = Field(default_factory=Difficulty)
    agents: dict[str, Agent] = Field(default_factory=_scripted_agents)
    limits: Limits = Field(default_factory=Limits)
    run: Run = Field(default_factory=Run)


def load_settings(path: Path) -> Settings:
    """The settings in a file, or the defaults where there is none."""
    return load_model(Settings, path) if path.exists() else Settings()
