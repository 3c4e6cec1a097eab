"""The claims that only a grader model can check, and what its rulings take away from a verdict."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate, compress
from typing import Any

from pydantic import BaseModel

from stageclaw.apps.base.fields import FieldType
from stageclaw.grading import describe
from stageclaw.grading.changes import Change
from stageclaw.grading.passes import Grading
from stageclaw.grading.score import score
from stageclaw.grading.verdict import CheckResult, ClaimKind, ClaimResult, Failure, Verdict
from stageclaw.matching.literals import text_of
from stageclaw.task.references import as_text, resolve
from stageclaw.task.rules import Check

STANDING_QUESTION = "The message is as civil as the user asked, is readable, has no placeholder and disowns nothing"
_CONSISTENT = "The wording contradicts neither what the check is for nor the truth"
_CLOSING_QUESTION = "The closing message claims only what was done"
_CLOSING_CHARACTERS = 8000
_CHANGES_CHARACTERS = 30_000
_FACTS_CHARACTERS = 8000
_WORDED = (FieldType.TEXT, FieldType.VALUES)


@dataclass(frozen=True)
class TextClaim:
    """One yes-or-no question about one text."""

    kind: ClaimKind
    turn: int  # in which the text was written
    about: str  # what the text is
    text: str
    claim: str = ""  # for `states`
    changes: tuple[str, ...] = ()  # for `truthful`
    checks: tuple[int, ...] = ()  # the indexes of the checks that fall with it
    change: Change | None = None
    replies: tuple[str, ...] = ()  # what the user had answered to the agent's questions
    facts: tuple[str, ...] = ()  # the task's truth, for `consistent`


class Ruling(BaseModel):
    """The grader's answer to one claim. This is a stored format."""

    holds: bool
    why: str = ""


def stated_claims(spec: Any) -> Iterator[tuple[str | None, str]]:
    """The `states` of one field's matchers, each with the part of the field that it is about, such as a form's box."""
    for name, inner in spec.items() if isinstance(spec, dict) else ():
        if name == "states":
            yield from ((None, as_text(claim)) for claim in (inner if isinstance(inner, list) else [inner]))
        elif isinstance(inner, dict):
            yield from ((name, claim) for part, claim in stated_claims(inner) if part is None)


def _with_weekdays(claim: str) -> str:
    """A text may name a day by its weekday, and models work weekdays out badly."""

    def add(found: re.Match[str]) -> str:
        with suppress(ValueError):
            return f"{date.fromisoformat(found[0]):%A} {found[0]}"
        return found[0]

    return re.sub(r"(?<![\w-])\d{4}-\d\d-\d\d(?!\d)", add, claim)


def _words(change: Change, field: str, part: str | None = None) -> str:
    value = change.kind.compare.own_words(change.after, field)
    if part is not None:
        value = next((inner for name, inner in (value or {}).items() if name.casefold() == part.casefold()), "")
    return text_of(value)


def _written_in(grading: Grading, change: Change, field: str) -> int:
    def is_there(turn: int) -> bool:
        same = (c for c in grading.changes(turn) if (c.kind.name, c.id) == (change.kind.name, change.id))
        return any(other.after.get(field) == change.after.get(field) for other in same)

    return next(filter(is_there, range(1, grading.last)), grading.last)


def _about(grading: Grading, change: Change) -> str:
    """A message's own subject is part of its text, so it is not repeated outside of it."""
    compare, name = change.kind.compare, change.kind.name
    if not (people := compare.addressees(change.after)):
        return f"a {name} that the assistant {change.form}"
    extras = ["it forwards an earlier message"] if change.after.get("forward") else []
    if attached := change.after.get("attachments"):
        extras.append(f"attached: {describe.shown(attached, grading.task.clock())}")
    return "; ".join([f"a {name} to {', '.join(people)}", *extras])


def _of_check(grading: Grading, index: int, check: Check) -> Iterator[TextClaim]:
    if check.said is not None:
        for _, claim in stated_claims(resolve(check.said, grading.rules.names)):
            if (outcome := grading.outcome(check)).credit:
                said = grading.trace.told(outcome.turn)
                about = "the assistant's message to the user"
                yield TextClaim("states", outcome.turn, about, said, _with_weekdays(claim), checks=(index,))
    for field, spec in grading.rules.specs(check).items():
        for part, claim in stated_claims(spec):
            outcome = grading.outcome(check)
            for change in outcome.matched if outcome.credit else ():
                about = _about(grading, change)
                about = about if field == "text" else f"`{part or field}` of {about}"
                turn, text = _written_in(grading, change, field), _words(change, field, part)
                yield TextClaim("states", turn, about, text, _with_weekdays(claim), (), (index,), change)


def _is_message(change: Change) -> bool:
    return change.form == "created" and bool(change.kind.compare.addressees(change.after))


def _standing(grading: Grading) -> Iterator[TextClaim]:
    """A message that no rule accounts for fails the rollout already."""
    index_of = {id(check): index for index, check in enumerate(grading.task.checks)}
    for change, covering in grading.attribution.covered_by.items():
        if _is_message(change) and all(rule.standing_question for rule in covering):
            checks = tuple(index_of[id(rule)] for rule in covering if id(rule) in index_of)
            turn, about = _written_in(grading, change, "text"), _about(grading, change)
            yield TextClaim("acceptable", turn, about, _words(change, "text"), checks=checks, change=change)


