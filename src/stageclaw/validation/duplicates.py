"""Telling that two tasks differ only in their id, their labels or the names of their people."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

_OWN = ("id", "hint", "skills", "origin")
_ADDRESS = re.compile(r"(?:([^\W\d_][^<>,\"\\]{0,60}?) *<)?([\w.+-]{1,64})@([\w-]+)")


def _names(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        person = key in ("user", "contacts")
        yield from (value[name] for name in ("label", "name" * person) if isinstance(value.get(name), str))
        yield from (name for inner in sorted(value) for name in _names(value[inner], inner))
    elif isinstance(value, list):
        yield from (name for item in value for name in _names(item, key))
    elif isinstance(value, str) and "@" in value and (match := _ADDRESS.match(value)):
        yield from filter(None, match.groups())


def fingerprint(task: dict[str, Any]) -> str:
    """Of a task file's data, with every word of a name replaced by the same mark."""
    data = {key: value for key, value in task.items() if key not in _OWN}
    if isinstance(background := data.get("world", {}).get("background"), dict):
        data["world"] = data["world"] | {"background": background | {"seed": 0}}
    names = {word for name in _names(data) for word in re.findall(r"[^\W_]+", name.casefold()) if not word.isdigit()}
    words = re.findall(r"[^\W_]+", json.dumps(data, sort_keys=True, ensure_ascii=False).replace("\\n", " ").casefold())
    # Names of one word and of two must come to the same.
    text = re.sub(r"(?:\* )+", "* ", "".join("* " if word in names else f"{word} " for word in words))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def originals(fingerprints: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Given ids and fingerprints: each duplicate's id, with that of the first task like it."""
    first: dict[str, str] = {}
    for id, mark in fingerprints:
        if mark in first:
            yield id, first[mark]
        elif mark:
            first[mark] = id
