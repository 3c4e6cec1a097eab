"""What an app is made of: the entries that authors write, the records read from its files, and its tools."""

import hashlib
import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import Field, create_model

from stageclaw.apps.base.clock import Clock, User
from stageclaw.apps.base.compare import Comparison
from stageclaw.apps.base.fields import FieldType, Model, type_of
from stageclaw.apps.base.folder import Folder, ToolError
from stageclaw.apps.base.tree import Blob


class Entry(Model):
    """A record as a task file states it."""

    label: str | None = Field(None, pattern=r"^[A-Za-z_][\w-]*$", description="A private name, for references.")

    @classmethod
    @cache
    def links(cls) -> list[str]:
        """The fields that name another record by its label."""
        return [name for name, info in cls.model_fields.items() if type_of(info) is FieldType.ID]

    def parts(self) -> Sequence["Entry"]:
        """The entries inside this one that may have labels of their own: a mail's attachments."""
        return ()

    def content(self) -> bytes | None:
        """The bytes that `same_as` compares with, for a file or an attachment."""
        return None

    def record_id(self, token: str) -> str:
        """The id of the built record, given the opaque token that the world drew for it."""
        return token


@dataclass(frozen=True, slots=True)
class Record:
    """A record as the files now hold it. `fields` has every field of its kind, in the forms of `FieldType`."""

    kind: str
    id: str
    path: str  # its file, relative to the home
    fields: Mapping[str, Any]
    problem: str | None = None  # why the file cannot be read; `fields` is then empty


@dataclass
class ToolContext:
    """All that a tool may touch."""

    tree: dict[str, Blob]
    user: User
    clock: Clock
    pages: list[Any] = field(default_factory=list)  # the browser's entries, which are not in the home
    salt: str = ""
    shell: Callable[[str], dict[str, Any]] | None = None
    wait: Callable[[date | None], dict[str, Any]] | None = None
    turn: int = 0  # while the computer is built: the turn that records arrive for, or 0 for the world
    format: int = 1  # the task's
    app_folders: frozenset[str] = frozenset()  # the top folders of the home that the task's apps own
    _drawn: int = 0

    def __post_init__(self) -> None:
        mtime = int(self.clock.now.timestamp())
        self.home = Folder(self.tree, "home", mtime)
        self.outside = Folder(self.tree, "outside", mtime)

    def new_token(self) -> str:
        """An opaque token for a new record: the same in every replay of the same writes."""
        self._drawn += 1
        return token_of(self.salt, str(self._drawn))


def without_keys(data: Any, *keys: str) -> Any:
    """An entry's JSON data without these keys at any depth, such as its labels, which are private."""
    if isinstance(data, dict):
        return {key: without_keys(item, *keys) for key, item in data.items() if key not in keys}
    return [without_keys(item, *keys) for item in data] if isinstance(data, list) else data


def token_of(*parts: str) -> str:
    """Twelve characters that say nothing of what they were made from. The letter keeps them from being a number."""
    digest = hashlib.sha256("\0".join(parts).encode()).hexdigest()
    return "abcdef"[int(digest[-2:], 16) % 6] + digest[:11]


def id_from(uid: str) -> str:
    """A record's id from the one in its file: our own token as it is, and a token made from any other."""
    local = uid.strip("<> ").partition("@")[0]
    return local if re.fullmatch(r"[a-f][0-9a-f]{11}", local) else token_of(uid.strip("<> "))


def find(records: Iterable[Record], id: str, what: str, lister: str) -> Record:
    """The readable record with an id."""
    record = next((record for record in records if record.id == id.strip()), None)
    if record is None:
        raise ToolError(f"There is no {what} with the id {id[:100]!r}. Use {lister} to get one.")
    if record.problem:
        raise ToolError(f"{record.path} cannot be read: it is {record.problem}.")
    return record


def unreadable(kind: str, path: str, problem: str) -> Record:
    """Stands for a file that should hold records, so that it hides no others."""
    return Record(kind, token_of(path), path, {}, problem)


def given(**arguments: Any) -> dict[str, Any]:
    """The arguments of an update that were not left out."""
    changes = {name.rstrip("_"): value for name, value in arguments.items() if value is not None}
    if not changes:
        raise ToolError("There is nothing to change. Give at least one field.")
    return changes


