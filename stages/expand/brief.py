"""The brief: the plan of a task, made before any record is written."""

from pydantic import Field

from stageclaw.apps.base.fields import Model, Text, Zone


class Owner(Model):
    """Whose computer it is."""

    name: Text
    role: Text = Field(description="Their work or place in life.")
    place: Text = Field(description="Town and country.")
    timezone: Zone


class Fact(Model):
    """Something that the assistant must find out."""

    fact: Text
    where: Text = Field(description="The app and the record that hold it.")
    lead: Text = Field("", description="The prompt or the needed record that leads to it.")


class Brief(Model):
    """The plan of one task."""

    format: int = Field(1, ge=1, le=1)
    hint: Text = ""
    person: Owner
    situation: Text = Field(description="What is going on, and today's date.")
    requests: list[Text] = Field(min_length=1, description="For each turn: what has arrived, and what is asked.")
    apps: list[Text] = Field(min_length=1)
    facts: list[Fact] = Field(min_length=1)
    traps: list[Text] = Field(min_length=1, description="Each stale or look-alike record, and the error it invites.")
    outcome: Text = Field(description="The one defensible end state, and what must be left alone.")


class FamilyBrief(Brief):
    """The plan of a family. Its person, dates and sums are examples, which each seed draws anew."""

    rules: list[Text] = Field(min_length=1, description="Each rule, where it is stated, and what overlooking it does.")
    varies: Text = Field(description="What the seed changes, and what grows with the size.")
