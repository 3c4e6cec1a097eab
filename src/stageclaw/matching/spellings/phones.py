"""Phone numbers, with and without the country's code."""

import re
from functools import lru_cache

PHONE = re.compile(r"(?<![\w+])\+?\(?\d[\d ()./-]{5,22}\d(?!\w)")


def _digits(text: str) -> str:
    return re.sub(r"\(0\)|\D", "", text)


def is_international(text: str) -> bool:
    return text.startswith(("+", "00")) and bool(PHONE.fullmatch(text)) and len(_digits(text)) >= 8


def is_phone(text: str) -> bool:
    """Whether it can hardly be anything else: it starts with +, or with 0 or a bracket and comes in groups."""
    grouped = text.startswith(("0", "(")) and not text.isdecimal() and len(_digits(text)) >= 8
    return bool(PHONE.fullmatch(text)) and (grouped or (text[0] == "+" and is_international(text)))


@lru_cache(maxsize=4096)
def _dialled(text: str) -> tuple[str, frozenset[str]]:
    """An international number's digits, and those that may be dialled within its country."""
    import phonenumbers

    digits = _digits(text).removeprefix("00")
    try:
        number = phonenumbers.parse(f"+{digits}")
    except phonenumbers.NumberParseException:
        return digits, frozenset()
    own = phonenumbers.national_significant_number(number)
    national = _digits(phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL))
    trunk = phonenumbers.ndd_prefix_for_region(
        phonenumbers.region_code_for_country_code(number.country_code or 0), True
    )
    return f"{number.country_code}{own}", frozenset([own, national, f"{trunk or ''}{own}", digits])


def phone_forms(text: str, wanted: bool) -> set[tuple[str, str]]:
    """A wanted number and a found one are the same when they share a form. Two countries' numbers never do."""
    mine, theirs = ("wanted", "found") if wanted else ("found", "wanted")
    if not is_international(text):
        return {("dialled", _digits(text)), (f"{theirs} in full", _digits(text))}
    full, national = _dialled(text)
    return {("full", full), *((f"{mine} in full", digits) for digits in national)}


def same_phone(wanted: str, found: str) -> bool:
    if _digits(wanted).removeprefix("00") == _digits(found).removeprefix("00"):
        return True
    return not phone_forms(wanted.strip(), True).isdisjoint(phone_forms(found.strip(), False))
