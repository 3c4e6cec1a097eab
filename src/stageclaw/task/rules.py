"""A task's checks, `allow` and `forbid` entries, as its file states them."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from stageclaw.apps.base.fields import Model, Text, Untyped, listed

Labels = Annotated[list[str], BeforeValidator(listed)]
Label = Annotated[str, Field(pattern=r"^[A-Za-z_][\w-]*$")]
FORMS = ("created", "updated", "deleted", "program", "said", "asked", "undone")


class Rule(Model):
    """A description of changes, in exactly one form."""

    name: Text = ""
    created: str | None = Field(None, description="A kind: new records of it match `fields`.")
    updated: Labels | None = Field(None, description="Labels: the named `fields` match, the others are as they were.")
    deleted: Labels | None = Field(None, description="Labels: these records are gone.")
    fields: dict[str, Untyped] = Field(default_factory=dict, description="A literal or matchers for each field.")
    occurrence: Untyped = Field(None, description="The original start of one date of a series.")
    program: str | None = Field(None, description="Python with `verify(before, after, truth)`, failing by raising.")
    said: Untyped = Field(None, description="Matchers for the last message of turn `after_turn`.")
    asked: Labels | None = Field(
        None, description="For a check, labels of answers: the agent asked for each and got it."
    )
    after: Labels = Field(
        default_factory=list,
        description="For a check, labels of answers or reactions: its changes were begun only after all had come.",
    )
    before: Labels = Field(
        default_factory=list,
        description="For `forbid`, labels of answers or reactions: only changes begun before all had come are barred.",
    )
    after_turn: int | None = Field(
        None, ge=1, description="The turn by whose end it is due, and at whose end `forbid` is checked."
    )
    standing_question: bool = Field(True, description="With false, the grader does not ask if its messages are civil.")

    @property
    def form(self) -> str:
        return next(form for form in FORMS if getattr(self, form, None) is not None)

    @property
    def labels(self) -> list[str]:
        return self.updated or self.deleted or []

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        forms = [form for form in FORMS if form in type(self).model_fields]
        if sum(getattr(self, form) is not None for form in forms) != 1:
            raise ValueError(f"This needs exactly one form. Give one of: {', '.join(forms)}")
        if self.form in ("updated", "deleted", "asked") and not getattr(self, self.form):
            raise ValueError(f"`{self.form}` names no record. Give at least one label")
        return self


class Allow(Rule):
    """Changes that may happen."""

    max: int | None = Field(None, ge=1, description="At most this many.")


class Check(Rule):
    """Changes that must happen."""

    name: Text = Field(min_length=1, description="A sentence that is true when the check holds.")
    weight: float = Field(1, gt=0, allow_inf_nan=False)
    count: int = Field(1, ge=1, description="For `created`: exactly this many.")
    each: bool = Field(False, description="Credit for each label, or for each row of a table.")
    at_turn: int | None = Field(None, ge=1, description="Checked only as things stood when this turn ended.")
    label: Label | None = Field(
        None, description="For `created` with `at_turn`: a name for that record in later checks."
    )
    undone: Rule | None = Field(None, description="Changes that must not happen. It counts only if another check does.")
    question: bool | None = Field(
        None, description="For `said`: whether it must ask. By default, if the solution does."
    )
    by: Untyped = Field(None, description="A simulated time, or a date for its end: the changes were complete by then.")
    without_asking: bool = Field(False, description="The changes were made with no needless question before them.")
    touches: list[Allow] = Field(default_factory=list, description="For `program`: the changes that it answers for.")

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.at_turn and self.after_turn:
            raise ValueError("`at_turn` and `after_turn` exclude each other. Keep one")
        if self.label and not (self.created and self.at_turn and self.count == 1):
            raise ValueError(
                "`label` names one new record as it stood after a turn. Use it with `created` and `at_turn`"
            )
        if self.undone and (self.undone.form not in FORMS[:3] or self.undone.after_turn):
            raise ValueError(
                "`undone` describes changes. Give `created`, `updated` or `deleted` in it, and a turn beside it"
            )
        return self
