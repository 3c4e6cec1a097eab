"""iCalendar files, for events and reminders. An edit changes named properties and keeps all others."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime, tzinfo
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from stageclaw.apps.base.app import Record, ToolContext, id_from, token_of, unreadable
from stageclaw.apps.base.fields import plain_text
from stageclaw.apps.base.folder import ToolError, is_hidden
from stageclaw.apps.formats.text import decode

if TYPE_CHECKING:
    from icalendar import Component

Parser = Callable[[list["Component"], tzinfo], dict[str, Any] | None]
_OUR_ZONE = re.compile(r"BEGIN:VTIMEZONE\r\nTZID:.*\r\nX-FROM:tzdata\r\n(?s:.*?)END:VTIMEZONE\r\n")


def new(name: str, uid: str, stamp: datetime) -> "Component":
    from icalendar import Event, Todo

    component = Event() if name == "VEVENT" else Todo()
    component.add("UID", uid)
    component.add("DTSTAMP", stamp.astimezone(UTC))
    return component


@cache
def _text_type() -> type:
    from icalendar import vText

    class Text(vText):
        """icalendar would turn the backslash and N of `C:\\New` into a line break."""

        def to_ical(self) -> bytes:
            return b"\\\\N".join(vText(part).to_ical() for part in self.split("\\N"))

    return Text


def put(component: "Component", name: str, value: Any) -> None:
    """Replace a property; an empty value removes it."""
    component.pop(name, None)
    if isinstance(value, str):
        value = _text_type()(plain_text(value))
    if value:
        component.add(name, value)


def text(component: "Component", name: str) -> str:
    return "\n".join(map(str, every(component, name))).strip()


def every(component: "Component", name: str) -> list[Any]:
    value = component.get(name, [])
    return value if isinstance(value, list) else [value]


def aware(value: Any, zone: tzinfo) -> datetime | date:
    """A property's date or time. A floating time is in the user's zone."""
    value = value[0] if isinstance(value, tuple) else value
    if not isinstance(value, date) or not 1600 <= value.year <= 9000:
        raise ValueError(value)
    return value.replace(tzinfo=zone) if isinstance(value, datetime) and not value.tzinfo else value


def raw_time(component: "Component", name: str) -> Any:
    """A date, time or duration as the file has it, or None."""
    return next((value.dt for value in every(component, name)), None)


def moment(component: "Component", name: str, zone: tzinfo) -> datetime | date | None:
    return aware(raw_time(component, name), zone) if name in component else None


@cache
def _zone_text(name: str, year: int) -> bytes:
    from icalendar import Timezone

    zone = Timezone.from_tzinfo(ZoneInfo(name), name, date(year - 1, 1, 1), date(year + 6, 1, 1))
    zone.pop("COMMENT", None)
    zone.add("X-FROM", "tzdata")
    return bytes(zone.to_ical())


@lru_cache(maxsize=256)
def _own_zone(written: bytes) -> tzinfo:
    """The IANA zone that a Windows name or a name with a vendor's prefix stands for, or else the file's own table."""
    from icalendar import Timezone
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    table: Any = Timezone.from_ical(written)
    name = text(table, "TZID")
    known = (WINDOWS_TO_OLSON.get(name, name), *("/".join(name.split("/")[-n:]) for n in (3, 2)))
    return next((ZoneInfo(one) for one in known if _is_zone(one)), None) or table.to_tz(lookup_tzid=False)


def _settle_zones(calendar: "Component") -> None:
    """icalendar remembers the first table of each name for the whole process, and Outlook gives many one name."""
    zones = {text(table, "TZID"): _own_zone(table.to_ical()) for table in calendar.walk("VTIMEZONE")}
    values = (value for inner in calendar.subcomponents for name in inner for value in every(inner, name))
    for value in values if zones else ():
        if zone := zones.get(getattr(value, "params", {}).get("TZID", "")):
            for item in getattr(value, "dts", [value]):
                if isinstance(getattr(item, "dt", None), datetime):
                    item.dt = item.dt.replace(tzinfo=zone)


def _load(data: bytes) -> list["Component"]:
    """Every component of every calendar in a file. Our own zone tables are left out: the zone's name is enough."""
    from icalendar import Calendar

    with warnings.catch_warnings(action="ignore"):
        calendars = Calendar.from_ical(_OUR_ZONE.sub("", decode(data)).encode(), multiple=True)
    if not calendars or any(calendar.name != "VCALENDAR" for calendar in calendars):
        raise ValueError("no calendar")
    for calendar in calendars:
        _settle_zones(calendar)
    return list(calendars)


