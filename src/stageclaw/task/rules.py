"""A task's checks, `allow` and `forbid` entries, as its file states them."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from stageclaw.apps.base.fields import Model, Text, Untyped, listed

Labels = Annotated[list[str], BeforeValidator(listed)]
FORMS = ("created", "updated", "deleted", "program", "said")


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
    after_turn: int | None = Field(None, ge=1, description="Also checked when this turn ends.")
    standing_question: bool = Field(True, description="With false, the grader does not ask if its messages are civil.")

    @property
    def form(self) -> str:
        return next(form for form in FORMS if getattr(self, form) is not None)

    @property
    def labels(self) -> list[str]:
        return self.updated or self.deleted or []

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if sum(getattr(self, form) is not None for form in FORMS) != 1:
            raise ValueError(f"This needs exactly one form. Give one of: {', '.join(FORMS)}")
        if self.form in ("updated", "deleted") and not self.labels:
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
    each: bool = Field(False, description="For several labels: credit for each one.")
    touches: list[Allow] = Field(default_factory=list, description="For `program`: the changes that it answers for.")
