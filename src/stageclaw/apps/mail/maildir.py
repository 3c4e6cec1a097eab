"""Mail folders as Maildir, and the outside folder's copy of all that was sent."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stageclaw.apps.base.app import ToolContext, id_from, token_of
from stageclaw.apps.base.folder import Folder, ToolError, is_hidden
from stageclaw.apps.mail.message import Message, read_message

STANDARD_FOLDERS = ("Inbox", "Archive", "Sent", "Drafts", "Junk", "Trash")
PARTS = ("cur", "new", "tmp")


class Stored(NamedTuple):
    """A file in a mail folder. `message` is None where it cannot be read."""

    id: str
    path: str
    folder: str
    flags: str
    message: Message | None


def _parse(data: bytes) -> tuple[str, Message | None]:
    message = read_message(data)
    # The id must outlast a move by another program, which renames the file and may change its line ends.
    return id_from(message.message_id) if message and message.message_id else token_of(
        *map(repr, data.split())
    ), message


def _filed(data: bytes, path: str) -> Stored | None:
    parts = path.split("/")
    if len(parts) <= 3 or parts[-2] not in ("cur", "new") or is_hidden(path):
        return None
    id, message = _parse(data)
    return Stored(id, path, "/".join(parts[1:-2]), path.partition(":2,")[2], message)


def stored_mail(home: Folder) -> Iterator[Stored]:
    return filter(None, (blob.parsed(_filed, path) for path, blob in home.files("Mail")))


def sent_mail(outside: Folder) -> Iterator[Stored]:
    for path, blob in outside.files("mail"):
        id, message = blob.parsed(_parse)
        yield Stored(id, path, "Sent", "S", message)


def folder_names(home: Folder) -> list[str]:
    return [path[5:-4] for path in home.folders("Mail") if path.endswith("/cur") and path[5:-4] and not is_hidden(path)]


def make_mail_folder(ctx: ToolContext, name: str) -> str:
    """The path of a folder, which is made unless it is there."""
    path = ctx.home.place("Mail", name)
    if path == "Mail" or any(part in PARTS for part in path.split("/")) or ":" in path:
        raise ToolError(f"{name!r} cannot name a mail folder. Use a plain name such as Receipts.")
    for part in PARTS:
        ctx.home.make_folder(f"{path}/{part}")
    return path


def deliver(ctx: ToolContext, data: bytes, token: str, folder: str, flags: str, mtime: int) -> None:
    ctx.home.write(f"{make_mail_folder(ctx, folder)}/cur/{mtime}.{token}.computer:2,{flags}", data, mtime)


def refile(ctx: ToolContext, mail: Stored, folder: str, flags: set[str]) -> None:
    name = re.sub(r":2,.*", "", mail.path.rpartition("/")[2])
    ctx.home.move(mail.path, f"{make_mail_folder(ctx, folder)}/cur/{name}:2,{''.join(sorted(flags))}")
