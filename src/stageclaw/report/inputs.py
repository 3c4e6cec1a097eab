"""What analysis is given. Rollouts are streamed, so a run of any size fits in memory."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Protocol

from stageclaw.grading.verdict import Verdict
from stageclaw.store.records import ModelCall, Rollout
from stageclaw.validation.certificate import Certificate
from stageclaw.workspace.settings import Agent

if TYPE_CHECKING:
    from stageclaw.report.world.snapshot import WorldSnapshot
    from stageclaw.task.model import Task

Status = Literal["scored", "error", "not_run"]
AgentKind = Literal["model", "script", "replay", "command"]


@dataclass(frozen=True)
class AgentInfo:
    """An agent now configured."""

    name: str
    kind: AgentKind
    model: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)  # shown in the report, so never a key

    @classmethod
    def of(cls, name: str, agent: Agent) -> "AgentInfo":
        """An agent of `params.yaml`, less whatever could hold a key."""
        from stageclaw.report.public import public_settings

        kind: AgentKind = "command" if agent.command else "model"
        if agent.script:
            kind = "replay" if agent.script == "recorded" else "script"
        return cls(name, kind, agent.model, public_settings(agent))


@dataclass(frozen=True)
class TaskInfo:
    """A task now configured. A rejected one is listed too, with its certificate, and has no results."""

    id: str
    hint: str = ""
    prompts: Sequence[str] = ()  # one for each turn
    certificate: Certificate | None = None  # gives status, apps and skills; None if not validated yet
    suite: str = "classic"
    family: str | None = None  # these three are set for an instance
    seed: int | None = None
    size: int | None = None
    rules: Sequence[str] = ()  # those of its family that decide its answer
    duplicate_of: str | None = None  # the earlier task or family that differs from this one only in names
    planted: bool = False  # whether it holds a planted instruction
    # Without it, the report has no page of its computer.
    world: "Callable[[], tuple[Task, WorldSnapshot]] | None" = None


@dataclass(frozen=True)
class Result:
    """One planned rollout. `scored` has both a rollout and a verdict; an error in verification keeps its rollout."""

    agent: str
    task: str
    trial: int  # from 1
    status: Status
    detail: str = ""  # why it is not scored
    rollout: Rollout | None = None
    verdict: Verdict | None = None
    costs: Sequence[float | None] = ()  # US dollars for each of `rollout.model_calls`; None where unknown

    @property
    def cost_usd(self) -> float | None:
        """Unknown unless every model call was seen and priced. A script calls no model, so it costs 0."""
        rollout = self.rollout
        if rollout is None or rollout.kind == "replay" or not rollout.metered:
            return None
        known = [cost for cost in self.costs if cost is not None]
        return sum(known, 0.0) if len(known) == len(rollout.model_calls) else None


@dataclass(frozen=True)
class PaidCall:
    """A model call outside any finished rollout. Purpose `agent` is for calls of rollouts that were interrupted."""

    purpose: Literal["author", "reviewer", "judge", "grader", "answerer", "agent"]
    task: str
    call: ModelCall
    cost_usd: float | None
    agent: str | None = None
    trial: int | None = None


@dataclass(frozen=True)
class Claim:
    """The judge's reading of a failed rollout's last message."""

    claims_success: bool | None  # None where the judge could not be asked or understood
    problem: str = ""  # why not


class Judge(Protocol):
    def read(self, task: TaskInfo, result: Result) -> Claim: ...

    def calls(self) -> Iterable[PaidCall]:
        """Every call that it has made, in this run and earlier ones."""
        ...


@dataclass(frozen=True)
class Inputs:
    """Everything to analyze. `results()` gives one result for each planned rollout, afresh at each call."""

    agents: Sequence[AgentInfo]
    tasks: Sequence[TaskInfo]
    results: Callable[[], Iterable[Result]]
    calls: Sequence[PaidCall] = ()  # the judge's calls are added by analysis, so leave them out
    judge: Judge | None = None  # `judge.judge_of(ws)`; only `analyze` calls it
    note: str = ""  # a line under the report's title
