"""A family and its instances."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError, field_validator

from stageclaw.errors import InputError, Problem
from stageclaw.families.ids import MAX_SEED, instance_id
from stageclaw.families.runner import FamilyError, Host, run_code
from stageclaw.filenames import FAMILY_FILE
from stageclaw.sandbox.base import Sandbox
from stageclaw.task.dump import as_yaml
from stageclaw.task.load import parse_task
from stageclaw.task.model import Pattern, Task
from stageclaw.task.yamlfile import explain, shown
from stageclaw.textfile import read_text

MAX_SIZE = 99_999


class _Declared(BaseModel):
    rules: dict[Annotated[str, Field(pattern=r"^[A-Za-z_][\w-]*$")], tuple[Pattern, str]] = Field(min_length=1)
    sizes: tuple[Annotated[int, Field(ge=1, le=MAX_SIZE)], ...] = Field(min_length=1, max_length=12)
    facts_doc: str
    answer_doc: str

    @field_validator("sizes")
    @classmethod
    def _rising(cls, sizes: tuple[int, ...]) -> tuple[int, ...]:
        if list(sizes) != sorted(set(sizes)):
            raise ValueError("The sizes do not rise. List each once, smallest first")
        return sizes


@dataclass(frozen=True)
class Instance:
    """One task of a family, with the facts and the answer that it was written from."""

    id: str
    seed: int
    size: int
    data: dict[str, Any]  # the task
    facts: dict[str, Any]
    answer: dict[str, Any]
    active: list[str]  # the rules that change this answer
    unstated: list[str]  # those of them for which the task cites no record

    @cached_property
    def text(self) -> str:
        """The task file."""
        return as_yaml(self.data, quick=True)

    @cached_property
    def task(self) -> Task:
        return parse_task(self.text, f"{self.id}.yaml")


@dataclass(frozen=True)
class Family:
    id: str
    name: str  # its file, as messages name it
    source: str
    sandbox: Sandbox | None
    rules: dict[str, tuple[Pattern, str]]
    sizes: tuple[int, ...]
    facts_doc: str
    answer_doc: str

    def instance(self, seed: int, size: int | None = None) -> Instance:
        """With no size, the smallest."""
        return next(self.instances([(seed, size)]))

    def instances(
        self,
        wanted: Iterable[tuple[int, int | None]],
        where: Host = Host(),  # noqa: B008
    ) -> Iterator[Instance]:
        """One for each seed and size. This is far quicker than asking for them singly."""
        pairs = [self._checked(seed, self.sizes[0] if size is None else size) for seed, size in wanted]
        results = run_code("instance", self.name, self.source, pairs, self.sandbox, where)
        for (seed, size), made in zip(pairs, results, strict=True):
            id, origin = instance_id(self.id, seed, size), {"family": self.id, "seed": seed, "size": size}
            own = {"format": made["task"].get("format", 2), "id": id, "origin": origin}
            data = own | {key: value for key, value in made["task"].items() if key not in own}
            yield Instance(id, seed, size, data, made["facts"], made["answer"], made["active"], made["unstated"])

    def _checked(self, seed: int, size: int) -> tuple[int, int]:
        if not 0 <= seed <= MAX_SEED:
            raise InputError(self.id, f"{seed} is no seed.", f"Use a whole number from 0 to {MAX_SEED:,}.")
        if size not in self.sizes:
            raise InputError(
                self.id, f"This family has no size {size}.", f"Use one of: {', '.join(map(str, self.sizes))}."
            )
        return seed, size


def family_id(file: Path) -> str:
    return file.resolve().parent.name if file.name == FAMILY_FILE else file.stem.replace("_", "-").lower()


def load_family(path: Path, sandbox: Sandbox | None, *, pinned: bool = False) -> Family:
    """The family in a file, or in a folder's `family.py`. Only a pinned one may run without a sandbox."""
    file = path / FAMILY_FILE if path.is_dir() else path
    name, source = shown(file), read_text(file)
    if sandbox is None and not pinned:
        fix = "Run `stageclaw doctor` to see how to get one, or read the code and pin it."
        raise InputError(name, "This family is not pinned, so its code needs a sandbox, and there is none.", fix)
    try:
        declared = _Declared.model_validate(next(run_code("describe", name, source, [None], sandbox)))
    except ValidationError as error:
        problems = (explain(_Declared, detail) for detail in error.errors())
        first, *more = (
            Problem(f"{name} ({'.'.join([path[0].upper(), *map(str, path[1:2])])})", message, fix)
            for path, message, fix in problems
        )
        raise FamilyError(first.place, first.message, first.fix, *more) from None
    return Family(family_id(file), name, source, sandbox, **dict(declared))
