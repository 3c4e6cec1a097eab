"""Records that the agent made and that a check has named. From then on they are compared with what they were."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from stageclaw.apps.base.app import Record
from stageclaw.grading.attribute import Matched
from stageclaw.grading.changes import Change
from stageclaw.grading.diff import KindDiff
from stageclaw.task.reactions import CAUSE
from stageclaw.task.rules import Check


def _meant_by(found: Matched, check: Check, turn: int) -> Change | None:
    """The record that meets the check, or else the closest that meets none, so that one slip costs one check."""
    if matched := found.at(check, turn).matched:
        return matched[0]
    rules = found.rules
    others = [other for other in rules.task.checks if other is not check and rules.kinds_of(other) == {check.created}]
    taken = {change for other in others for change in found.at(other, turn).matched}
    new = [c for c in found.changes(turn) if rules.is_about(check, c) and c not in taken and "problem" not in c.after]
    wrong = {change: len(rules.unmatched(check, change.kind, change.after, turn)) for change in new}
    close = [change for change in new if wrong[change] < max(len(check.fields), 1)]
    return min(close, key=wrong.__getitem__, default=None)


def _named(found: Matched, before: int) -> Iterator[Change]:
    for label, check in found.rules.made.items():
        if check.at_turn and check.at_turn < before and (change := _meant_by(found, check, check.at_turn)):
            yield replace(change, label=label)


def _agents_own(found: Matched, changes: Iterable[Change], since: int, turn: int) -> Iterator[Change]:
    """Without the fields that reactions changed in their cause, as when a guest accepts."""
    for change in changes:
        events = (e for e in found.trace.events if since < e.turn <= turn and any(x.id == change.id for x in e.effects))
        theirs = {
            name for event in events for name in found.rules.task.reactions[event.reaction].changes.get(CAUSE, ())
        }
        if not theirs or change.form != "updated":
            yield change
        elif own := change.differing - theirs:
            yield replace(change, differing=own)


def with_made_records(found: Matched, changes: Sequence[Change], turn: int) -> Sequence[Change]:
    """Each named record appears as the creation that it was, followed by whatever happened to it since."""
    named = list({(change.kind.name, change.id): change for change in _named(found, turn)}.values())
    for kind in {change.kind.name: change.kind for change in named}.values():
        held = {change.id: change for change in named if change.kind is kind}
        since = min(found.rules.made[change.label].at_turn or turn for change in held.values())
        older = {change.id for change in found.changes(since) if change.kind is kind} - held.keys()
        new = [c for c in changes if c.kind is kind and c.form == "created" and c.id not in older and not c.path]
        before, after = ([Record(kind.name, c.id, c.id, c.after) for c in side] for side in (held.values(), new))
        labels = {id: change.label for id, change in held.items()}
        later = KindDiff(kind, found.rules.task.clock(turn), found.rules.wishes(turn), labels).changes(before, after)
        changes = [
            *held.values(),
            *(change for change in changes if change not in new),
            *_agents_own(found, later, since, turn),
        ]
    return changes
