"""Chat: remarks and their answers, where the task's own messages are and from those who write there."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import count as numbers

from stageclaw.apps.base.fields import bare_address
from stageclaw.apps.chat.records import ChatMessage
from stageclaw.env.background.v2.owner import BackgroundOwner
from stageclaw.env.background.v2.phrases import options


def _place(owner: BackgroundOwner, model: ChatMessage | None, channels: Sequence[str]) -> tuple[str, list[str | None]]:
    """A channel, or none for a direct message, and who may write there. None is the owner.

    Whoever posts in a channel is a member, so only those who do so in the task post in one of its channels.
    """
    if model and not (channels or model.channel):
        others = [address for address in (model.sender, *model.to) if address and not owner.is_me(address)]
        if len(others) == 1 and bare_address(others[0]) in owner.known:
            return "", [others[0], None]
    channel = owner.chance.pick(channels).lstrip("# ").lower() if channels else (model and model.channel) or "random"
    senders = [each.sender for each in owner.own(ChatMessage) if each.channel == channel]
    if senders:
        return channel, [s for s in senders if s is None or bare_address(s) in owner.known] or [None]
    return channel, [None, *(person.address for person in (*owner.regulars, *owner.acquaintances(5)))]


def exchanges(owner: BackgroundOwner, count: int, channels: Sequence[str]) -> Iterator[list[ChatMessage]]:
    chance, remarks, asides = owner.chance, owner.rounds("chat"), owner.rounds("asides")
    models = [message for message in owner.own(ChatMessage) if not message.in_reply_to]
    for number in numbers():
        model = chance.pick(models) if models else None
        channel, writers = _place(owner, model, channels)
        sender = chance.pick(writers)
        others = [writer for writer in writers if writer != sender]
        senders = [sender, chance.pick(others)] if others and chance.happens(0.4) else [sender]
        known = (owner.known.get(bare_address(writer or "")) for writer in (senders if channel else writers))
        since = min((each.known_since for each in known if each and each.known_since), default=None)
        day, text = owner.past_day(max(60, count // 8), since, len(senders)), owner.text()
        messages = []
        for turn, (writer, line) in enumerate(zip(senders, options(next(remarks)), strict=False)):
            like = chance.pick(models) if model and turn else model
            said = text.write(line)
            while like and len(said) + 50 < min(len(like.text), 600):
                said += f" {owner.text().write(next(asides))}"
            threaded = bool(turn and channel)
            fields = {
                "label": f"_chat-{number}-{turn}",
                "channel": "" if threaded else channel,
                "from": writer,
                "to": [writers[0]] if not channel and writer is None else [],
                "date": datetime.combine(
                    day + timedelta(days=turn), owner.time_like(owner.moment_of(like.date) if like else None)
                ),
                "text": said,
                "in_reply_to": f"_chat-{number}-0" if threaded else None,
            }
            messages.append(ChatMessage.model_validate(fields))
        yield messages
