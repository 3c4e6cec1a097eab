"""The tools that send and file mail, and the list of all mail tools."""

import posixpath
import re
from collections.abc import Sequence
from typing import Any

from stageclaw.apps.base.app import ToolContext, writes
from stageclaw.apps.base.fields import Addresses, Flag, HomePath, HomePaths, Id, Ids, Place, Text
from stageclaw.apps.base.folder import ToolError, clean_path
from stageclaw.apps.base.frozen import frozen
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.mail import maildir
from stageclaw.apps.mail.message import FORWARD_MARK, Message, write_message
from stageclaw.apps.mail.reading import (
    all_mail,
    find_attachment,
    find_mail,
    mail_folders,
    mail_read,
    mail_read_many,
    mail_search,
)
from stageclaw.apps.mail.records import message_id_of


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
    earlier: Sequence[str] = ()
    if in_reply_to:
        mail, old = find_mail(all_mail(ctx), in_reply_to)
        answered, subject = old.message_id or message_id_of(mail.id), subject or _prefixed("Re:", old.subject)
        earlier = old.ancestors
        to = to or (list(old.to) if ctx.user.has(old.sender) else list(filter(None, [old.reply_address or old.sender])))
    if forward:
        mail, old = find_mail(all_mail(ctx), forward)
        forwarded, subject = old.message_id or message_id_of(mail.id), subject or _prefixed("Fwd:", old.subject)
        date = ctx.clock.show(old.date) if old.date else ""
        body = f"{body}\n\n{FORWARD_MARK}\nFrom: {old.sender}\nDate: {date}\nSubject: {old.subject}\n\n{old.body}"
        documents += old.attachments
    if not (to or cc or bcc or draft):
        raise ToolError("The mail has no recipient. Give `to`.")
    token, now = ctx.new_token(), ctx.clock.now
    people = (ctx.user.address, to or (), cc or (), bcc or ())
    message = Message(message_id_of(token), *people, "", now, subject, body, documents, answered, forwarded, earlier)
    data = write_message(message)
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
    folder = (folder or "").strip() or None
    if not ids or (folder is None and read is None and flagged is None):
        raise ToolError("There is nothing to change. Give `ids`, and `folder`, `read` or `flagged`.")
    mails = all_mail(ctx)
    chosen = {id.strip(): find_mail(mails, id)[0] for id in ids}
    for mail in chosen.values():
        wanted = dict.fromkeys(mail.flags, True) | {k: v for k, v in (("S", read), ("F", flagged)) if v is not None}
        maildir.refile(ctx, mail, mail.folder if folder is None else folder, {k for k, v in wanted.items() if v})
    return {"updated": list(chosen)}


@writes
def mail_save_attachment(ctx: ToolContext, id: Id, name: str, path: HomePath = "Downloads") -> dict[str, Any]:
    """Save a mail's attachment as a new file, or into a folder under its own name."""
    document = find_attachment(find_mail(all_mail(ctx), id)[1], name)
    target = ctx.home.free_path(path, document.name.replace("\\", "/").rpartition("/")[2])
    ctx.home.write(target, document.blob.data)
    return {"id": target, "path": target}


TOOLS = [mail_folders, mail_search, mail_read, mail_read_many, mail_send, mail_update, mail_save_attachment]
_FORMAT_1_SEARCH = frozen(
    mail_search,
    *("from_", "to", "subject", "exclude", "unread", "flagged", "has_attachment", "limit"),
    description="""Find mail in all folders, newest first. A hit holds every word of the query in its addresses,
    subject, body or attachment names; there are no operators. `after` is inclusive and `before` is not.""",
)
FORMAT_1_TOOLS = [mail_folders, _FORMAT_1_SEARCH, mail_read, mail_send, mail_update, mail_save_attachment]
