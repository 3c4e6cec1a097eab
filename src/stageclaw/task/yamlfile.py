"""YAML into models. Scalars stay text until a field types them, and every error has a line and a fix."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, BeforeValidator, ValidationError
from pydantic_core import ErrorDetails

from stageclaw.apps.base.fields import Null
from stageclaw.errors import InputError, Problem, suggest
from stageclaw.textfile import read_text

M = TypeVar("M", bound=BaseModel)
# Both are counted after aliases are expanded.
MAX_NODES = 1_000_000
MAX_CHARACTERS = 20_000_000
MAX_DEPTH = 50
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")


class Unquoted(str):
    """A scalar typed without quotes."""


def guess_types(value: Any) -> Any:
    """JSON's numbers and booleans, for the rare mapping that has no schema, such as a provider's parameters."""
    if isinstance(value, dict):
        return {key: guess_types(item) for key, item in value.items()}
    if isinstance(value, list):
        return [guess_types(item) for item in value]
    if isinstance(value, Null):
        return None
    if not isinstance(value, Unquoted):
        return value
    if value.lower() in ("true", "false"):
        return value.lower() == "true"
    if re.fullmatch(r"-?(0|[1-9]\d*)", value):
        return int(value)
    return float(value) if re.fullmatch(r"-?(\d*\.\d+|\d+\.|\d+(?=[eE]))([eE][-+]?\d+)?", value) else str(value)


Guessed = Annotated[dict[str, Any], BeforeValidator(guess_types)]


class _Allowance:
    nodes, characters = MAX_NODES, MAX_CHARACTERS

    def covers(self, node: yaml.Node) -> bool:
        self.nodes -= 1
        self.characters -= len(node.value) if isinstance(node, yaml.ScalarNode) else 0
        return self.nodes >= 0 and self.characters >= 0


@dataclass(frozen=True)
class Source:
    """A YAML text with its name, which can say where a value stands."""

    name: str
    text: str

    def __reduce__(self) -> tuple[Any, ...]:
        return Source, (self.name, self.text)

    @cached_property
    def root(self) -> yaml.Node | None:
        try:
            self._refuse_deep_nesting()
            documents = [node for node in yaml.compose_all(self.text, _LOADER) if node is not None and node.value]
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.YAMLError:
            odd = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", self.text)
            line = self.text.count("\n", 0, odd.start() if odd else 0) + 1
            raise InputError(f"{self.name}:{line}", "There is a control character here.", "Remove it.") from None
        if len(documents) > 1:
            raise InputError(self._at(documents[1]), "A second YAML document starts here.", "Remove the `---` line.")
        return documents[0] if documents else None

    def data(self) -> Any:
        """The content as dicts, lists and text."""
        return {} if self.root is None else self._value(self.root, _Allowance(), 0)

    def top(self, key: str) -> Any:
        """The value of one top-level key, or None."""
        pairs = self.root.value if isinstance(self.root, yaml.MappingNode) else []
        return next((self._value(node, _Allowance(), 1) for k, node in pairs if k.value == key), None)

    def place(self, path: Sequence[Any]) -> str:
        """File, line and path, with list items counted from 1."""
        node, words = self.root, ""
        line = node.start_mark.line + 1 if node else 1
        for part in path:
            words += f"[{part + 1}]" if isinstance(part, int) else f".{part}"
            key = None
            if isinstance(node, yaml.MappingNode):
                key, node = next(((k, v) for k, v in node.value if k.value == part), (None, None))
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                key = node = node.value[part]
            line = key.start_mark.line + 1 if key else line
        return f"{self.name}:{line}" + (f" ({words.lstrip('.')})" if words else "")

    def _at(self, node: yaml.Node) -> str:
        return f"{self.name}:{node.start_mark.line + 1}"

    def _refuse_deep_nesting(self) -> None:
        # libyaml composes by recursion in C, where too deep a nest would crash the process.
        depth = 0
        for event in yaml.parse(self.text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise InputError(self.name, f"This nests over {MAX_DEPTH} levels deep.", "Flatten it.")

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        number = error.problem_mark.line if error.problem_mark else 0
        line = "".join(self.text.split("\n")[number : number + 1])
        indent = line[: len(line) - len(line.lstrip())]
        if indent.strip(" "):
            fix = "Indent with plain spaces, not tabs or no-break spaces."
        elif line.startswith("```"):
            fix = "Remove the lines of the Markdown fence."
        elif odd := re.search(r"(?m)^[ -]*[\w-]+:\xa0", self.text):
            number = self.text.count("\n", 0, odd.start())
            return InputError(f"{self.name}:{number + 1}", "A no-break space follows this key.", "Type a plain one.")
        else:
            fix = "Check the indentation, and put quotes around text that has `: `, ` #`, `${`, `?` or brackets."
        return InputError(f"{self.name}:{number + 1}", f"Bad YAML: {error.problem}, at `{line.strip()[:120]}`.", fix)

    def _value(self, node: yaml.Node, allowance: _Allowance, depth: int) -> Any:
        if not allowance.covers(node) or depth > MAX_DEPTH:
            raise InputError(
                self._at(node), "Aliases make this file too large.", "Use fewer aliases, or repeat less with them."
            )
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else (Null if node.value in _NULLS else Unquoted)(node.value)
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, allowance, depth + 1) for item in node.value]
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, item in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(self._at(key), "A key must be text.", "Put quotes around it.")
            if key.value in own:
                raise InputError(self._at(key), f"`{key.value}` is given twice.", "Keep one, or merge them.")
            allowance.characters -= len(key.value)
            value = self._value(item, allowance, depth + 1)
            parents = value if isinstance(value, list) else [value]
            if key.value == "<<" and all(isinstance(parent, dict) for parent in parents):
                for parent in parents:
                    merged = parent | merged
            else:
                own[key.value] = value
        return merged | own


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for inner in get_args(annotation):
        yield from _parts(inner)


def _model_at(model: type[BaseModel], path: Sequence[Any]) -> type[BaseModel]:
    """The model that holds the keys at a path."""
    steps = iter(path)
    for step in steps:
        field = next((f for name, f in model.model_fields.items() if step == (f.alias or name)), None)
        parts = list(_parts(field.annotation)) if field else []
        if any(get_origin(part) is dict for part in parts):
            next(steps, None)
        model = next((p for p in parts if isinstance(p, type) and issubclass(p, BaseModel)), model)
    return model


def explain(model: type[BaseModel], error: ErrorDetails) -> tuple[list[Any], str, str]:
    """A pydantic error as the path, the message and the fix."""
    # A union's members appear in the path under names that nobody typed.
    path = [p for p in error["loc"] if not re.match(r"(str|int|float|bool|date|datetime)$|(list|function.*)\[", str(p))]
    kind, given = error["type"], error["input"]
    if kind in ("extra_forbidden", "missing"):
        path = list(error["loc"])
    if kind == "missing":
        return path, f"`{path[-1]}` is missing.", "Add it."
    if kind == "extra_forbidden":
        known = [f.alias or name for name, f in _model_at(model, path[:-1]).model_fields.items()]
        hints = getattr(_model_at(model, path[:-1]), "hints", {})
        fix = hints.get(path[-1]) or suggest(str(path[-1]), known)
        if isinstance(given, Null) and " " in str(path[-1]):
            fix = "Inside braces, put quotes around text that has a comma, and a space after each colon."
        return path, f"`{path[-1]}` is not a known key.", fix
    if kind == "value_error":
        message, _, fix = error["msg"].removeprefix("Value error, ").rpartition(". ")
        return (path, f"{message}.", f"{fix}.") if message else (path, f"{fix}.", "Correct the value.")
    if kind == "too_long":
        sizes = error["ctx"]
        return (
            path,
            f"There are {sizes['actual_length']:,} of these, over the limit of {sizes['max_length']:,}.",
            "Give fewer.",
        )
    if kind == "literal_error":
        return path, f"{given!r} is not a choice here.", suggest(str(given), re.findall(r"'(.*?)'", error["msg"]))
    if path == ["format"] and kind == "less_than_equal":
        return path, f"This release reads format 1, not {given}.", "Upgrade StageClaw, or write `format: 1`."
    wanted = {"model_type": "Input should be keys with values", "string_type": "Input should be text"}
    fix = wanted.get(kind, error["msg"]).replace("Input should", "It should")
    if kind == "string_type" and isinstance(given, dict | list):
        fix += ": put quotes around it"
    return path, f"{repr(given)[:80]} does not fit here.", f"{fix}."


def parse_model(model: type[M], source: Source) -> M:
    """A model from YAML text, or an InputError with every problem in it."""
    try:
        return model.model_validate(source.data())
    except ValidationError as error:
        problems: dict[str, Problem] = {}
        for path, message, fix in (explain(model, detail) for detail in error.errors()):
            place = source.place(path)
            problems.setdefault(place, Problem(place, message, fix))
        raise InputError.of(problems.values()) from None


def shown(path: Path) -> str:
    """A path as a message names it: relative to the current folder where it lies below it."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def load_model(model: type[M], path: Path) -> M:
    return parse_model(model, Source(shown(path), read_text(path)))
