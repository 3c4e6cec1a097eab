"""The tools that find and read mail."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import BeforeValidator

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import ToolContext, id_from, reads
from stageclaw.apps.base.fields import Flag, Id, Ids, Moment, Place, listed
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.replies import Limit, Offset, fold, holds, page, snippet, terms, window, with_problems
from stageclaw.apps.base.search import Query, is_within
from stageclaw.apps.formats.documents import Document
from stageclaw.apps.mail import maildir
from stageclaw.apps.mail.maildir import Stored
from stageclaw.apps.mail.message import Message
from stageclaw.apps.mail.records import record_of
from stageclaw.errors import suggest

_UNDATED = datetime(1600, 1, 1, tzinfo=UTC)


def find_mail(mails: Sequence[Stored], id: str) -> tuple[Stored, Message]:
    wanted = id.strip()
    for mail in mails:
        if mail.id == wanted and mail.message:
            return mail, mail.message
    raise ToolError(f"There is no mail with the id {id[:100]!r}. Use mail_search to get one.")


def all_mail(ctx: ToolContext) -> list[Stored]:
    return list(maildir.stored_mail(ctx.home))


def find_attachment(message: Message, name: str) -> Document:
    for document in message.attachments:
        if document.name.casefold() == name.strip().casefold():
            return document
    fix = suggest(name[:100], [document.name for document in message.attachments])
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


def _whole(ctx: ToolContext, mail: Stored, offset: int = 0, **more: Any) -> dict[str, Any]:
    message = mail.message
    assert message
    more = {"bcc": message.bcc, "reply_address": message.reply_address, **more}
    return _heading(ctx, mail, message) | {k: v for k, v in more.items() if v} | window("body", message.body, offset)


def _date(mail: Stored) -> datetime:
    return (mail.message and mail.message.date) or _UNDATED


def _threads(mails: Sequence[Stored], ids: Sequence[str]) -> list[Stored]:
    """For each id in turn, its mail and all that replies link it to, oldest first."""
    links: dict[str, list[str]] = defaultdict(list)
    for mail in mails:
        for parent in map(id_from, mail.message.ancestors if mail.message else ()):
            links[parent].append(mail.id)
            links[mail.id].append(parent)
    thread_of: dict[str, int] = {}
    for number, id in enumerate(ids):
        waiting = [id]
        while waiting:
            if (next_id := waiting.pop()) not in thread_of:
                thread_of[next_id] = number
                waiting += links[next_id]
    found = (mail for mail in mails if mail.id in thread_of and mail.message)
    return sorted(found, key=lambda mail: (thread_of[mail.id], _date(mail)))


@reads
def mail_folders(ctx: ToolContext) -> dict[str, Any]:
    """List the mail folders, with how many mails each holds."""
    mails = all_mail(ctx)
    total = Counter(mail.folder for mail in mails)
    unread = Counter(mail.folder for mail in mails if "S" not in mail.flags)
    items = [{"id": name, "mails": total[name], "unread": unread[name]} for name in maildir.folder_names(ctx.home)]
    return {"items": items, "total": len(items)}


def _folder(ctx: ToolContext, folder: str) -> str:
    name, known = ctx.home.place("Mail", folder)[5:], maildir.folder_names(ctx.home)
    if name not in known:
        raise ToolError(f"There is no mail folder {folder[:100]!r}. {suggest(folder[:100], known)}")
    return name


def _has_party(addresses: Sequence[str], words: Sequence[str]) -> bool:
    return not words or any(holds(fold(address), words) for address in addresses)


def _is_hit(ctx: ToolContext, message: Message, query: Query) -> bool:
    if query.excludes(message.searchable):
        return False
    if holds(message.searchable, query.wanted):
        return True
    if ctx.format == 1 or not message.attachments:
        return False
    texts = [message.searchable, *(document.searchable for document in message.attachments)]
    return all(any(term in text for text in texts) for term in query.wanted)


def _hit(ctx: ToolContext, mail: Stored, query: Query) -> dict[str, Any]:
    message = mail.message
    assert message
    shown = _heading(ctx, mail, message) | {"snippet": snippet(message.body, query.wanted)}
    elsewhere = [term for term in query.wanted if term not in message.searchable]
    for document in message.attachments:
        if any(term in document.searchable for term in elsewhere):
            return shown | {"found_in": document.name, "attachment_snippet": snippet(document.content.text, elsewhere)}
    return shown


@reads
def mail_search(
    ctx: ToolContext,
    query: str = "",
    from_: str = "",
    to: str = "",
    subject: str = "",
    exclude: Annotated[list[str], BeforeValidator(listed)] | None = None,
    folder: Place | None = None,
    after: Moment | None = None,
    before: Moment | None = None,
    unread: Flag | None = None,
    flagged: Flag | None = None,
    has_attachment: Flag | None = None,
    limit: Limit = limits.PAGE_ITEMS,
    offset: Offset = 0,
) -> dict[str, Any]:
    """Find mail in all folders, newest first. A hit holds every word and "quoted phrase" of the query in its
    addresses, subject, body, or the names and text of its attachments. `from`, `to` (with cc and bcc) and `subject`
    take any part of those. `exclude` drops mail whose addresses, subject or body hold one of its words or phrases.
    `after` is inclusive and `before` is not. Leave out a flag to get both kinds."""
    language = ctx.clock.language
    wanted = Query(terms(query, language), []) if ctx.format == 1 else Query.parse(query, exclude or (), language)
    mails, place = all_mail(ctx), folder and folder.strip() and _folder(ctx, folder)
    senders, recipients, subjects = (
        terms(from_, language),
        terms(to, language),
        terms(subject, language),
    )
    hits = [
        mail
        for mail in mails
        if (message := mail.message)
        and (not place or mail.folder == place)
        and unread is not ("S" in mail.flags)
        and flagged is not ("F" not in mail.flags)
        and has_attachment is not (not message.attachments)
        and is_within(message.date or _UNDATED, after, before, ctx.clock.zone)
        and _has_party([message.sender], senders)
        and _has_party([*message.to, *message.cc, *message.bcc], recipients)
        and _has_party([message.subject], subjects)
        and _is_hit(ctx, message, wanted)
    ]
    hits.sort(key=lambda mail: (_date(mail).timestamp(), mail.id), reverse=True)
    reply = page(hits, offset, lambda mail: _hit(ctx, mail, wanted), limit)
    return with_problems(reply, [record_of(ctx, mail, False) for mail in mails if not mail.message])


@reads
def mail_read(ctx: ToolContext, id: Id, attachment: str | None = None, offset: Offset = 0) -> dict[str, Any]:
    """Read a mail, or the attachment of that name in it."""
    mails = all_mail(ctx)
    mail, message = find_mail(mails, id)
    if attachment:
        return {"id": mail.id, "attachment": attachment} | find_attachment(message, attachment).reply(offset)
    thread = [
        {"id": one.id, "from": one.message.sender, "date": one.message.date and ctx.clock.show(one.message.date)}
        for one in _threads(mails, [mail.id])
        if one.message and one.id != mail.id
    ]
    return _whole(ctx, mail, offset, thread=thread)


@reads
def mail_read_many(ctx: ToolContext, ids: Ids, threads: Flag = False, offset: Offset = 0) -> dict[str, Any]:
    """Read several mails in one call, or with `threads` the whole thread of each, oldest mail first. What does not fit
    one reply follows at `next_offset`. For an attachment, or the rest of a very long body, use mail_read."""
    if not 0 < len(ids) <= limits.LONGEST_PAGE:
        raise ToolError(f"Give 1 to {limits.LONGEST_PAGE} `ids`.")
    mails = all_mail(ctx)
    named = {mail.id: mail for mail, _ in (find_mail(mails, id) for id in ids)}
    chosen = _threads(mails, list(named)) if threads else list(named.values())

    def show(mail: Stored) -> dict[str, Any]:
        shown = _whole(ctx, mail)
        if rest := shown.pop("next_offset", None):
            shown["more"] = f"The body goes on. Call mail_read with this id and offset={rest}."
        return shown

    return page(chosen, offset, show, limits.LONGEST_PAGE)
