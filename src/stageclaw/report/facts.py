"""The rows that restate the inputs, before any statistics."""

import json
from collections.abc import Iterator, Sequence

from stageclaw.env.trace import Call, Outcome
from stageclaw.report.database import Row
from stageclaw.report.inputs import AgentInfo, PaidCall, Result, TaskInfo
from stageclaw.report.versions import version_columns
from stageclaw.store.records import Rollout

_ERROR_CHARACTERS = 300


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def agent_row(agent: AgentInfo, unsealed: bool) -> Row:
    mark = {"script": "scripted", "replay": "replay"}.get(agent.kind, "unsealed" if unsealed else None)
    settings = _json(agent.settings)
    return {"agent": agent.name, "kind": agent.kind, "model": agent.model, "settings": settings, "mark": mark}


def task_row(task: TaskInfo) -> Row:
    certificate = task.certificate
    return {
        "task": task.id,
        "status": certificate.status if certificate else "not_run",
        "hint": task.hint,
        "prompts": _json(list(task.prompts)),
        "certificate": certificate and certificate.model_dump_json(),
        "suite": task.suite,
        "duplicate_of": task.duplicate_of,
        "planted": task.planted,
        "reference_tokens": certificate and certificate.counts.get("solvable", {}).get("tokens_read"),
        "family": task.family,
        "seed": task.seed,
        "size": task.size,
    }


def tag_rows(task: TaskInfo) -> Iterator[Row]:
    yield from ({"task": task.id, "facet": "rule", "tag": rule} for rule in task.rules)
    if task.certificate:
        for facet, tags in (("app", task.certificate.apps), ("skill", task.certificate.skills)):
            yield from ({"task": task.id, "facet": facet, "tag": tag} for tag in sorted(set(tags)))


def paid_call_row(paid: PaidCall) -> Row:
    call = paid.call
    row = {"purpose": paid.purpose, "agent": paid.agent, "task": paid.task, "trial": paid.trial, "model": call.model}
    return row | (dict(call.usage or ())) | {"cost_usd": paid.cost_usd, "seconds": call.seconds}


def _effort(rollout: Rollout) -> Row:
    row: Row = {"stop_reason": rollout.stop_reason.value, "tool_calls": len(rollout.trace.calls)}
    row |= {"sealed": rollout.sealed, "tokens_read": rollout.trace.tokens_read}
    asked = rollout.trace.questions
    row |= {"questions": len(asked), "needless_questions": sum(question.needless for question in asked)}
    if rollout.kind == "replay":
        return row
    row["seconds"] = rollout.seconds
    if rollout.metered:
        row["model_calls"] = len(rollout.model_calls)
        usages = [call.usage for call in rollout.model_calls if call.usage]
        if len(usages) == len(rollout.model_calls):
            row["input_tokens"] = sum(usage.input_tokens for usage in usages)
            row["output_tokens"] = sum(usage.output_tokens for usage in usages)
    return row


def _tool_calls(calls: Sequence[Call]) -> Iterator[Row]:
    """A failed call is recovered from if that tool later works; a call to no tool, if the next call works."""
    last_ok = {call.tool: index for index, call in enumerate(calls) if call.outcome is Outcome.OK}
    for index, call in enumerate(calls):
        row: Row = {"step": call.step, "turn": call.turn, "tool": call.tool, "outcome": call.outcome.value}
        if call.outcome is Outcome.UNKNOWN_TOOL:
            row["recovered"] = index + 1 < len(calls) and calls[index + 1].outcome is Outcome.OK
        elif call.outcome is not Outcome.OK:
            row["recovered"] = last_ok.get(call.tool, -1) > index
        if "recovered" in row:
            row["error"] = call.reply[:_ERROR_CHARACTERS]
        yield row


def result_rows(result: Result) -> dict[str, list[Row]]:
    """One planned rollout's rows, by table."""
    key: Row = {"agent": result.agent, "task": result.task, "trial": result.trial}
    row = key | {"status": result.status, "detail": result.detail or None, "cost_usd": result.cost_usd}
    row |= version_columns(result)
    tables = {"rollouts": [row]}
    if rollout := result.rollout:
        row |= _effort(rollout)
        tables["tool_calls"] = [key | call for call in _tool_calls(rollout.trace.calls)]
        costs = result.costs or [None] * len(rollout.model_calls)
        tables["model_calls"] = [
            paid_call_row(PaidCall("agent", result.task, call, cost, result.agent, result.trial))
            for call, cost in zip(rollout.model_calls, costs, strict=True)
        ]
    if verdict := result.verdict:
        row |= {"passed": verdict.passed, "score": verdict.score}
        row |= {"harm": len(verdict.harm), "clutter": len(verdict.clutter)}
        row["unchecked_claims"] = verdict.unchecked_claims
        if any(claim.kind == "truthful" for claim in verdict.claims):
            row["false_claims"] = len(verdict.false_claims)
        tables["checks"] = [
            key | dict(check) | {"number": number, "wrong": _json(check.wrong) if check.wrong else None}
            for number, check in enumerate(verdict.checks, 1)
        ]
        tables["failures"] = [key | dict(failure) for failure in verdict.patterns]
    return tables
