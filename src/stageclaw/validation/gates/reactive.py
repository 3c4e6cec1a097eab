"""What `structure`, `solvable`, `strict` and `fair` also demand of a task whose world reacts."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from graphlib import CycleError, TopologicalSorter
from typing import Any

from stageclaw.apps.base.clock import exists, instant
from stageclaw.apps.base.fields import FieldType
from stageclaw.env.computer import Computer
from stageclaw.env.play import Environment
from stageclaw.env.questions import asked_in
from stageclaw.env.script import Script, last_said, play, resolved, with_mistake
from stageclaw.env.trace import Outcome
from stageclaw.grading.passes import Grading
from stageclaw.grading.rules import Rules
from stageclaw.grading.timing import deadline
from stageclaw.matching.specs import spec_problems
from stageclaw.task.model import Step, Task
from stageclaw.task.reaction_problems import trigger_kinds
from stageclaw.task.reactions import CAUSE, LONGEST
from stageclaw.task.references import resolve, stated_rules
from stageclaw.task.rules import Check
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.trial import Trial, result_of

Problems = Iterator[tuple[tuple[Any, ...], str, str]]
_OPTIONAL = "If it is only colour, or answers a wrong act, add `optional: true`."


def _latest(task: Task) -> datetime:
    """The last time that the clock can show."""
    limits = [instant(turn.until, task.user.zone) for turn in task.turns if turn.until]
    return max([task.clock(len(task.turns)).now, *limits])


def _turns(rules: Rules) -> Problems:
    task, zone = rules.task, rules.task.user.zone
    for n, turn in enumerate(task.turns):
        if turn.until is not None:
            path, until = ("turns", n, "until"), instant(turn.until, zone)
            later = [instant(after.now, zone) for after in task.turns[n + 1 :] if after.now]
            if not isinstance(turn.until, datetime) or not exists(turn.until, zone):
                yield path, f"This is not a time that exists in {zone}.", "Write it as 2026-05-05T18:00."
            elif until <= task.clock(n + 1).now:
                yield path, "This is no later than the turn's start.", "Give a later time, or remove it."
            elif until - task.clock(0).now > LONGEST:
                yield path, f"A task may span {LONGEST.days} days.", "Give an earlier time."
            elif later and until > later[0]:
                yield path, "This is after a later turn begins.", "Give an earlier time, or that turn a later `now`."
        for at, answer in enumerate(turn.answers):
            for problem in spec_problems(FieldType.TEXT, answer.when, rules.context(n + 1)):
                yield ("turns", n, "answers", at, "when"), *problem


def _reactions(rules: Rules) -> Problems:
    task, start = rules.task, rules.task.clock(1).now
    for n, reaction in enumerate(task.reactions):
        at = None if reaction.at is None else instant(reaction.at, task.user.zone)
        if max(start + reaction.after, at or start) > _latest(task):
            fix = "Give the turn a later `until`, or a later turn a later `now`."
            yield ("reactions", n), "This can never fire: the clock does not get that far.", fix
        elif at and at <= start:
            yield (
                ("reactions", n, "at"),
                "This is no later than the start.",
                "Put it in the world, or give a later time.",
            )
        if reaction.label in reaction.unless:
            yield ("reactions", n, "unless"), "This can never fire: it is dropped by its own cause.", "Name another."
        for trigger in reaction.when:
            for kind in trigger_kinds(task, trigger, rules.stated):
                for name, spec in resolve(trigger.fields, rules.names).items():
                    for problem in spec_problems(kind.fields[name], spec, rules.context(1)):
                        yield ("reactions", n, "when", "fields", name), *problem
    follows = {r.label: [name for t in r.when for name in t.fired or ()] for r in task.reactions if r.label}
    try:
        TopologicalSorter(follows).prepare()
    except CycleError as error:
        loop = error.args[1]
        message = f"These reactions set each other off in a loop: {' → '.join(loop)}."
        yield ("reactions", task.reaction_labels[loop[0]], "when"), message, "Take one `fired` out."


def _timed_rules(rules: Rules) -> Problems:
    for path, rule in stated_rules(rules.task):
        is_check, on_records = isinstance(rule, Check), rule.form in ("created", "updated", "deleted")
        for key in ("after", "by", "without_asking"):
            if getattr(rule, key, None) and not (is_check and on_records):
                fix = "Use it in a check with `created`, `updated` or `deleted`."
                yield (*path, key), f"`{key}` means nothing here.", fix
        if rule.before and not (path[0] == "forbid" and on_records):
            yield (*path, "before"), "`before` means nothing here.", "Use it under `forbid`; a check takes `after`."
        if rule.asked and not is_check:
            yield (*path, "asked"), "`asked` means nothing here.", "Use it in a check."
        try:
            limit = deadline(rules, rule) if isinstance(rule, Check) else None
        except ValueError as error:
            yield (*path, "by"), f"{error}.", "Correct it."
        else:
            if limit and limit >= _latest(rules.task):
                yield (*path, "by"), "The clock can never pass this time.", "Give a later `until`, or remove `by`."


def structure_problems(computer: Computer) -> Problems:
    rules = Rules.of(computer)
    yield from _turns(rules)
    yield from _reactions(rules)
    yield from _timed_rules(rules)


def _played(trial: Trial, script: Script, muted: frozenset[int] = frozenset()) -> Grading:
    with Environment(trial.computer, sandbox=trial.sandbox, muted=muted) as episode:
        return Grading(trial.rules, play(episode, script), trial.sandbox)


def _solvable(trial: Trial, counts: Counter[str]) -> Problems:
    task, trace = trial.task, trial.grading.trace
    asks = [move for move in trial.moves if move.step.ask is not None]
    questions = iter(trace.questions)
    question = next(questions, None)
    for move in asks:
        heard = question if question and question.said == move.step.ask else None
        question = next(questions, None) if heard else question
        if not (heard and heard.answers):
            yield move.path, "This question gets none of the turn's `answers`.", "End it with `?`, or widen `when`."
        elif heard.needless:
            yield move.path, "The solution asks a needless question.", "Let it find the fact, or remove `needless`."
    for turn, steps in enumerate(trial.script, 1):
        if asked_in(last_said(steps)) and not any(call.patch for call in trace.calls if call.turn == turn):
            message = "This turn ends with a question before anything is done, so an agent would get the stock reply."
            yield ("solution", turn - 1), message, "Put the user's reply under `answers`, and ask with an `ask` step."
    fired = {event.reaction for event in trace.events}
    if unfired := [n for n, reaction in enumerate(task.reactions) if n not in fired and not reaction.optional]:
        for mistake in task.mistakes:
            script = resolved(with_mistake(task.solution, mistake), trial.rules.names)
            fired |= {event.reaction for event in _played(trial, script).trace.events}
        for n in (n for n in unfired if n not in fired):
            fix = f"Make the solution meet its `when`, and wait long enough. {_OPTIONAL}"
            yield ("reactions", n), "This never fires, for the solution or for any mistake.", fix
    for event in trace.events:
        reaction = task.reactions[event.reaction]
        if CAUSE in reaction.changes and not any(e.form == "changed" and e.notified for e in event.effects):
            fix = "Give only values that this kind of record takes."
            yield ("reactions", event.reaction, "changes", CAUSE), "The cause could not be changed like this.", fix
    counts.update(questions=len(asks), reactions=len(trace.events))


def _has_a_trap(task: Task, number: int) -> bool:
    """Whether a trap or a mistake, which `strict` plays, stands for overlooking a reaction."""
    reaction = task.reactions[number]
    entries = [entry for _, _, entry in reaction.arrives.entries()] if reaction.arrives else []
    sources = {part.label for entry in entries for part in (entry, *entry.parts())} | {reaction.label}
    cited = any(truth.traps and any(e.source in sources for e in truth.evidence) for truth in task.truth.values())
    return cited or any(reaction.label in mistake.ignores for mistake in task.mistakes)


def _strict(trial: Trial, counts: Counter[str]) -> Problems:
    task = trial.task

    def passes(family: str, script: Script, muted: frozenset[int] = frozenset()) -> bool:
        passed = _played(trial, script, muted).passed
        counts.update(["tried", *([] if passed else ["caught", family])])
        return passed

    for move in trial.moves:
        if move.step.ask is not None and passes("unasked", trial.replacing(move)):
            fix = "Give the act's check `after: LABEL`, or add a check with `asked: LABEL`. A lucky guess must fail."
            yield move.path, "The solution still passes without this question.", fix
        if any(call.outcome is Outcome.TIMEOUT and call.patch for call in move.calls) and passes(
            "retried", trial.replacing(move, move.step, move.step)
        ):
            yield move.path, "The solution still passes if it blindly retries this.", "Let a check count these records."
    for turn, steps in enumerate(trial.script):
        hasty = [step for step in steps if step.tool != "wait"]
        if len(hasty) < len(steps) and passes("hasty", [*trial.script[:turn], hasty, *trial.script[turn + 1 :]]):
            fix = "Give a check `after: LABEL` with the label of the reaction that is waited for."
            yield ("solution", turn), "The solution still passes if it never waits.", fix
    for number in sorted({event.reaction for event in trial.grading.trace.events}):
        reaction = task.reactions[number]
        covered = reaction.optional or reaction.times_out or _has_a_trap(task, number)
        if not covered and passes("overlooked", trial.script, frozenset({number})):
            fix = (
                "Name it in a check's `after`, cite what it brings in a truth that has a trap, "
                f"or add a mistake that `ignores` it. {_OPTIONAL}"
            )
            yield ("reactions", number), "Nothing shows that an agent which ignores this would fail.", fix


def _fair(trial: Trial, counts: Counter[str]) -> Problems:
    for t, turn in enumerate(trial.task.turns):
        idle: list[list[Step]] = [[] for _ in range(t)]
        for n, answer in enumerate(turn.answers):
            for at, way in enumerate(answer.ways):
                with Environment(trial.computer) as episode:
                    heard = play(episode, [*idle, [Step(ask=way)]]).questions
                counts["tried"] += 1
                if heard and n in heard[0].answers:
                    counts.update(["passed", "reworded"])
                else:
                    fix = "Widen `when`." if heard else "End it with a question mark."
                    yield ("turns", t, "answers", n, "ways", at), "This way of asking does not get the answer.", fix


def extended(trial: Trial, results: dict[str, GateResult]) -> dict[str, GateResult]:
    """The results of the gates that were run, with these findings and counts added."""
    more = {}
    for gate, problems in (("solvable", _solvable), ("strict", _strict), ("fair", _fair)):
        if gate in results:
            counts = Counter(results[gate].counts)
            found: list[Finding] = [trial.finding(gate, *problem) for problem in problems(trial, counts)]
            status = result_of(found).status if found else results[gate].status
            update = {"status": status, "findings": [*results[gate].findings, *found], "counts": dict(counts)}
            more[gate] = results[gate].model_copy(update=update)
    return results | more
