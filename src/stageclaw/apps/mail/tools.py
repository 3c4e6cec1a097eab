"""The mail tools."""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from stageclaw.apps.base.app import ToolContext, id_from, reads, writes
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import Addresses, Flag, HomePath, HomePaths, Id, Ids, Moment, Place, Text
from stageclaw.apps.base.folder import ToolError, clean_path
from stageclaw.apps.base.replies import Offset, holds, page, snippet, terms, window, with_problems
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.mail import maildir
from stageclaw.apps.mail.maildir import Stored
from stageclaw.apps.mail.message import FORWARD_MARK, Message, write_message
from stageclaw.apps.mail.records import is_user, message_id_of, own_address, record_of
from stageclaw.errors import suggest

_UNDATED = datetime(1600, 1, 1, tzinfo=UTC)


def _find(mails: Sequence[Stored], id: str) -> tuple[Stored, Message]:
    for mail in mails:
        if mail.id == id.strip() and mail.message:
            return mail, mail.message
    raise ToolError(f"There is no mail with the id {id[:100]!r}. Use mail_search to get one.")


def _all(ctx: ToolContext) -> list[Stored]:
    return list(maildir.stored_mail(ctx.home))


def _attachment(message: Message, name: str) -> Document:
    for document in message.attachments:
        if document.name.casefold() == name.strip().casefold():
            return document
    fix = suggest(name, [document.name for document in message.attachments])
    raise ToolError(f"This mail has no attachment {name[:100]!r}. {fix}")


def _heading(ctx: ToolContext, mail: Stored, message: Message) -> dict[str, Any]:
    shown = {
        "id": mail.id,
        "folder": mail.folder,
        "date": message.date and ctx.clock.show(message.date),
        "from": message.sender,
        "to": message.to,
        "cc": message.cc,
        "subject": message.subject,
        "attachments": [document.name for document in message.attachments],
        "unread": "S" not in mail.flags,
        "flagged": "F" in mail.flags,
    }
    return {key: value for key, value in shown.items() if value}


def _date(mail: Stored) -> datetime:
    return (mail.message and mail.message.date) or _UNDATED


def _thread(mails: Sequence[Stored], id: str) -> list[Stored]:
    parents = {m.id: id_from(m.message.in_reply_to) for m in mails if m.message and m.message.in_reply_to}
    ids = {id}
    while more := {end for link in parents.items() if not ids.isdisjoint(link) for end in link} - ids:
        ids |= more
    return sorted((mail for mail in mails if mail.id in ids and mail.id != id), key=_date)


@reads
def mail_folders(ctx: ToolContext) -> dict[str, Any]:
    """List the mail folders, with how many mails each holds."""
    mails = _all(ctx)
    total = Counter(mail.folder for mail in mails)
    unread = Counter(mail.folder for mail in mails if "S" not in mail.flags)
    items = [{"id": name, "mails": total[name], "unread": unread[name]} for name in maildir.folder_names(ctx.home)]
    return {"items": items, "total": len(items)}


@reads
def mail_search(
    ctx: ToolContext,
    query: str = "",
    folder: Place | None = None,
    after: Moment | None = None,
    before: Moment | None = None,
    offset: Offset = 0,
) -> dict[str, Any]:
    """Find mail in all folders, newest first. A hit holds every word of the query in its addresses, subject, body or
    attachment names; there are no operators. `after` is inclusive and `before` is not."""
    mails, words = _all(ctx), terms(query)
    hits = [mail for mail in mails if mail.message and holds(mail.message.searchable, words)]
    if folder:
        name, known = ctx.home.place("Mail", folder)[5:], maildir.folder_names(ctx.home)
        if name not in known:
            raise ToolError(f"There is no mail folder {folder[:100]!r}. {suggest(folder, known)}")
        hits = [mail for mail in hits if mail.folder == name]
    if after:
        hits = [mail for mail in hits if _date(mail) >= instant(after, ctx.clock.zone)]
    if before:
        hits = [mail for mail in hits if _date(mail) < instant(before, ctx.clock.zone)]

    def show(mail: Stored) -> dict[str, Any]:
        assert mail.message
        return _heading(ctx, mail, mail.message) | {"snippet": snippet(mail.message.body, words)}

    hits.sort(key=lambda mail: (_date(mail), mail.id), reverse=True)
    return with_problems(page(hits, offset, show), [record_of(ctx, mail, False) for mail in mails if not mail.message])


