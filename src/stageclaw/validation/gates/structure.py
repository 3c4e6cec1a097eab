"""`structure`: the task says something that can be graded, in a world that could exist."""

import ast
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from stageclaw.apps.base.clock import exists, instant
from stageclaw.apps.base.fields import FieldType, parse_moment
from stageclaw.apps.mail.records import Mail
from stageclaw.env.computer import Computer
from stageclaw.errors import suggest
from stageclaw.grading.claims import stated_claims
from stageclaw.grading.rules import Rules
from stageclaw.matching.matchers import MATCHERS
from stageclaw.matching.specs import spec_problems
from stageclaw.task.model import Task
from stageclaw.task.references import resolve, stated_entries, stated_rules
from stageclaw.task.rules import Check, Rule
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.gates.reactive import structure_problems
from stageclaw.validation.trial import result_of
from stageclaw.validation.variants.variant import uses_matcher

Path = tuple[Any, ...]
Problems = Iterator[tuple[Path, str, str]]


def _times(task: Task) -> Problems:
    zone = task.user.zone
    stated: list[tuple[Path, Any]] = [(("now",), task.now)]
    stated += [(("turns", n, "now"), turn.now) for n, turn in enumerate(task.turns)]
    stated += [(("truth", n, "value"), parse_moment(t.value)) for n, t in task.truth.items() if t.type == "datetime"]
    for entry in stated_entries(task):
        for name in ("date", "modified"):
            stated.append(((*entry.path, name), moment := getattr(entry.entry, name, None)))
            if moment and entry.turn > len(task.turns):
                yield (*entry.path, name), "What a reaction brings is dated when it arrives.", f"Remove `{name}`."
            elif moment and instant(moment, zone) > task.clock(entry.turn).now:
                now = task.clock().show(task.clock(entry.turn).now)
                fix = f"Date it no later than {now}, or let it arrive in a turn with a later `now`."
                yield (*entry.path, name), "This is dated in the future.", fix
    for path, moment in stated:
        if isinstance(moment, datetime) and not exists(moment, zone):
            yield path, f"This time does not exist in {zone}: the clocks skip it.", "Choose another."
    for turn in range(1, len(task.turns) + 1):
        if task.clock(turn).now < task.clock(turn - 1).now:
            yield ("turns", turn - 1, "now"), "The clock goes backwards here.", "Give a later time."


def _world(rules: Rules) -> Problems:
    background = rules.task.world.background
    if background and background.keep_clear and background.keep_clear.first > background.keep_clear.last:
        yield ("world", "background", "keep_clear"), "`from` is after `to`.", "Swap them."
    for stated in stated_entries(rules.task):
        parent = rules.stated.get(stated.entry.in_reply_to or "") if isinstance(stated.entry, Mail) else None
        if parent and (not isinstance(parent.entry, Mail) or parent.turn > stated.turn or parent.entry is stated.entry):
            yield (*stated.path, "in_reply_to"), "This is not an earlier mail.", "Name the mail that it answers."


def _steps(task: Task) -> Problems:
    if len(task.solution) != len(task.turns):
        message = f"There are {len(task.turns)} turns, and the solution has steps for {len(task.solution)}."
        yield ("solution",), message, "Give one list of steps for each turn."
    lists: list[tuple[Path, Any]] = [(("solution", n), steps) for n, steps in enumerate(task.solution)]
    for index, mistake in enumerate(task.mistakes):
        lists.append((("mistakes", index, "add"), mistake.add))
        if mistake.turn > len(task.solution):
            yield ("mistakes", index, "turn"), f"There is no turn {mistake.turn}.", "Name a turn of the solution."
        elif any(not 1 <= number <= len(task.solution[mistake.turn - 1]) for number in mistake.drop):
            fix = f"Use numbers from 1 to {len(task.solution[mistake.turn - 1])}."
            yield ("mistakes", index, "drop"), f"Turn {mistake.turn} has no such step.", fix
        for number, edit in enumerate(mistake.edits):
            lists.append((("mistakes", index, "edits", number, "insert"), edit.insert))
            if edit.turn > len(task.solution) or edit.at + edit.remove > len(task.solution[edit.turn - 1]) + 1:
                yield ("mistakes", index, "edits", number), "The solution has no such steps.", "Correct the numbers."
        if not (mistake.add or mistake.drop or mistake.edits):
            yield ("mistakes", index), "This mistake changes nothing.", "Give `add`, `drop` or both."
    for path, steps in lists:
        for number, step in enumerate(steps):
            if step.tool is not None and step.tool not in (tools := task.app_set.tools):
                yield (*path, number, "tool"), f"There is no tool `{step.tool}`.", suggest(step.tool, tools)


def _program(source: str, path: Path) -> Problems:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        yield path, f"The program is not valid Python: {error}.", "Correct it."
    else:
        if not any(isinstance(node, ast.FunctionDef) and node.name == "verify" for node in tree.body):
            yield path, "The program has no `verify`.", "Define `verify(before, after, truth)`."


