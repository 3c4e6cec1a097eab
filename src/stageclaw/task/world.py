"""The `world` of a task file. Its lists of records come from the task's apps."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from types import GenericAlias
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BeforeValidator, Field, create_model

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Entry, Kind
from stageclaw.apps.base.app_set import AppSet
from stageclaw.apps.base.fields import Addresses, Model, listed
from stageclaw.apps.registry import BUILT_IN

Names = Annotated[list[str], BeforeValidator(listed)]


class Records(Model):
    """Records, in a list for each kind."""

    kinds: ClassVar[Sequence[Kind]] = ()
    hints: ClassVar[Mapping[str, str]] = {}  # what to do about a key that is known elsewhere

    def entries(self) -> Iterator[tuple[Kind, int, Entry]]:
        """Each entry with its kind, and its index in that kind's list."""
        for kind in self.kinds:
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
    version: int | None = Field(
        None, ge=1, le=2, description="Unless given, 1 in format 1 and 2 in format 2, for good."
    )
    work: str = Field("", description="Version 2: the user's field of work, such as `veterinary medicine`.")
    interests: Names = Field(default_factory=list, description="Version 2: such as `sea kayaking`.")
    correspondents: Addresses = Field(default_factory=list, description="Version 2: who else writes to the user.")
    avoid: Names = Field(default_factory=list, description="Words that filler never uses.")
    keep_clear: Days | None = Field(None, description="Days on which no filler of any kind falls.")
    mail: Amount = Field(default_factory=Filler)
    chat: Amount = Field(default_factory=Filler, description="Version 2. Its `folders` are channels.")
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


R = TypeVar("R", bound=Records)


def with_lists(model: type[R], apps: AppSet) -> type[R]:
    """The model with a list for each kind of these apps."""
    kinds = tuple(kind for kind in apps.kinds.values() if kind.key)
    lists: dict[str, Any] = {kind.key: (GenericAlias(list, kind.entry), Field(default_factory=list)) for kind in kinds}
    made = create_model(model.__name__, __base__=model, __doc__=model.__doc__, **lists)
    made.kinds = kinds
    more = "Add `{}` to `apps`." if apps.format > 1 else "Write `format: 2`, and name `{}` among the task's `apps`."
    made.hints = {kind.key: more.format(app.name) for app in BUILT_IN.values() for kind in app.kinds}
    return made
