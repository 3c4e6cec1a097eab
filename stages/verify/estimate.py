"""About what the grader will be asked, and what that will cost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from stageclaw.llm.prices import cost_usd
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.status import Verdicts
from stageclaw.store.records import ModelCall, Usage
from stageclaw.workspace.layout import Workspace

_REQUEST_TOKENS = 2000  # the instructions and the user's requests, twice
_CLAIM_TOKENS = 300
_ANSWER_TOKENS = 30


@dataclass(frozen=True)
class GraderEstimate:
    rollouts: int  # each has a request for its score, and one for its closing messages
    claims: int
    usd: float | None


def _claims_in(spec: RolloutSpec) -> int:
    """As many as the task's own solution raises: its `states`, its messages and its closing messages."""
    from stageclaw.grading.claims import stated_claims
    from stageclaw.task.load import load_task

    task = load_task(spec.task_file)
    specs = [inner for check in task.checks for inner in (check.said, *check.fields.values())]
    messages = sum(str(step.tool).endswith("_send") for steps in task.solution for step in steps)
    return sum(1 for inner in specs for _ in stated_claims(inner)) + messages + len(task.turns)


def grader_estimate(ws: Workspace, specs: Sequence[RolloutSpec], to_run: Sequence[RolloutSpec]) -> GraderEstimate:
    """An upper estimate, since claims that were answered before are not asked again. Unwritten tasks are left out."""
    verdicts, fresh = Verdicts(ws), set(to_run)
    runnable = (spec for spec in specs if not spec.not_run and spec.task_file.is_file())
    due = [spec for spec in runnable if spec in fresh or not verdicts.has(spec)]
    rollouts, samples = Counter(spec.task for spec in due), {spec.task: spec for spec in due}
    claims = sum(count * _claims_in(samples[task]) for task, count in rollouts.items())
    if not (due and (model := ws.settings.grader.model)):
        return GraderEstimate(len(due), claims, None)
    each = claims / len(due)
    usage = Usage(
        input_tokens=_REQUEST_TOKENS + round(each * _CLAIM_TOKENS), output_tokens=round(each * _ANSWER_TOKENS)
    )
    usd = cost_usd(ModelCall(model=model, usage=usage, seconds=0), ws.settings.grader)
    return GraderEstimate(len(due), claims, None if usd is None else usd * len(due))
