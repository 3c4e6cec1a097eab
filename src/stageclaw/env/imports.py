"""`world.import`: real exports beside a task, loaded as they are."""

import mailbox
from contextlib import closing
from pathlib import Path

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import ToolContext, token_of
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.files.records import FOLDERS
from stageclaw.apps.formats.text import decode
from stageclaw.apps.mail import maildir
from stageclaw.apps.mail.message import read_message
from stageclaw.filenames import BRIEF_FILE, RECORDING_FILE, REVIEW_FILE, TASK_FILE


def _bytes(file: Path, most: int = limits.FILE_BYTES) -> bytes:
    if file.is_symlink() or not file.is_file():
        raise ToolError(f"{file.name} is a link, or not an ordinary file. Put a copy of the file there.")
    if file.stat().st_size > most:
        raise ToolError(f"{file.name} is over the limit of {most // 10**6} MB. Import a part of it.")
    return file.read_bytes()


def _mail(ctx: ToolContext, name: str, data: bytes, folder: str) -> None:
    if (message := read_message(data)) is None:
        raise ToolError(f"{name} holds something that is not a mail. Export it again, or leave it out.")
    mtime = int((message.date or ctx.clock.now).timestamp())
    maildir.deliver(ctx, data, token_of(data.decode("latin-1")), folder, "S", max(mtime, 0))


def _free(ctx: ToolContext, folder: str, file: Path) -> str:
    path = f"{folder}/{file.name}"
    return path if ctx.home.get(path) is None else f"{folder}/{token_of(file.parent.name)}-{file.name}"


def _load(ctx: ToolContext, file: Path, inner: str) -> None:
    kind = file.suffix.lower()
    data = _bytes(file, limits.HOME_BYTES if kind == ".mbox" else limits.FILE_BYTES)
    parts = inner.split("/")
    tops = [at for at, part in enumerate(parts[:2]) if part in (*ctx.app_folders, *FOLDERS) and parts[at + 1 :]]
    if tops and not (parts[tops[0]] == "Mail" and kind in (".eml", ".mbox")):
        ctx.home.write("/".join(parts[tops[0] :]), data)
    elif kind == ".eml":
        _mail(ctx, file.name, data, "Inbox")
    elif kind == ".mbox":
        with closing(mailbox.mbox(file, create=False)) as box:
            if data.strip() and not len(box):
                raise ToolError(f"{file.name} is not an mbox file. Export it again, or leave it out.")
            for key in box.iterkeys():
                _mail(ctx, file.name, box.get_bytes(key), file.stem)
    elif kind == ".ics":
        text = decode(data).upper()
        tops_for = {
            "Reminders": "BEGIN:VTODO" in text,
            "Calendars": "BEGIN:VEVENT" in text or "BEGIN:VTODO" not in text,
        }
        for top in (top for top, wanted in tops_for.items() if wanted):
            ctx.home.write(_free(ctx, ctx.home.place(top, file.stem), file), data)
    else:
        ctx.home.write(_free(ctx, "Contacts", file) if kind == ".vcf" else f"Documents/{inner}", data)


def import_into(ctx: ToolContext, folder: Path | None, name: str) -> None:
    """Load one file, or every file in a folder. What is laid out like a home keeps its place."""
    if folder is None:
        raise ToolError("This task has no folder to import from. Save it as a file first.")
    source = folder / name
    if Path(name).is_absolute() or ".." in Path(name).parts or folder.resolve() not in source.resolve().parents:
        raise ToolError(f"{name!r} is not inside the task's folder. Copy it there, and name it by its relative path.")
    if not source.exists():
        raise ToolError(f"{name!r} is not beside the task. Copy it there, or correct the name.")
    files = sorted(file for file in source.rglob("*") if file.is_symlink() or not file.is_dir())
    for file in files if source.is_dir() else [source]:
        inner = file.relative_to(folder).as_posix()
        if inner in (TASK_FILE, BRIEF_FILE, REVIEW_FILE, RECORDING_FILE):
            raise ToolError(f"{inner} is private to the task, and an agent must not see it. Leave it out.")
        if not file.name.startswith("."):
            _load(ctx, file, inner)
