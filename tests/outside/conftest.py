"""Playing `command` agents through the rollout stage, as `stageclaw run` does."""

import asyncio
import json
import shutil

import pytest

from stageclaw.grading.grade import verify
from stageclaw.llm.prices import cost_usd
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.sandbox.seal import can_seal
from stageclaw.stages.rollout.plan import plan
from stageclaw.stages.rollout.run import Runner, fan_out
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace
from tests.support.tasks import EXAMPLE, ROOT, make_task


class Bench:
    """A workspace with one task. `results` are by agent, and have `ending`, `rollout`, `verdict` and `cost`."""

    def __init__(self, root):
        self.root, self.task = root, root / "tasks" / "one" / "task.yaml"
        self.task.parent.mkdir(parents=True)
        self.task.write_text(make_task().text)

    def use_example(self):
        shutil.copy(EXAMPLE, self.task)
        shutil.copytree(ROOT / "examples" / "agents", self.root / "agents")

    def configure(self, agents, run=None, **settings):
        agents = {name: agent if isinstance(agent, dict) else {"command": agent} for name, agent in agents.items()}
        params = {"agents": agents, "run": {"retries": 0, **(run or {})}, **settings}
        (self.root / "params.yaml").write_text(json.dumps(params))

    async def playing(self):
        ws = Workspace(self.root)
        sandbox = open_sandbox(ws.settings.run.sandbox)
        runner, results = Runner(ws, sandbox), {}

        async def work(spec):
            results[spec.agent] = Played(ws, spec, await runner.run(spec))

        await fan_out(ws, plan(ws, {"one": self.task}, sandbox is not None), work)
        return results

    def play_all(self, agents, **settings):
        self.configure(agents, **settings)
        return asyncio.run(self.playing())

    def play(self, agent, **settings):
        return self.play_all({"mine": agent}, **settings)["mine"]


class Played:
    def __init__(self, ws, spec, ending):
        self.ending, self.stored, self._ws, self._spec = ending, Store(ws).rollout(spec.key), ws, spec

    @property
    def rollout(self):
        assert self.stored, self.ending.detail
        return self.stored

    @property
    def said(self):
        return self.rollout.trace.turns[-1].said

    @property
    def verdict(self):
        from stageclaw.stages.rollout.computers import computer_of

        return verify(computer_of(self._spec.task_file), self.rollout.trace)

    @property
    def cost(self):
        return sum(cost_usd(call, self._ws.settings.agents[self._spec.agent]) for call in self.rollout.model_calls)


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


@pytest.fixture
def sealed(require):
    require(can_seal(), "bubblewrap")


@pytest.fixture(params=["sealed", "unsealed"])
def either(request):
    """The `run` settings for each way in which a program is started."""
    if request.param == "sealed":
        request.getfixturevalue("sealed")
    return {"sandbox": "auto" if request.param == "sealed" else "none"}
