"""Bytes into text, and halves of characters at the boundary."""

import pytest

from stageclaw.apps.formats.text import decode
from stageclaw.textfile import read_text, well_formed

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
TEXTS = ["", "a", "Müller", "£5", "José;Muñoz;12,50 €\n"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_file_in_the_home_reads_as_it_was_written(encoding):
    assert [decode(text.encode(encoding)) for text in TEXTS] == TEXTS


@pytest.mark.parametrize("encoding", [*UNICODE, "marked utf-16-be", "marked utf-32-be"])
def test_a_typed_file_reads_as_it_was_written(tmp_path, encoding):
    text = "title: 日本語 😀 Ærø\n"
    data = ("\ufeff" * encoding.startswith("marked") + text).encode(encoding.split()[-1])
    (tmp_path / "a").write_bytes(data)
    assert read_text(tmp_path / "a") == decode(data) == text


@pytest.mark.parametrize(
    ("data", "charset", "text"),
    [
        ("Привет".encode("koi8-r"), "koi8-r", "Привет"),
        ("Zoë".encode(), "us-ascii", "Zoë"),
        ("Zoë".encode(), "no-such-charset", "Zoë"),
        (b"\x81\xe9", None, "\x81é"),
        (b"+2D0-", "utf-7", "\ufffd"),
    ],
)
def test_a_stated_charset_counts_only_if_it_fits(data, charset, text):
    assert decode(data, charset) == text


def test_half_a_character_is_replaced_at_any_depth_and_two_halves_are_joined():
    assert well_formed({"\ud83d": ["a\udc80", 1, "\ud83d\ude00"]}) == {"\ufffd": ["a\ufffd", 1, "😀"]}
