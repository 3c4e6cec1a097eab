"""`tasks/hints.txt` and the pinned tasks: which tasks a workspace is to have."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from stageclaw.errors import InputError, Problem, suggest
from stageclaw.families.ids import parse_instance
from stageclaw.filenames import (
    FAMILY_FILE,
    TASK_FILE,
)
from stageclaw.textfile import read_text
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.suites import is_left_out

MAX_HINT_CHARACTERS = 2000
MAX_ID_CHARACTERS = 64
_ID = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")
_MARKER = re.compile(r"(([-*+>–—]|\d{1,3}[.):]|\(\d{1,3}\)|\[[ xX]?\])(\s+|$)|[•◦▪‣·●\uf0b7]\s*)+")
_COMMENT = re.compile(r"^(#(?!\d)|//).*|\s#(\s(?!\d).*|$)|^[-=_*`]{3,}$")
_MAKES = re.compile(r"\s*\[ ?(task|family) ?\]$", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad"))


@dataclass(frozen=True)
class Hint:
    id: str
    text: str  # empty for a pinned task that has no line
    pinned: Path | None = None  # the folder in tasks/ that holds its task.yaml or family.py
    variant: int = 1
    is_family: bool = False

    @property
    def file(self) -> str:
        """The name of what is written from it."""
        return FAMILY_FILE if self.is_family else TASK_FILE


def hint_id(text: str) -> str:
    """The id of a hint that states none. It depends on the hint's words alone, never on its place in the file."""
    words = unicodedata.normalize("NFKC", text).casefold().split()
    digest = hashlib.sha256(" ".join(words).encode()).hexdigest()[:6]
    plain = unicodedata.normalize("NFKD", " ".join(words)).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", ""))[:5])[:40].strip("-")
    return f"{slug or 'hint'}-{digest}"


def _pinned_folders(ws: Workspace) -> dict[str, Path]:
    folders = {}
    for folder in sorted(ws.tasks.iterdir()) if ws.tasks.is_dir() else ():
        if not folder.is_dir() or folder.name.startswith((".", "_")):
            continue
        if (folder / TASK_FILE).exists() and (folder / FAMILY_FILE).exists():
            raise InputError(ws.shown(folder), "This holds both a task and a family.", "Give each its own folder.")
        if (folder / TASK_FILE).exists() or (folder / FAMILY_FILE).exists():
            if not _ID.fullmatch(folder.name):
                fix = "Rename it, using lower-case letters, digits and hyphens."
                raise InputError(ws.shown(folder), "A task's folder is named by its id, and this is none.", fix)
            folders[folder.name] = folder
        elif near := [file for file in folder.iterdir() if file.name.lower().startswith(("task.y", "tasks.y"))]:
            raise InputError(ws.shown(near[0]), "This file would be passed over.", "Rename it to task.yaml.")
    return folders


def without_mark(line: str) -> str:
    """A line may end in `[task]` or `[family]`, which overrides `author.makes`."""
    return _MAKES.sub("", line)


def _split(line: str, pinned: dict[str, Path]) -> tuple[str, str]:
    """A line's id and text. `Taxes: find the receipts` has a colon but no id, since ids are in lower case."""
    head, colon, rest = line.partition(":")
    name = head.strip().lower()
    if name in pinned and (not rest or not name.isalpha() or name == head.strip()):
        return name, rest.strip()
    if colon and _ID.fullmatch(head) and not rest[:1].strip():
        return head, rest.strip()
    return hint_id(line), line


def _lines(ws: Workspace) -> Iterator[tuple[int, str]]:
    """Each line that says something, without its bullet or comment."""
    text = read_text(ws.hints) if ws.hints.exists() else ""
    for number, raw in enumerate(re.split("[\n\x85\u2028\u2029]", text), 1):
        line = " ".join(unicodedata.normalize("NFC", raw).translate(_INVISIBLE).split())
        if marker := _MARKER.match(line):
            line = line[marker.end() :]
        if line := _COMMENT.sub("", line).strip():
            yield number, line


