"""Whether a text has certain words."""

import re
from functools import lru_cache

from stageclaw.apps.base.replies import fold, spelt_out
from stageclaw.matching.spellings import phones, places
from stageclaw.matching.spellings.text import plain, unmarked

_TOKEN = re.compile(r"[^\W_]+")
_LONG_NUMBER = re.compile(r"\d{8,}")  # such as an account's, which people write in groups
_GROUPED = re.compile(r"(?<![\w.,-])(?>\d+(?:[ -]\d+)+)(?!\w|[.,]\d)")


def _is_letter(letter: str) -> bool:
    """False too for the scripts that put no space between words."""
    return letter.isalnum() and not ("\u0e00" <= letter <= "\u0eff" or "\u2e80" <= letter <= "\u9fff")


@lru_cache(maxsize=4096)
def _forms(text: str, language: str, address: bool) -> frozenset[str]:
    flat = plain(text)
    forms = {fold(flat), spelt_out(flat, language)}
    forms |= {bare for form in forms for bare in (unmarked(form), form.replace("*", ""))}
    return frozenset(forms | {places.shortened(form) for form in forms if address})


@lru_cache(maxsize=4096)
def _wanted(words: str, language: str) -> tuple[frozenset[str], bool]:
    """The forms to look for, and whether they are an address's."""
    flat = plain(words)
    forms, address = {fold(flat), spelt_out(flat, language)} - {""}, places.is_address(fold(flat))
    return frozenset(forms | {places.shortened(form) for form in forms if address}), address


def _stands_in(wanted: str, flat: str) -> bool:
    if wanted not in flat:
        return False
    left = r"(?<![\w.+-])" if "@" in wanted else r"(?<![^\W_])" if _is_letter(wanted[0]) else ""
    right = r"(?![\w-]|\.\w)" if "@" in wanted else r"(?![^\W_])" if _is_letter(wanted[-1]) else ""
    left += r"(?<!\d[.,])" * wanted[0].isdigit()
    right += r"(?![.,-]\d)" * wanted[-1].isdigit()
    return bool(re.search(left + re.escape(wanted) + right, flat))


def mentions_words(text: str, words: str, language: str = "en") -> bool:
    """Whole tokens only, without case or accents: ann@x.example is not in joann@x.example, nor A-5 in A-5.1."""
    wanted, address = _wanted(words, language)
    if any(_stands_in(each, form) for each in wanted for form in _forms(text, language, address)):
        return True
    if not phones.PHONE.fullmatch(number := plain(words)):
        return False
    if _LONG_NUMBER.fullmatch(number) and number in (re.sub("[ -]", "", n) for n in _GROUPED.findall(plain(text))):
        return True
    return any(
        (phones.is_phone(number) or phones.is_phone(found)) and phones.same_phone(number, found)
        for found in phones.PHONE.findall(unmarked(plain(text)))
    )


def tokens_in(text: str, language: str) -> set[str]:
    """For an index. Where a text mentions some words, these hold one whole list of their `tokens_needed`."""
    return {token for form in _forms(text, language, True) for token in _TOKEN.findall(form)}


def tokens_needed(words: str, language: str) -> list[list[str]] | None:
    """None where the words may be mentioned without their tokens, as a phone number may."""
    if phones.PHONE.fullmatch(plain(words)) or not all(_is_letter(letter) for letter in words if letter.isalnum()):
        return None
    needed = [_TOKEN.findall(form) for form in _wanted(words, language)[0]]
    return needed if all(needed) else None
