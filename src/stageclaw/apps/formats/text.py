"""Bytes that should be text, in whatever encoding they were saved."""

import json
import logging

from stageclaw.textfile import well_formed


class Unreadable(Exception):
    """A file that is not what its name says. The message completes "it is …"."""


def decode(data: bytes, charset: str | None = None) -> str:
    """Never fails: what is neither the stated encoding nor Unicode is taken as Western."""
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of every empty file
    # Latin-1 takes any bytes, so no statistical guess is ever reached and a file reads the same everywhere.
    encodings = [json.detect_encoding(data), "cp1252", "latin-1"]
    text = UnicodeDammit(data, [charset] if charset else [], user_encodings=encodings).unicode_markup
    return well_formed(text or "")