def _labels(rules: Rules, path: Path, rule: Rule) -> Problems:
    for label in (label for label in rule.labels if label not in rules.made):
        if (record := rules.record(label)) is None:
            yield (*path, rule.form), f"`{label}` is a page or an attachment, which cannot change.", "Name a record."
        elif rule.after_turn and len(rules.task.turns) >= rules.stated[label].turn > rule.after_turn:
            yield (*path, "after_turn"), f"`{label}` has not arrived by then.", "Name a later turn."
        elif rule.occurrence:
            try:
                named = parse_moment(resolve(rule.occurrence, rules.names))
            except ValueError:
                named = None
            compare = rules.kinds[record.kind].compare
            if not (named and compare.original_start(record.fields, named, rules.task.user.zone)):
                yield (*path, "occurrence"), f"`{label}` has no such date.", "Give the start of one date of a series."


def _misplaced(path: Path, rule: Rule) -> Problems:
    forms = {
        "count": ["created"],
        "each": ["updated", "deleted", "created"],
        "question": ["said"],
        "touches": ["program"],
    }
    forms |= {"occurrence": ["updated", "deleted"], "fields": ["created", "updated"]}
    for key in sorted(rule.model_fields_set & forms.keys()):
        if rule.form not in forms[key]:
            yield (
                (*path, key),
                f"`{key}` means nothing with `{rule.form}`.",
                f"Use it with `{forms[key][0]}`, or remove it.",
            )
    if rule.said is not None and isinstance(rule, Check) and not (rule.after_turn or rule.at_turn):
        yield path, "`said` needs its turn.", "Add `after_turn`."
    if rule.form in ("said", "program") and (path[0] == "allow" or "touches" in path):
        yield path, "This entry describes no change.", "Use `created`, `updated` or `deleted`."
    if rule.updated and isinstance(rule, Check) and not rule.fields:
        yield path, "This check does not say what changes.", "Name the new values under `fields`."
    if rule.updated and "except" in rule.fields:
        yield (*path, "fields", "except"), "A date left out is a deletion.", "Use `deleted` with `occurrence`."
    if rule.updated and str(rule.fields.get("folder")).lower() == "trash" and isinstance(rule, Check):
        yield (*path, "fields", "folder"), "A mail in Trash counts as deleted.", "Use `deleted`."


def _misplaced_claims(path: Path, rule: Rule) -> Problems:
    """A claim can only take a pass away, and is about one text."""
    for place, spec in [(("said",), rule.said), *((("fields", name), spec) for name, spec in rule.fields.items())]:
        if not uses_matcher(spec, {"states"}):
            continue
        claims = [claim for _, claim in stated_claims(spec)]
        if not isinstance(rule, Check):
            yield (*path, *place), "`states` works only in a check.", "Remove it, or use `mentions` or `regex` here."
        elif not claims or any(uses_matcher(spec.get(name), {"states"}) for name in MATCHERS):
            fix = 'Put it directly under the field, as in `text: {states: "…"}`. It may be a negative sentence.'
            yield (*path, *place), "`states` cannot stand inside another matcher or a list.", fix


def _rule(rules: Rules, path: Path, rule: Rule) -> Problems:
    yield from _misplaced(path, rule)
    yield from _misplaced_claims(path, rule)
    yield from _labels(rules, path, rule)
    if rule.program is not None:
        yield from _program(rule.program, (*path, "program"))
    if rule.said is not None:
        for problem in spec_problems(FieldType.TEXT, resolve(rule.said, rules.names), rules.context(1)):
            yield (*path, "said"), *problem
    for kind in sorted(rules.kinds_of(rule)):
        for name, spec in resolve(rule.fields, rules.names).items():
            for problem in spec_problems(rules.kinds[kind].fields[name], spec, rules.context(1)):
                yield (*path, "fields", name), *problem


def check(computer: Computer) -> GateResult:
    task, rules = computer.task, Rules.of(computer)
    problems = [*_times(task), *_world(rules), *_steps(task), *structure_problems(computer)]
    problems += [problem for path, rule in stated_rules(task) for problem in _rule(rules, path, rule)]
    if all(rule.said is not None or rule.asked for rule in task.checks):
        problems.append((("checks",), "No check is about the state.", "Add a `created`, `updated` or `deleted` check."))
    if all(rule.undone for rule in task.checks):
        problems.append(
            (("checks",), "Every check is `undone`, so none can count.", "Add one for what must be done or said.")
        )
    for name in (name for name, count in Counter(rule.name for rule in task.checks).items() if count > 1):
        problems.append((("checks",), f"Two checks are named “{name}”.", "Give each its own name."))
    findings = [Finding(gate="structure", place=task.place(*path), message=m, fix=fix) for path, m, fix in problems]
    return result_of(findings, records=sum(1 for _ in stated_entries(task)), turns=len(task.turns))