def _dump(calendar: "Component", year: int) -> bytes:
    data = bytes(calendar.to_ical())
    unfolded = data.replace(b"\r\n ", b"").decode()
    known = {str(zone.get("TZID")) for zone in calendar.walk("VTIMEZONE")}
    used = set(re.findall(r"(?m)^[A-Z-]+(?:;[^:\n]*)?;TZID=([\w/+-]+)[;:]", unfolded)) - known
    zones = b"".join(_zone_text(name, year) for name in sorted(used) if _is_zone(name))
    return re.sub(rb"(?m)^(?=BEGIN:V(?!CALENDAR))", lambda _: zones, data, count=1)


def _is_zone(name: str) -> bool:
    try:
        return bool(ZoneInfo(name))
    except (KeyError, ValueError, OSError):
        return False


def _groups(calendars: Iterable["Component"], name: str) -> dict[str, list["Component"]]:
    """The components by record id: a series and its changed dates share one."""
    groups: dict[str, list[Component]] = {}
    for component in (inner for calendar in calendars for inner in calendar.subcomponents if inner.name == name):
        uid = text(component, "UID")
        groups.setdefault(id_from(uid) if uid else token_of(component.to_ical().decode()), []).append(component)
    return groups


def _parse(data: bytes, name: str, parser: Parser, zone: tzinfo) -> dict[str, dict[str, Any] | None] | None:
    try:
        groups = _groups(_load(data), name)
    except Exception:  # icalendar raises all kinds of error at a damaged file
        return None
    parsed: dict[str, dict[str, Any] | None] = {}
    for id, group in groups.items():
        try:
            if fields := parser(group, zone):
                parsed[id] = fields
        except Exception:
            parsed[id] = None
    return parsed


def records(ctx: ToolContext, top: str, kind: str, place: str, name: str, parser: Parser) -> Iterator[Record]:
    """The records in the files below `top`, each with its folder as the field `place`."""
    for path, blob in ctx.home.files(top):
        if not path.lower().endswith(".ics") or is_hidden(path):
            continue
        parsed = None if blob.problem else blob.parsed(_parse, name, parser, ctx.clock.zone)
        if parsed is None:
            yield unreadable(kind, path, blob.problem or "not a valid iCalendar file")
        for id, fields in (parsed or {}).items():
            if fields is None:
                yield Record(kind, id, path, {}, f"a file with an invalid {kind}")
            else:
                yield Record(kind, id, path, fields | {place: "/".join(path.split("/")[1:-1])})


def folder_for(ctx: ToolContext, top: str, name: str) -> str:
    if (path := ctx.home.place(top, name)) == top:
        raise ToolError("A calendar or a list needs a name. Give one.")
    return path


def names(ctx: ToolContext, top: str) -> list[str]:
    return [path.partition("/")[2] for path in ctx.home.folders(top) if not is_hidden(path)]


def save(ctx: ToolContext, path: str, components: Iterable["Component"]) -> None:
    """Write a new file."""
    from icalendar import Calendar

    calendar = Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", "-//StageClaw//Desktop//EN")
    calendar.subcomponents.extend(components)
    ctx.home.write(path, _dump(calendar, ctx.clock.now.year))


def edit(
    ctx: ToolContext, record: Record, name: str, change: Callable[[list["Component"]], None], folder: str = ""
) -> None:
    """Change one record's components in place. Emptying the list deletes it, and `folder` moves it."""
    calendars = _load(ctx.home.read(record.path).data)
    group = _groups(calendars, name)[record.id]
    old = set(map(id, group))
    home = next(calendar for calendar in calendars if not old.isdisjoint(map(id, calendar.subcomponents)))
    for calendar in calendars:
        calendar.subcomponents[:] = [inner for inner in calendar.subcomponents if id(inner) not in old]
    for component in group:
        component.setdefault("UID", record.id)
    change(group)
    shared = any(inner.name != "VTIMEZONE" for calendar in calendars for inner in calendar.subcomponents)
    moves = bool(folder) and folder != record.path.rpartition("/")[0]
    ctx.home.remove(record.path)
    if moves and shared:
        save(ctx, f"{folder}/{record.id}.ics", [*home.walk("VTIMEZONE"), *group])
    else:
        home.subcomponents.extend(group)
    if shared or group:
        path = f"{folder}/{record.id}.ics" if moves and not shared else record.path
        ctx.home.write(path, b"".join(_dump(calendar, ctx.clock.now.year) for calendar in calendars))
