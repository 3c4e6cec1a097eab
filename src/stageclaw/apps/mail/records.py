"""Mail as a task states it, and as checks read it."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from pydantic import Field

from stageclaw.apps.base.app import Entry, Record, ToolContext, id_from, unreadable
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import Address, Addresses, Flag, Id, Moment, Place, Text
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.formats.documents import Document, WithContent
from stageclaw.apps.mail import maildir
from stageclaw.apps.mail.maildir import Stored
from stageclaw.apps.mail.message import Message, write_message


class Attachment(WithContent):
    """A file in a mail."""

    name: str = Field(min_length=1, description="Its extension decides the format.")

    def content(self) -> bytes:
        return self.bytes_as(self.name)

    def record_id(self, token: str) -> str:
        return self.name


class Mail(Entry):
    """A mail."""

    folder: Place = "Inbox"
    sender: Address | None = Field(None, alias="from", description="The user, unless given.")
    to: Addresses = Field(default_factory=list, description="The user, for a mail from someone else to no one.")
    cc: Addresses = Field(default_factory=list)
    bcc: Addresses = Field(default_factory=list)
    date: Moment | None = Field(None, description="The clock, unless given.")
    subject: Text = ""
    body: Text = ""
    attachments: list[Attachment] = Field(default_factory=list)
    in_reply_to: Id | None = Field(None, description="The label of an earlier mail.")
    reply_address: Address | None = None
    read: Flag | None = Field(None, description="Unless given, mail from the last twelve hours is unread.")
    flagged: Flag = False

    def parts(self) -> Sequence[Entry]:
        return self.attachments


def message_id_of(token: str) -> str:
    return f"<{token}@mail.example>"


def write_mail(ctx: ToolContext, mail: Mail, token: str) -> None:
    date = instant(mail.date or ctx.clock.now, ctx.clock.zone)
    sender = mail.sender or ctx.user.address
    message = Message(
        message_id=message_id_of(token),
        sender=sender,
        to=mail.to or ([] if mail.cc or mail.bcc or ctx.user.has(sender) else [ctx.user.address]),
        cc=mail.cc,
        bcc=mail.bcc,
        reply_address=mail.reply_address or "",
        date=date,
        subject=mail.subject,
        body=mail.body,
        attachments=[Document(part.name, Blob(part.content())) for part in mail.attachments],
        in_reply_to=message_id_of(mail.in_reply_to) if mail.in_reply_to else "",
    )
    seen = ctx.user.has(sender) or ctx.clock.now - date > timedelta(hours=12)
    flags = "F" * mail.flagged + "S" * (seen if mail.read is None else mail.read)
    maildir.deliver(ctx, write_message(message), token, mail.folder, flags, int(date.timestamp()))


def record_of(ctx: ToolContext, mail: Stored, sent: bool) -> Record:
    if (message := mail.message) is None:
        return unreadable("mail", mail.path, "not a mail")
    everyone = (*message.to, *message.cc, *message.bcc)
    fields = {
        name: getattr(message, name) for name in ("to", "cc", "bcc", "date", "subject", "body", "attachments")
    } | {
        # IMAP clients delete by a flag.
        "folder": "Trash" if "T" in mail.flags else mail.folder,
        "from": message.sender,
        "reply_address": message.reply_address,
        "in_reply_to": id_from(message.in_reply_to) if message.in_reply_to else None,
        "forward": id_from(message.forward) if message.forward else None,
        "read": "S" in mail.flags,
        "flagged": "F" in mail.flags,
        "recipients": tuple(address for address in everyone if not ctx.user.has(address)),
        "text": message.own_text,
        "sent": sent,
    }
    return Record("mail", mail.id, mail.path, fields)


def read_mail(ctx: ToolContext) -> Iterator[Record]:
    sent = {mail.id: mail for mail in maildir.sent_mail(ctx.outside)}
    yield from (record_of(ctx, mail, True) for mail in sent.values())
    yield from (record_of(ctx, mail, False) for mail in maildir.stored_mail(ctx.home) if mail.id not in sent)
