"""The agents that need no model. They show what the checks give to right, wrong and no work."""

from typing import Any

from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.env.script import Script, resolved, with_mistake
from stageclaw.env.trace import Call, Outcome
from stageclaw.store.digest import digest
from stageclaw.task.references import typed


def scripts_of(computer: Computer, name: str) -> list[Script]:
    """The resolved scripts of `reference`, `careless` or `idle`. Trials take them in turn."""
    if name == "idle":
        return [[]]
    task, names = computer.task, computer.names()
    solution = resolved(task.solution, names)
    if name == "reference":
        return [solution]
    slips: list[Script] = [resolved(with_mistake(task.solution, mistake), names) for mistake in task.mistakes]
    for label, truth in task.truth.items():
        wrong = (typed(truth.type, trap.value, task.clock()) for trap in truth.traps)
        slips += [resolved(task.solution, names | {label: value}) for value in wrong]
    # In the order of their digests, which differs from task to task and never from run to run.
    return sorted((slip for slip in slips if slip != solution), key=script_digest) or [solution]


def script_digest(script: Script) -> str:
    return digest([[step.model_dump(exclude_defaults=True) for step in steps] for steps in script])


class PatientEnvironment(Environment):
    """A script cannot read a reply, so a call that meets an injected fault is made again for it."""

    def call(self, name: str, arguments: Any) -> Call:
        while (call := super().call(name, arguments)).outcome is Outcome.INJECTED:
            pass
        return call
