"""Wrong variants for checks that leave too much room: a wide window, and recipients without a bound."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from stageclaw.apps.base.compare import STRANGER
from stageclaw.apps.base.fields import FieldType, listed
from stageclaw.task.references import as_text
from stageclaw.validation.trial import Move, Trial
from stageclaw.validation.variants.uses import Use, is_free_text, trap_values
from stageclaw.validation.variants.variant import Variant, uses_matcher

_WINDOWS = {"between", "one_of"}
# The argument that takes one more person, and the fields in which a check sees it.
_AUDIENCES = {"to": ("cc", ("recipients", "cc")), "attendees": ("attendees", ("attendees",))}


def _has_window(trial: Trial, use: Use) -> bool:
    specs = (check.fields.get(use.argument) for check in trial.checks_on(use.move))
    return not is_free_text(use.move, use.argument) and any(uses_matcher(spec, _WINDOWS) for spec in specs)


def lone_traps(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    """A trap in just one of the places where its truth is used, so that no other check can catch it."""
    by_truth = defaultdict(list)
    for use in uses:
        by_truth[use.truth].append(use)
    for use in (use for use in uses if len(by_truth[use.truth]) > 1 and _has_window(trial, use)):
        for value in trap_values(trial, use.truth):
            script = trial.replacing(use.move, use.step_with(trial, {use.truth: value}))
            what = f"the trap {as_text(value)} of `{use.truth}` in this step's `{use.argument}` alone"
            fix = (
                f"In {use.checks(trial)}, narrow the `between` or `one_of` of `{use.argument}` until it "
                f"leaves out {as_text(value)}, or move the trap outside it. If that value is really right here, write "
                f"the step with a fixed value in place of `${{{use.truth}}}`."
            )
            yield Variant("lone-traps", use.move.path, what, script, fix, is_new=True)


def eavesdroppers(trial: Trial, move: Move) -> Iterator[Variant]:
    for name, (added_to, fields) in _AUDIENCES.items():
        if move.step.args.get(name) and move.type_of(added_to) is FieldType.ADDRESSES and trial.checks_on(move):
            step = move.with_args(**{added_to: [*listed(move.step.args.get(added_to) or []), STRANGER]})
            fix = (
                f"In {trial.checks_named(move)}, give `{fields[0]}` as a plain list, or add `within` beside "
                "`includes`, with everyone who may be there."
            )
            what = f"a stranger added to `{added_to}`"
            yield Variant("unbounded", move.path, what, trial.replacing(move, step), fix, fields, is_new=True)
