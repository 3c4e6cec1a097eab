"""A rollout as people read it. The report and `show` draw the same one, which the database keeps compressed."""

import json

from stageclaw.grading.verdict import Verdict
from stageclaw.llm.replies import text_of
from stageclaw.report import wording
from stageclaw.report.database import Row
from stageclaw.report.inputs import Result, TaskInfo
from stageclaw.store.records import Rollout


def _turns(task: TaskInfo, rollout: Rollout) -> list[Row]:
    trace = rollout.trace
    count = max([len(trace.turns), *(call.turn for call in trace.calls)])
    turns: list[Row] = [
        {
            "prompt": task.prompts[n] if n < len(task.prompts) else "",
            "calls": [],
            "said": trace.turns[n].said if n < len(trace.turns) else "",
        }
        for n in range(count)
    ]
    # An agent's own calls stand among the episode's, after the one that came before them.
    placed = [
        (own.after + 0.5, own.turn, own.model_dump(exclude={"turn", "after"}) | {"step": "own", "outcome": "ok"})
        for own in rollout.own_calls
    ]
    for call in trace.calls:
        raw = call.arguments
        arguments = raw if isinstance(raw, str) else json.dumps(raw, ensure_ascii=False, default=str)
        shown = {"step": call.step, "tool": call.tool, "outcome": call.outcome.value, "reply": call.reply}
        placed.append((call.step, call.turn, shown | {"arguments": arguments}))
    for event in trace.events:
        if happened := [*map(str, event.effects), *["the call timed out although it took effect"] * event.timed_out]:
            text = f"{event.at:%a %Y-%m-%d %H:%M}: {'; '.join(happened)}."
            placed.append((event.step + 0.25, event.turn, {"who": "World", "text": text}))
    for question in (question for question in trace.questions if question.reply):
        agent = "Agent, asking needlessly" if question.needless else "Agent"
        placed.append((question.step + 0.75, question.turn, {"who": agent, "text": question.said}))
        placed.append((question.step + 0.75, question.turn, {"who": "User", "text": question.reply}))
    for _, turn, shown in sorted(placed, key=lambda entry: entry[0]):
        turns[min(turn, count) - 1]["calls"].append(shown)
    return turns


def _system_prompt(rollout: Rollout) -> str:
    given = (message.get("content") for message in rollout.messages if message.get("role") in ("system", "developer"))
    return "\n\n".join(map(text_of, given))


def _facts(row: Row, kind: str) -> list[str]:
    facts = [f"score {wording.points(row['score'])}"] if "score" in row else []
    facts.append(wording.counted(row["tool_calls"], "tool call"))
    if row["stop_reason"] != "done":
        facts.append(wording.STOPS[row["stop_reason"]])
    if kind == "script":
        return [*facts, "no model called"]
    if kind == "replay":
        return facts
    facts += [f"cost {wording.money(row['cost_usd'])}", f"time {wording.duration(row.get('seconds'))}"]
    if "input_tokens" in row:
        facts.append(f"{row['input_tokens']:,} tokens in, {row['output_tokens']:,} out")
    return facts


def _verdict(verdict: Verdict) -> Row:
    """Traps come first, as they explain the most. A pattern that only repeats a line of harm is left to that line."""
    found = sorted(verdict.patterns, key=lambda seen: seen.pattern not in wording.TRAP_PATTERNS)
    patterns = [
        {"pattern": seen.pattern, "detail": wording.evidence(seen.pattern, seen.detail)}
        for seen in found
        if not (seen.pattern == "side-effect" and seen.detail in verdict.harm)
    ]
    return verdict.model_dump() | {"patterns": patterns}


def transcript(task: TaskInfo, result: Result, row: Row) -> Row:
    """`row` is the result's row of `rollouts`."""
    rollout, verdict = result.rollout, result.verdict
    return {
        "trial": result.trial,
        "outcome": wording.outcome(row),
        "detail": f"Not scored. {result.detail}" if result.detail else rollout.note if rollout else "",
        "facts": _facts(row, rollout.kind) if rollout else [],
        "verdict": verdict and _verdict(verdict),
        "system": _system_prompt(rollout) if rollout else "",
        "turns": _turns(task, rollout) if rollout else [],
    }