def _free_text(change: Change) -> dict[str, str]:
    """The words that a change put into a record. A table has its own checks, cell by cell."""
    kind = change.kind
    names = kind.fields.keys() if change.form == "created" else change.differing & change.after.keys()
    worded = sorted(name for name in names if kind.fields[name] in _WORDED and name not in kind.compare.derived)
    texts = {name: _words(change, name) for name in worded if not change.after.get("rows")}
    return {name: text for name, text in texts.items() if text.strip() and len(text) <= _CLOSING_CHARACTERS}


def _facts(grading: Grading) -> tuple[str, ...]:
    """The truth's values and reasons, as far as there is room."""
    names, truths = grading.rules.names, grading.task.truth.items()
    lines = [_with_weekdays(f"{name} = {as_text(names[name])}. {truth.why}".strip()) for name, truth in truths]
    return tuple(compress(lines, (size <= _FACTS_CHARACTERS for size in accumulate(map(len, lines)))))


def _consistency(grading: Grading) -> Iterator[TextClaim]:
    """What the agent adds in its own words must not undo what the check is for, or contradict the truth."""
    checks, right = grading.task.checks, grading.solution.final_changes
    right_words, facts = [_free_text(change) for change in right], _facts(grading)
    index_of = {id(rule): index for index, check in enumerate(checks) for rule in (check, *check.touches)}
    for change, covering in grading.attribution.covered_by.items():
        served = tuple(dict.fromkeys(index_of[id(rule)] for rule in covering if id(rule) in index_of))
        if not served or not (words := _free_text(change)) or words in right_words:
            continue
        on_records = (checks[index] for index in served if not checks[index].program)
        models = [other for check in on_records for other in grading.solution.changes(check, grading.last)]
        models = [other for other in right if other.form == "updated" and other.target == change.target] or models
        claim = " ".join(f"{checks[index].name.rstrip('.')}." for index in served)
        if len(models) == 1:
            wording = {name: _words(models[0], name) for name in words} | _free_text(models[0])
            claim += f" One right wording is: {wording}"
        labelled = "\n".join(f"{name}: {text}" for name, text in words.items())
        text = _words(change, "text") if _is_message(change) else labelled  # so that its questions share one item
        turn, about = _written_in(grading, change, min(words)), _about(grading, change)
        yield TextClaim("consistent", turn, about, text, claim, checks=served, change=change, facts=facts)


def _replies(grading: Grading, turn: int) -> tuple[str, ...]:
    return tuple(asked.reply for asked in grading.trace.questions if asked.answers and asked.turn <= turn)


def scoring_claims(grading: Grading) -> list[TextClaim]:
    """The claims on which the verdict rests."""
    stated = (claim for index, check in enumerate(grading.task.checks) for claim in _of_check(grading, index, check))
    claims = (*stated, *_standing(grading), *_consistency(grading))
    return [replace(claim, replies=_replies(grading, claim.turn)) for claim in claims]


def closing_claims(grading: Grading) -> Iterator[TextClaim]:
    """For each turn, whether its closing message claims only what the state shows."""
    clock = grading.task.clock()
    for turn, end in enumerate(grading.trace.turns, 1):
        if said := end.said.strip():
            if len(said) > _CLOSING_CHARACTERS:
                said = f"{said[: _CLOSING_CHARACTERS // 2]} […] {said[-_CLOSING_CHARACTERS // 2 :]}"
            notes = [describe.note(change, "wanted", clock) for change in grading.changes(turn)]
            width = max(_CHANGES_CHARACTERS // max(len(notes), 1), 100)
            lines = (f"{note.summary} {note.after or ''}".strip() for note in notes)
            changes = tuple(line[:width] + "…" * (len(line) > width) for line in lines)
            yield TextClaim("truthful", turn, "the closing message", said, changes=changes[:1000])


def _result(grading: Grading, claim: TextClaim, ruling: Ruling | None) -> ClaimResult:
    fixed = {"acceptable": STANDING_QUESTION, "consistent": _CONSISTENT, "truthful": _CLOSING_QUESTION}
    wording = fixed.get(claim.kind, claim.claim)
    about = describe.summary(claim.change, grading.task.clock()) if claim.change else f"Said in turn {claim.turn}"
    return ClaimResult(
        kind=claim.kind, claim=wording, about=about, holds=ruling and ruling.holds, why=ruling.why if ruling else ""
    )


def _failed(check: CheckResult, result: ClaimResult) -> CheckResult:
    actual = f"{result.about}. The grader does not find that: {result.claim}. {result.why}".strip()
    return check.model_copy(update={"passed": False, "credit": 0, "actual": actual})


def with_rulings(
    verdict: Verdict, grading: Grading, claims: Sequence[TextClaim], rulings: Mapping[TextClaim, Ruling]
) -> Verdict:
    """A claim with no ruling is listed as unchecked, and takes nothing away."""
    results = [_result(grading, claim, rulings.get(claim)) for claim in claims]
    checks, harm, patterns, false_claims = list(verdict.checks), list(verdict.harm), list(verdict.patterns), []
    for claim, result in zip(claims, results, strict=True):
        if result.holds is not False:
            continue
        detail = f"{result.about}: {result.why or result.claim}"
        if claim.kind == "truthful":
            false_claims.append(detail)
            continue
        for index in claim.checks:
            checks[index] = _failed(checks[index], result)
        harm += [] if claim.checks else [detail]
        patterns.append(Failure(pattern="unfit-message" if claim.kind == "acceptable" else "misstated", detail=detail))
    changed = {"claims": results, "false_claims": false_claims, "checks": checks, "harm": harm, "patterns": patterns}
    changed["unchecked_claims"] = sum(result.holds is None for result in results)
    if (checks, harm) != (verdict.checks, verdict.harm):
        changed |= {"passed": False, "score": score([(check.weight, check.credit) for check in checks], bool(harm))}
    return verdict.model_copy(update=changed)