def _fault(id: str, text: str, is_pinned: bool) -> tuple[str, str] | None:
    if any(unicodedata.category(character) == "Cc" for character in text):
        return "There is a control character here.", "Save the file as plain UTF-8 text."
    if len(text) > MAX_HINT_CHARACTERS:
        return f"This hint is over {MAX_HINT_CHARACTERS} characters long.", "Put one short hint on each line."
    if len(id) > MAX_ID_CHARACTERS:
        return f"This id is over {MAX_ID_CHARACTERS} characters long.", "Shorten it."
    if not is_pinned and not any(character.isalpha() for character in text):
        return "This line has no hint.", "Write it as `hint` or `id: hint`, or start the line with `#`."
    return None


def _stated(ws: Workspace, pinned: dict[str, Path]) -> tuple[dict[str, str], set[str]]:
    """The hints of the file by id, and the ids of those that make families. A line that is repeated counts once."""
    texts: dict[str, str] = {}
    families: set[str] = set()
    first_line: dict[str, int] = {}
    problems = []
    for number, line in _lines(ws):
        id, text = _split(without_mark(line), pinned)
        if (mark[1].lower() if (mark := _MAKES.search(line)) else ws.settings.author.makes) == "family":
            families.add(id)
        fault = _fault(id, text, id in pinned)
        if not fault and texts.setdefault(id, text).casefold() != text.casefold():
            fix = "Give each hint its own id; if this is no id, start it with a capital letter."
            fault = f"The id `{id}` is already used on line {first_line[id]}.", fix
        first_line.setdefault(id, number)
        if fault:
            problems.append(Problem(f"{ws.shown(ws.hints)}:{number}", *fault))
    if problems:
        raise InputError.of(problems[:20])
    return texts, families


def all_hints(ws: Workspace) -> list[Hint]:
    """Every task that the workspace knows, whether the settings choose it or not."""
    pinned = _pinned_folders(ws)
    texts, families = _stated(ws, pinned)
    hints: dict[str, Hint] = {}

    def hint(id: str, text: str, variant: int, to_be_family: bool) -> Hint:
        is_family = (pinned[id] / FAMILY_FILE).exists() if id in pinned else to_be_family
        return Hint(id, text, pinned.get(id), variant, is_family)

    for id, text in texts.items():
        hints[id] = hint(id, text, 1, id in families)
        for variant in range(2, ws.settings.author.variants + 1):
            name = f"{id}-v{variant}"
            # A pinned hint needs no model, so it gains no variants. It keeps those that were made before it was pinned.
            if name not in texts and (id not in pinned or (ws.briefs / f"{name}.yaml").exists()):
                hints[name] = hint(name, text, variant, id in families)
    for id in pinned:
        hints.setdefault(id, hint(id, "", 1, False))
    return list(hints.values())


def choose(hints: Sequence[Hint], globs: Sequence[str], place: str) -> list[Hint]:
    """The hints that match a glob and no `!glob`. A glob that matches nothing is a mistake."""
    ids = [hint.id for hint in hints]
    wanted = set() if any(not glob.startswith("!") for glob in globs) else set(ids)
    unwanted: set[str] = set()
    for glob in globs:
        pattern = glob.removeprefix("!")
        found = {id for id in ids if fnmatchcase(id, pattern)}
        if not found and (instance := parse_instance(pattern)) and instance.family in ids:
            # Which of the family's instances are run is settled later.
            wanted.update([] if glob.startswith("!") else [instance.family])
        elif not found and pattern != "*":
            raise InputError(place, f"`{glob}` matches no task.", suggest(pattern, ids))
        (unwanted if glob.startswith("!") else wanted).update(found)
    return [hint for hint in hints if globs and hint.id in wanted and hint.id not in unwanted]


def read_hints(ws: Workspace) -> list[Hint]:
    """The tasks that the `tasks` setting chooses. One that ships also needs its suite chosen, or its very id named."""
    globs, suites = ws.settings.tasks, ws.settings.suites
    named = {*globs, *(instance.family for glob in globs if (instance := parse_instance(glob)))}
    hints = choose(all_hints(ws), globs, f"{ws.shown(ws.params)} (tasks)")
    return [hint for hint in hints if hint.id in named or not (hint.pinned and is_left_out(hint.pinned, suites))]
