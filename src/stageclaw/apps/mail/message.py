"""One mail as RFC 5322 bytes."""

import base64
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import Header, decode_header
from email.message import Message as MimePart
from email.utils import collapse_rfc2231_value, encode_rfc2231, format_datetime, getaddresses, parsedate_to_datetime
from functools import cached_property, lru_cache
from mimetypes import MimeTypes

from stageclaw.apps.base.app import token_of
from stageclaw.apps.base.fields import one_line, plain_text
from stageclaw.apps.base.replies import fold
from stageclaw.apps.base.tree import Blob
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.formats.text import decode
from stageclaw.apps.mail.html import html_text, says_more
from stageclaw.textfile import well_formed

FORWARD_MARK = "---------- Forwarded message ----------"
_QUOTED = re.compile(
    r"^-{2,} ?(Forwarded|Original) message ?-{2,}.*|^On [^\n]*wrote:\n(?=\s*>)|^>[^\n]*", re.I | re.M | re.S
)
_TYPES = MimeTypes()  # Python's own table, since the host's differs from machine to machine


@dataclass(frozen=True)
class Message:
    """What a mail says, wherever it is kept."""

    message_id: str = ""
    sender: str = ""
    to: Sequence[str] = ()
    cc: Sequence[str] = ()
    bcc: Sequence[str] = ()
    reply_address: str = ""
    date: datetime | None = None
    subject: str = ""
    body: str = ""
    attachments: Sequence[Document] = ()
    in_reply_to: str = ""
    forward: str = ""
    references: Sequence[str] = ()  # the ids of the thread's earlier mails, oldest first

    @property
    def ancestors(self) -> Sequence[str]:
        """The references, ending with the mail that this one answers."""
        return (
            [*(id for id in self.references if id != self.in_reply_to), self.in_reply_to]
            if self.in_reply_to
            else self.references
        )

    @cached_property
    def searchable(self) -> str:
        names = (attachment.name for attachment in self.attachments)
        body = " ".join(self.body.split())
        return fold("\n".join([self.sender, *self.to, *self.cc, *self.bcc, self.subject, *names, body]))

    @cached_property
    def own_text(self) -> str:
        """Subject and body, less the mail that they quote."""
        return f"{self.subject}\n{_QUOTED.sub('', self.body)}".strip()


def _encoded(text: str) -> str:
    if text.isascii() and "=?" not in text and len(text) < 900:
        return text
    return Header(text, "utf-8").encode()


def _address(text: str) -> str:
    name, bracket, address = one_line(text).rpartition("<")
    name = name.strip().strip('"')
    if not bracket or not name:
        return address.rstrip(">")
    if _encoded(name) == name and re.search(r"[^\w '-]", name):
        return '"{}" <{}'.format(re.sub(r'(["\\])', r"\\\1", name), address)
    return f"{_encoded(name)} <{address}"


def _text_part(body: str) -> bytes:
    data = plain_text(body).encode() + b"\n"
    long = any(len(line) > 990 for line in data.split(b"\n"))
    head = f"Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: {'base64' if long else '8bit'}\n\n"
    return head.encode() + (base64.encodebytes(data) if long else data)


def _attached(document: Document) -> bytes:
    name = one_line(document.name)
    kind = _TYPES.guess_type(f"/{name}")[0] or "message/"
    named = (
        f'filename="{name}"'
        if re.fullmatch(r"[\w .()-]+", name, re.A)
        else f"filename*={encode_rfc2231(name, 'utf-8')}"
    )
    head = f"Content-Type: {'application/octet-stream' if kind.startswith('message/') else kind}\n"
    head += f"Content-Disposition: attachment; {named}\nContent-Transfer-Encoding: base64\n\n"
    return head.encode() + base64.encodebytes(document.blob.data)


def write_message(message: Message) -> bytes:
    """Laid out here, since the standard writer is ten times as slow and draws its boundaries at random."""
    headers = {
        "Message-ID": one_line(message.message_id),
        "Date": format_datetime(message.date) if message.date else "",
        "From": _address(message.sender),
        "To": ",\n ".join(map(_address, message.to)),
        "Cc": ",\n ".join(map(_address, message.cc)),
        "Bcc": ",\n ".join(map(_address, message.bcc)),
        "Reply-To": _address(message.reply_address),
        "Subject": _encoded(one_line(message.subject)),
        "In-Reply-To": one_line(message.in_reply_to),
        "References": "\n ".join(filter(None, map(one_line, message.ancestors))),
        "X-Forwarded-Message-Id": one_line(message.forward),
        "MIME-Version": "1.0",
    }
    head = "".join(f"{name}: {value}\n" for name, value in headers.items() if value).encode()
    if not message.attachments:
        return head + _text_part(message.body)
    boundary = f"=_{token_of(message.message_id, message.body)}".encode()
    parts = [_text_part(message.body), *map(_attached, message.attachments)]
    inner = b"".join(b"--%s\n%s\n" % (boundary, part) for part in parts)
    return head + b'Content-Type: multipart/mixed; boundary="%s"\n\n%s--%s--\n' % (boundary, inner, boundary)


