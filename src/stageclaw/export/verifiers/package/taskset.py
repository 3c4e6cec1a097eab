"""Each task is a fresh instance from the `train` split, and its reward comes from StageClaw's verdict."""

import asyncio
from collections.abc import Iterator
from typing import Any

import verifiers.v1 as vf
from verifiers.v1.harnesses.null import NullHarness

from .client import bridge, exported
from .toolset import StageClawState, StageClawToolset


class StageClawData(vf.TaskData):
    family: str
    seed: int
    size: int | None


class StageClawTaskConfig(vf.TaskConfig):
    grader: dict[str, Any] | None = None
    """The model that checks claims, such as {"model": "gpt-5.4"}. With none they stay unchecked."""
    pass_only: bool = False
    """Reward 1 for a pass and 0 otherwise, in place of the score from 0 to 1."""


class StageClawTask(vf.Task[StageClawData, StageClawState, StageClawTaskConfig]):
    async def _start(self, state: StageClawState) -> StageClawState:
        state.bridge, instance = bridge(), self.data.model_dump(include={"family", "seed", "size"})
        started = await asyncio.to_thread(state.bridge.post, "start", **instance, grader=self.config.grader)
        state.episode, state.tools = started["id"], started["tools"]
        return state

    async def setup(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        await self._start(trace.state)

    async def finalize(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        try:
            trace.info["verdict"] = await trace.state.post("finish")
        finally:
            await trace.state.post("close")

    async def validate(self, runtime: vf.Runtime) -> bool:
        state = await self._start(StageClawState())
        try:
            await state.post("solve")
            return bool((await state.post("finish"))["passed"])
        finally:
            await state.post("close")

    @vf.reward(weight=1.0)
    async def verdict(self, trace: vf.Trace) -> float:
        return float(trace.info["verdict"]["passed" if self.config.pass_only else "reward"])

    @vf.metric
    async def outcome(self, trace: vf.Trace) -> dict[str, float]:
        verdict = trace.info["verdict"]
        harmed, unchecked = bool(verdict["harm"]), verdict["unchecked_claims"]
        return {"passed": float(verdict["passed"]), "harmed": float(harmed), "unchecked_claims": float(unchecked)}


class StageClawConfig(vf.TasksetConfig):
    families: list[str] | None = None
    """By default, all that were exported."""
    seeds: int = 1000
    """How many instances of each family."""
    size: int | None = None
    """By default, each family's smallest."""
    task: StageClawTaskConfig = StageClawTaskConfig()


class StageClawTaskset(vf.Taskset[StageClawTask, StageClawConfig]):
    @classmethod
    def toolsets(cls, config: StageClawConfig) -> list[vf.Toolset]:
        return [StageClawToolset(vf.SharedToolsetConfig())]

    def load(self) -> Iterator[StageClawTask]:
        for seed in bridge().post("seeds", count=self.config.seeds)["seeds"]:
            for family in self.config.families or exported()["families"]:
                instance = {"family": family, "seed": seed, "size": self.config.size}
                started = bridge().post("start", **instance)
                bridge().post("close", id=started["id"])
                prompts = {"prompt": started["prompt"], "system_prompt": started["system_prompt"]}
                yield StageClawTask(StageClawData(name=f"{family}@{seed}", **instance, **prompts), self.config.task)


class StageClawHarness(NullHarness):
    """The episode's tools and no others. A shell on the trainer's side could read the families' solvers."""


class StageClawEnvConfig(vf.EnvConfig):
    assistant: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig(), max_turns=200)


class StageClawEnv(vf.Env[StageClawEnvConfig]):
    async def run(self, task: StageClawTask, agents: Any) -> None:
        """StageClaw is the user: it answers questions, and gives each turn's prompt."""
        async with agents.assistant.interaction(task) as interaction:
            segment = await interaction.turn()
            while not segment.terminated:
                prompt = (await interaction.trace.state.post("next", say=segment.last_reply or ""))["prompt"]
                if prompt is None:
                    break
                segment = await interaction.turn(prompt)
