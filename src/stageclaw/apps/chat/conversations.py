"""Messages put into their threads, channels and direct conversations."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from stageclaw.apps.base.app import Record, ToolContext
from stageclaw.apps.base.fields import bare_address
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.chat.records import read_channels, read_messages
from stageclaw.errors import suggest


@dataclass
class ChatConversation:
    """A channel, or the direct messages among some people."""

    channel: str = ""
    topic: str = ""
    people: dict[str, str] = field(default_factory=dict)  # all but the user, by bare address
    messages: list[Record] = field(default_factory=list)  # oldest first, replies included


class ChatState:
    """All of the user's chat."""

    def __init__(self, ctx: ToolContext) -> None:
        self._user = ctx.user
        ordered = sorted(read_messages(ctx), key=lambda one: (one.fields["date"], one.fields["order"], one.id))
        self.messages = {message.id: message for message in ordered}
        self.conversations: dict[str | frozenset[str], ChatConversation] = {}
        self.replies: dict[str, list[Record]] = defaultdict(list)  # by the id of a thread's first message
        self.people: dict[str, str] = {}
        for channel in read_channels(ctx):
            known = self.conversations.setdefault(channel.fields["name"], ChatConversation(channel.fields["name"]))
            known.topic = channel.fields["topic"] or known.topic
            self._join(known, channel.fields["members"])
        for message in ordered:
            if (first := self.first_of(message)) is not message:
                self.replies[first.id].append(message)
            conversation = self.conversation_of(first)
            conversation.messages.append(message)
            self._join(conversation, [message.fields["from"], *first.fields["to"]])

    def _others(self, addresses: Iterable[str]) -> dict[str, str]:
        return {bare_address(address): address for address in addresses if not self._user.has(address)}

    def _join(self, conversation: ChatConversation, addresses: Iterable[str]) -> None:
        for bare, address in self._others(addresses).items():
            self.people[bare] = conversation.people[bare] = max(address, self.people.get(bare, ""), key=len)

    def first_of(self, message: Record) -> Record:
        """The message that began this one's thread."""
        seen = {message.id}
        while (parent := self.messages.get(message.fields["in_reply_to"])) and parent.id not in seen:
            seen.add((message := parent).id)
        return message

    def conversation_of(self, message: Record) -> ChatConversation:
        first = self.first_of(message).fields
        key = first["channel"] or frozenset(self._others([first["from"], *first["to"]]))
        return self.conversations.setdefault(key, ChatConversation(first["channel"]))

    def message(self, id: str) -> Record:
        if id.strip() not in self.messages:
            raise ToolError(f"There is no message with the id {id[:100]!r}. Use chat_read or chat_search to get one.")
        return self.messages[id.strip()]

    def channel(self, name: str) -> ChatConversation:
        if name not in self.conversations:
            known = [key for key in self.conversations if isinstance(key, str)]
            raise ToolError(f"There is no channel {name[:100]!r}. {suggest(name[:100], known)}")
        return self.conversations[name]

    def direct(self, addresses: Iterable[str]) -> ChatConversation:
        """The direct messages with exactly these people, of which there may be none yet."""
        others = self._others(addresses)
        if strangers := [bare for bare in others if bare not in self.people]:
            raise ToolError(f"{strangers[0][:100]} is not in this chat. chat_list shows who is; others get mail.")
        return self.conversations.get(frozenset(others)) or ChatConversation(people={b: self.people[b] for b in others})
