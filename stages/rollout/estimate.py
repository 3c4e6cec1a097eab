"""About what the missing rollouts will cost, judged by those in the store."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from stageclaw.llm.prices import cost_usd, is_priced, rollout_cost
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.store.records import Rollout
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent

_SAMPLE = 50


@dataclass(frozen=True)
class CostEstimate:
    agent: str
    rollouts: int  # still to run
    usd: float | None
    basis: str  # where the figure comes from, or why there is none


def estimate(ws: Workspace, specs: Sequence[RolloutSpec], todo: Sequence[RolloutSpec]) -> list[CostEstimate]:
    """For each agent with work in `todo`. `specs` is the whole plan."""
    store, waiting = Store(ws), {spec.key for spec in todo}
    estimates = []
    for name in dict.fromkeys(spec.agent for spec in todo):
        agent, count = ws.settings.agents[name], sum(spec.agent == name for spec in todo)
        done = [spec.key for spec in specs if spec.agent == name and spec.key and spec.key not in waiting]
        each, basis = (0.0, "scripted") if agent.script else _cost_of_one(ws, store, agent, done)
        estimates.append(CostEstimate(name, count, None if each is None else each * count, basis))
    return estimates


def _cost_of_one(ws: Workspace, store: Store, agent: Agent, done: list[str]) -> tuple[float | None, str]:
    if not is_priced(agent):
        return None, "no price is known" if agent.model else "not metered"
    # Keys are digests, so the first in order are a fair sample.
    own = [cost for r in _sample(store, done) if (cost := rollout_cost(r, agent)) is not None]
    if own:
        return fmean(own), f"from {len(own)} of its own rollouts"
    others = [cost for r in _sample(store, list(store.keys("rollouts"))) if (cost := _repriced(r, agent)) is not None]
    if others:
        return fmean(others), f"from the tokens of {len(others)} other rollouts, at its prices"
    return None, f"no past rollouts; `limits.usd` stops each at about ${ws.settings.limits.usd:g}"


def _sample(store: Store, keys: list[str]) -> list[Rollout]:
    return [rollout for key in sorted(keys)[:_SAMPLE] if (rollout := store.rollout(key))]


def _repriced(rollout: Rollout, agent: Agent) -> float | None:
    costs = [cost_usd(call.model_copy(update={"model": agent.model}), agent) for call in rollout.model_calls]
    return sum(cost or 0 for cost in costs) if costs and None not in costs else None
