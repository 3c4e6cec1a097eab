"""The `world` of a task file. Its lists of records come from the registered apps."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Entry, Kind
from stageclaw.apps.base.fields import Model, listed
from stageclaw.apps.registry import KINDS

Names = Annotated[list[str], BeforeValidator(listed)]

if TYPE_CHECKING:
    _Lists = Model
else:
    _Lists = create_model(
        "Lists", __base__=Model, **{k.key: (list[k.entry], Field(default_factory=list)) for k in KINDS.values()}
    )


class Records(_Lists):
    """Records, in a list for each kind."""

    def entries(self) -> Iterator[tuple[Kind, int, Entry]]:
        """Each entry with its kind, and its index in that kind's list."""
        for kind in KINDS.values():
            for index, entry in enumerate(getattr(self, kind.key)):
                yield kind, index, entry


class Days(Model):
    """A span of days, both ends included."""

    first: date = Field(alias="from")
    last: date = Field(alias="to")


def _count_alone(value: Any) -> Any:
    return value if isinstance(value, dict | Filler) else {"count": value}


class Filler(Model):
    """How much filler of one kind, and where."""

    count: int | None = Field(None, ge=0, le=limits.HOME_FILES // 2)
    folders: Names = Field(default_factory=list, description="The folders, calendars or lists to keep it in.")


Amount = Annotated[Filler, BeforeValidator(_count_alone)]


class Background(Model):
    """Plausible filler around the task's own records."""

    seed: int = 0
    avoid: Names = Field(default_factory=list, description="Words that filler never uses.")
    keep_clear: Days | None = Field(None, description="Days on which no filler of any kind falls.")
    mail: Amount = Field(default_factory=Filler)
    events: Amount = Field(default_factory=Filler)
    reminders: Amount = Field(default_factory=Filler)
    contacts: Amount = Field(default_factory=Filler)
    notes: Amount = Field(default_factory=Filler)
    files: Amount = Field(default_factory=Filler)


class World(Records):
    """The records on the computer at the start."""

    background: Background | None = None
    folders: Names = Field(default_factory=list, description="Empty mail folders.")
    imports: Names = Field(default_factory=list, alias="import", description="Real files beside the task.")
