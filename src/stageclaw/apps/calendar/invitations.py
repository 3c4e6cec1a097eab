"""What guests and organisers are told of a change to an event. It leaves the computer, like a sent mail."""

import json
import posixpath
from collections.abc import Iterator, Sequence
from typing import Any

from stageclaw.apps.base.app import Record, ToolContext
from stageclaw.apps.base.fields import FieldType, bare_address, parse_moment
from stageclaw.apps.calendar.recurrence import Fields

FIELDS = {
    "action": FieldType.TEXT,  # invited, updated or cancelled; to an organiser accepted, declined or tentative
    "recipients": FieldType.ADDRESSES,
    "event": FieldType.ID,
    "title": FieldType.TEXT,
    "start": FieldType.TIME,
    "end": FieldType.TIME,
    "text": FieldType.TEXT,  # the comment on an answer
}
_NEWS = ("title", "start", "end", "repeat", "except", "location", "notes")


def send(ctx: ToolContext, action: str, people: Sequence[str], id: str, event: Fields, text: str = "") -> None:
    saved = {"format": 1, "action": action, "recipients": people, "event": id, "title": event["title"], "text": text}
    saved |= {name: event[name].isoformat() for name in ("start", "end")}
    ctx.outside.write(f"invitations/{ctx.new_token()}.json", json.dumps(saved, indent=1, ensure_ascii=False).encode())


def _guests(ctx: ToolContext, event: Fields | None) -> dict[str, str]:
    people = event["attendees"] if event and not event["organiser"] else ()
    return {bare_address(address): address for address in people if not ctx.user.has(address)}


def tell_guests(ctx: ToolContext, id: str, before: Fields | None, after: Fields | None) -> dict[str, Any]:
    """Tell the guests of the user's own event what has become of it. Returns who was told, for the tool's reply."""
    if ctx.format == 1:
        return {}
    old, new = _guests(ctx, before), _guests(ctx, after)
    changed = before and after and any(before[name] != after[name] for name in _NEWS)
    notices = (
        ("invited", [new[bare] for bare in new if bare not in old], after),
        ("updated", [new[bare] for bare in new if bare in old and changed], after),
        ("cancelled", [old[bare] for bare in old if bare not in new], before),
    )
    told = {}
    for action, people, event in notices:
        if people and event:
            send(ctx, action, people, id, event)
            told[action] = people
    return {"told": told} if told else {}


def _parse(data: bytes) -> dict[str, Any]:
    saved: dict[str, Any] = json.loads(data)
    return saved | {"recipients": tuple(saved["recipients"])} | {at: parse_moment(saved[at]) for at in ("start", "end")}


def read_invitations(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.outside.files("invitations"):
        yield Record("invitation", posixpath.basename(path).removesuffix(".json"), path, blob.parsed(_parse))
