"""A workspace with a small task, and the rollout stage run on it without Prefect."""

import asyncio
import copy
import json

from stageclaw.stages.rollout.computers import computer_of
from stageclaw.stages.rollout.plan import missing, plan
from stageclaw.stages.rollout.run import Runner, fan_out
from stageclaw.store.archive import pack
from stageclaw.store.lock import hold
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace
from tests.support.model_server import Say

TASK = {
    "id": "door",
    "user": {"name": "Mara Lindqvist", "email": "mara@northwind.example", "timezone": "Europe/Berlin"},
    "now": "2026-03-09T08:30",
    "world": {"notes": [{"label": "door", "title": "Door", "body": "The code was 1111. It is now 4821."}]},
    "turns": [{"prompt": "Mail Ann the door code."}, {"prompt": "Note down that she has it."}],
    "truth": {
        "code": {
            "type": "number",
            "value": 4821,
            "traps": [{"value": 1111, "pattern": "stale-information", "why": "It was changed."}],
        }
    },
    "checks": [
        {
            "name": "Ann has the code",
            "created": "mail",
            "fields": {"folder": "Sent", "to": ["ann@x.example"], "text": {"mentions_number": "${code}"}},
        },
        {"name": "It is noted", "created": "note", "fields": {"title": "Told"}},
    ],
    "solution": [
        [
            {"tool": "notes_search", "args": {"query": "door"}},
            {"tool": "mail_send", "args": {"to": ["ann@x.example"], "subject": "Door", "body": "It is ${code}."}},
        ],
        [{"tool": "notes_write", "args": {"title": "Told", "body": "Ann has it."}}, {"say": "Noted."}],
    ],
    "mistakes": [{"name": "Forgets the note", "pattern": "lost-context", "why": "Asked.", "turn": 2, "drop": [1]}],
}
SEARCH = ("notes_search", {"query": "door"})
MAIL = ("mail_send", {"to": ["ann@x.example"], "subject": "Door", "body": "It is 4821."})
NOTE = ("notes_write", {"title": "Told", "body": "Ann has it."})
SOLUTION = (Say(calls=[SEARCH]), Say(calls=[MAIL]), Say("Sent."), Say(calls=[NOTE]), Say("Noted."))
PRICE = {"input": 1, "output": 10}  # a reply of the usual size then costs $0.002


class Bench:
    """Every run reads the workspace's files afresh, as a new process would."""

    def __init__(self, root, sandbox=None):
        self.root, self.sandbox = root, sandbox

    @property
    def ws(self):
        return Workspace(self.root)

    @property
    def store(self):
        return Store(self.ws)

    def write_task(self, id="door", **keys):
        file = self.root / "tasks" / id / "task.yaml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(copy.deepcopy(TASK) | {"id": id} | keys, indent=1))
        return file

    def configure(self, agents, **settings):
        (self.root / "params.yaml").write_text(json.dumps({"agents": agents, **settings}))

    def specs(self):
        files = {file.parent.name: file for file in sorted(self.root.glob("tasks/*/task.yaml"))}
        return plan(self.ws, files, self.sandbox is not None)

    async def play(self):
        """How each rollout that was missing ended."""
        ws, endings = self.ws, {}
        runner = Runner(ws, self.sandbox)

        async def work(spec):
            endings[spec] = await runner.run(spec)

        with hold(ws):
            try:
                await fan_out(ws, missing(ws, self.specs()), work)
            finally:
                pack(ws)
        return endings

    def run(self, agents=None, **settings):
        if agents is not None:
            self.configure(agents, **settings)
        return asyncio.run(self.play())

    def rollouts(self):
        return [self.store.rollout(spec.key) for spec in self.specs()]

    def one(self, agent, **settings):
        """The finished rollout of one agent."""
        assert statuses(self.run({"mine": agent}, **settings)) == ["done"]
        return self.rollouts()[0]

    def verdicts(self):
        from stageclaw.grading.grade import verify

        return [
            verify(computer_of(spec.task_file), rollout.trace, self.sandbox, stop_reason=rollout.stop_reason)
            for spec, rollout in zip(self.specs(), self.rollouts(), strict=True)
        ]

    def counted_calls(self):
        """Every model call that the store accounts for."""
        store = self.store
        finished = [call for key in store.keys("rollouts") for call in store.rollout(key).model_calls]
        return finished + [call for spending in store.spending() for call in spending.calls]


def statuses(endings):
    return sorted(ending.status for ending in endings.values())


def outcomes(rollout):
    return [call.outcome for call in rollout.trace.calls]
