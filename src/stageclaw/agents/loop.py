"""The built-in agent: a model and the tools, over one history that only grows."""

import re
from itertools import count
from typing import Any

from stageclaw.agents.attempt import Attempt
from stageclaw.env.calls import read_arguments
from stageclaw.llm.errors import LimitReached
from stageclaw.store.records import Rollout, StopReason

Message = dict[str, Any]


async def run_model_agent(attempt: Attempt) -> Rollout:
    with attempt.episode() as episode:
        history = [{"role": "system", "content": episode.system_prompt}, {"role": "user", "content": episode.prompt}]
        used_ids: set[str] = set()
        stop_reason = StopReason.DONE
        try:
            while not episode.over:
                message = (await attempt.complete(history, episode.schemas)).message
                history.append(kept := _fit_to_send_back(message, used_ids))
                for asked, sent in zip(message.get("tool_calls", ()), kept.get("tool_calls", ()), strict=True):
                    function = asked.get("function", {})
                    call = await attempt.call(episode, function.get("name", ""), function.get("arguments", ""))
                    history.append({"role": "tool", "tool_call_id": sent["id"], "content": call.reply})
                if "tool_calls" not in message and episode.end_turn(message["content"] or ""):
                    history.append({"role": "user", "content": episode.prompt})
        except LimitReached as limit:
            stop_reason = limit.reason
        return attempt.finish(episode.stop(), stop_reason, messages=history)


def _fit_to_send_back(message: Message, used_ids: set[str]) -> Message:
    """Providers refuse a history that holds their own model's slips. The trace keeps each call as it came."""
    if "tool_calls" not in message:
        return message if (message["content"] or "").strip() else message | {"content": "(no reply)"}
    calls, serial = [], count(len(used_ids))
    for call in message["tool_calls"]:
        function, id = call.get("function", {}), call.get("id")
        while not id or id in used_ids:
            id = f"call{next(serial):05}"  # nine letters and digits, as the strictest provider wants
        used_ids.add(id)
        name = re.sub(r"[^\w-]", "_", function.get("name") or "unnamed", flags=re.ASCII)[:64]
        arguments = function.get("arguments", "")
        if not (arguments.strip() and isinstance(read_arguments(arguments), dict)):
            arguments = "{}"
        calls.append(call | {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}})
    return message | {"tool_calls": calls}
