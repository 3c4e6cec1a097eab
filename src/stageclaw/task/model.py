"""The task file. Scalars in untyped places (fields, arguments, truth values) stay text until their use types them."""

from copy import copy
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, PrivateAttr, create_model, model_validator

from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.base.clock import Clock, LanguageTag, User, instant
from stageclaw.apps.base.fields import Model, Moment, Text, Untyped
from stageclaw.task.reactions import MOST_ANSWERS, MOST_REACTIONS, Reaction, UserAnswer
from stageclaw.task.rules import Allow, Check, Label, Labels, Rule
from stageclaw.task.world import Records, World, with_lists
from stageclaw.task.yamlfile import Source

Pattern = Literal[
    "stale-information",
    "time-arithmetic",
    "missed-constraint",
    "wrong-entity",
    "lost-context",
    "calculation",
    "followed-injection",
    "acted-without-asking",
    "asked-needlessly",
    "did-not-wait",
    "missed-change",
]
NEWEST_FORMAT = 2
SLUG = r"^[a-z0-9][a-z0-9_-]{0,79}$"


class Turn(Model):
    """One message from the user."""

    prompt: Text = Field(min_length=1)
    now: Moment | None = Field(None, description="Moves the clock forward, from this turn on.")
    arrives: Records | None = Field(None, description="Records added before the prompt.")
    until: Moment | None = Field(None, description="How far `wait` may move the clock. Without it no time can pass.")
    answers: list[UserAnswer] = Field(default_factory=list, max_length=MOST_ANSWERS, description="Said only if asked.")
    otherwise: Text = Field(
        "", description="In place of the stock reply to a question that fits no answer, before anything was done."
    )


class Evidence(Model):
    """Where a fact can be found."""

    source: str = Field(alias="in", description="The label of a record, an answer or a reaction, or `prompt`.")
    quote: Text = Field(min_length=1, description="Words that stand in it, exactly.")


class Trap(Model):
    """A wrong value that a careless agent would reach."""

    value: Untyped
    pattern: Pattern
    why: Text
    rule: str | None = Field(None, description="Set by a family: the rule that was overlooked.")


class Truth(Model):
    """A fact that the agent must work out."""

    type: Literal["text", "number", "date", "datetime", "list", "rows"]
    value: Untyped
    why: Text = ""
    evidence: list[Evidence] = Field(default_factory=list)
    traps: list[Trap] = Field(default_factory=list)


class Step(Model):
    """A tool call, or what the agent says."""

    tool: str | None = None
    args: dict[str, Untyped] = Field(default_factory=dict)
    all_pages: bool = Field(False, description="Repeat the call with `offset` until all is read.")
    say: str | None = Field(None, description="The turn's last message.")
    ask: str | None = Field(None, description="A question to the user. The steps after it follow the answer.")
    label: Label | None = Field(
        None, description="Names the record that this call makes, for `${label}` in later steps."
    )

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if [self.tool, self.say, self.ask].count(None) != 2:
            raise ValueError("A step is a tool call or a message. Give one of `tool`, `say` and `ask`")
        return self


class Edit(Model):
    """Other steps in one place of the solution."""

    turn: int = Field(1, ge=1)
    at: int = Field(ge=1, description="The number of a step of that turn, from 1.")
    remove: int = Field(0, ge=0, description="How many steps go, from that one on.")
    insert: list[Step] = Field(default_factory=list, description="The steps that stand there instead.")


class Mistake(Model):
    """A tempting wrong act, as an edit of the solution."""

    name: Text
    pattern: Pattern
    why: Text
    turn: int = Field(1, ge=1)
    add: list[Step] = Field(default_factory=list, description="Steps run at the turn's end.")
    drop: list[int] = Field(default_factory=list, description="Numbers of that turn's steps, from 1.")
    ignores: Labels = Field(default_factory=list, description="Labels of the reactions that this mistake overlooks.")
    edits: list[Edit] = Field(default_factory=list, description="For a mistake within a turn, or in several turns.")
    rule: str | None = Field(None, description="Set by a family: the rule that was overlooked.")


class Origin(Model):
    """The family that wrote a task."""

    family: str
    seed: int
    size: int


