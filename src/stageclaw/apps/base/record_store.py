"""The easy way to store a kind: one JSON file for each record, read and written as entries."""

import json
import posixpath
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from stageclaw.apps.base.app import Entry, Kind, Record, ToolContext, declared_fields, unreadable
from stageclaw.apps.base.compare import Comparison
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.base.folder import ToolError

E = TypeVar("E", bound=Entry)


class RecordStore(Generic[E]):
    """Records kept outside the home, as on a service's own server, where only the app's tools reach them."""

    def __init__(self, name: str, key: str, entry: type[E], title: str, compare: Comparison | None = None) -> None:
        fields = declared_fields(entry)
        if untyped := {info.alias or key for key, info in entry.model_fields.items()} - {"label", *fields}:
            raise ValueError(f"The field `{min(untyped)}` needs a type from stageclaw.apps, such as Text or Number")
        if title not in fields:
            raise ValueError(f"The title `{title}` is no field of {entry.__name__}")
        self._entry, self._folder = entry, f"apps/{key}"
        self.kind = Kind(
            name, key, entry, self._write, self._read, title, fields, compare=compare or Comparison(), change=self._set
        )

    def all(self, ctx: ToolContext) -> dict[str, E]:
        """Every record by its id."""
        files = ctx.outside.files(self._folder)
        return {_id(path): blob.parsed(self._entry.model_validate_json) for path, blob in files}

    def get(self, ctx: ToolContext, id: str) -> E:
        if (found := self.all(ctx).get(id.strip())) is None:
            raise ToolError(f"There is no {self.kind.name} with the id {id[:100]!r}.")
        return found

    def add(self, ctx: ToolContext, entry: E) -> str:
        """Store a new record, and return its id."""
        self._write(ctx, entry, id := ctx.new_token())
        return id

    def update(self, ctx: ToolContext, id: str, /, **changes: Any) -> E:
        try:
            entry = self._entry.model_validate(self.get(ctx, id).model_dump() | changes)
        except ValidationError as error:
            problem = error.errors()[0]
            raise ToolError(f"`{'.'.join(map(str, problem['loc']))}`: {problem['msg']}.") from None
        self._write(ctx, entry, id.strip())
        return entry

    def remove(self, ctx: ToolContext, id: str) -> None:
        self.get(ctx, id)
        ctx.outside.remove(f"{self._folder}/{id.strip()}.json")

    def view(self, ctx: ToolContext, id: str) -> dict[str, Any]:
        """A record with its id, as a tool's reply."""
        return {"id": id.strip(), **_stored(self.get(ctx, id))}

    def _set(self, ctx: ToolContext, record: Record, fields: Mapping[str, Any]) -> None:
        self.update(ctx, record.id, **fields)

    def _write(self, ctx: ToolContext, entry: E, token: str) -> None:
        ctx.outside.write(f"{self._folder}/{token}.json", json.dumps(_stored(entry), ensure_ascii=False).encode())

    def _read(self, ctx: ToolContext) -> Iterator[Record]:
        for path, blob in ctx.outside.files(self._folder):
            try:
                stated = blob.parsed(self._entry.model_validate_json).model_dump()
            except ValidationError:
                yield unreadable(self.kind.name, path, f"not a {self.kind.name}")
            else:
                fields = {name: _compared(ctx, type, stated[name]) for name, type in self.kind.fields.items()}
                yield Record(self.kind.name, _id(path), path, fields)


def _id(path: str) -> str:
    return posixpath.basename(path).removesuffix(".json")


def _stored(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude={"label"})


def _compared(ctx: ToolContext, type: FieldType, value: Any) -> Any:
    """A value in the form that `FieldType` promises."""
    if type is FieldType.TIME:
        return value and ctx.clock.localize(value)
    if type is FieldType.TIMES:
        return tuple(map(ctx.clock.localize, value))
    return tuple(value) if isinstance(value, list) and type is not FieldType.ROWS else value
