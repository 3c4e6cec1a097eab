"""Which of a task's traps a failed check shows: in a whole value, or in single rows and items."""

from collections.abc import Iterator
from typing import Any

from stageclaw.apps.base.fields import FieldType
from stageclaw.grading.attribute import NearMiss
from stageclaw.grading.describe import shown
from stageclaw.grading.match import tables_of
from stageclaw.grading.parts import CheckedTable
from stageclaw.grading.passes import Grading
from stageclaw.grading.rules import Rules
from stageclaw.grading.verdict import Failure
from stageclaw.matching.literals import text_of
from stageclaw.matching.matchers import matches
from stageclaw.matching.spellings import plain
from stageclaw.task.model import Task
from stageclaw.task.references import references, typed
from stageclaw.task.rules import Check


def truths_in(task: Task, check: Check) -> list[str]:
    if check.program:
        return [name for name in task.truth if name in check.program]
    used = {name for _, name in references([check.fields, check.occurrence, check.said])}
    return [name for name in task.truth if name in used]


def _explains(grading: Grading, trapped: Rules, check: Check) -> bool:
    """Whether the check, or one wrong field of its near miss, would have held had the trap's value been true."""
    outcome = grading.outcome(check)
    had_it_been = Grading(trapped, grading.trace, grading.sandbox, values_only=True).at(check, outcome.turn)
    if had_it_been.credit > outcome.credit and (had_it_been.passed or check.labels[1:]):
        return not outcome.objections
    return any(
        set(grading.rules.unmatched(check, change.kind, change.fields, outcome.turn))
        - set(trapped.unmatched(check, change.kind, change.fields, outcome.turn))
        for change, _ in grading.near_misses(check)
    )


def _key(row: Any) -> str:
    return plain(text_of(next(iter(row.values()), "")))


def _in_rows(true: CheckedTable, trapped: CheckedTable) -> Iterator[tuple[str, Any]]:
    """Rows that only the trap has, and rows that are missing just as they are in the trap."""
    yield from (("Has the row", true.found[at]) for at in trapped.pairs if at not in true.pairs)
    met, wrong = set(true.pairs.values()), {_key(row) for at, row in enumerate(true.found) if at not in true.pairs}
    replaced = {_key(row) for row in trapped.wanted if row not in true.wanted}
    for index, row in enumerate(true.wanted if met else ()):
        if index not in met and row not in trapped.wanted and _key(row) not in wrong | replaced:
            yield "Lacks the row", row


def _in_items(grading: Grading, right: list[str], wrong: list[str], miss: NearMiss) -> Iterator[tuple[str, Any]]:
    text, context = text_of([miss.change.fields.get(name) for name in miss.wrong]), grading.rules.context(grading.last)
    found = {item for item in (*right, *wrong) if item and matches(FieldType.TEXT, {"mentions": item}, text, context)}
    yield from (("Has", item) for item in wrong if item in found and item not in right)
    if not found.isdisjoint(right):
        yield from (("Lacks", item) for item in right if item not in found and item not in wrong)


def _in_parts(grading: Grading, trapped: Rules, check: Check, name: str) -> Iterator[tuple[str, Any]]:
    rules, turn = grading.rules, grading.outcome(check).turn
    for miss in grading.near_misses(check):
        others = {table.place: table for table in tables_of(trapped, check, miss.change, turn)}
        for table in tables_of(rules, check, miss.change, turn):
            yield from _in_rows(table, others[table.place]) if table.place in others else ()
        if not others and grading.task.truth[name].type == "list":
            yield from _in_items(grading, rules.names[name], trapped.names[name], miss)


def fallen_traps(grading: Grading, check: Check) -> Iterator[Failure]:
    task, clock = grading.task, grading.task.clock()
    for name in truths_in(task, check):
        for trap in task.truth[name].traps:
            value = typed(task.truth[name].type, trap.value, clock)
            trapped = Rules(grading.rules.computer, {**grading.rules.names, name: value})
            signs = list(_in_parts(grading, trapped, check, name))
            if not signs and _explains(grading, trapped, check):
                signs = [("Used", value)]
            for what, part in signs:
                yield Failure(
                    pattern=trap.pattern,
                    detail=f"{what} {shown(part, clock)[:200]}. {trap.why}",
                    rule=trap.rule or None,
                )
