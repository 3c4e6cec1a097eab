"""How files are compared: by content, so that a moved file is the same file."""

from collections.abc import Iterator, Set
from types import MappingProxyType
from typing import Any

from stageclaw.apps.base.compare import Comparison, Fields, Misstep, Surroundings

_CONTENT = frozenset({"text", "rows", "sheets"})


def _other_sheets(file: Fields) -> Any:
    sheets = list((file["sheets"] or {}).items())[1:]
    return [(name, [[cell for cell in row if cell is not None] for row in rows]) for name, rows in sheets]


class FileComparison(Comparison):
    derived = frozenset({"name", "modified"})
    made_of = MappingProxyType({"name": frozenset({"path"})} | dict.fromkeys(_CONTENT, _CONTENT))
    likenesses = (("digest", "name"), ("digest",))
    address = "path"

    def damage(self, fields: Fields) -> str | None:
        problem: str | None = fields["damage"]
        return problem

    def stray(self, path: str) -> Fields:
        return {"path": path}

    def is_clutter(self, fields: Fields) -> bool:
        return True

    def differing(self, before: Fields, after: Fields, names: set[str]) -> set[str]:
        unseen = before["digest"] != after["digest"] and (before["damage"] or after["damage"])
        return names | {"text"} if unseen else names

    def unexplained(self, before: Fields, after: Fields, changed: Set[str], named: Set[str]) -> set[str]:
        """`rows` is a workbook's first sheet, and does not answer for the others."""
        names = super().unexplained(before, after, changed, named)
        spilt = _CONTENT & named == {"rows"} and _other_sheets(before) != _other_sheets(after)
        return names | {"sheets"} if spilt else names

    def missteps(self, kind: str, around: Surroundings) -> Iterator[Misstep]:
        if path := around.bystander(kind):
            yield Misstep("the wiping of an unrelated file", "files_write", {"path": path, "text": ""})