@reads
def mail_read(ctx: ToolContext, id: Id, attachment: str | None = None, offset: Offset = 0) -> dict[str, Any]:
    """Read a mail, or the attachment of that name in it."""
    mails = _all(ctx)
    mail, message = _find(mails, id)
    if attachment:
        return {"id": mail.id, "attachment": attachment} | _attachment(message, attachment).reply(offset)
    thread = [
        {
            "id": other.id,
            "from": other.message.sender,
            "date": other.message.date and ctx.clock.show(other.message.date),
        }
        for other in _thread(mails, mail.id)
        if other.message
    ]
    more = {"bcc": message.bcc, "reply_address": message.reply_address, "thread": thread}
    return _heading(ctx, mail, message) | {k: v for k, v in more.items() if v} | window("body", message.body, offset)


def _prefixed(prefix: str, subject: str) -> str:
    return subject if re.match(prefix, subject, re.IGNORECASE) else f"{prefix} {subject}"


@writes
def mail_send(
    ctx: ToolContext,
    to: Addresses | None = None,
    cc: Addresses | None = None,
    bcc: Addresses | None = None,
    subject: Text = "",
    body: Text = "",
    attachments: HomePaths | None = None,
    in_reply_to: Id | None = None,
    forward: Id | None = None,
    draft: Flag = False,
) -> dict[str, Any]:
    """Send a mail, or with `draft` only save it in Drafts. `attachments` are paths of files. `in_reply_to` makes it a
    reply, by default to that mail's sender. `forward` adds that mail's text and attachments."""
    documents = [Document(posixpath.basename(clean_path(path)), ctx.home.read(path)) for path in attachments or ()]
    answered = forwarded = ""
    if in_reply_to:
        mail, old = _find(_all(ctx), in_reply_to)
        answered, subject = old.message_id or message_id_of(mail.id), subject or _prefixed("Re:", old.subject)
        to = to or (list(old.to) if is_user(ctx, old.sender) else list(filter(None, [old.reply_address or old.sender])))
    if forward:
        mail, old = _find(_all(ctx), forward)
        forwarded, subject = old.message_id or message_id_of(mail.id), subject or _prefixed("Fwd:", old.subject)
        date = ctx.clock.show(old.date) if old.date else ""
        body = f"{body}\n\n{FORWARD_MARK}\nFrom: {old.sender}\nDate: {date}\nSubject: {old.subject}\n\n{old.body}"
        documents += old.attachments
    if not (to or cc or bcc or draft):
        raise ToolError("The mail has no recipient. Give `to`.")
    token, now = ctx.new_token(), ctx.clock.now
    people = (own_address(ctx), to or (), cc or (), bcc or ())
    data = write_message(Message(message_id_of(token), *people, "", now, subject, body, documents, answered, forwarded))
    folder = "Drafts" if draft else "Sent"
    maildir.deliver(ctx, data, token, folder, "DS" if draft else "S", int(now.timestamp()))
    if not draft:
        ctx.outside.write(f"mail/{token}.eml", data)
    return {"id": token, "folder": folder, "to": to or [], "subject": subject}


@writes
def mail_update(
    ctx: ToolContext, ids: Ids, folder: Place | None = None, read: Flag | None = None, flagged: Flag | None = None
) -> dict[str, Any]:
    """Move mails to a folder, which is made if it is new, or set their flags. To delete, move to Trash."""
    if not ids or (folder is None and read is None and flagged is None):
        raise ToolError("There is nothing to change. Give `ids`, and `folder`, `read` or `flagged`.")
    mails = _all(ctx)
    chosen = {id.strip(): _find(mails, id)[0] for id in ids}
    for mail in chosen.values():
        wanted = dict.fromkeys(mail.flags, True) | {k: v for k, v in (("S", read), ("F", flagged)) if v is not None}
        maildir.refile(ctx, mail, mail.folder if folder is None else folder, {k for k, v in wanted.items() if v})
    return {"updated": list(chosen)}


@writes
def mail_save_attachment(ctx: ToolContext, id: Id, name: str, path: HomePath = "Downloads") -> dict[str, Any]:
    """Save a mail's attachment as a new file, or into a folder under its own name."""
    document = _attachment(_find(_all(ctx), id)[1], name)
    target = ctx.home.free_path(path, document.name.replace("\\", "/").rpartition("/")[2])
    ctx.home.write(target, document.blob.data)
    return {"id": target, "path": target}


TOOLS = [mail_folders, mail_search, mail_read, mail_send, mail_update, mail_save_attachment]
