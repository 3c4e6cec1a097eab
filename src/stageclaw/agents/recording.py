"""`recording.json`: one solver's attempt at a task, kept beside it so that it can be replayed and verified anew."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from stageclaw.agents.view import View
from stageclaw.env.trace import Outcome, Trace
from stageclaw.errors import InputError
from stageclaw.filenames import RECORDING_FILE as RECORDING_FILE
from stageclaw.textfile import read_text

if TYPE_CHECKING:
    from stageclaw.env.computer import Computer
    from stageclaw.env.play import Environment


class RecordedCall(BaseModel):
    tool: str
    arguments: Any


class RecordedTurn(BaseModel):
    calls: list[RecordedCall]
    said: str


class Recording(BaseModel):
    """It holds no reply, state or verdict: a replay makes those again."""

    format: Literal[1] = 1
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
        return cls(solver=solver, saw=View.of(computer), turns=turns)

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

    def staleness(self, now: View) -> str:
        """Why the solver would not see today what it saw then. Empty if it would."""
        changed = " and ".join(part for part, was in self.saw if getattr(now, part) != was)
        return changed and f"The recording is stale: the task's {changed} changed after it was made."

    def replay(self, episode: "Environment") -> Trace:
        for number, turn in enumerate(self.turns, 1):
            for call in turn.calls:
                episode.call(call.tool, call.arguments)
            if number == len(self.turns) or not episode.end_turn(turn.said):
                break
        return episode.stop(turn.said)
