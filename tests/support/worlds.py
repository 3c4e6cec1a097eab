"""Results with real worlds: scripts played and verified in this process."""

from stageclaw.env.play import Environment
from stageclaw.env.script import play, resolved
from stageclaw.grading.grade import verify
from stageclaw.report.inputs import Result, TaskInfo
from stageclaw.report.world.snapshot import snapshot_of
from stageclaw.store.records import Rollout
from stageclaw.task.model import Step
from tests.support.results import inputs_of


def scripted_result(computer, agent, script, **names):
    """`names` replace truth values, as for an agent that got them wrong."""
    steps = [[Step.model_validate(step) for step in turn] for turn in script]
    with Environment(computer) as episode:
        trace = play(episode, resolved(steps, computer.names() | names))
    rollout = Rollout(key=agent, kind="script", stop_reason="done", trace=trace, seconds=0)
    return Result(agent, computer.task.id, 1, "scored", "", rollout, verify(computer, trace))


def inputs_with_worlds(computers, results):
    def info(computer):
        task = computer.task
        return TaskInfo(task.id, "", [turn.prompt for turn in task.turns], world=lambda: (task, snapshot_of(computer)))

    return inputs_of(results, [info(computer) for computer in computers])
