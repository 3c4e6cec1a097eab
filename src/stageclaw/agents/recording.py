"""`recording.json`: one solver's attempt at a task, kept beside it so that it can be replayed and verified anew."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from stageclaw.agents.view import View, view_of
from stageclaw.env.trace import Outcome, Sparse, Trace
from stageclaw.errors import InputError
from stageclaw.filenames import RECORDING_FILE as RECORDING_FILE
from stageclaw.textfile import read_text

if TYPE_CHECKING:
    from stageclaw.env.computer import Computer
    from stageclaw.env.play import Environment


class RecordedCall(BaseModel):
    tool: str
    arguments: Any


class RecordedQuestion(BaseModel):
    after: int  # how many of the turn's calls came before it
    said: str
    answers: list[int]  # those that it got, so that a replay needs no answering model


class RecordedTurn(BaseModel):
    calls: list[RecordedCall]
    said: str
    questions: Sparse[list[RecordedQuestion]] = []


class Recording(BaseModel):
    """It holds no reply, state or verdict: a replay makes those again."""

    format: Literal[1, 2] = 1  # 1 has the first release's view in `saw`
    solver: str
    saw: View
    turns: list[RecordedTurn] = Field(min_length=1)

    @classmethod
    def of(cls, computer: "Computer", trace: Trace, solver: str) -> "Recording":
        turns = [RecordedTurn(calls=[], said=end.said) for end in trace.turns]
        for call in trace.calls:
            # An injected fault did nothing. Replayed, the call and its retry would both act.
            if call.outcome is not Outcome.INJECTED:
                turns[call.turn - 1].calls.append(RecordedCall(tool=call.tool, arguments=call.arguments))
        for question in trace.questions:
            earlier = (call for call in trace.calls[: question.step] if call.outcome is not Outcome.INJECTED)
            after = sum(call.turn == question.turn for call in earlier)
            asked = RecordedQuestion(after=after, said=question.said, answers=question.answers)
            turns[question.turn - 1].questions.append(asked)
        return cls(format=2, solver=solver, saw=view_of(computer), turns=turns)

    @classmethod
    def load(cls, path: Path) -> "Recording":
        try:
            return cls.model_validate_json(read_text(path))
        except ValidationError:
            fix = "Upgrade StageClaw, or record it again with `stageclaw episode finish --record`."
            raise InputError(str(path), "This recording is damaged, or from a newer release.", fix) from None

    @property
    def uses_shell(self) -> bool:
        return any(call.tool == "shell" for turn in self.turns for call in turn.calls)

    def staleness(self, view: View, legacy_view: View) -> str:
        """How the task has changed for an agent since this was recorded. Empty if it has not."""
        then, now = self.saw, view
        if self.format == 1:
            then, now = {part: was for part, was in then.items() if part != "tools"}, legacy_view
        changed = " and ".join(part for part in then | now if then.get(part) != now.get(part))
        return changed and f"The recording is stale: the task's {changed} changed after it was made."

    def replay(self, episode: "Environment") -> Trace:
        for number, turn in enumerate(self.turns, 1):
            for made, call in enumerate([*turn.calls, None]):
                for question in (question for question in turn.questions if question.after == made):
                    episode.ask(question.said, question.answers)
                if call:
                    episode.call(call.tool, call.arguments)
            if number == len(self.turns) or not episode.next_turn(turn.said):
                break
        return episode.stop(turn.said)
