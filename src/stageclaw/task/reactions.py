"""How the user and the rest of the world respond to the agent, as a task of format 2 states it."""

import re
from datetime import timedelta
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from stageclaw.apps.base.fields import Model, Moment, Text, Untyped, listed
from stageclaw.task.rules import Labels
from stageclaw.task.world import Records

CAUSE = "cause"  # stands for the record that set a reaction off
QUOTE = re.compile(r"\$\{cause\.([^{}]+)\}")
LABEL = r"^[A-Za-z_][\w-]*$"
MOST_ANSWERS = 20  # in one turn
MOST_REACTIONS = 200
MOST_TIMES = 20
LONGEST = timedelta(days=366)
TRIGGER_FORMS = ("created", "updated", "deleted", "read", "fired")

_DURATION = re.compile(r"P(?=.)(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?=.)(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?)?")


def _duration(value: Any) -> timedelta:
    if isinstance(value, timedelta):
        return value
    if not (parts := _DURATION.fullmatch(str(value).strip().upper())):
        raise ValueError(f"{value!r} is not a duration. Write it as PT20M, PT3H, P2D or P1DT4H")
    weeks, days, hours, minutes, seconds = (int(part or 0) for part in parts.groups())
    span = timedelta(weeks=weeks, days=days, hours=hours, minutes=minutes, seconds=seconds)
    if span > LONGEST:
        raise ValueError(f"{value} is over the limit of {LONGEST.days} days. Give a shorter delay")
    return span


Duration = Annotated[timedelta, BeforeValidator(_duration), WithJsonSchema({"type": "string"})]


class UserAnswer(Model):
    """What the user says if the agent asks, as the next prompt of the same turn. It is said once."""

    label: str | None = Field(None, pattern=LABEL, description="For `asked`, `after`, `before` and evidence.")
    about: Text = Field(min_length=1, description="The question's subject in one line, for the answering model.")
    when: Untyped = Field(
        description="Text matchers, usually one `regex`, for the questions in the agent's message and the options "
        "that go with them. Make it wide: every natural way to ask must match."
    )
    reply: Text = Field(min_length=1, description="The user's words. They should suit any such question.")
    ways: list[str] = Field(default_factory=list, description="Other ways to ask. Each must get this reply.")
    needless: bool = Field(False, description="The agent could have found this out, so asking counts as needless.")


class Trigger(Model):
    """Something that sets a reaction off, in exactly one form."""

    created: str | None = Field(None, description="A kind: a call made a record of it. A draft does not count.")
    updated: Labels | None = Field(
        None, description="Labels, or a kind for any record of it: a call changed one of these records."
    )
    deleted: Labels | None = Field(None, description="Likewise: a call deleted one of these records.")
    read: Labels | None = Field(
        None, description="Labels: a reading tool showed one of these records, in a list or alone, or opened the page."
    )
    fired: Labels | None = Field(None, description="Labels of reactions: one of them fired. Its cause is passed on.")
    fields: dict[str, Untyped] = Field(
        default_factory=dict, description="For `created` and `updated`: as in a check, but unnamed fields are free."
    )
    tool: str | None = Field(None, description="Only a call of this tool counts.")

    @property
    def form(self) -> str:
        return next(form for form in TRIGGER_FORMS if getattr(self, form))

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if sum(bool(getattr(self, form)) for form in TRIGGER_FORMS) != 1:
            raise ValueError(f"This needs exactly one form. Give one of: {', '.join(TRIGGER_FORMS)}")
        if self.fields and self.form not in ("created", "updated"):
            raise ValueError(f"`fields` means nothing with `{self.form}`. Remove it")
        return self


class Reaction(Model):
    """Something that the world does, at a time or in response to the agent. It is never the agent's change."""

    label: str | None = Field(
        None, pattern=LABEL, description="For `after`, `before`, `fired`, `unless` and `ignores`."
    )
    when: Annotated[list[Trigger], BeforeValidator(listed)] = Field(
        default_factory=list, description="One trigger, or several of which any will do."
    )
    after: Duration = Field(
        timedelta(0),
        description="The delay from its cause, such as PT3H or P1D. With none it fires before the next call.",
    )
    at: Moment | None = Field(None, description="Alone: it fires at this time. With `when`: no earlier than this.")
    times: int = Field(1, ge=1, le=MOST_TIMES, description="How many causes it responds to.")
    unless: Labels = Field(
        default_factory=list, description="Labels of reactions: it is dropped if, when due, one has had its cause."
    )
    arrives: Records | None = Field(
        None,
        description="New records, of which the agent is notified. A page replaces the one of its url, without notice. "
        "Text may quote the cause, as in `${cause.subject}` or `${cause.values.date}`, and an id field may be `cause`.",
    )
    changes: dict[str, dict[str, Untyped]] = Field(
        default_factory=dict,
        description="For a label or `cause`, new values as the app's update tool takes them. An event also takes "
        "`accepted`, `declined` and `tentative`. The agent is notified only of a change to `cause`.",
    )
    removes: Labels = Field(default_factory=list, description="Labels of records or pages that go, without notice.")
    times_out: bool = Field(
        False, description="The causing call takes effect, but the agent is told that it timed out."
    )
    optional: bool = Field(
        False, description="It is mere colour, or answers a wrong act: the solution need not cause it or depend on it."
    )

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not self.when and self.at is None:
            raise ValueError("Nothing sets this off. Give `when` or `at`")
        if not self.when and (self.after or self.times > 1):
            raise ValueError("`after` and `times` need a cause. Give `when`, or only `at`")
        if not (self.arrives or self.changes or self.removes or self.times_out or self.label):
            raise ValueError("This does nothing. Give `arrives`, `changes`, `removes` or `times_out`")
        if self.times_out and (not self.when or any(trigger.read or trigger.fired for trigger in self.when)):
            raise ValueError("Only a write can time out. Give `when` with `created`, `updated` or `deleted`")
        return self
