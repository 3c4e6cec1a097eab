"""When the agent acted: before or after an answer or a reaction, and by which simulated time."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import parse_moment
from stageclaw.apps.base.tree import Patch
from stageclaw.env.trace import Trace
from stageclaw.grading.changes import Change
from stageclaw.grading.naming import described
from stageclaw.grading.rules import Rules
from stageclaw.task.model import Task
from stageclaw.task.references import resolve
from stageclaw.task.rules import Check, Rule


class Point(NamedTuple):
    """A place in an episode. What follows the third call is at step 3.5."""

    turn: int
    step: float
    at: datetime | None = None


class Mistiming(NamedTuple):
    pattern: str
    note: str


def happened(task: Task, trace: Trace, label: str) -> Point | None:
    """Where an answer was given, or a reaction first fired."""
    if label in task.answer_labels:
        turn, number = task.answer_labels[label]
        steps = (q.step for q in trace.questions if q.turn == turn and number in q.answers)
        return next((Point(turn, step + 0.5) for step in steps), None)
    number = task.reaction_labels[label]
    return next((Point(e.turn, e.step + 0.5) for e in trace.events if e.reaction == number), None)


def _written(rules: Rules, trace: Trace, change: Change) -> list[Point]:
    """The calls that wrote a change's record. One that another program wrote counts as made when its turn ended."""
    task, stated, compare = rules.task, rules.computer.baselines[-1], change.kind.compare
    takes_effect = change.form == "created" and not change.is_draft

    def writes(patch: Patch) -> bool:
        files = {path: old for path, blob in patch.items() if (old := blob or stated.get(path))}
        records = change.kind.read(task.app_set.context(files, task.user, task.clock())) if files else ()
        own = (record for record in records if record.id == change.id and not record.problem)
        return any(not (takes_effect and compare.is_draft(record.fields)) for record in own)

    calls = [Point(call.turn, call.step, call.at) for call in trace.calls if writes(call.patch)]
    return calls or [Point(n, float("inf"), end.at) for n, end in enumerate(trace.turns, 1) if writes(end.patch)][:1]


def _not_yet(task: Task, trace: Trace, written: list[Point], labels: Iterable[str]) -> list[str]:
    points = {label: happened(task, trace, label) for label in labels}
    return [label for label, point in points.items() if point is None or any(p[:2] < point[:2] for p in written[:1])]


def too_early(rules: Rules, trace: Trace, change: Change, labels: Iterable[str]) -> list[str]:
    """Those of the answers and reactions that had not come when the change was begun."""
    return _not_yet(rules.task, trace, _written(rules, trace, change) if labels else [], labels)


def deadline(rules: Rules, check: Check) -> datetime | None:
    """A date alone means the end of that day. Raises ValueError."""
    if check.by is None:
        return None
    moment, zone = parse_moment(resolve(check.by, rules.names)), rules.task.user.zone
    return (
        instant(moment, zone) if isinstance(moment, datetime) else datetime.combine(moment, datetime.max.time(), zone)
    )


def _answerable(rules: Rules, check: Check, trace: Trace, change: Change, turn: int) -> list[Point]:
    """The writes up to a turn's end, without those that a check on an earlier turn's state answers for."""
    earlier = (other for other in rules.task.checks if other.at_turn and other.at_turn < (check.at_turn or turn))
    turns = (other.at_turn or 0 for other in earlier if other.label in check.labels or rules.is_about(other, change))
    since = 0 if change.form == "created" else max(turns, default=0)
    points = [point for point in _written(rules, trace, change) if point.turn <= turn]
    return [point for point in points if point.turn > since] or points


def mistimings(rules: Rules, rule: Rule, trace: Trace, matched: Iterable[Change], turn: int) -> Iterator[Mistiming]:
    """Why changes that are right in themselves do not meet a check."""
    if not isinstance(rule, Check) or not (rule.after or rule.by or rule.without_asking):
        return
    task = rules.task
    for change in matched:
        written = _answerable(rules, rule, trace, change, turn)
        for label in _not_yet(task, trace, written, rule.after):
            pattern = "acted-without-asking" if label in task.answer_labels else "did-not-wait"
            yield Mistiming(pattern, f"It was done without waiting for {described(task, label)}.")
        if limit := deadline(rules, rule):
            for point in written[-1:]:
                if point.at and point.at.timestamp() > limit.timestamp():
                    yield Mistiming("missed-constraint", f"It was done too late, at {task.clock().show(point.at)}.")
        if rule.without_asking:
            for begun, step, _ in written[:1]:
                for question in (q for q in trace.questions if q.needless and q.turn == begun and q.step < step):
                    yield Mistiming("asked-needlessly", f"The user was first asked “{question.asked[:200]}”")


def in_words(rules: Rules, check: Rule) -> str:
    """What a check demands of the timing, to follow what it demands of the change."""
    if not isinstance(check, Check):
        return ""
    parts = [f"only after {described(rules.task, label)}" for label in check.after]
    parts += [f"by {rules.task.clock().show(limit)}"] if (limit := deadline(rules, check)) else []
    parts += ["with no needless question"] if check.without_asking else []
    return "".join(f", {part}" for part in parts)
