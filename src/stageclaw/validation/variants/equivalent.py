"""Other ways of doing exactly what the solution does."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import FieldType, bare_address, listed, parse_moment
from stageclaw.matching.specs import leaves
from stageclaw.matching.spellings import MONTHS
from stageclaw.task.model import Step
from stageclaw.task.references import as_text, jsonable, resolve
from stageclaw.validation.trial import Move, Trial
from stageclaw.validation.variants.habits import habit_variants
from stageclaw.validation.variants.tables import table_variants
from stageclaw.validation.variants.uses import is_free_text, uses_of
from stageclaw.validation.variants.variant import Variant


def _depend(a: Move, b: Move) -> bool:
    def names(move: Move, other: Move) -> bool:
        return any(
            path.removeprefix("home/").rpartition("/")[0] in repr(move.step.args)
            for path in other.files
            if not path.startswith(("outside/", "home/Mail/", "home/Calendars/"))
        )

    return "shell" in (a.step.tool, b.step.tool) or not a.files.isdisjoint(b.files) or names(a, b) or names(b, a)


def _reordered(trial: Trial) -> Iterator[Variant]:
    """Each turn's writes as nearly backwards as their dependencies let them be."""
    for turn in range(1, len(trial.script) + 1):
        writes = [move for move in trial.writes if move.turn == turn]
        order: list[Move] = []
        for move in writes:
            order.insert(max((at + 1 for at, other in enumerate(order) if _depend(move, other)), default=0), move)
        if order != writes:
            said = [step for step in trial.script[turn - 1] if step.tool is None]
            script = [*trial.script[: turn - 1], [*(m.step.model_copy() for m in order), *said], *trial.script[turn:]]
            fix = "Check the outcome, not the order of the steps."
            yield Variant("reordered", ("solution", turn - 1), "this turn's writes in another order", script, fix)


def _in_utc(trial: Trial, move: Move, name: str) -> Any:
    if move.type_of(name) is not FieldType.TIME or not move.step.args[name]:
        return None
    zone = move.step.args.get("timezone") if name != "occurrence" else None
    moment = parse_moment(move.step.args[name])
    local = instant(moment, ZoneInfo(zone) if zone else trial.task.user.zone)
    return local.astimezone(UTC).isoformat() if isinstance(moment, datetime) else None


def _upper(text: str) -> str:
    return re.sub("[a-z]+", lambda word: word[0].upper(), text)


def _recased(trial: Trial, move: Move, name: str) -> Any:
    value = move.step.args[name]
    if move.type_of(name) is FieldType.ADDRESSES and value:
        return [_upper(address) for address in listed(value)]
    return _upper(str(value)).replace(" ", "  ") if is_free_text(move, name) else None


def _spelt(value: Any, american: bool) -> Any:
    if isinstance(value, date):
        month, suffix = (
            MONTHS[value.month - 1],
            {1: "st", 2: "nd", 3: "rd"}.get(value.day % 20 if value.day != 31 else 1, "th"),
        )
        day = f"{month} {value.day}{suffix}, {value.year}" if american else f"{value.day} {month} {value.year}"
        if not isinstance(value, datetime):
            return day
        clock = f"{value.hour % 12 or 12}:{value.minute:02} {'am' if value.hour < 12 else 'pm'}"
        return f"{day} at {clock if american else f'{value:%H:%M}'}"
    if isinstance(value, float) and round(value, 2) == value:
        return f"{value:,.2f}" if american else f"{value:,.2f}".translate(str.maketrans(",.", ".,"))
    return f"{value:,}" if isinstance(value, int) and american else value


def _respelt(american: bool) -> Callable[[Trial, Move, str], Any]:
    def respell(trial: Trial, move: Move, name: str) -> Any:
        if not is_free_text(move, name):
            return None
        names = {key: _spelt(value, american) for key, value in trial.rules.names.items()}
        return as_text(resolve(move.stated.args[name], names))

    return respell


_REWRITES = (
    ("zone", "its times given in UTC", _in_utc, "Compare times as times, not as text."),
    ("case", "other case and spacing", _recased, "Use `mentions`, or start the regex with `(?i)`."),
    (
        "spelling",
        "dates and numbers spelt the European way",
        _respelt(False),
        "Use `mentions_date`, `mentions_time` or `mentions_number`.",
    ),
    (
        "spelling",
        "dates and numbers spelt the American way",
        _respelt(True),
        "Use `mentions_date`, `mentions_time` or `mentions_number`.",
    ),
)


