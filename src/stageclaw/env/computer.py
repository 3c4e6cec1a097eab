"""Building a task's computer: its files at the start, and what arrives before each turn."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from stageclaw.apps.base import limits
from stageclaw.apps.base.app import Entry, Kind, ToolContext, token_of, without_keys
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.tree import FOLDER, Patch, Tree, difference
from stageclaw.apps.browser.records import Page
from stageclaw.apps.mail.maildir import make_mail_folder
from stageclaw.env import effects
from stageclaw.env.background.versions import filler_of
from stageclaw.env.imports import import_into
from stageclaw.errors import InputError, suggest
from stageclaw.task.model import Task
from stageclaw.task.reactions import CAUSE, QUOTE
from stageclaw.task.references import Stated, labelled, stated_entries, step_labels, truth_values

T = TypeVar("T")


@dataclass(frozen=True, repr=False)
class Computer:
    """A built task. It never changes, so any number of episodes can share it."""

    task: Task
    baselines: Sequence[Tree]  # by turn; 0 is the world alone, and one past the last has all that reactions bring
    pages: Sequence[list[Entry]]  # by turn
    ids: dict[str, str]  # by label
    world_digest: str  # of the records that the agent could see, not of their bytes
    arriving: Sequence[Sequence[tuple[Kind, Entry, str]]] = ()  # by reaction, each with its token
    _memo: dict[Hashable, Any] = field(default_factory=dict, compare=False)

    def baseline(self, turn: int) -> Tree:
        """The state of an agent that has done nothing, during a turn."""
        return self.baselines[turn]

    def arrivals(self, turn: int) -> Patch:
        return difference(self.baselines[turn - 1], self.baselines[turn])

    @property
    def stated(self) -> dict[str, Stated]:
        return self.remember(Stated, lambda: labelled(self.task))

    def is_page(self, label: str) -> bool:
        return isinstance(self.stated[label].entry, Page)

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        """Something that follows from this computer alone, worked out once."""
        if key not in self._memo:
            self._memo[key] = work()
        result: T = self._memo[key]
        return result

    def names(self) -> dict[str, Any]:
        """What each `${name}` stands for."""
        return self.ids | step_labels(self.task) | truth_values(self.task)


def _describe(entry: Entry, leave_out: Sequence[str] = ()) -> str:
    data = entry.model_dump(mode="json", exclude_defaults=True, exclude=set(leave_out))
    return json.dumps(without_keys(data, "label"), sort_keys=True)


def _as_entry_of(kind: Kind, entry: Entry) -> Entry:
    """Filler has the fields of format 1, and a later format may have more."""
    return entry if type(entry) is kind.entry else kind.entry.model_construct(**dict(entry))


def _with_tokens(task: Task) -> Iterator[tuple[Stated, str]]:
    """Every entry, filler included, with a token drawn from its content and never from its label."""
    own = [stated for stated in stated_entries(task) if stated.owner is None]
    kinds = {kind.key: kind for kind in task.app_set.kinds.values()}
    extra = []
    if background := task.world.background:
        made = filler_of(task, background, [stated.entry for stated in own])
        extra = [
            Stated(_as_entry_of(kinds[key], entry), kinds[key], 0, ("world", "background"))
            for key, entries in made.items()
            if key in kinds
            for entry in entries
        ]
    twins: Counter[str] = Counter()
    for stated in (*own, *extra):
        text = _describe(stated.entry, stated.entry.links())
        twins[text] += 1
        yield stated, token_of(task.user.email, stated.kind.name, text, str(twins[text]))


def _linked(task: Task, stated: Stated, ids: Mapping[str, str | None]) -> Entry:
    changes = {}
    for link in stated.entry.links():
        if (label := getattr(stated.entry, link)) is not None:
            if label not in ids:
                fix = suggest(label, [name for name in ids if not name.startswith("_")])
                raise InputError(task.place(*stated.path, link), f"No record has the label `{label}`.", fix)
            changes[link] = ids[label]
    return stated.entry.model_copy(update=changes) if changes else stated.entry


def _prepare(task: Task, ctx: ToolContext) -> list[str]:
    """Make the standard folders and load the imports. Returns what identifies them."""
    for kind in task.app_set.kinds.values():
        for folder in kind.folders:
            ctx.home.make_folder(folder)
    try:
        for folder in task.world.folders:
            make_mail_folder(ctx, folder)
    except ToolError as error:
        raise InputError(task.place("world", "folders"), str(error), "") from None
    for index, name in enumerate(task.world.imports):
        try:
            import_into(ctx, task.folder, name)
        except ToolError as error:
            raise InputError(task.place("world", "import", index), str(error), "") from None
    return [f"{path} {blob.digest}" for path, blob in sorted(ctx.tree.items())]


def build(task: Task) -> Computer:
    """The same bytes every time, whatever the host's date, zone or locale."""
    entries = list(_with_tokens(task))
    ids = {s.entry.label: s.entry.record_id(token) for s, token in entries if s.entry.label}
    ids |= {part.label: part.record_id("") for s, _ in entries for part in s.entry.parts() if part.label}
    ctx = task.app_set.context({"home/": FOLDER, "outside/": FOLDER}, task.user, task.clock(0))
    facts = _prepare(task, ctx)
    baselines: list[Tree] = []
    pages: list[list[Entry]] = []
    for turn in range(len(task.turns) + 1 + bool(task.reactions)):
        pages.append(list(pages[-1]) if pages else [])
        ctx = task.app_set.context(ctx.tree, task.user, task.clock(turn), pages=pages[-1], turn=turn)
        # In order of token, so that nothing in the home shows which entries came first.
        for stated, token in sorted((e for e in entries if e[0].turn == turn), key=lambda e: e[1]):
            entry = _linked(task, stated, {**ids, CAUSE: None} if turn > len(task.turns) else ids)
            try:
                stated.kind.write(ctx, entry, token)
            except ToolError as error:
                raise InputError(task.place(*stated.path), str(error), "") from None
            facts.append(" ".join([str(turn), token, *(str(getattr(entry, f)) for f in stated.entry.links())]))
        baselines.append(ctx.tree)
    if sum(len(blob.data) for blob in ctx.tree.values()) > limits.HOME_BYTES:
        message = f"The home is over the limit of {limits.HOME_BYTES // 10**6} MB."
        raise InputError(task.place("world"), message, "Import less.")
    arriving: list[list[tuple[Kind, Entry, str]]] = [[] for _ in task.reactions]
    for stated, token in (entry for entry in entries if entry[0].path[0] == "reactions"):
        arriving[stated.path[1]].append((stated.kind, _linked(task, stated, ids | {CAUSE: CAUSE}), token))
    computer = Computer(task, baselines, pages, _own_ids(task, ids), token_of(*facts) + token_of("", *facts), arriving)
    _try_changes(computer, ctx)
    return computer


def _try_changes(computer: Computer, last: ToolContext) -> None:
    """Refuse now what a reaction could not do later."""
    task, apps = computer.task, computer.task.app_set
    for number, reaction in enumerate(task.reactions):
        for label, fields in reaction.changes.items():
            if label == CAUSE:
                continue
            ctx = apps.context(last.tree, task.user, last.clock, turn=last.turn)
            record = effects.record_in(ctx, apps, computer.stated[label].kind, computer.ids[label])
            try:
                if record is None:
                    raise ToolError("A page cannot be changed. Let a page with the same url arrive.")
                # What is quoted from the cause is not known yet.
                if known := {name: value for name, value in fields.items() if not QUOTE.search(str(value))}:
                    effects.change(ctx, apps, record, known)
            except ToolError as error:
                raise InputError(task.place("reactions", number, "changes", label), str(error), "") from None


def _own_ids(task: Task, ids: dict[str, str]) -> dict[str, str]:
    """Filler labels its threads too, but those names are not the task's to use."""
    return {label: ids[label] for stated in stated_entries(task) if (label := stated.entry.label)}
