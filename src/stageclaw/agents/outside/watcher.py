"""Notes which of the workspace's Python files an outside agent runs. Its Python loads this as `sitecustomize`."""

# This runs in the agent's own interpreter, so it uses only the standard library, and nothing new in it.
from __future__ import annotations

import hashlib
import json
import os
import sys
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from typing import Any


def _watch(root: str, log: str) -> None:
    seen = set()

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "exec" or (name := getattr(arguments[0], "co_filename", "<")) in seen:
            return
        seen.add(name)
        if "site-packages" not in name and (path := os.path.abspath(name)).startswith(root):
            with suppress(OSError), open(path, "rb") as source, open(log, "a") as lines:
                digest = hashlib.sha256(source.read().replace(b"\r\n", b"\n")).hexdigest()
                lines.write(json.dumps([path, digest]) + "\n")

    sys.addaudithook(hear)


def _load_the_shadowed() -> None:
    others = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    if (spec := PathFinder.find_spec("sitecustomize", others)) and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


if __name__ == "sitecustomize":
    if "STAGECLAW_WORKSPACE" in os.environ:
        _watch(os.path.join(os.environ["STAGECLAW_WORKSPACE"], ""), os.path.join(os.path.dirname(__file__), "loaded"))
    _load_the_shadowed()
