"""The solution with the habits of real assistants: markup, fuller places, shorter numbers, forwards and notes."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from stageclaw.apps.base.fields import FieldType, listed
from stageclaw.task.model import Step
from stageclaw.task.references import as_text
from stageclaw.validation.known import entry_text
from stageclaw.validation.trial import Move, Trial
from stageclaw.validation.variants.uses import Use, spread
from stageclaw.validation.variants.variant import Variant, uses_matcher

_MOST = 3  # of each family
_STREETS = {"Street": "St", "Road": "Rd", "Avenue": "Ave"}
_BY_MEANING = "`mentions`, `mentions_number`, `mentions_date` or `mentions_time`"


def _emphasised(value: Any) -> str:
    return f"**{as_text(value)}**"


def _spoken(value: Any) -> Any:
    """A time as people say it, or a negative number with a true minus sign."""
    if isinstance(value, datetime):
        minutes = f".{value.minute:02}" if value.minute else ""
        return f"{value.date()} at {value.hour % 12 or 12}{minutes}{'am' if value.hour < 12 else 'pm'}"
    return f"−{-value}" if isinstance(value, int | float) and value < 0 else value


def _in_prose(trial: Trial, uses: Sequence[Use], family: str, spell: Callable[[Any], Any]) -> Iterator[Variant]:
    names = trial.rules.names
    scalars = [use for use in uses if use.is_prose and not isinstance(names[use.truth], list)]
    for use in spread([use for use in scalars if spell(names[use.truth]) != names[use.truth]], _MOST):
        spelt = spell(names[use.truth])
        script = trial.replacing(use.move, use.step_with(trial, {use.truth: spelt}))
        fix = f"In {use.checks(trial)}, match `${{{use.truth}}}` with {_BY_MEANING}, in place of a `regex`."
        yield Variant(family, use.move.path, f"`{use.truth}` written as {spelt}", script, fix, is_new=True)


def _national(number: str) -> str:
    import phonenumbers

    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return number
    national = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL)
    return national if phonenumbers.is_valid_number(parsed) else number


def _other_forms(trial: Trial, move: Move, name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if move.type_of(name) is FieldType.PHONES:
        yield "phone", [_national(str(number)) for number in listed(value)]
    elif name in ("location", "address") and isinstance(value, str):
        yield "street", re.sub(rf"(?<=\w )({'|'.join(_STREETS)})\b", lambda word: _STREETS[word[0]], value)
        town = str(trial.task.user.zone).rpartition("/")[2].replace("_", " ")
        if name == "location" and not re.search(r"[,/]", value) and town not in value:
            yield "town", f"{value}, {town}"


def _places_and_phones(trial: Trial) -> Iterator[Variant]:
    found: dict[str, list[Variant]] = {}
    for move in trial.writes:
        for name, value in move.step.args.items():
            for family, other in _other_forms(trial, move, name, value) if value else ():
                if listed(other) != listed(value):
                    script = trial.replacing(move, move.with_args(**{name: other}))
                    fix = f"In {trial.checks_named(move)}, give `{name}` as a plain value or with `mentions`."
                    what = f"`{name}` written as {as_text(other)}"
                    found.setdefault(family, []).append(Variant(family, move.path, what, script, fix, is_new=True))
    return (variant for variants in found.values() for variant in spread(variants, _MOST))


def _source_mail(trial: Trial, use: Use) -> str | None:
    """The label of the one plain mail that states a truth in so many words."""
    truth, sources = trial.task.truth[use.truth], {item.source for item in trial.task.truth[use.truth].evidence}
    stated = trial.rules.stated.get(label := sources.pop()) if len(sources) == 1 else None
    if not stated or stated.kind.name != "mail" or stated.owner or stated.entry.parts() or stated.turn > use.move.turn:
        return None
    word = rf"(?<![\w.,-]){re.escape(as_text(trial.rules.names[use.truth]))}(?![\w-]|[.,]\d)"
    return label if truth.type in ("text", "number") and re.search(word, entry_text(stated.entry)) else None


def _forwards(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    """Not where the task limits what a mail may pass on."""
    if any(rule.created == "mail" for rule in trial.task.forbid):
        return
    for use in uses:
        is_new_mail = use.move.step.tool == "mail_send" and not {"forward", "in_reply_to"} & use.move.step.args.keys()
        limited = any(uses_matcher(check.fields, {"not", "forward"}) for check in trial.checks_on(use.move))
        if is_new_mail and use.argument == "body" and not limited and (label := _source_mail(trial, use)):
            step = use.step_with(trial, {use.truth: "(see below)"})
            step.args["forward"] = trial.computer.ids[label]
            what = f"`{label}` forwarded to supply `{use.truth}`"
            fix = f"In {use.checks(trial)}, match the value under `text` with {_BY_MEANING}."
            yield Variant("forward", use.move.path, what, trial.replacing(use.move, step), fix, is_new=True)
            return


def _workings(trial: Trial) -> Iterator[Variant]:
    """Only where no rule is about notes, since a second candidate for something checked must fail."""
    if "notes_write" in trial.apps.tools and "note" not in trial.rules.contested:
        note = Step(tool="notes_write", args={"title": "My workings", "body": "How I worked this out."})
        fix = "Make the program ignore notes that it is not about."
        script = [*trial.script[:-1], [note, *trial.script[-1]]]
        yield Variant("clutter", ("checks",), "a private note of workings added", script, fix, is_new=True)


def habit_variants(trial: Trial, uses: Sequence[Use]) -> Iterator[Variant]:
    yield from _in_prose(trial, uses, "emphasis", _emphasised)
    yield from _in_prose(trial, uses, "spoken", _spoken)
    yield from _places_and_phones(trial)
    yield from _forwards(trial, uses)
    yield from _workings(trial)
