"""`second_solver`: a solver written from the rules as an agent sees them agrees with the family's own."""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from stageclaw.families.load import Instance
from stageclaw.families.runner import FamilyError, run_code
from stageclaw.filenames import SECOND_SOLVER_FILE
from stageclaw.textfile import read_text, write_whole
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.family.differences import differences, short
from stageclaw.validation.family.sample import Sample, named
from stageclaw.validation.trial import result_of

Material = dict[str, Any]
Failures = list[tuple[str, str]]  # code that crashed, and how
WriteSolver = Callable[[Material, Failures], str]

_SHOWN = 3
_TRIES = 3
_HEADER = "# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: {} {}\n"
_PRIVATE = ("label", "background")


def _visible(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _visible(item) for key, item in value.items() if key not in _PRIVATE}
    return [_visible(item) for item in value] if isinstance(value, list) else value


def _example(instance: Instance) -> Material:
    keys = ("user", "now", "language", "world", "turns", "reactions")
    return {
        "task": _visible({key: instance.data[key] for key in keys if key in instance.data}),
        "facts": instance.facts,
    }


def material_of(sample: Sample) -> Material:
    """All that the second solver's writer sees: never a truth, a check, a rule's name or the family's code."""
    family = sample.family
    return {
        "facts_doc": family.facts_doc,
        "answer_doc": family.answer_doc,
        "answer_keys": list(sample.covering[0].answer),
        "examples": [_example(instance) for instance in sample.covering[:_SHOWN]],
        "statements": _statements(sample),
    }


def _statements(sample: Sample) -> list[str]:
    """The words in which the rules are stated, for those that the examples do not show."""
    shown = {rule for instance in sample.covering[:_SHOWN] for rule in instance.active}
    rest = ((instance, rule) for instance in sample.covering[_SHOWN:] for rule in instance.active if rule not in shown)
    return [item["quote"] for instance, rule in rest for item in instance.data["truth"][f"rule_{rule}"]["evidence"]]


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _digests(sample: Sample) -> tuple[str, str]:
    """Of the rules' own words, and of all that the writer sees."""
    truths = (
        truth
        for instance in sample.covering
        for name, truth in instance.data["truth"].items()
        if name.startswith("rule_")
    )
    return _digest(sorted({item["quote"] for truth in truths for item in truth["evidence"]})), _digest(
        material_of(sample)
    )


def _disagreements(sample: Sample, source: str) -> list[Finding]:
    """Raises FamilyError where the solver crashes."""
    facts = [instance.facts for instance in sample.instances]
    results = run_code("solve", SECOND_SOLVER_FILE, source, facts, sample.family.sandbox)
    pairs = zip(sample.instances, results, strict=True)
    apart = [(one, found) for one, result in pairs if (found := list(differences(one.answer, result["answer"])))]
    fix = (
        "If `solve` is wrong, correct it. If it is right, an agent could read the task as that solver did: state the"
        " rule plainly in the records or the prompt. If it misread the data's layout, correct the docstrings."
    )
    findings = []
    for number, (instance, found) in enumerate(apart[:3]):
        said = "; ".join(f"`{path}` is {short(ours)}, but it gives {short(theirs)}" for path, ours, theirs in found[:4])
        message = f"The second solver disagrees on {len(apart)} of {len(facts)} seeds. Here {said}."
        message += "" if number else f" The facts: {short(instance.facts, 6000)}"
        findings.append(sample.finding("second_solver", named(instance), message, fix))
    return findings


def _written(sample: Sample, file: Path | None, write: WriteSolver) -> GateResult:
    failures: Failures = []
    for _ in range(_TRIES):
        source = write(material_of(sample), failures)
        try:
            findings = _disagreements(sample, source)
        except FamilyError as error:
            failures.append((source, error.problems[0].message))
        else:
            if file:
                write_whole(file, _HEADER.format(*_digests(sample)) + source)
            return result_of(findings, seeds=len(sample.instances))
    message = f"No solver could be written from the docstrings in {_TRIES} tries. The last failed: {failures[-1][1]}"
    return result_of(
        [sample.finding("second_solver", "draw", message, "Describe every key of the facts in `draw`'s docstring.")]
    )


def check(sample: Sample, file: Path, write: WriteSolver | None, keep: bool) -> GateResult:
    """The solver in `file` is run again for free. A new one is written if the rules' words have changed, or if it
    disagrees and has not seen the task as it now is."""
    if not file.exists():
        return (
            _written(sample, file if keep else None, write)
            if write
            else GateResult(status="skipped", note="No reviewer is set.")
        )
    source = read_text(file)
    try:
        findings = _disagreements(sample, source)
    except FamilyError as error:
        findings = [
            sample.finding(
                "second_solver", "draw", error.problems[0].message, f"Remove {file.name} to have it written anew."
            )
        ]
    (rules, material), saw = _digests(sample), re.findall(r"\b[0-9a-f]{16}\b", source.partition("\n")[0])
    if write and saw and (rules not in saw or (findings and material not in saw)):
        return _written(sample, file if keep else None, write)
    return result_of(findings, seeds=len(sample.instances))
