"""Bytes that should be text, in whatever encoding they were saved."""

from stageclaw.textfile import encoding_of


class Unreadable(Exception):
    """A file that is not what its name says. The message completes "it is …"."""


def decode(data: bytes, charset: str | None = None) -> str:
    """Never fails: what is neither the stated encoding nor Unicode is taken as Windows Western."""
    for encoding in filter(None, (charset, encoding_of(data))):
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError, ValueError):
            continue
    return data.decode("cp1252", errors="replace")
