"""Whether a stored rollout is what today's limits would have given."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import TYPE_CHECKING

from stageclaw.store.records import LimitsUsed, Rollout, StopReason
from stageclaw.workspace.settings import Limits

if TYPE_CHECKING:
    from stageclaw.task.model import Task

CALLS_PER_STEP = 10  # bounds an outside agent whose model calls are not seen
_STEPS_PER_CALL = 5  # of the solution. The shipped recordings take up to 3.3, since a solver has to look around.


def limits_for(limits: Limits, task: "Task") -> Limits:
    """Unless the user has set `steps`, a long task gets more of them."""
    if "steps" in limits.model_fields_set:
        return limits
    return limits.model_copy(update={"steps": max(limits.steps, _STEPS_PER_CALL * sum(map(len, task.solution)))})


def limits_used(limits: Limits, task: "Task") -> LimitsUsed:
    return LimitsUsed(values=dict(limits_for(limits, task)), chosen=sorted(limits.model_fields_set))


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
        fixed = name != "steps" or name in now.model_fields_set  # the default for steps grows with the task
        if stop_reason == name or (fixed and limit < before and needed()[name] > limit):
            return False
    return True
