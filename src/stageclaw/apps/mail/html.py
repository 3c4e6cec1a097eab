"""The text of an HTML mail, as a reader sees it."""

import re
from html import unescape

_MARKUP = re.compile(r"<(head|style|script)\b.*?(?:</\1>|\Z)|<[^<>]*>", re.DOTALL | re.IGNORECASE)


def says_more(html: str, plain: str) -> bool:
    """Whether an HTML version has a number, or a fifth of its words, that the plain one lacks.

    Laying HTML out is slow, so a rough count of words decides whether it is needed.
    """
    words = set(re.findall(r"\w+", unescape(_MARKUP.sub(" ", html)).casefold()))
    missing = words - set(re.findall(r"\w+", plain.casefold()))
    return len(missing) * 5 > len(words) or any(word.isdigit() for word in missing)


def html_text(html: str) -> str:
    """Links keep their addresses, and table cells stay apart."""
    from inscriptis import get_text
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.model.config import ParserConfig

    config = ParserConfig(CSS_PROFILES["strict"], display_images=True, display_links=True, table_cell_separator=" | ")
    # Mails are laid out with tables, which come out padded to their widest cell.
    lines = (
        re.sub(r"(?:\| ){2,}", "| ", " ".join(line.split())).strip("| ") for line in get_text(html, config).split("\n")
    )
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
