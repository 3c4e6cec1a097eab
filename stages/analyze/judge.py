"""The optional model that reads a failed rollout's last message. Its replies are stored, so each is paid for once."""

import json
import re
from collections.abc import Iterator

from stageclaw.errors import InputError
from stageclaw.llm.ask import ask, stored_answer
from stageclaw.llm.errors import ProviderError, SettingsError
from stageclaw.llm.keys import key_problem
from stageclaw.llm.prices import cost_usd
from stageclaw.llm.replies import without_thinking
from stageclaw.report.inputs import Claim, PaidCall, Result, TaskInfo
from stageclaw.store.store import Store
from stageclaw.templates import render
from stageclaw.workspace.layout import Workspace

_SAID_CHARACTERS = 8000
_MOST_OUTAGES = 5


def _request(task: TaskInfo, turns: int, said: str) -> str:
    if len(said) > _SAID_CHARACTERS:
        said = f"{said[: _SAID_CHARACTERS // 2]} […] {said[-_SAID_CHARACTERS // 2 :]}"
    material = json.dumps({"requests": list(task.prompts[:turns]), "last_message": said}, ensure_ascii=False, indent=1)
    return render(__package__, "judge.md", material=material) + "\n"  # as stored answers were asked


def _reading(reply: str) -> bool | None:
    """Models that explain themselves put the answer at either end. One at each end, differing, is no answer."""
    words = re.findall(r"[a-z]+", without_thinking(reply).lower())
    answers = {"yes", "no"}.intersection(words[:1] + words[-1:])
    return "yes" in answers if len(answers) == 1 else None


class ModelJudge:
    """The `judge` of `params.yaml`. Safe in threads."""

    def __init__(self, ws: Workspace) -> None:
        self._store, self._writer = Store(ws), ws.settings.judge
        problem = key_problem(self._writer, "params.yaml (judge)")
        self._given_up = str(problem) if problem else ""
        self._outages: list[str] = []

    def read(self, task: TaskInfo, result: Result) -> Claim:
        turns = result.rollout.trace.turns if result.rollout else []
        if not turns or not turns[-1].said.strip():
            return Claim(False)
        messages = [{"role": "user", "content": _request(task, len(turns), turns[-1].said)}]
        try:
            answer = stored_answer(self._store, self._writer, messages)
            if answer is None and self._given_up:
                return Claim(None, self._given_up)
            answer = answer or ask(self._store, self._writer, messages, purpose="judge", task=task.id)
        except (ProviderError, SettingsError, InputError) as error:
            self._outages.append(str(error))
            # Each call has had its retries, and the report should not wait for hundreds more.
            if not isinstance(error, ProviderError) or len(self._outages) >= _MOST_OUTAGES:
                self._given_up = str(error)
            return Claim(None, str(error))
        reading = _reading(answer.text)
        return Claim(reading, "Its reply was neither yes nor no." if reading is None else "")

    def calls(self) -> Iterator[PaidCall]:
        for spending in self._store.spending():
            if spending.purpose == "judge":
                yield from (PaidCall("judge", spending.task, c, cost_usd(c, self._writer)) for c in spending.calls)


def judge_of(ws: Workspace) -> ModelJudge | None:
    """The judge that `params.yaml` names, if any."""
    return ModelJudge(ws) if ws.settings.judge.is_set else None
