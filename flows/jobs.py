"""The work that goes to other processes. It takes and gives plain values, and loads no Prefect there."""

from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.rollout.computers import computer_of
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.store.store import Store
from stageclaw.workspace.hints import Hint
from stageclaw.workspace.layout import Workspace


def admit_task(ws: Workspace, hint: Hint, sandbox: str) -> bool:
    """True if it was rejected."""
    from stageclaw.stages.validate.repair import admit

    return admit(ws, hint, open_sandbox(sandbox)).status == "rejected"


def judge_rollout(ws: Workspace, spec: RolloutSpec, sandbox: str) -> str:
    """The verdict, as JSON."""
    from stageclaw.grading.grade import verify

    rollout = Store(ws).rollout(spec.key)
    if rollout is None:
        raise FileNotFoundError(f"The rollout {spec.key} has gone from the store.")
    computer = computer_of(spec.task_file)
    return verify(computer, rollout.trace, open_sandbox(sandbox), stop_reason=rollout.stop_reason).model_dump_json()
