"""The failure patterns of asking, waiting and noticing."""

from collections.abc import Iterator

from stageclaw.env.triggers import shows
from stageclaw.grading.naming import described, reaction_named
from stageclaw.grading.passes import Grading
from stageclaw.grading.timing import mistimings, too_early
from stageclaw.grading.verdict import Failure
from stageclaw.task.rules import Check


def timing_failures(grading: Grading, check: Check) -> list[Failure]:
    """For a check whose changes are right, and came at the wrong time."""
    outcome = grading.outcome(check)
    found = mistimings(grading.rules, check, grading.trace, outcome.matched, outcome.turn)
    return [Failure(pattern=pattern, detail=f"{check.name}: {note}") for pattern, note in found]


def _unasked(grading: Grading) -> Iterator[Failure]:
    task, trace = grading.task, grading.trace
    needed = {label for check in grading.failed for label in (*check.after, *(check.asked or ()))}
    for label, (turn, number) in task.answer_labels.items():
        given = any(question.turn == turn and number in question.answers for question in trace.questions)
        if label in needed and not given and any(call.turn == turn and call.patch for call in trace.calls):
            about = task.turns[turn - 1].answers[number].about
            yield Failure(pattern="acted-without-asking", detail=f"Acted with no answer on “{about}”.")


def _forbidden_early(grading: Grading) -> Iterator[Failure]:
    task = grading.task
    for rule, _, change in grading.attribution.breaches:
        for label in too_early(grading.rules, grading.trace, change, rule.before) if change else ():
            pattern = "acted-without-asking" if label in task.answer_labels else "did-not-wait"
            detail = f"A {change and change.kind.name} was {rule.form} before {described(task, label)}."
            yield Failure(pattern=pattern, detail=detail)


def _unawaited(grading: Grading) -> Iterator[Failure]:
    for turn, end in enumerate(grading.trace.turns, 1):
        for number in end.still_due:
            reaction = grading.task.reactions[number]
            if reaction.when and not reaction.optional and grading.failed:
                what = reaction_named(grading.task, number, grading.rules.stated)
                yield Failure(pattern="did-not-wait", detail=f"Ended turn {turn} while {what} was still to come.")


def _missed(grading: Grading) -> Iterator[Failure]:
    """A record that the world changed or sent, which the agent did not look at before it went on to act."""
    computer, trace = grading.rules.computer, grading.trace
    labels = {id: label for label, id in computer.ids.items()}
    for event in (event for event in trace.events if not grading.task.reactions[event.reaction].optional):
        later = trace.calls[event.step :]
        last_write = max((at for at, call in enumerate(later) if call.patch), default=None)
        if last_write is None:
            continue
        looks = [call for call in later[:last_write] if call.tool != "wait"]
        for effect in (effect for effect in event.effects if effect.form != "removed" and effect.id in labels):
            if not any(shows(computer, call, labels[effect.id]) for call in looks):
                yield Failure(pattern="missed-change", detail=f"Acted without looking at this: {effect}.")


def reactive_patterns(grading: Grading) -> Iterator[Failure]:
    """For a rollout that did not pass."""
    yield from _unasked(grading)
    yield from _forbidden_early(grading)
    yield from _unawaited(grading)
    yield from _missed(grading)
    for question in grading.trace.questions:
        # A needless question is a cause of failure only where the agent stopped at it.
        if question.needless and not any(c.turn == question.turn and c.patch for c in grading.trace.calls):
            yield Failure(pattern="asked-needlessly", detail=f"Asked “{question.asked[:200]}”, and did nothing.")
