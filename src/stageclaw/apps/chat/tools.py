"""The chat tools."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Record, ToolContext, reads, writes
from stageclaw.apps.base.fields import Addresses, Flag, Id, Moment, Text, plain_text
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.replies import Limit, Offset, fold, holds, page, terms
from stageclaw.apps.base.search import Query, is_within
from stageclaw.apps.chat.conversations import ChatConversation, ChatState
from stageclaw.apps.chat.records import ChannelName, ChatMessage, write_message

_LONGEST_MESSAGE = 12_000


def _filled(shown: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in shown.items() if value}


def _place(conversation: ChatConversation) -> dict[str, Any]:
    return {"channel": conversation.channel} if conversation.channel else {"people": list(conversation.people.values())}


def _unread(messages: list[Record]) -> int:
    return sum(not message.fields["read"] for message in messages)


def _view(ctx: ToolContext, chat: ChatState, message: Record) -> dict[str, Any]:
    fields, first, replies = message.fields, chat.first_of(message), chat.replies.get(message.id, [])
    shown = {"id": message.id, "date": ctx.clock.show(fields["date"]), "from": fields["from"], "text": fields["text"]}
    thread = {"thread": first is not message and first.id, "replies": len(replies), "unread_replies": _unread(replies)}
    return shown | _filled({"unread": not fields["read"], **thread})


def _fits(ctx: ToolContext, message: Record, after: date | None, before: date | None, unread: bool | None) -> bool:
    return unread is not message.fields["read"] and is_within(message.fields["date"], after, before, ctx.clock.zone)


@reads
def chat_list(ctx: ToolContext, offset: Offset = 0) -> dict[str, Any]:
    """List the chat's channels and direct conversations, with their people and how many messages are unread."""

    def show(one: ChatConversation) -> dict[str, Any]:
        last = one.messages and ctx.clock.show(one.messages[-1].fields["date"])
        about = {"channel": one.channel, "topic": one.topic, "people": list(one.people.values())}
        return _filled(about | {"messages": len(one.messages), "unread": _unread(one.messages), "last": last})

    listed = sorted(ChatState(ctx).conversations.values(), key=lambda one: (not one.channel, one.channel, *one.people))
    return page(listed, offset, show, limits.LONGEST_PAGE)


@reads
def chat_read(
    ctx: ToolContext,
    channel: ChannelName = "",
    people: Addresses | None = None,
    after: Moment | None = None,
    before: Moment | None = None,
    unread: Flag | None = None,
    limit: Limit = limits.PAGE_ITEMS,
    offset: Offset = 0,
) -> dict[str, Any]:
    """Read a channel, or the direct messages with `people` (mail addresses), newest first. A thread is shown by its
    first message and its count of `replies`: read those with chat_thread. A thread is listed if any of its messages
    fits `after` (inclusive), `before` and `unread`."""
    if bool(channel) == bool(people):
        raise ToolError("Give either `channel` or `people`. chat_list shows both.")
    chat = ChatState(ctx)
    conversation = chat.channel(channel) if channel else chat.direct(people or ())
    firsts = {chat.first_of(one).id for one in conversation.messages if _fits(ctx, one, after, before, unread)}
    hits = [message for message in reversed(conversation.messages) if message.id in firsts]
    return _place(conversation) | page(hits, offset, lambda message: _view(ctx, chat, message), limit)


@reads
def chat_thread(ctx: ToolContext, id: Id, offset: Offset = 0) -> dict[str, Any]:
    """Read the whole thread that a chat message is in, oldest first."""
    chat = ChatState(ctx)
    first = chat.first_of(chat.message(id))
    thread = page([first, *chat.replies[first.id]], offset, lambda one: _view(ctx, chat, one), limits.LONGEST_PAGE)
    return _place(chat.conversation_of(first)) | thread


@reads
def chat_search(
    ctx: ToolContext,
    query: str = "",
    channel: ChannelName = "",
    from_: str = "",
    after: Moment | None = None,
    before: Moment | None = None,
    unread: Flag | None = None,
    limit: Limit = limits.PAGE_ITEMS,
    offset: Offset = 0,
) -> dict[str, Any]:
    """Find chat messages in all conversations and threads, newest first, each shown whole. A hit holds every word and
    "quoted phrase" of the query, and no word that has a minus before it. `from` is a part of a name or an address."""
    chat, wanted, sender = ChatState(ctx), Query.parse(query, (), ctx.clock.language), terms(from_, ctx.clock.language)
    hits = [
        message
        for message in reversed(chat.channel(channel).messages if channel else list(chat.messages.values()))
        if wanted.matches(message.fields["searchable"])
        and holds(fold(message.fields["from"]), sender)
        and _fits(ctx, message, after, before, unread)
    ]
    return page(hits, offset, lambda one: _view(ctx, chat, one) | _place(chat.conversation_of(one)), limit)


@writes
def chat_send(
    ctx: ToolContext, text: Text, channel: ChannelName = "", to: Addresses | None = None, in_reply_to: Id | None = None
) -> dict[str, Any]:
    """Send a chat message, which cannot be undone: to a `channel`, directly `to` people (mail addresses; several share
    one conversation), or with `in_reply_to` into the thread of that message."""
    if not plain_text(text) or len(text) > _LONGEST_MESSAGE:
        raise ToolError(f"A message has 1 to {_LONGEST_MESSAGE:,} characters. Give such a `text`.")
    if (channel and to) or not (channel or to or in_reply_to):
        raise ToolError("Give one of `channel`, `to` and `in_reply_to`.")
    chat = ChatState(ctx)
    first = chat.first_of(chat.message(in_reply_to)) if in_reply_to else None
    named = chat.channel(channel) if channel else chat.direct(to) if to else None
    conversation = chat.conversation_of(first) if first else named
    assert conversation
    if named and named is not conversation:
        raise ToolError("That message is in another conversation. Give `in_reply_to` alone, or leave it out.")
    people = [] if conversation.channel else list(conversation.people.values())
    message = ChatMessage(channel=conversation.channel, to=people, text=text, in_reply_to=first and first.id)
    write_message(ctx, message, token := ctx.new_token())
    return {"id": token} | _place(conversation) | _filled({"thread": message.in_reply_to})


TOOLS = [chat_list, chat_read, chat_thread, chat_search, chat_send]
