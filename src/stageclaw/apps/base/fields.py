"""Field types. One declaration gives a field its schema for authors, its tool argument and its comparison rule."""

import re
from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Any, get_args, get_origin
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    AllowInfNan,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)
from pydantic.fields import FieldInfo


class FieldType(StrEnum):
    """What a value means. The comments give its form in `Record.fields`."""

    TEXT = "text"  # str, "" when unset
    LOCATION = "location"  # str: a room or an address, which may be given with its town
    PLACE = "place"  # str: a folder, calendar or list
    PATH = "path"  # str, relative to the home
    URL = "url"  # str
    ID = "id"  # str: a record's id, or None
    IDS = "ids"  # only as a tool argument
    PATHS = "paths"  # only as a tool argument
    TIME = "time"  # an aware datetime, a date, or None
    TIMES = "times"  # tuple of TIME
    ZONE = "zone"  # str: an IANA name
    RULE = "rule"  # str: an RRULE's value, "" when unset
    NUMBER = "number"  # int or float, or None
    FLAG = "flag"  # bool
    PRIORITY = "priority"  # "high", "medium", "low", or "" when unset
    ADDRESS = "address"  # str: "Name <a@b>" or "a@b"
    ADDRESSES = "addresses"  # tuple of ADDRESS
    PHONES = "phones"  # tuple of str
    ROWS = "rows"  # list of lists of cells, header first, or None; a formula is its value
    SHEETS = "sheets"  # dict of name to ROWS, or None
    ATTACHMENTS = "attachments"  # tuple of `Document`
    VALUES = "values"  # dict of a form's field names to values; a file is a `Document`


class Null(str):
    """An unquoted `null`, `~` or nothing in YAML. The field decides whether it is text or no value."""


class Model(BaseModel):
    """The base of all that people and models type: an unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, serialize_by_alias=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _settle_nulls(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not any(isinstance(value, Null) for value in data.values()):
            return data
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        return {
            key: str.__str__(value) if isinstance(value, Null) else value
            for key, value in data.items()
            if not isinstance(value, Null) or key not in fields or (value and _is_text(fields[key]))
        }


def _is_text(field: FieldInfo) -> bool:
    return field.annotation is str and type_of(field) in (FieldType.TEXT, None)


def type_of(field: FieldInfo) -> FieldType | None:
    """The declared type of a model's field, looking through `X | None`."""
    options = () if get_origin(field.annotation) is list else get_args(field.annotation)
    inner = [note for option in options for note in getattr(option, "__metadata__", ())]
    return next((note for note in (*field.metadata, *inner) if isinstance(note, FieldType)), None)


def plain(value: Any) -> Any:
    """Untyped YAML content with its nulls made None."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return None if isinstance(value, Null) else value


def parse_moment(value: Any) -> datetime | date:
    """An ISO date or time. One without an offset stays naive until `Clock.localize` gives it a zone."""
    if isinstance(value, date):
        return value
    text = re.sub(r"(?<=\d)[Tt ](\d):", r"T0\1:", str(value).strip())
    try:
        if not re.match(r"\d{4}-\d\d-\d\d", text):
            raise ValueError(text)
        moment = date.fromisoformat(text) if len(text) == 10 else datetime.fromisoformat(text.upper())
    except ValueError:
        raise ValueError(f"{value!r} is not a date or time. Write it as 2001-02-28 or 2001-02-28T17:45") from None
    if not 1600 <= moment.year <= 9000:
        raise ValueError(f"{value!r} is out of range. Use a year from 1600 to 9000")
    return moment


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone. Use an IANA name such as Europe/Berlin") from None
    return name


def listed(value: Any) -> Any:
    """One item where a list is due is a list of one."""
    return value if isinstance(value, list | tuple) else [value]


_ADDRESS = re.compile(r"(?:[^<>\r\n]*<(?P<inner>{0})>|(?P<bare>{0}))".format(r'[^\s@<>,;:"()\\\[\]]+@[\w.-]*\w'))


def _address(text: str) -> str:
    if not _ADDRESS.fullmatch(text.strip()):
        raise ValueError(f"{text!r} is not a mail address. Write ann@x.example or Ann Lee <ann@x.example>")
    return text.strip()


def bare_address(text: str) -> str:
    """An address without its display name, in lower case."""
    inner = re.search(r"<([^<>]*)>\s*$", text)
    return (inner[1] if inner else text).strip().casefold()


def _split_addresses(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip(" ,;") for part in re.findall(r"[^@]*@[^,;]*|[^@]+", value) if part.strip(" ,;")]
    return listed(value)


def priority_name(value: Any) -> str:
    """A priority in words, given in words or as iCalendar's 1 (highest) to 9."""
    word = str(value).strip().lower()
    if word in ("", "none", "0"):
        return ""
    if word in ("high", "medium", "low"):
        return word
    if word not in set("123456789"):
        raise ValueError(f"{value!r} is not a priority. Use high, medium, low or none")
    return "high" if word < "5" else "medium" if word == "5" else "low"


def one_line(text: str) -> str:
    """Text for a header or a title, where a line break would start a new field."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())


def plain_text(text: str) -> str:
    """Text as every format here can hold it: plain line ends, no control characters, no space around it."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", re.sub(r"\r\n?", "\n", text)).strip()


Text = Annotated[str, FieldType.TEXT]
Place = Annotated[str, FieldType.PLACE]
HomePath = Annotated[str, FieldType.PATH]
HomePaths = Annotated[list[str], BeforeValidator(listed), FieldType.PATHS]
Url = Annotated[str, FieldType.URL]
Id = Annotated[str, FieldType.ID]
Ids = Annotated[list[str], BeforeValidator(listed), FieldType.IDS]
Moment = Annotated[datetime | date, BeforeValidator(parse_moment), WithJsonSchema({"type": "string"}), FieldType.TIME]
Moments = Annotated[list[Moment], BeforeValidator(listed), FieldType.TIMES]
MomentOrBlank = Annotated[
    datetime | date | str,
    PlainValidator(lambda value: "" if value == "" else parse_moment(value)),
    WithJsonSchema({"type": "string"}),
    FieldType.TIME,
]
Priority = Annotated[str, BeforeValidator(priority_name), FieldType.PRIORITY]
Zone = Annotated[str, AfterValidator(_zone), FieldType.ZONE]
Flag = Annotated[bool, FieldType.FLAG]
Number = Annotated[float, AllowInfNan(False), FieldType.NUMBER]
Integer = Annotated[int, FieldType.NUMBER]
Address = Annotated[str, AfterValidator(_address), FieldType.ADDRESS]
Addresses = Annotated[list[Address], BeforeValidator(_split_addresses), FieldType.ADDRESSES]
Phones = Annotated[list[str], BeforeValidator(listed), FieldType.PHONES]
Cell = Annotated[str | bool | int | float | None, BeforeValidator(plain), WithJsonSchema({"type": "string"})]
Rows = Annotated[list[list[Cell]], FieldType.ROWS]
Sheets = Annotated[dict[str, Rows], FieldType.SHEETS]
Untyped = Annotated[Any, BeforeValidator(plain)]