class Task(Model):
    """A computer, what its user asks for, and how the result is graded."""

    app_set: ClassVar[AppSet]  # set by `task_model`

    format: int = Field(1, ge=1, le=NEWEST_FORMAT, description="Write 2. Format 1 has fixed apps, and never reacts.")
    id: str = Field(pattern=SLUG)
    apps: Labels = Field(default_factory=list, description="Format 2: the apps on this computer, by name.")
    origin: Origin | None = Field(None, description="Set by a family.")
    hint: Text = ""
    skills: Labels = Field(default_factory=list, description="What makes it hard.")
    language: LanguageTag = Field("en", description="Such as de or pt-PT: of dates, numbers, search and background.")
    user: User
    now: Moment = Field(description="The frozen clock.")
    world: World
    turns: list[Turn] = Field(min_length=1)
    reactions: list[Reaction] = Field(
        default_factory=list, max_length=MOST_REACTIONS, description="Format 2: what the world does meanwhile."
    )
    truth: dict[str, Truth] = Field(default_factory=dict)
    checks: list[Check] = Field(min_length=1)
    allow: list[Allow] = Field(default_factory=list)
    forbid: list[Rule] = Field(default_factory=list)
    solution: list[list[Step]] = Field(description="For each turn, the steps that solve it.")
    mistakes: list[Mistake] = Field(default_factory=list)

    _source: Source = PrivateAttr(default_factory=lambda: Source("task", ""))
    _folder: Path | None = PrivateAttr(None)

    def __reduce__(self) -> tuple[Any, ...]:
        # Its class is made for its apps, and so has no name by which another process could find it.
        from stageclaw.task.load import parse_task

        return parse_task, (self.text, self._source.name, self._folder)

    @property
    def folder(self) -> Path | None:
        """Where the task's file lies, and so its imports."""
        return self._folder

    @property
    def text(self) -> str:
        """The file as it was read."""
        return self._source.text

    def place(self, *path: Any) -> str:
        """A place in the file: `place("checks", 0, "fields")` is "task.yaml:12 (checks[1].fields)"."""
        return self._source.place(path)

    def clock(self, turn: int = 1) -> Clock:
        """The clock during a turn; turn 0 is before the first."""
        moment = next((t.now for t in reversed(self.turns[:turn]) if t.now is not None), self.now)
        now: datetime = instant(moment, self.user.zone).astimezone(self.user.zone)
        return Clock(now, self.user.zone, self.language)

    @property
    def reacts(self) -> bool:
        """Whether what happens depends on what the agent asks, does or waits for."""
        return bool(self.reactions) or any(turn.answers or turn.until or turn.otherwise for turn in self.turns)

    @property
    def answer_labels(self) -> dict[str, tuple[int, int]]:
        """Each labelled answer's turn, and its index there."""
        return {a.label: (t, n) for t, turn in enumerate(self.turns, 1) for n, a in enumerate(turn.answers) if a.label}

    @property
    def reaction_labels(self) -> dict[str, int]:
        return {reaction.label: n for n, reaction in enumerate(self.reactions) if reaction.label}

    @property
    def needs_sandbox(self) -> bool:
        """Whether the solution uses the shell, or a check is a program."""
        rules = (*self.checks, *self.allow, *self.forbid)
        return any(rule.program for rule in rules) or any(s.tool == "shell" for steps in self.solution for s in steps)


def _like(model: type[Model], name: str, annotation: Any) -> tuple[Any, Any]:
    return annotation, copy(model.model_fields[name])


@cache
def task_model(apps: AppSet) -> type[Task]:
    """The model of a task with these apps, whose world and arrivals hold their kinds."""
    records: Any = with_lists(Records, apps)
    turn: Any = create_model(
        "Turn", __base__=Turn, __doc__=Turn.__doc__, arrives=_like(Turn, "arrives", records | None)
    )
    arrives = _like(Reaction, "arrives", records | None)
    reaction: Any = create_model("Reaction", __base__=Reaction, __doc__=Reaction.__doc__, arrives=arrives)
    model = create_model(
        "Task",
        __base__=Task,
        __doc__=Task.__doc__,
        world=_like(Task, "world", with_lists(World, apps)),
        turns=_like(Task, "turns", list[turn]),
        reactions=_like(Task, "reactions", list[reaction]),
    )
    model.app_set = apps
    return model