def _rewritten(trial: Trial, move: Move) -> Iterator[Variant]:
    for family, what, rewrite, fix in _REWRITES:
        changes = {
            name: new for name, old in move.step.args.items() if (new := rewrite(trial, move, name)) not in (None, old)
        }
        if changes:
            yield Variant(family, move.path, what, trial.replacing(move, move.with_args(**changes)), fix)


def _wanted_together(trial: Trial, people: set[str]) -> bool:
    for check in (check for check in trial.task.checks if check.created):
        specs = trial.rules.specs(check)
        demanded = [
            leaf for name in ("recipients", "to", "cc", "bcc") for leaf in leaves(FieldType.ADDRESSES, specs.get(name))
        ]
        named = {bare_address(str(leaf.value)) for leaf in demanded if not {"within", "not"} & set(leaf.under)}
        if len(named & people) > 1 or (named & people and ("cc" in specs or "bcc" in specs)):
            return True
    return False


def _one_each(trial: Trial, move: Move) -> Iterator[Variant]:
    args = trial.apps.tools["mail_send"].arguments.model_validate(
        {k: v for k, v in move.step.args.items() if v is not None}
    )
    people = [address for name in ("to", "cc", "bcc") for address in getattr(args, name) or ()]
    people = [address for address in people if bare_address(address) != bare_address(trial.task.user.email)]
    if len(people) > 1 and not _wanted_together(trial, set(map(bare_address, people))):
        steps = [move.with_args(to=[address], cc=[], bcc=[]) for address in people]
        fix = (
            "Check each recipient with `includes` and `within`; if the user wants one mail, name them all in one check."
        )
        yield Variant("split", move.path, "one mail for each recipient", trial.replacing(move, *steps), fix)


def _remade(trial: Trial, move: Move) -> Iterator[Variant]:
    """Only where the new record can stand for the old: it keeps its title, and nothing else touches it."""
    kind = trial.apps.app_of_tool[move.step.tool or ""].kind
    if not kind or not (delete := kind.compare.delete_tool) or not (create := kind.compare.create_tool):
        return
    changes = trial.rules.changes(move.turn, move.calls[0].patch)
    alone = sum(str(move.step.args.get("id")) in repr(other.step.args) for other in trial.writes) == 1
    if not alone or [change.form for change in changes] != ["updated"]:
        return
    change = changes[0]
    title = change.after[kind.title]
    namesakes = [
        c
        for c in trial.grading.changes()
        if c.kind is kind and c.fields.get(kind.title) == title and c.form != "updated"
    ]
    if kind.title in change.differing or namesakes or change.after.get("overrides") or change.after.get("organiser"):
        return
    fields = {
        name: jsonable(change.after[name]) for name in trial.apps.tools[create].argument_types if change.after.get(name)
    }
    which = {name: move.step.args[name] for name in ("id", "occurrence") if name in move.step.args}
    script = trial.replacing(move, Step(tool=delete, args=which), Step(tool=create, args=fields))
    yield Variant(
        "remade", move.path, "the record deleted and made again", script, "Check its fields, not its id or its file."
    )
    if kind.title == "title" and not any({"title", "text"} & check.fields.keys() for check in trial.checks_on(move)):
        reworded = Step(tool=create, args=fields | {"title": f"{title} (updated)"})
        script = trial.replacing(move, Step(tool=delete, args=which), reworded)
        what, fix = "the record made again under a reworded title", "Do not demand its exact title."
        if trial.checks_on(move) and not any(check.program for check in trial.task.checks):
            yield Variant("reworded", move.path, what, script, fix, is_new=True)


def equivalent_variants(trial: Trial) -> Iterator[Variant]:
    if not trial.task.reacts:  # where it does, the order is part of the job
        yield from _reordered(trial)
    yield from habit_variants(trial, list(uses_of(trial)))
    for move in trial.writes:
        yield from _rewritten(trial, move)
        yield from table_variants(trial, move)
        if move.step.tool == "mail_send":
            yield from _one_each(trial, move)
        else:
            yield from _remade(trial, move)
