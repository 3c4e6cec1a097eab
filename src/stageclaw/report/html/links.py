"""Addresses inside the page. They hold names, not positions, so a link that was sent on survives a new run."""

from urllib.parse import quote


def link(view: str, *names: object) -> str:
    return "#" + "/".join([view, *(quote(str(name), safe="") for name in names)])
