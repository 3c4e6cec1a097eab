"""Results as logs for Inspect AI's viewer, in its JSON format: a log for each agent, a sample for each rollout."""

import json
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import IO, Any

from stageclaw.env.trace import Call, Outcome
from stageclaw.export.conversation import Utterance, conversation, facts, mark
from stageclaw.export.names import file_name
from stageclaw.grading.verdict import Verdict
from stageclaw.report.inputs import AgentInfo, Inputs, Result, TaskInfo
from stageclaw.store.records import Usage

Json = dict[str, Any]


def _tool_call(call: Call) -> Json:
    head = {"id": f"call-{call.step}", "function": call.tool}
    if isinstance(call.arguments, dict):
        return head | {"arguments": call.arguments}
    return head | {"arguments": {}, "parse_error": f"Not a JSON object: {call.arguments}"}


def _messages(said: Utterance) -> Iterator[Json]:
    if said.source != "agent":
        yield {"role": said.source, "content": said.text}
        return
    parts = [{"type": "reasoning", "reasoning": said.reasoning}, {"type": "text", "text": said.text}]
    calls = [_tool_call(call) for call in said.calls]
    yield {"role": "assistant", "content": parts if said.reasoning else said.text, "tool_calls": calls or None}
    for call in said.calls:
        kind = {Outcome.MALFORMED: "parsing", Outcome.TIMEOUT: "timeout"}.get(call.outcome, "unknown")
        error = None if call.outcome is Outcome.OK else {"type": kind, "message": call.reply}
        yield {
            "role": "tool",
            "tool_call_id": f"call-{call.step}",
            "function": call.tool,
            "content": call.reply,
            "error": error,
        }


def _usage(usage: Usage, cost: float | None) -> Json:
    """Inspect counts cached tokens beside the input, and not within it."""
    counts = {
        "input_tokens": usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens,
        "output_tokens": usage.output_tokens,
        "total_tokens": usage.input_tokens + usage.output_tokens,
        "input_tokens_cache_read": usage.cached_tokens,
        "input_tokens_cache_write": usage.cache_write_tokens,
        "reasoning_tokens": usage.reasoning_tokens,
    }
    return counts | ({} if cost is None else {"total_cost": cost})


def _scores(verdict: Verdict) -> Json:
    failed = [f"{c.name}: expected {c.expected}; got {c.actual}" for c in verdict.checks if not c.passed]
    why = "\n\n".join([*failed, *(f"Harm: {harm}" for harm in verdict.harm)]) or "Every check holds."
    return {"passed": {"value": "C" if verdict.passed else "I", "explanation": why}, "score": {"value": verdict.score}}


@dataclass
class _Log:
    """Samples wait in a file, since the totals that come before them are known only at the end."""

    agent: AgentInfo
    samples: IO[str]
    trials: Counter[str] = field(default_factory=Counter)
    scored: defaultdict[str, list[tuple[bool, float]]] = field(default_factory=lambda: defaultdict(list))
    usage: Counter[str] = field(default_factory=Counter)
    priced: bool = True
    mark: str | None = None

    def add(self, task: TaskInfo, result: Result) -> None:
        talk = conversation(task, result)
        sample: Json = {
            "id": task.id,
            "epoch": result.trial,
            "input": "\n\n".join(task.prompts),
            "target": [check.name for check in result.verdict.checks] if result.verdict else "",
            "messages": [message for said in talk.utterances for message in _messages(said)],
            "metadata": facts(result),
        }
        if result.rollout:
            sample["total_time"] = result.rollout.seconds
            self.priced &= result.cost_usd is not None
        if talk.usage:
            sample["model_usage"] = {self.agent.model: _usage(talk.usage, result.cost_usd)}
            self.usage.update(sample["model_usage"][self.agent.model])
        if result.verdict:
            sample["scores"] = _scores(result.verdict)
            self.scored[task.id].append((result.verdict.passed, result.verdict.score))
        else:
            sample["error"] = {"message": f"{result.status}: {result.detail}", "traceback": "", "traceback_ansi": ""}
        self.samples.write(("," if self.trials else "") + json.dumps(sample))
        self.trials[task.id] += 1
        self.mark = self.mark or mark(result.rollout)

    def _results(self) -> Json:
        planned, scored = self.trials.total(), sum(map(len, self.scored.values()))
        scores = []
        for column, (name, metric) in enumerate([("passed", "pass_rate"), ("score", "mean")] if scored else []):
            value = fmean(fmean(trial[column] for trial in trials) for trials in self.scored.values())
            counts = {"scored_samples": scored, "unscored_samples": planned - scored}
            scores.append(
                {"name": name, "scorer": name, **counts, "metrics": {metric: {"name": metric, "value": value}}}
            )
        return {"total_samples": planned, "completed_samples": scored, "scores": scores}

    def header(self, now: datetime) -> Json:
        agent, id, created = self.agent, file_name(self.agent.name), now.isoformat(timespec="seconds")
        usage = {kind: count for kind, count in self.usage.items() if self.priced or kind != "total_cost"}
        results = self._results()
        tags = [f"{results['completed_samples']} of {results['total_samples']} scored"]
        spec = {
            **dict.fromkeys(("eval_id", "run_id", "task_id"), id),
            "created": created,
            # The viewer's list shows a rate with no denominator.
            "tags": tags,
            "task": "stageclaw",
            "model": f"{agent.name} ({self.mark})" if self.mark else agent.name,
            "dataset": {"name": "stageclaw", "samples": len(self.trials), "sample_ids": list(self.trials)},
            "config": {"epochs": max(self.trials.values(), default=1)},
            "packages": {"stageclaw": version("stageclaw")},
            "metadata": {"kind": agent.kind, "model": agent.model, "mark": self.mark},
            **{
                name: {}
                for name in ("task_attribs", "task_args", "task_args_passed", "model_args", "model_generate_config")
            },
        }
        stats = {"started_at": created, "completed_at": created, "model_usage": {agent.model: usage} if usage else {}}
        plan = {"name": "stageclaw", "steps": [], "config": {}}
        return {
            "version": 2,
            "status": "success",
            "eval": spec,
            "plan": plan,
            "results": results,
            "tags": tags,
            "stats": stats,
        }

    def write(self, out_dir: Path, now: datetime) -> Path:
        """Inspect lists a JSON file only if its name starts with a time, so an earlier export has another name."""
        ending = f"_stageclaw_{file_name(self.agent.name)}.json"
        path, aside = out_dir / f"{now:%Y-%m-%dT%H-%M-%S}{ending}", out_dir / f".{ending}.tmp"
        with aside.open("w", encoding="utf-8") as file:
            file.write(json.dumps(self.header(now))[:-1] + ', "samples": [')
            self.samples.seek(0)
            shutil.copyfileobj(self.samples, file)
            file.write("]}\n")
        aside.replace(path)
        for earlier in set(out_dir.glob(f"????-??-??T??-??-??{ending}")) - {path}:
            earlier.unlink()
        return path


def export_inspect(inputs: Inputs, out_dir: Path) -> list[Path]:
    """Write a log for each agent, and return the files."""
    tasks, now = {task.id: task for task in inputs.tasks}, datetime.now(UTC)
    out_dir.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        logs = {
            agent.name: _Log(agent, stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8")))
            for agent in inputs.agents
        }
        for result in inputs.results():
            logs[result.agent].add(tasks[result.task], result)
        return [log.write(out_dir, now) for log in logs.values() if log.trials]
