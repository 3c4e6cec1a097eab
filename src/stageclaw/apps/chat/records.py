"""Chat as a task states it. It lives on a server, so it is stored in the outside folder, one file for each message."""

import json
import posixpath
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from stageclaw.apps.base.app import Entry, Record, ToolContext
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import Address, Addresses, FieldType, Flag, Id, Moment, Text, one_line, plain_text
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.replies import fold

ChannelName = Annotated[str, AfterValidator(lambda name: one_line(name).lstrip("# ").lower()), FieldType.PLACE]


class Channel(Entry):
    """A chat channel that the user is in. One that has messages need not be stated."""

    name: ChannelName = Field(min_length=1, description="Without the `#`.")
    topic: Text = ""
    members: Addresses = Field(default_factory=list, description="Whoever posts in it is a member too.")


class ChatMessage(Entry):
    """A chat message: in a channel, in a thread, or else direct."""

    channel: ChannelName = Field("", description="Without the `#`. Leave it out for a direct message or a reply.")
    sender: Address | None = Field(None, alias="from", description="The user, unless given.")
    to: Addresses = Field(default_factory=list, description="For a direct message. The user, unless given.")
    date: Moment | None = Field(None, description="The clock, unless given.")
    text: Text = Field(min_length=1)
    in_reply_to: Id | None = Field(None, description="The label of a message in whose thread this one stands.")
    read: Flag | None = Field(None, description="Unless given, others' messages of the last twelve hours are unread.")


def _save(ctx: ToolContext, path: str, fields: dict[str, Any]) -> None:
    ctx.outside.write(f"chat/{path}.json", json.dumps({"format": 1} | fields, indent=1, ensure_ascii=False).encode())


def write_channel(ctx: ToolContext, channel: Channel, token: str) -> None:
    _save(ctx, f"channels/{token}", channel.model_dump(exclude={"label"}))


def write_message(ctx: ToolContext, message: ChatMessage, token: str) -> None:
    if message.channel and message.to:
        raise ToolError("A message goes to a `channel` or `to` people. Give one of the two.")
    date = instant(message.date or ctx.clock.now, ctx.clock.zone)
    sender = message.sender or ctx.user.address
    seen = ctx.user.has(sender) or ctx.clock.now - date > timedelta(hours=12)
    fields = {
        "channel": message.channel,
        "from": sender,
        "to": message.to or ([] if message.channel else [ctx.user.address]),
        "date": date.isoformat(),
        "text": plain_text(message.text),
        "in_reply_to": message.in_reply_to,
        "read": seen if message.read is None else message.read,
        # The clock stands still between calls, so this orders the messages of one instant.
        "order": sum(path.startswith("outside/chat/") for path in ctx.tree) if date == ctx.clock.now else 0,
    }
    _save(ctx, f"messages/{token}", fields)


def _parse_message(data: bytes) -> dict[str, Any]:
    saved: dict[str, Any] = json.loads(data)
    searchable = fold(" ".join(f"{saved['from']} {saved['text']}".split()))
    return saved | {"to": tuple(saved["to"]), "date": datetime.fromisoformat(saved["date"]), "searchable": searchable}


def _id(path: str) -> str:
    return posixpath.basename(path).removesuffix(".json")


def read_channels(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.outside.files("chat/channels"):
        saved = blob.parsed(json.loads)
        yield Record("channel", _id(path), path, saved | {"members": tuple(saved["members"])})


def read_messages(ctx: ToolContext) -> Iterator[Record]:
    for path, blob in ctx.outside.files("chat/messages"):
        fields = blob.parsed(_parse_message)
        recipients = tuple(address for address in fields["to"] if not ctx.user.has(address))
        yield Record("message", _id(path), path, fields | {"recipients": recipients})
