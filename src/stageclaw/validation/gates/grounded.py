"""`grounded`: the evidence is real and was seen, and the checks demand nothing that an agent could not know."""

from collections.abc import Iterator
from typing import Any

from stageclaw.apps.base.fields import FieldType
from stageclaw.grading.evidence import is_in, seen_text
from stageclaw.matching.specs import Leaf, leaves
from stageclaw.matching.spellings import spaced
from stageclaw.task.references import resolve
from stageclaw.task.rules import Check
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.gates import legible
from stageclaw.validation.known import Known, entry_text, said_text
from stageclaw.validation.trial import Move, Trial
from stageclaw.validation.variants.uses import uses_of

# These leave room, and demand no value.
_PERMITTING = {"any", "between", "not", "within", "ignore", "same_as", "states"}


def _quotes(trial: Trial) -> Iterator[Finding]:
    task, seen = trial.task, seen_text(trial.task, trial.grading.trace)
    for name, truth in task.truth.items():
        for index, evidence in enumerate(truth.evidence):
            path, stated = ("truth", name, "evidence", index), trial.rules.stated.get(evidence.source)
            source = entry_text(stated.entry) if stated else said_text(task, evidence.source)
            if spaced(evidence.quote) not in source:
                message = f"“{evidence.quote}” does not stand in `{evidence.source}`."
                yield trial.finding("grounded", path, message, "Quote its words exactly, or put the fact into it.")
            elif not is_in(evidence.quote, seen):
                message = f"The solution never sees “{evidence.quote}” in `{evidence.source}`."
                yield trial.finding(
                    "grounded", path, message, "Add a step that opens it; for an attachment, name it in `mail_read`."
                )


def _first_needs(trial: Trial) -> dict[str, Move]:
    """For each truth, the first write that uses it, or else the last one of the turn in which a check wants it."""
    needs = {use.truth: use.move for use in reversed(list(uses_of(trial)))}
    for name, checks in trial.checks_using.items():
        turn = min((check.after_turn for check in checks if check.after_turn and check.said is None), default=0)
        if name not in needs and (writes := [move for move in trial.writes if move.turn == turn]):
            needs[name] = writes[-1]
    return needs


def _seen_late(trial: Trial) -> Iterator[Finding]:
    trace, seen_by = trial.grading.trace, {}
    everything = seen_text(trial.task, trace)
    for name, move in _first_needs(trial).items():
        if move not in seen_by:
            # The act's own reply counts, since a shell command may read and write in one go.
            calls = [call for call in trace.calls if call.step <= move.calls[-1].step]
            so_far = trace.model_copy(update={"calls": calls, "turns": trace.turns[: move.turn]})
            seen_by[move] = seen_text(trial.task, so_far)
        for index, evidence in enumerate(trial.task.truth[name].evidence):
            if not is_in(evidence.quote, seen_by[move]) and is_in(evidence.quote, everything):
                act = f"step {move.number} of turn {move.turn} ({move.step.tool})"
                message = f"“{evidence.quote}” in `{evidence.source}` is seen only after {act} needs `{name}`."
                stated = trial.rules.stated.get(evidence.source)
                fix = (
                    f"Move the step that opens `{evidence.source}` before that one."
                    if stated and stated.turn <= move.turn
                    else f"It comes in a later turn. Let it be there by turn {move.turn}, or if that step does not "
                    "depend on it, remove this quote from the truth's evidence."
                )
                yield trial.finding("grounded", ("truth", name, "evidence", index), message, fix)


def _demands(trial: Trial, check: Check) -> Iterator[tuple[tuple[Any, ...], list[Leaf]]]:
    """Groups of values, of each of which at least one must be known."""
    kind = min(trial.rules.kinds_of(check), default=None)
    specs: list[tuple[tuple[Any, ...], FieldType, Any]] = [
        (("fields", name), trial.rules.kinds[kind].fields[name], spec)
        for name, spec in trial.rules.specs(check).items()
        if kind
    ]
    if check.said is not None:
        specs.append((("said",), FieldType.TEXT, resolve(check.said, trial.rules.names)))
    for path, type, spec in specs:
        found = [leaf for leaf in leaves(type, spec) if _PERMITTING.isdisjoint(leaf.under)]
        named = [leaf for leaf in found if not (leaf.part_of and str(leaf.value).startswith("#"))]
        yield from ((path, [leaf]) for leaf in named if "one_of" not in leaf.under)
        if options := [leaf for leaf in named if "one_of" in leaf.under]:
            yield path, options


def check(trial: Trial) -> GateResult:
    findings, known, values = list(_quotes(trial)), Known(trial.computer), 0
    for index, rule in enumerate(trial.task.checks):
        for path, options in _demands(trial, rule):
            values += 1
            if not any(map(known.has, options)):
                message = f"The check demands {options[0].value!r}, which is in no truth, prompt or record."
                fix = "If it is worked out, make it a truth. Otherwise let the user say it, or do not demand it."
                findings.append(trial.finding("grounded", ("checks", index, *path), message, fix))
    quotes = sum(len(truth.evidence) for truth in trial.task.truth.values())
    return trial.result(findings, [*_seen_late(trial), *legible.findings(trial)], quotes=quotes, values=values)
