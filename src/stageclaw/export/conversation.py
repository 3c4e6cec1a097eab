"""A rollout of any kind of agent as one conversation, which each export spells in its own way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from stageclaw.env.trace import Call
from stageclaw.report.inputs import Result, TaskInfo
from stageclaw.store.records import Rollout, Usage


@dataclass(frozen=True)
class Utterance:
    source: Literal["system", "user", "agent"]
    text: str
    calls: Sequence[Call] = ()
    reasoning: str | None = None
    usage: Usage | None = None
    cost_usd: float | None = None


@dataclass(frozen=True)
class Conversation:
    utterances: list[Utterance] = field(default_factory=list)
    usage: Usage | None = None  # the total, where all of it is known


def _of_model(rollout: Rollout, costs: Sequence[float | None]) -> Iterator[Utterance]:
    calls = iter(rollout.trace.calls)
    replies = sum(message["role"] == "assistant" for message in rollout.messages)
    # An empty reply is billed but is no message, and then it is not known which call made which.
    paired = replies == len(rollout.model_calls) == len(costs)
    bills = zip(rollout.model_calls, costs, strict=True) if paired else iter(())
    for message in rollout.messages:
        if message["role"] in ("system", "user"):
            yield Utterance(message["role"], message["content"])
        elif message["role"] == "assistant":
            # A limit may have come before the last calls were made.
            made = [call for _ in message.get("tool_calls", ()) if (call := next(calls, None))]
            bill, cost = next(bills, (None, None))
            usage = bill.usage if bill else None
            yield Utterance("agent", message["content"] or "", made, message.get("reasoning_content"), usage, cost)


def _of_trace(rollout: Rollout, prompts: Sequence[str]) -> Iterator[Utterance]:
    for turn, end in enumerate(rollout.trace.turns, 1):
        yield Utterance("user", prompts[turn - 1] if turn <= len(prompts) else "")
        placed = [
            (call.step + 0.0, Utterance("agent", "", [call])) for call in rollout.trace.calls if call.turn == turn
        ]
        for asked in (question for question in rollout.trace.questions if question.turn == turn and question.reply):
            placed += [
                (asked.step + 0.5, Utterance("agent", asked.said)),
                (asked.step + 0.5, Utterance("user", asked.reply)),
            ]
        yield from (utterance for _, utterance in sorted(placed, key=lambda entry: entry[0]))
        if end.said:
            yield Utterance("agent", end.said)


def _total(rollout: Rollout) -> Usage | None:
    known = [call.usage for call in rollout.model_calls if call.usage]
    if not (rollout.metered and known and len(known) == len(rollout.model_calls)):
        return None
    return Usage(**{kind: sum(getattr(usage, kind) for usage in known) for kind in Usage.model_fields})


def conversation(task: TaskInfo, result: Result) -> Conversation:
    if (rollout := result.rollout) is None:
        return Conversation()
    utterances = _of_model(rollout, result.costs) if rollout.kind == "model" else _of_trace(rollout, task.prompts)
    return Conversation(list(utterances), _total(rollout))


def mark(rollout: Rollout | None) -> str | None:
    """What a reader must know before taking a result for a model's honest try."""
    if rollout is None:
        return None
    return {"script": "scripted", "replay": "replay"}.get(rollout.kind, None if rollout.sealed else "unsealed")


def facts(result: Result) -> dict[str, Any]:
    """What neither format has a field for. An unknown cost or time is null."""
    known: dict[str, Any] = {"task": result.task, "trial": result.trial, "status": result.status}
    if rollout := result.rollout:
        known |= rollout.model_dump(mode="json", include={"kind", "stop_reason", "sealed", "seconds", "note"})
        known |= {"mark": mark(rollout), "cost_usd": result.cost_usd}
    if result.verdict:
        known["verdict"] = result.verdict.model_dump(mode="json", exclude={"changes"})
    return known
