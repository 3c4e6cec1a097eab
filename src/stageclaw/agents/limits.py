"""Whether a stored rollout is what today's limits would have given."""

from collections.abc import Callable, Mapping
from math import ceil

from stageclaw.store.records import LimitsUsed, Rollout, StopReason
from stageclaw.workspace.settings import Limits

CALLS_PER_STEP = 10  # bounds an outside agent whose model calls are not seen


def limits_used(limits: Limits) -> LimitsUsed:
    return LimitsUsed(values=dict(limits), chosen=sorted(limits.model_fields_set))


def effort(rollout: Rollout, steps: int, usd: float) -> dict[str, float]:
    """How much of each limit a rollout needed."""
    if rollout.kind == "command":
        steps = max(steps, ceil(len(rollout.trace.calls) / CALLS_PER_STEP))
    return {"steps": steps, "seconds": rollout.seconds or 0, "usd": usd}


def fits(now: Limits, then: LimitsUsed, stop_reason: StopReason, needed: Callable[[], Mapping[str, float]]) -> bool:
    """A rollout that a limit cut short holds for that very limit, and any other for all that leave it room."""
    for name, before in then.values.items():
        limit = getattr(now, name)
        # Where the user never chose a value, only our default has moved.
        if limit == before or not (name in now.model_fields_set or name in then.chosen):
            continue
        if stop_reason == name or (limit < before and needed()[name] > limit):
            return False
    return True
