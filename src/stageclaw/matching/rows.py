"""A table's rows by their columns' names, and an index that finds the few which a wanted row might match."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from stageclaw.apps.base.clock import Clock
from stageclaw.apps.base.fields import listed
from stageclaw.apps.formats.tables import cell_text
from stageclaw.matching import literals
from stageclaw.matching.literals import text_of
from stageclaw.matching.spellings import is_code, numbers_in, plain, unmarked, words

ROWS_ABOVE_HEADER = 8
MAX_CELLS = 10_000_000
Table = Sequence[Sequence[Any]]


class Row(dict[str, Any]):
    """One row of a table, by its columns' names in plain form."""


def column_name(cell: Any) -> str:
    return unmarked(plain(text_of(cell)))


def _filled(row: Sequence[Any]) -> int:
    return sum(isinstance(cell, dict) or bool(cell_text(cell).strip()) for cell in row)


def _header_at(table: Table, columns: Collection[str]) -> int:
    """The first row that names the most wanted columns, or else the first that is no title or comment."""
    top = table[: ROWS_ABOVE_HEADER + 1]
    named = [len({column_name(cell) for cell in row}.intersection(columns)) for row in top]
    if any(named):
        return named.index(max(named))
    headers = (at for at, row in enumerate(top) if _filled(row) > 1 and not re.match(r"# ?\w", cell_text(row[0])))
    return next(headers, 0)


def rows_of(table: Table | None, columns: Collection[str] | None = None) -> list[Row]:
    """A table's rows below its header, less the blank ones. Given the wanted `columns`, a title may stand above."""
    filled = [row for row in table or () if _filled(row)]
    if columns is not None:
        filled = filled[_header_at(filled, columns) :]
    header = [column_name(name) for name in filled[0]] if filled else []
    width = max(map(len, filled), default=0)
    first = {name: at for at, name in reversed(list(enumerate(header)))}
    names = [
        name if name and first[name] == at else f"#{at}" for at, name in enumerate([*header, *[""] * width][:width])
    ]
    used = {at for row in filled[1:] for at, cell in enumerate(row) if cell}
    kept = [(at, name) for at, name in enumerate(names) if name in first or at in used]
    # One very wide row must not make every other row as wide.
    kept = kept[: MAX_CELLS // max(len(filled), 1)]
    return [Row({name: row[at] if at < len(row) else None for at, name in kept}) for row in filled[1:]]


class RowIndex:
    """Narrows rows down by each wanted cell that is a literal, `one_of`, `mentions` or `mentions_number`.

    It may keep a row that does not match, and never drops one that does.
    """

    def __init__(self, rows: Sequence[Row], clock: Clock) -> None:
        self._rows, self._clock = rows, clock
        self._postings: dict[tuple[str, str], dict[Hashable, set[int]]] = {}
        self._keys: dict[str, Callable[[Any], Iterable[Hashable]]] = {
            "meanings": lambda cell: literals.meanings(cell, clock, wanted=False),
            "tokens": lambda cell: words.tokens_in(text_of(cell), clock.language),
            "numbers": lambda cell: {round(n) for n in numbers_in(text_of(cell), True, clock.language)},
        }

    def _with(self, column: str, by: str, keys: Iterable[Hashable]) -> set[int]:
        if (column, by) not in self._postings:
            postings: dict[Hashable, set[int]] = {}
            for position, row in enumerate(self._rows):
                for key in self._keys[by](row[column]):
                    postings.setdefault(key, set()).add(position)
            self._postings[column, by] = postings  # only when whole, since threads share an index
        return _union([self._postings[column, by].get(key, set()) for key in keys])

    def _mentioning(self, column: str, item: Any) -> set[int] | None:
        if not isinstance(item, str | int | float):
            return None
        if (number := literals.number(item)) is not None:
            near = self._with(column, "numbers", {round(number - 1e-3), round(number + 1e-3)})
            return near if literals.mentioned_as_number(item) and abs(number) < 1e9 else None
        if (forms := words.tokens_needed(item, self._clock.language) if isinstance(item, str) else None) is None:
            return None
        return _union([_common([self._with(column, "tokens", [token]) for token in form]) or set() for form in forms])

    def _matching(self, column: str, spec: Any) -> set[int] | None:
        if not isinstance(spec, dict):
            return self._with(column, "meanings", literals.meanings(spec, self._clock, wanted=True))
        narrowed = [self._mentioning(column, item) for item in listed(spec.get("mentions", []))]
        for item in listed(spec.get("mentions_number", [])):
            is_plain = isinstance(item, int | float | str) and not is_code(str(item))
            narrowed.append(self._mentioning(column, literals.number(item)) if is_plain else None)
        if "one_of" in spec:
            options = [self._matching(column, option) for option in listed(spec["one_of"])]
            narrowed.append(None if None in options else _union([option or set() for option in options]))
        return _common(narrowed)

    def __call__(self, wanted: Any) -> list[int] | None:
        """The positions of the rows that might match, or None if that may be any."""
        if not isinstance(wanted, Mapping) or len(self._rows) < 8:
            return None
        columns = ((column_name(name), spec) for name, spec in wanted.items())
        found = _common([self._matching(name, spec) for name, spec in columns if name in self._rows[0]])
        return None if found is None else sorted(found)


def indexed(table: Table, columns: Collection[str], clock: Clock) -> tuple[list[Row], RowIndex]:
    """A table's rows with their index. A task may have a check for each row, so the last few are kept."""
    return _indexed(_Same(table), frozenset(columns), clock)


class _Same:
    """Hashes a table by identity, and keeps it alive so that no other can take its place."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def __hash__(self) -> int:
        return id(self.table)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.table is self.table


@lru_cache(maxsize=16)
def _indexed(same: _Same, columns: frozenset[str], clock: Clock) -> tuple[list[Row], RowIndex]:
    rows = rows_of(same.table, columns)
    return rows, RowIndex(rows, clock)


def _union(sets: Sequence[set[int]]) -> set[int]:
    filled = [each for each in sets if each]
    # A large set is shared, not copied: copying it for each wanted row would be quadratic.
    return filled[0] if filled and all(each is filled[0] for each in filled) else set().union(*filled)


def _common(sets: Iterable[set[int] | None]) -> set[int] | None:
    ordered = sorted((each for each in sets if each is not None), key=len)
    return None if not ordered else ordered[0].intersection(*ordered[1:]) if ordered[1:] else ordered[0]
