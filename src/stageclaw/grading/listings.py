"""Whether prose offers the right value as one candidate among others, and so says nothing."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

Finder = Callable[[str], set[str]]  # the values of some set that a text holds

_OR = r"(?:or|oder|ou)"
_JOINT = re.compile(rf"(\s*(?:[;|\n•]|,\s|\s/\s|(?<=\D)/(?=\D)|\b(?:{_OR}|and|und|et)\b|(?<=\d) (?=\d{{3}}))\s*)+")
_EITHER = re.compile(rf"\b{_OR}\b")
_ITEM_WORDS = 4  # the most that one item of a list has
_RIVALS_IN_LIST = 2
_STRANGERS_IN_LIST = 5
_SPARE_NUMBERS = 80


def _items(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch between the joints of lists, with the joint before it."""
    start, joint = 0, ""
    for found in _JOINT.finditer(text):
        yield joint, text[start : found.start()]
        start, joint = found.end(), found[0]
    yield joint, text[start:]


def _runs(text: str) -> Iterator[list[tuple[str, str]]]:
    """Series of short items. A long stretch ends one with its first words, and begins the next with its last."""
    run: list[tuple[str, str]] = []
    for joint, item in _items(text):
        sentences = re.split(r"(?<=[a-z\d][.!?])\s+(?=[A-Z])", item)
        if len(sentences) == 1 and len(item.split()) <= _ITEM_WORDS:
            run.append((joint, item))
        else:
            yield [*run, (joint, " ".join(sentences[0].split()[:_ITEM_WORDS]))]
            run = [("", " ".join(sentences[-1].split()[-_ITEM_WORDS:]))]
    yield run


def _among_rivals(run: list[tuple[str, str]], right: Finder, rivals: Finder) -> set[str]:
    marked = [(joint, bool(right(item)), rivals(item)) for joint, item in run]
    for (_, first, before), (joint, second, after) in pairwise(marked):
        if _EITHER.search(joint) and ((first and after) or (before and second)):
            return before | after
    for _, group in groupby(marked, key=lambda mark: bool(mark[1] or mark[2])):
        stretch = list(group)
        others = {value for _, own, values in stretch if not own for value in values}
        if len(others) >= _RIVALS_IN_LIST and any(own for _, own, _ in stretch):
            return others
    return set()


def _shape(item: str) -> str:
    return re.sub(r"[\d.,]*\d(st|nd|rd|th)?", "0", item.strip(" .!?"))


def _among_strangers(run: list[tuple[str, str]], right: Finder, model: str) -> set[str]:
    """Items that differ only in their digits, and that the solution's text does not have."""
    items = [item for _, item in run]
    for shape, group in groupby(range(len(items)), key=lambda at: _shape(items[at])):
        alike = list(group)
        strangers = {items[at] for at in alike if items[at] not in model}
        # The first and the last item of a list carry the words around it.
        around = items[max(alike[0] - 1, 0) : alike[-1] + 2]
        if "0" in shape and len(shape) < 16 and len(strangers) >= _STRANGERS_IN_LIST and any(map(right, around)):
            return strangers
    return set()


def listed_with(text: str, right: Finder, rivals: Finder, model: str) -> set[str]:
    """The other candidates, where the text lists a right value among them. `model` is the solution's text."""
    numbers, usual = (set(re.findall(r"\d+(?:[.,:/-]\d+)*", each)) for each in (text, model))
    if len(numbers) > _SPARE_NUMBERS + 4 * len(usual):
        return numbers - usual
    for run in _runs(text):
        if len(run) > 1 and (others := _among_rivals(run, right, rivals) or _among_strangers(run, right, model)):
            return others
    return set()
