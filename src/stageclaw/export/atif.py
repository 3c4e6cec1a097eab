"""Rollouts in Harbor's Agent Trajectory Interchange Format, one file each."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from stageclaw.env.trace import Call
from stageclaw.export.conversation import Utterance, conversation, facts
from stageclaw.export.names import file_name
from stageclaw.report.inputs import AgentInfo, Inputs, Result, TaskInfo
from stageclaw.store.records import Rollout, Usage
from stageclaw.textfile import write_whole


def _known(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _metrics(usage: Usage | None, cost: float | None, prefix: str = "") -> dict[str, Any]:
    found = _known(cost_usd=cost)
    if usage:
        found |= {"prompt_tokens": usage.input_tokens, "completion_tokens": usage.output_tokens}
        found["cached_tokens"] = usage.cached_tokens
    extra = {"extra": usage.model_dump(include={"cache_write_tokens", "reasoning_tokens"})} if usage else {}
    return {prefix + name: value for name, value in found.items()} | extra


def _tool_call(call: Call) -> dict[str, Any]:
    head = {"tool_call_id": f"call-{call.step}", "function_name": call.tool}
    if isinstance(call.arguments, dict):
        return head | {"arguments": call.arguments}
    return head | {"arguments": {}, "extra": {"raw_arguments": call.arguments}}  # ATIF takes only an object


def _step(number: int, said: Utterance, kind: str) -> dict[str, Any]:
    step: dict[str, Any] = {"step_id": number, "source": said.source, "message": said.text}
    if said.source == "agent":
        count = {"model": 1, "script": 0}.get(kind)
        metrics = _metrics(said.usage, said.cost_usd) or None
        step |= _known(reasoning_content=said.reasoning, metrics=metrics, llm_call_count=count)
    if said.calls:
        results = [
            {"source_call_id": f"call-{call.step}", "content": call.reply, "extra": {"outcome": call.outcome}}
            for call in said.calls
        ]
        step |= {"tool_calls": [_tool_call(call) for call in said.calls], "observation": {"results": results}}
    return step


def _trajectory(agent: AgentInfo, task: TaskInfo, result: Result, rollout: Rollout) -> dict[str, Any]:
    talk = conversation(task, result)
    steps = [_step(number, said, rollout.kind) for number, said in enumerate(talk.utterances, 1)]
    # An outside agent's steps are its calls to our tools. What it told its own model may look quite different.
    own = {"model_messages": rollout.messages} if rollout.kind == "command" and rollout.messages else {}
    return {
        "schema_version": "ATIF-v1.8",
        "session_id": rollout.key,
        "agent": _known(name=agent.name, version=f"stageclaw {version('stageclaw')}", model_name=agent.model),
        "steps": steps,
        "final_metrics": _metrics(talk.usage, result.cost_usd, "total_") | {"total_steps": len(steps)},
        "extra": facts(result) | own,
    }


def export_atif(inputs: Inputs, out_dir: Path) -> list[Path]:
    """Write `AGENT/TASK.TRIAL.json` for each finished rollout, and return the files."""
    agents, tasks = {agent.name: agent for agent in inputs.agents}, {task.id: task for task in inputs.tasks}
    written = []
    for result in inputs.results():
        if result.rollout:
            trajectory = _trajectory(agents[result.agent], tasks[result.task], result, result.rollout)
            written.append(out_dir / file_name(result.agent) / f"{result.task}.{result.trial}.json")
            write_whole(written[-1], json.dumps(trajectory, ensure_ascii=False, indent=1) + "\n")
    return written