@dataclass(frozen=True)
class Tool:
    """A typed function whose first parameter is the context. Its docstring is what the agent reads."""

    function: Callable[..., dict[str, Any]]
    writes: bool

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def arguments(self) -> type[Model]:
        """The parameters as a model. A trailing underscore, as in `except_`, is not part of the name."""
        hints = get_type_hints(self.function, include_extras=True)
        fields: dict[str, Any] = {
            name: (hints[name], Field(... if p.default is p.empty else p.default, alias=name.rstrip("_")))
            for name, p in list(inspect.signature(self.function).parameters.items())[1:]
        }
        return create_model(self.name, __base__=Model, **fields)

    @cached_property
    def argument_types(self) -> dict[str, FieldType | None]:
        return {info.alias or name: type_of(info) for name, info in self.arguments.model_fields.items()}

    @cached_property
    def parameters(self) -> dict[str, Any]:
        """The JSON Schema of the arguments, in the plain subset that every provider takes."""
        schema: dict[str, Any] = _simplified(self.arguments.model_json_schema())
        return schema


def _simplified(schema: dict[str, Any]) -> dict[str, Any]:
    options = [option for option in schema.get("anyOf", ()) if option != {"type": "null"}]
    if len(options) == 1:
        schema = {**options[0], **{key: value for key, value in schema.items() if key != "anyOf"}}
    result = {key: value for key, value in schema.items() if key not in ("title", "default")}
    if result.get("additionalProperties") is False:
        del result["additionalProperties"]
    if "properties" in result:
        result["properties"] = {name: _simplified(inner) for name, inner in result["properties"].items()}
    for key in ("items", "additionalProperties"):
        if isinstance(result.get(key), dict):
            result[key] = _simplified(result[key])
    return result


def reads(function: Callable[..., dict[str, Any]]) -> Tool:
    """Mark a function as a tool that changes nothing."""
    return Tool(function, writes=False)


def writes(function: Callable[..., dict[str, Any]]) -> Tool:
    """Mark a function as a tool that changes the state. If it raises, all that it wrote is undone."""
    return Tool(function, writes=True)


@dataclass(frozen=True)
class Kind:
    """One kind of record: how a task states it, how it is stored, and how it is read back."""

    name: str  # as in checks: `created: event`
    key: str  # as in the world: `events`
    entry: type[Entry]
    # Stores one entry under its token. A field of type ID already holds an id, not a label.
    write: Callable[[ToolContext, Any, str], None]
    # Reads every record from whichever files the context's tree has: verification passes only those that changed.
    read: Callable[[ToolContext], Iterable[Record]]
    title: str  # the field that names a record to a person
    fields: Mapping[str, FieldType]  # what a check may name, derived fields included
    folders: Sequence[str] = ()  # the folders that every home has
    compare: Comparison = field(default_factory=Comparison)
    # How the world changes and removes a record. By default its entry is written again, and its file is deleted.
    change: Callable[[ToolContext, Record, Mapping[str, Any]], None] | None = None
    remove: Callable[[ToolContext, Record], None] | None = None

    @classmethod
    def derived(
        cls,
        name: str,
        read: Callable[[ToolContext], Iterable[Record]],
        title: str,
        fields: Mapping[str, FieldType],
        **more: Any,
    ) -> "Kind":
        """A kind that only tools make. It has no key, so a task cannot state its records."""
        return cls(name, "", Entry, lambda ctx, entry, token: None, read, title, fields, **more)


@dataclass(frozen=True)
class AppSource:
    """Where a user's app was loaded from."""

    path: Path
    digest: str
    installed: bool = False  # found by an entry point


@dataclass(frozen=True, eq=False)
class App:
    """Kinds of record, and the tools that work on them."""

    name: str
    tools: Sequence[Tool] = ()
    kinds: Sequence[Kind] = ()
    folders: Sequence[str] = ()  # the top folders of the home that are its own, and so hold no records of kind `file`
    version: int = 1  # raise it when a tool would answer the same call in another way
    format_1: "App | None" = None  # what tasks of format 1 get in its place, where that differs
    source: AppSource | None = None  # set on loading; None for a built-in app

    @property
    def kind(self) -> Kind | None:
        """Its first kind."""
        return next(iter(self.kinds), None)


def declared_fields(entry: type[Entry], **more: FieldType) -> dict[str, FieldType]:
    """An entry's typed fields by the names that authors use, and any derived ones."""
    found = {info.alias or name: type_of(info) for name, info in entry.model_fields.items()}
    return {name: kind for name, kind in found.items() if kind} | more
