"""The chat app."""

from stageclaw.apps.base.app import App, Kind, declared_fields
from stageclaw.apps.base.fields import FieldType
from stageclaw.apps.chat.compare import MessageComparison
from stageclaw.apps.chat.records import Channel, ChatMessage, read_channels, read_messages, write_channel, write_message
from stageclaw.apps.chat.tools import TOOLS

_FIELDS = declared_fields(ChatMessage, recipients=FieldType.ADDRESSES)
_KINDS = [
    Kind("message", "chat", ChatMessage, write_message, read_messages, "text", _FIELDS, compare=MessageComparison()),
    Kind("channel", "channels", Channel, write_channel, read_channels, "name", declared_fields(Channel)),
]
APP = App("chat", TOOLS, _KINDS)
