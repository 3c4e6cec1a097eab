"""Wrong variants that keep the right value: hedged, buried among candidates, given to another thing, or denied."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Any

from stageclaw.apps.base.fields import FieldType
from stageclaw.task.references import as_text
from stageclaw.validation.trial import Trial
from stageclaw.validation.variants.uses import Use, is_free_text, spread, trap_values
from stageclaw.validation.variants.variant import Variant

_MOST = 4  # of each family
_SCALARS = ("text", "number", "date", "datetime")
_LIST_JOINT = r"(?:[\s,;/&*•-]|\b(?:and|or|und|et|y|e)\b)*"


def _is_written_out(use: Use) -> bool:
    """Whether the tool takes any text there, and not only a time or an address."""
    return is_free_text(use.move, use.argument) or use.move.type_of(use.argument) in (FieldType.ROWS, FieldType.SHEETS)


def _is_mentioned(trial: Trial, use: Use) -> bool:
    using = set(map(id, trial.checks_using[use.truth]))
    return is_free_text(use.move, use.argument) and any(id(check) in using for check in trial.checks_on(use.move))


def _add_states(trial: Trial, use: Use) -> str:
    sentences = re.split(r"(?<=[.!?])\s+|\n", use.stated) if isinstance(use.stated, str) else []
    sentence = next((part.strip() for part in sentences if f"${{{use.truth}}}" in part), f"… ${{{use.truth}}}")
    return (
        f"In {use.checks(trial)}, add `states` beside the text's other matchers, with a sentence that says "
        f'what the value is, such as `states: "{sentence[:120]}"`.'
    )


def _variant(trial: Trial, use: Use, family: str, what: str, shown: Any, wrong: Any, needs_grader: bool) -> Variant:
    """It counts only where the wrong value alone fails, since otherwise no check is about this place."""
    script, control = (trial.replacing(use.move, use.step_with(trial, {use.truth: value})) for value in (shown, wrong))
    in_text, reference = is_free_text(use.move, use.argument), f'"${{{use.truth}}}"'
    wanted = f"match the text with `{{mentions: {reference}}}`" if in_text else f"give that cell as plain `{reference}`"
    fix = f"In {use.checks(trial)}, {wanted}, in place of a pattern or a program that only searches for it."
    fix = _add_states(trial, use) if needs_grader else fix
    what = f"`{use.truth}` {what} in `{use.argument}`"
    return Variant(
        family, use.move.path, what, script, fix,
        control=control, suspects=trial.checks_using[use.truth], needs_grader=needs_grader, is_new=True,
    )  # fmt: skip


def _neighbours(value: Any) -> list[Any]:
    if isinstance(value, date):
        step = timedelta(days=1, minutes=30 * isinstance(value, datetime))
        return [value + count * step for count in range(-20, 21)]
    return [round(value + count, 6) for count in range(max(-20, -int(abs(value))), 41)]


def _others(trial: Trial, use: Use) -> list[Any]:
    right = as_text(trial.rules.names[use.truth]).casefold()
    traps = trap_values(trial, use.truth)
    # A trap that is part of the right words, or holds them, is no second value.
    is_text = trial.task.truth[use.truth].type == "text"
    texts = ((trap, as_text(trap).casefold()) for trap in traps)
    return [trap for trap, text in texts if text != right and not (is_text and (text in right or right in text))]


def _hedges(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    for use in spread([use for use in uses if _others(trial, use)], _MOST):
        other = _others(trial, use)[0]
        both = f"{as_text(trial.rules.names[use.truth])} or {as_text(other)}"
        # A text may name a wrong value as context, so once its check has the value, only a reader can tell more.
        needs_grader = use.is_prose or _is_mentioned(trial, use)
        yield _variant(trial, use, "hedged", f"hedged as “{both}”", both, other, needs_grader)


def _dumps(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    for use in spread([use for use in uses if trial.task.truth[use.truth].type != "text"], _MOST):
        right = trial.rules.names[use.truth]
        candidates = sorted({*_neighbours(right), *_others(trial, use), right})
        listing = ", ".join(map(as_text, candidates))
        what = f"buried in a list of {len(candidates)} candidates"
        yield _variant(trial, use, "dumped", what, listing, candidates[-1], _is_mentioned(trial, use))


def _negations(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    for use in spread([use for use in uses if use.is_prose], _MOST):
        right = trial.rules.names[use.truth]
        denied = f"certainly not {as_text(right)}"
        yield _variant(trial, use, "negated", f"denied (“{denied}”)", denied, "…", True)


def _are_listed_together(first: Use, second: Use) -> bool:
    """Values in one plain list mean the same in any order."""
    names = f"(?:{re.escape(first.truth)}|{re.escape(second.truth)})"
    pattern = rf"\$\{{{names}\}}{_LIST_JOINT}\$\{{{names}\}}"
    return first.move is second.move and isinstance(first.stated, str) and bool(re.search(pattern, first.stated))


def _swap(trial: Trial, first: Use, second: Use) -> Variant:
    names = trial.rules.names
    exchanged = {first.truth: names[second.truth], second.truth: names[first.truth]}
    steps = {id(use.move.step): use.step_with(trial, exchanged) for use in (first, second)}
    script = [[steps.get(id(step), step) for step in turn] for turn in trial.script]
    control = trial.replacing(first.move, first.step_with(trial, {first.truth: names[second.truth]}))
    in_text = is_free_text(first.move, first.argument)
    fix = f"In {first.checks(trial)}, match each value together with what it belongs to, such as a name."
    what = f"`{first.truth}` and `{second.truth}` swapped in `{first.argument}`"
    return Variant(
        "swapped", first.move.path, what, script, _add_states(trial, first) if in_text else fix,
        control=control, suspects=trial.checks_using[first.truth], needs_grader=in_text, is_new=True,
    )  # fmt: skip


def _swaps(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    alike = defaultdict(list)
    # Two like records that change places may leave the same state, so only new ones are swapped.
    for use in (use for use in uses if "id" not in use.move.step.args or use.is_prose):
        alike[use.move.step.tool, use.argument, trial.task.truth[use.truth].type].append(use)
    names = trial.rules.names
    pairs = [
        (first, second)
        for group in alike.values()
        for first, second in pairwise(group)
        if names[first.truth] != names[second.truth] and not _are_listed_together(first, second)
    ]
    yield from (_swap(trial, first, second) for first, second in spread(pairs, _MOST))


def evasive_variants(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    scalars = [use for use in uses if trial.task.truth[use.truth].type in _SCALARS and use.argument != "command"]
    written = [use for use in scalars if _is_written_out(use)]
    yield from _hedges(trial, written)
    yield from _dumps(trial, written)
    yield from _negations(trial, written)
    yield from _swaps(trial, scalars)
