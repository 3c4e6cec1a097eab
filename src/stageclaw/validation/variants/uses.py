"""Where a solution's writes use the truth."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.formats.documents import extension
from stageclaw.task.model import Step
from stageclaw.task.references import jsonable, references, resolve, typed
from stageclaw.validation.trial import Move, Trial

T = TypeVar("T")
_SHORT = ("title", "subject", "location", "name", "address", "organisation")
_PROSE_FILES = (".txt", ".md", ".docx", ".pdf")


@dataclass(frozen=True)
class Use:
    """One truth in one argument of one write."""

    move: Move
    argument: str
    truth: str

    @property
    def stated(self) -> Any:
        return self.move.stated.args[self.argument]

    @property
    def is_prose(self) -> bool:
        return is_free_text(self.move, self.argument) and self.argument not in _SHORT

    def checks(self, trial: Trial) -> str:
        return trial.checks_named(self.move, self.truth)

    def step_with(self, trial: Trial, values: Mapping[str, Any]) -> Step:
        """The write with other values for some truths, in this argument only."""
        return self.move.with_args(**{self.argument: jsonable(resolve(self.stated, {**trial.rules.names, **values}))})


def is_free_text(move: Move, name: str) -> bool:
    prose = move.step.tool != "files_write" or extension(move.step.args["path"]) in _PROSE_FILES
    return move.type_of(name) is FieldType.TEXT and prose and bool(move.step.args[name])


def uses_of(trial: Trial) -> Iterator[Use]:
    for move in trial.writes:
        for argument, stated in move.stated.args.items():
            names = dict.fromkeys(name for _, name in references(stated) if name in trial.task.truth)
            yield from (Use(move, argument, name) for name in names)


def trap_values(trial: Trial, name: str) -> list[Any]:
    truth = trial.task.truth[name]
    return [typed(truth.type, trap.value, trial.task.clock()) for trap in truth.traps]


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many, evenly from the first to the last. This keeps a large task's variants from growing with it."""
    if len(items) <= most:
        return list(items)
    return [items[round(step * (len(items) - 1) / (most - 1))] for step in range(most)]
