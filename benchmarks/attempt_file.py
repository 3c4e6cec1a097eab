"""A file of labelled attempts at tasks. Each is a list of calls, or edits of the task's solution."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from stageclaw.task.model import Step
from stageclaw.validation.trial import Trial

ToolCall = tuple[str, dict[str, Any]]


class PlayedTurn(BaseModel):
    calls: list[ToolCall] = []
    say: str = "Done."


class Edit(BaseModel, extra="forbid"):
    write: int | None = None
    set: dict[str, Any] = {}
    replace: tuple[str, str] | None = None
    cell: tuple[int, int, Any] | None = None
    turn: int | None = None
    drop: bool = False
    add: ToolCall | None = None

    def applied(self, step: Step) -> Step:
        given = self.set
        if "values" in step.args and given.keys() <= step.args["values"].keys():  # a form's boxes, named directly
            given = {"values": step.args["values"] | given}
        args = {name: value for name, value in (step.args | given).items() if value is not None}
        if self.replace:
            if (replaced := _replaced(args, *self.replace)) == args:
                raise ValueError(f"write {self.write} has no {self.replace[0]!r}")
            args = replaced
        if self.cell:
            row, column, value = self.cell
            args["rows"] = [list(cells) for cells in args["rows"]]
            args["rows"][row][column] = value
        return step.model_copy(update={"args": args})


class LabelledAttempt(BaseModel):
    task: str
    name: str
    expect: Literal["pass", "fail"]
    why: str = ""
    needs_grader: bool = False
    turns: list[PlayedTurn] | None = None
    edits: list[Edit] = []
    say: dict[int, str] = {}

    def script(self, trial: Trial) -> list[list[Step]]:
        """Raises ValueError or LookupError for an edit that does not fit the solution."""
        if self.turns is not None:
            return [[*(Step(tool=t, args=args) for t, args in turn.calls), Step(say=turn.say)] for turn in self.turns]
        turns = {number: {id(step): step for step in steps} for number, steps in enumerate(trial.script, 1)}
        writes = dict(enumerate(trial.writes, 1))
        for edit in self.edits:
            if edit.add:
                turns[edit.turn or len(turns)][id(edit)] = Step(tool=edit.add[0], args=edit.add[1])
                continue
            key = id(writes[edit.write or 0].step)
            steps = next((steps for steps in turns.values() if key in steps), {})
            steps[key] = edit.applied(steps[key])
            if edit.drop:
                del steps[key]
            elif edit.turn:
                turns[edit.turn][key] = steps.pop(key)
        said = {number: [Step(say=text)] for number, text in self.say.items()}
        return [[*steps.values(), *said.get(number, [])] for number, steps in turns.items()]


def _replaced(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {name: _replaced(item, old, new) for name, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, old, new) for item in value]
    return str(value).replace(old, new) if old in str(value) else value


def read_attempts(file: Path) -> list[LabelledAttempt]:
    return TypeAdapter(list[LabelledAttempt]).validate_json(file.read_bytes())
