"""The workspace's code that an outside agent is made of, beyond the files that its command names.

What its source imports is in a rollout's key. What Python was seen to run besides is in the rollout's manifest.
"""

import ast
import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from stageclaw.agents.outside.fingerprint import fingerprint, words_of
from stageclaw.errors import InputError
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent

_INSTALLED = {"site-packages", "dist-packages", "node_modules", "__pycache__", ".git", ".dvc"}
_SCRIPTS = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".jsx", ".tsx")
_SCRIPT_IMPORT = re.compile(r"""(?:\bfrom|\bimport|\brequire)\s*\(?\s*["'`](\.[^"'`]*)["'`]""")
_SHELL_WORD = re.compile(r"[\w./-]+\.(?:py|sh|bash|[mc]?[jt]s)\b")


def file_digest(path: Path) -> str:
    """The same for a checkout with Windows line ends, and empty for a file that is not there."""
    try:
        return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
    except OSError:
        return ""


def is_own(ws: Workspace, path: Path) -> bool:
    """Whether a path is in the workspace, and neither installed there nor made by StageClaw."""
    if not path.is_relative_to(ws.root) or any(path.is_relative_to(made) for made in (ws.data, ws.private)):
        return False
    inner = path.relative_to(ws.root)
    tops = (ws.root / top for top in inner.parents[:-1])
    installed = any((top / "pyvenv.cfg").exists() or (top / "conda-meta").exists() for top in tops)
    return _INSTALLED.isdisjoint(inner.parts) and not installed


def code_of(ws: Workspace, agent: Agent, name: str) -> dict[str, str]:
    """The digest of each file that the command's code imports or `deps` names, by its path in the workspace."""
    assert agent.command, "only a program has code"
    named = {Path(os.path.normpath(ws.root / word)) for word in fingerprint(agent.command, ws.root)}
    words, listed = words_of(agent.command), set(_deps(ws, agent.deps, name))
    places = [Path(os.path.normpath(ws.root / part)) for word in words for part in word.split(os.pathsep)]
    folders = [ws.root, ws.root / "src", *(place for place in places if os.path.isdir(place))]
    roots = list(dict.fromkeys([*folders, *sorted(file.parent for file in named)]))
    found: set[Path] = set()
    waiting = [*named, *listed, *_run_by(words, roots)]
    while waiting:
        file = Path(os.path.normpath(waiting.pop()))
        if file not in found and os.path.isfile(file) and (file in listed or is_own(ws, file)):
            found.add(file)
            waiting += _loaded_by(file, roots)
    return {Path(os.path.relpath(file, ws.root)).as_posix(): file_digest(file) for file in sorted(found - named)}


def _deps(ws: Workspace, patterns: Iterable[str], name: str) -> Iterator[Path]:
    for pattern in patterns:
        whole = Path(os.path.normpath(ws.root / pattern))
        if not (matches := [whole] if whole.exists() else list(Path(whole.anchor).glob(str(Path(*whole.parts[1:]))))):
            fix = "Name files, folders or patterns such as `prompts/*.md`, from the workspace's folder."
            raise InputError(f"params.yaml (agents.{name}.deps)", f"`{pattern}` matches no file.", fix)
        for match in matches:
            if not match.is_dir():
                yield match
                continue
            for file in match.rglob("*"):
                hidden = any(part.startswith(".") or part in _INSTALLED for part in file.relative_to(match).parts)
                if not hidden and (is_own(ws, file) or not file.is_relative_to(ws.root)):
                    yield file


def _run_by(words: list[str], roots: list[Path]) -> Iterator[Path]:
    """What `python -m NAME` and `python -c CODE` load."""
    for flag, word in pairwise(words):
        if flag == "-m" and re.fullmatch(r"[\w.]+", word):
            yield from _modules(f"{word}.__main__", roots)
        elif flag == "-c":
            yield from _python_imports(word.encode(), roots[0], roots)


def _modules(name: str, roots: Iterable[Path]) -> Iterator[Path]:
    """Every file that importing a dotted name could run."""
    for path in roots:
        for part in filter(None, name.split(".")):
            path /= part
            yield from (path / "__init__.py", path.with_name(f"{part}.py"))


def _python_imports(source: bytes, folder: Path, roots: list[Path]) -> Iterator[Path]:
    with suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    yield from _modules(alias.name, roots)
            elif isinstance(node, ast.ImportFrom):
                bases = [folder.joinpath(*[".."] * (node.level - 1))] if node.level else roots
                yield from (base / "__init__.py" for base in bases if node.level)
                for alias in node.names:
                    yield from _modules(f"{node.module or ''}.{alias.name}", bases)


def _loaded_by(file: Path, roots: list[Path]) -> Iterator[Path]:
    if file.suffix not in (".py", ".sh", ".bash", "", *_SCRIPTS) or not os.access(file, os.R_OK):
        return
    source = file.read_bytes()
    text, first_line = source.decode(errors="replace"), source.partition(b"\n")[0]
    if file.suffix == ".py" or (first_line.startswith(b"#!") and b"python" in first_line):
        yield from _python_imports(source, file.parent, roots)
    elif file.suffix in _SCRIPTS:
        for target in _SCRIPT_IMPORT.findall(text):
            stem = re.sub(r"\.[mc]?js$", "", target)  # TypeScript imports `a.ts` as `a.js`
            yield file.parent / target
            yield from (file.parent / f"{stem}{index}{end}" for index in ("", "/index") for end in _SCRIPTS)
    elif file.suffix or first_line.startswith(b"#!"):
        for word in _SHELL_WORD.findall(text):
            for script in (folder / word.lstrip("/") for folder in (roots[0], file.parent)):
                if os.path.isfile(script):
                    roots += [script.parent] * (script.parent not in roots)
                    yield script
        yield from _run_by(text.split(), roots)
