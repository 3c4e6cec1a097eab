"""Zip archives, which xlsx and docx files also are."""

import io
import zipfile
from collections.abc import Mapping

from stageclaw.apps.base import limits
from stageclaw.apps.formats.text import Unreadable


def pack(members: Mapping[str, bytes]) -> bytes:
    """The same bytes on every host. Compressors differ between hosts, so members are stored as they are."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            info = zipfile.ZipInfo(name, (2020, 1, 1, 0, 0, 0))
            info.create_system, info.external_attr = 3, 0o100644 << 16
            archive.writestr(info, data)
    return buffer.getvalue()


def unpack(data: bytes) -> dict[str, bytes]:
    """Every member. One that would unpack past the limits is refused before any of it is read."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [info for info in archive.infolist() if not info.is_dir()]
        if len(members) > limits.ARCHIVE_MEMBERS:
            raise Unreadable(f"an archive of over {limits.ARCHIVE_MEMBERS:,} files")
        if sum(info.file_size for info in members) > limits.ARCHIVE_BYTES:
            raise Unreadable(f"an archive that unpacks to over {limits.ARCHIVE_BYTES // 10**6} MB")
        return {info.filename: archive.read(info) for info in members}
