"""The world's side of an episode: its clock, its pages, and the reactions that are due."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple, Self

from stageclaw.apps.base.app import Entry, Record, ToolContext, token_of
from stageclaw.apps.base.clock import Clock, instant
from stageclaw.apps.base.folder import ToolError
from stageclaw.apps.base.tree import Patch, Tree, difference, patched
from stageclaw.apps.browser.records import plain_url
from stageclaw.env import effects
from stageclaw.env.computer import Computer
from stageclaw.env.trace import Call, Effect, WorldEvent
from stageclaw.env.triggers import acts_of, causes
from stageclaw.matching.literals import text_of
from stageclaw.task.reactions import CAUSE, Reaction


class Due(NamedTuple):
    at: datetime  # in UTC
    reaction: int
    time: int  # how often the reaction had been set off before
    cause: Record | None


@dataclass
class Timeline:
    """All of it follows from the agent's calls and turns, so replaying those rebuilds it.

    Every effect is applied to the agent's tree and to `baseline`, so that what differs between them is the agent's.
    Each method that fires reactions takes the agent's tree, and returns it as the world left it.
    """

    computer: Computer
    baseline: Tree
    pages: list[Entry]
    now: datetime  # in UTC, where hours are elapsed hours
    muted: frozenset[int] = frozenset()  # reactions that never fire, for validation
    turn: int = 1
    step: int = 0  # calls so far
    due: list[Due] = field(default_factory=list)
    caused: dict[int, int] = field(default_factory=dict)  # how often each reaction has been set off
    events: list[WorldEvent] = field(default_factory=list)

    @classmethod
    def start(cls, computer: Computer, muted: frozenset[int] = frozenset()) -> Self:
        now = computer.task.clock(1).now.astimezone(UTC)
        timeline = cls(computer, computer.baseline(1), computer.pages[1], now, muted)
        for number, reaction in enumerate(computer.task.reactions):
            if not reaction.when:
                timeline._schedule(number, None)
        return timeline

    def fork(self) -> Self:
        return replace(self, due=list(self.due), caused=dict(self.caused), events=list(self.events))

    @property
    def clock(self) -> Clock:
        clock = self.computer.task.clock(self.turn)
        return replace(clock, now=self.now.astimezone(clock.zone))

    @property
    def limit(self) -> datetime:
        """How far waiting may move the clock in this turn."""
        until = self.computer.task.turns[self.turn - 1].until
        return self.now if until is None else max(self.now, instant(until, self.clock.zone).astimezone(UTC))

    def observe(self, before: Tree, call: Call) -> bool:
        """Schedule what a call sets off. True if that makes it time out."""
        task, times_out = self.computer.task, False
        listening = [(n, r) for n, r in enumerate(task.reactions) if r.when and self.caused.get(n, 0) < r.times]
        if listening:
            clock = self.clock
            acts = acts_of(task, clock, before, call) if call.patch else []
            for number, reaction in listening:
                found = (c for trigger in reaction.when for c in causes(self.computer, trigger, call, acts, clock))
                for cause in {cause and cause.id: cause for cause in found}.values():
                    times_out |= self._schedule(number, cause) and reaction.times_out and not self._dropped(reaction)
        return times_out

    def advance(self, tree: Tree, to: datetime, stop_at_notice: bool = False) -> Tree:
        """Move the clock, firing what falls due on the way."""
        to = max(to.astimezone(UTC), self.now)
        while self.due and self.due[0].at <= to:
            due = self.due.pop(0)
            self.now = max(self.now, due.at)
            if not self._dropped(self.computer.task.reactions[due.reaction]):
                tree = self._fire(tree, due)
                if stop_at_notice and any(effect.notified for effect in self.events[-1].effects):
                    to = self.now
        self.now = to
        return tree

    def begin_turn(self, tree: Tree) -> Tree:
        self.turn += 1
        tree = self.advance(tree, self.computer.task.clock(self.turn).now)
        arrivals = self.computer.arrivals(self.turn)
        if self.baseline is self.computer.baseline(self.turn - 1):
            self.baseline = self.computer.baseline(self.turn)
        else:
            self.baseline = patched(self.baseline, effects.fitted(self.baseline, arrivals))
        known = set(map(id, self.computer.pages[self.turn - 1]))
        new: list[Any] = [page for page in self.computer.pages[self.turn] if id(page) not in known]
        kept = self._pages_without({plain_url(page.url) for page in new})
        self.pages = sorted([*kept, *new], key=lambda page: page.record_id(""))
        return patched(tree, effects.fitted(tree, arrivals))

    def _pages_without(self, urls: set[str]) -> list[Entry]:
        return [page for page in self.pages if plain_url(page.record_id("")) not in urls]

    def _schedule(self, number: int, cause: Record | None) -> bool:
        reaction, time = self.computer.task.reactions[number], self.caused.get(number, 0)
        if number in self.muted or time >= reaction.times:
            return False
        at = self.now + reaction.after
        if reaction.at is not None:
            at = max(at, instant(reaction.at, self.clock.zone).astimezone(UTC))
        self.caused[number] = time + 1
        self.due = sorted([*self.due, Due(at, number, time, cause)], key=lambda due: due[:3])
        return True

    def _dropped(self, reaction: Reaction) -> bool:
        """A reaction that has only a time has had its cause once it has fired."""
        reactions, fired = self.computer.task.reactions, {event.reaction for event in self.events}
        had_cause = (reactions[n].label for n in self.caused if reactions[n].when or n in fired)
        return not set(reaction.unless).isdisjoint(had_cause)

    def _fire(self, tree: Tree, due: Due) -> Tree:
        reactions = self.computer.task.reactions
        firing = _Firing(self, tree, due)
        done = [*firing.removals(), *firing.changes(), *firing.arrivals()]
        self.events.append(
            WorldEvent(
                turn=self.turn,
                step=self.step,
                at=self.clock.now,
                reaction=due.reaction,
                effects=done,
                timed_out=reactions[due.reaction].times_out,
            )
        )
        for number, reaction in enumerate(reactions):
            if any(reactions[due.reaction].label in (trigger.fired or ()) for trigger in reaction.when):
                self._schedule(number, due.cause)
        return firing.tree


class _Firing:
    """One reaction at work. What the agent has made impossible, as by deleting the record, is passed over."""

    def __init__(self, timeline: Timeline, tree: Tree, due: Due) -> None:
        self.tree, self._timeline, self._due, self._clock = tree, timeline, due, timeline.clock
        self._computer, self._task = timeline.computer, timeline.computer.task
        self._apps, self._reaction = self._task.app_set, self._task.reactions[due.reaction]

    def _context(self, tree: Tree) -> ToolContext:
        timeline, salt = self._timeline, f"{self._computer.world_digest} reaction {self._due[1:3]}"
        pages = list(timeline.pages)
        return self._apps.context(tree, self._task.user, self._clock, pages=pages, salt=salt, turn=timeline.turn)

    def _effect(self, form: str, record: Record, notified: bool = False) -> Effect:
        title = text_of(record.fields[self._apps.kinds[record.kind].title])[:200]
        sender = text_of(record.fields.get("from"))
        return Effect(form=form, kind=record.kind, id=record.id, title=title, sender=sender, notified=notified)

    def _edited(
        self, tree: Tree, label: str, edit: Callable[[ToolContext, Record], None]
    ) -> tuple[Tree, Record | None]:
        cause, ctx = self._due.cause, self._context(tree)
        if label != CAUSE:
            kind, id = self._computer.stated[label].kind, self._computer.ids[label]
        elif cause:
            kind, id = self._apps.kinds[cause.kind], cause.id
        else:
            return tree, None
        if record := effects.record_in(ctx, self._apps, kind, id):
            with suppress(ToolError):
                edit(ctx, record)
                return ctx.tree, record
        return tree, None

    def _edit_both(self, label: str, edit: Callable[[ToolContext, Record], None]) -> Record | None:
        self._timeline.baseline, _ = self._edited(self._timeline.baseline, label, edit)
        self.tree, record = self._edited(self.tree, label, edit)
        return record

    def removals(self) -> Iterator[Effect]:
        for label in self._reaction.removes:
            if self._computer.is_page(label):
                url = self._computer.ids[label]
                self._timeline.pages = self._timeline._pages_without({plain_url(url)})
                yield Effect(form="removed", kind="page", id=url, title=url)
            elif record := self._edit_both(label, lambda ctx, record: effects.remove(ctx, self._apps, record)):
                yield self._effect("removed", record)

    def changes(self) -> Iterator[Effect]:
        for label, stated in self._reaction.changes.items():
            fields = effects.quoting(stated, self._due.cause, self._clock)

            def change(ctx: ToolContext, record: Record, fields: Any = fields) -> None:
                effects.change(ctx, self._apps, record, fields)

            if record := self._edit_both(label, change):
                yield self._effect("changed", record, notified=label == CAUSE)

    def arrivals(self) -> Iterator[Effect]:
        timeline, cause = self._timeline, self._due.cause
        for kind, stated, first_token in self._computer.arriving[self._due.reaction]:
            token = token_of(first_token, str(self._due.time)) if self._due.time else first_token
            links = {name: cause and cause.id for name in stated.links() if getattr(stated, name) == CAUSE}
            entry: Entry = effects.quoting(stated, cause, self._clock).model_copy(update=links)
            patch: Patch = {}
            # The agent's tree comes first, since a reply may hang under a record that only it has.
            for start in (self.tree, timeline.baseline):
                with suppress(ToolError):
                    kind.write(ctx := self._context(start), entry, token)
                    patch, timeline.pages = difference(start, ctx.tree), ctx.pages
                    break
            self.tree = patched(self.tree, effects.fitted(self.tree, patch))
            timeline.baseline = patched(timeline.baseline, effects.fitted(timeline.baseline, patch))
            id = entry.record_id(token)
            if any(page is entry for page in timeline.pages):
                yield Effect(form="changed", kind="page", id=id, title=id)
            elif record := effects.record_in(self._context(self.tree), self._apps, kind, id):
                yield self._effect("arrived", record, notified=True)
