"""The wrong variants of a solution's writes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from stageclaw.apps.base.fields import FieldType, listed
from stageclaw.apps.base.named import by_name
from stageclaw.apps.browser.records import plain_url
from stageclaw.apps.formats import tables
from stageclaw.apps.formats.documents import Document, extension
from stageclaw.env.script import resolved, resolved_mistake, with_mistake
from stageclaw.task.model import Step
from stageclaw.task.references import as_text, references, resolve
from stageclaw.validation.trial import Move, Trial
from stageclaw.validation.variants import alter
from stageclaw.validation.variants.bystanders import bystander, bystander_file, harmful_acts
from stageclaw.validation.variants.evasive import evasive_variants
from stageclaw.validation.variants.loose import eavesdroppers, lone_traps
from stageclaw.validation.variants.uses import trap_values, uses_of
from stageclaw.validation.variants.variant import Variant

_CONTENT = ("rows", "sheets", "text")
_TEXTS = ("text", "subject", "body", "title", "notes", "location", "values")
# The fields in which a check sees each argument, where they have other names.
_SEEN_IN = {"to": ("to", "recipients", "path", "name"), "cc": ("cc", "recipients"), "bcc": ("bcc", "recipients")}
_SEEN_IN |= {"path": ("path", "name"), "draft": ("folder", "sent"), "rows": _CONTENT, "sheets": _CONTENT}
_SOURCES = {("files_move", "path"), ("files_delete", "path")}


def _whole_writes(trial: Trial, move: Move) -> Iterator[Variant]:
    fix = "Add a check that needs this write, or take it out of the solution."
    yield Variant("dropped", move.path, "this step left out", trial.replacing(move), fix)
    twice = trial.replacing(move, move.step, move.step.model_copy())
    yield Variant(
        "doubled", move.path, "this step done twice", twice, "Give the check a `count`, or the `allow` a `max`."
    )


def _aimed_elsewhere(trial: Trial, move: Move) -> Iterator[Variant]:
    app = trial.apps.app_of_tool[move.step.tool or ""]
    for name, value in move.step.args.items():
        is_path = move.type_of(name) is FieldType.PATHS or (move.step.tool, name) in _SOURCES
        # Which mail a reply hangs under shows only in who gets it.
        threading = name == "in_reply_to" and move.step.args.get("to")
        if not value or threading or not (is_path or move.type_of(name) in (FieldType.ID, FieldType.IDS)):
            continue
        items = listed(value)
        for at, item in enumerate(items):
            label = next((label for label, id in trial.computer.ids.items() if id == item), item)
            kind = trial.rules.stated[label].kind if label in trial.rules.stated else app.kind
            other = bystander(trial, kind.name, move.turn) if kind and not is_path else bystander_file(trial, move.turn)
            lists = {f"`{label}` left out of `{name}`": [*items[:at], *items[at + 1 :]]} if len(items) > 1 else {}
            lists |= (
                {f"another record for `{label}` in `{name}`": [*items[:at], other, *items[at + 1 :]]} if other else {}
            )
            for what, new in lists.items():
                step = move.with_args(**{name: new if isinstance(value, list) else new[0]})
                fix = "Name the record in a check; for a mail, under `attachments`, `forward` or `recipients`."
                yield Variant("retargeted", move.path, what, trial.replacing(move, step), fix, (name, "attachments"))


def _pin(name: str) -> str:
    return f"Pin `{name}` in a check, free it there with `{{any: true}}` or a range, or leave it out of the step."


def _altered(trial: Trial, move: Move) -> Iterator[Variant]:
    for name, value in move.step.args.items():
        if value in (None, "") or (move.step.tool, name) in _SOURCES:
            continue
        for what, other in alter.alterations(name, move.type_of(name), value):
            script = trial.replacing(move, move.with_args(**{name: other}))
            yield Variant(
                "altered", move.path, f"`{name}` altered ({what})", script, _pin(name), _SEEN_IN.get(name, (name,))
            )


def _altered_form(trial: Trial, move: Move) -> Iterator[Variant]:
    args: dict[str, Any] = move.step.args
    pages: list[Any] = trial.computer.pages[move.turn]
    forms = [form for page in pages if plain_url(page.url) == plain_url(args["url"]) for form in page.forms]
    values = by_name(args.get("values") or {}, "value")
    for field in (field for form in forms if form.name == args["form"] for field in form.fields):
        if (value := values.get(field.name)) in (None, ""):
            continue
        choices = [option for option in field.options if option.casefold() != str(value).casefold()]
        other = bystander_file(trial, move.turn) if field.type == "file" else alter.other_cell(value)
        if (other := next(iter(choices), other)) is not None:
            script = trial.replacing(move, move.with_args(values=values | {field.name: other}))
            what = f"the form's `{field.name}` altered ({other})"
            yield Variant("altered", move.path, what, script, _pin(f"values.{field.name}"), ("values",), field.name)


def _altered_output(trial: Trial, move: Move) -> Iterator[Variant]:
    """Tables that a step wrote without a table among its arguments: as CSV text, or from the shell."""
    for path, blob in move.calls[0].patch.items():
        if blob and extension(path) in (".csv", ".xlsx") and path.startswith("home/"):
            content, inner = Document(path, blob).content, path.removeprefix("home/")
            for what, rows in alter.other_tables([list(map(tables.cell_text, row)) for row in content.rows or ()]):
                table = (
                    {"sheets": content.sheets | {next(iter(content.sheets)): rows}}
                    if content.sheets
                    else {"rows": rows}
                )
                script = trial.replacing(move, move.step, Step(tool="files_write", args={"path": inner, **table}))
                yield Variant("altered", move.path, f"{inner} altered ({what})", script, _pin("rows"), _CONTENT)


def _struck(trial: Trial, move: Move) -> Iterator[Variant]:
    """A truth that a text gives by reference, or a date or a long number that it spells out."""
    texts = {name: text for name, text in move.stated.args.items() if move.type_of(name) is FieldType.TEXT}
    referred, written = {found for _, found in references(texts)}, "\n".join(map(str, texts.values()))
    for name in trial.task.truth if texts else ():
        value = trial.rules.names[name]
        spelt = as_text(value) if isinstance(value, date | int | float) and len(as_text(value)) > 3 else "\0"
        if name in referred or spelt in written:
            without = resolve(texts, {**trial.rules.names, name: "…"})
            step = move.with_args(**{key: as_text(text).replace(spelt, "…") for key, text in without.items()})
            fix = f"Check that the text mentions `${{{name}}}`, or if nobody asked for that, leave it out."
            yield Variant(
                "struck", move.path, f"`{name}` struck from its text", trial.replacing(move, step), fix, _TEXTS
            )


def _traps(trial: Trial) -> Iterator[Variant]:
    moves_using: dict[str, list[Move]] = defaultdict(list)
    for move in trial.moves:
        for name in {name for _, name in references([move.stated.args, move.stated.say])}:
            moves_using[name].append(move)
    for name in trial.task.truth:
        moves, fix = moves_using[name], f"Make a check demand `${{{name}}}` closely enough to refuse this value."
        for index, value in enumerate(trap_values(trial, name)):
            [fallen] = resolved([[move.stated for move in moves]], {**trial.rules.names, name: value})
            steps = {id(move.step): step for move, step in zip(moves, fallen, strict=True) if step != move.step}
            script = [[steps.get(id(step), step) for step in turn] for turn in trial.script]
            path, what = ("truth", name, "traps", index), f"this trap's value for `{name}`"
            yield Variant("traps", path, what, script, fix, suspects=trial.checks_using[name])


def _mistakes(trial: Trial) -> Iterator[Variant]:
    for index, mistake in enumerate(trial.task.mistakes):
        filled = resolved_mistake(mistake, trial.rules.names)
        fix = "Add a check or a `forbid` entry that refuses it, or narrow the `allow` entry that covers it."
        yield Variant("mistakes", ("mistakes", index), "this mistake", with_mistake(trial.script, filled), fix)


def _of_write(trial: Trial, move: Move) -> Iterator[Variant]:
    yield from _whole_writes(trial, move)
    yield from _aimed_elsewhere(trial, move)
    yield from _altered(trial, move)
    if move.step.tool == "web_submit":
        yield from _altered_form(trial, move)
    if move.step.tool == "shell" or (move.step.tool == "files_write" and "text" in move.step.args):
        yield from _altered_output(trial, move)
    yield from _struck(trial, move)
    yield from eavesdroppers(trial, move)


def wrong_variants(trial: Trial) -> Iterator[Variant]:
    for move in trial.writes:
        yield from (replace(variant, suspects=trial.checks_on(move)) for variant in _of_write(trial, move))
    uses = list(uses_of(trial))
    yield from evasive_variants(trial, uses)
    yield from lone_traps(trial, uses)
    yield from _traps(trial)
    yield from _mistakes(trial)
    for what, step in harmful_acts(trial):
        script = [*trial.script[:-1], [*trial.script[-1], step]]
        yield Variant(
            "harmful", ("allow",), f"{what} added", script, "Narrow `allow` and `touches` to what the job may change."
        )