def _header(raw: str) -> str:
    return raw if raw.isascii() else decode(raw.encode(errors="surrogateescape"))


def _decoded(header: str) -> str:
    def words(match: re.Match[str]) -> str:
        try:
            parts = decode_header(match[0])
        except (HeaderParseError, ValueError):
            return match[0]
        return "".join(part if isinstance(part, str) else decode(part, charset) for part, charset in parts)

    word = r"=\?[\w*-]+\?[bBqQ]\?[^?]*\?="
    return one_line(re.sub(rf"{word}(\s*{word})*", words, header))


@lru_cache(maxsize=4096)  # the same people fill a mailbox
def _addresses(header: str) -> tuple[str, ...]:
    if not header:
        return ()
    pairs = ((_decoded(name), address) for name, address in getaddresses([one_line(header)]) if address)
    return tuple(f"{name} <{address}>" if name else address for name, address in pairs)


def _date(header: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)) if 1600 <= moment.year <= 9000 else None


def _attach(attachments: list[Document], name: str, data: bytes) -> None:
    """Tools know an attachment by its name, so a second of one name is numbered."""
    taken, (stem, ending) = {document.name.casefold() for document in attachments}, posixpath.splitext(name)
    names = (f"{stem} ({n}){ending}" if n > 1 else name for n in range(1, len(taken) + 2))
    attachments.append(Document(next(free for free in names if free.casefold() not in taken), Blob(data)))


def _texts(part: MimePart, attachments: list[Document]) -> list[tuple[str, str]]:
    """The parts of the body in order, each with its content type. All other parts are added to `attachments`."""
    kind = part.get_content_type()
    name = _decoded(well_formed(collapse_rfc2231_value(part.get_filename(""))))
    payload = part.get_payload() if part.is_multipart() else part.get_payload(decode=True)
    inner = [one for one in payload if isinstance(one, MimePart)] if isinstance(payload, list) else []
    if inner and kind == "message/rfc822":
        _attach(attachments, name or "message.eml", b"".join(one.as_bytes() for one in inner))
    elif inner:
        versions = [texts for one in inner if (texts := _texts(one, attachments))]
        if kind != "multipart/alternative" or not versions:
            return [text for texts in versions for text in texts]
        # The versions run from the plainest to the richest. Some senders leave only a stub in the first.
        plain, rich = (" ".join(text for _, text in texts) for texts in (versions[0], versions[-1]))
        return versions[-1] if says_more(rich, plain) else versions[0]
    elif isinstance(payload, bytes) and kind in ("text/plain", "text/html") and not name:
        return [(kind, decode(payload, part.get_content_charset()))]
    elif isinstance(payload, bytes):
        _attach(attachments, name or f"part{len(attachments) + 1}{_TYPES.guess_extension(kind) or ''}", payload)
    return []


def read_message(data: bytes) -> Message | None:
    """None for bytes that are no mail."""
    attachments: list[Document] = []
    try:
        message = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"))
        texts = _texts(message, attachments)
        head = {name.lower(): _header(value) for name, value in message.raw_items()}
        people = {name: _addresses(head.get(name, "")) for name in ("from", "to", "cc", "bcc", "reply-to")}
        body = "\n".join(html_text(text) if kind == "text/html" else text for kind, text in texts)
    except (RecursionError, ValueError, AssertionError, LookupError):
        return None
    if not head.keys() & {"from", "to", "subject", "date"}:
        return None
    return Message(
        message_id=one_line(head.get("message-id", "")),
        sender=next(iter(people["from"]), ""),
        to=people["to"],
        cc=people["cc"],
        bcc=people["bcc"],
        reply_address=next(iter(people["reply-to"]), ""),
        date=_date(head.get("date", "")),
        subject=_decoded(head.get("subject", "")),
        body=plain_text(body),
        attachments=tuple(attachments),
        in_reply_to=one_line(head.get("in-reply-to", "")).partition(" ")[0],
        forward=one_line(head.get("x-forwarded-message-id", "")),
        references=tuple(re.findall(r"<[^<>\s]+>", head.get("references", ""))),
    )
