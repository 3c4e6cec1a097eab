"""`reproducible`, for a family: the same seed gives the same task."""

import ast
from collections.abc import Iterator

from stageclaw.families.runner import ELSEWHERE
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.family.differences import differences, short
from stageclaw.validation.family.sample import Sample, named
from stageclaw.validation.trial import result_of

_REPEATED = 10
_CLOCK = {"date.today", "datetime.today", "datetime.now", "datetime.utcnow", "time.time", "time.time_ns"}
_FIX = "Take every choice and date from the `rng` given to `draw`, or from `kit.rng(facts)`, and never loop over a set."


def _clock_reads(sample: Sample) -> Iterator[Finding]:
    """Read from the source, since not every machine can show the code another date."""
    for node in ast.walk(ast.parse(sample.family.source)):
        if isinstance(node, ast.Call) and (name := ".".join(ast.unparse(node.func).split(".")[-2:])) in _CLOCK:
            yield sample.finding("reproducible", f"line {node.lineno}", f"`{name}()` reads the real clock.", _FIX)


def check(sample: Sample) -> GateResult:
    findings, first = list(_clock_reads(sample)), sample.instances[:_REPEATED]
    second = sample.family.instances([(instance.seed, instance.size) for instance in first], ELSEWHERE)
    for ours, theirs in zip(first, second, strict=True):
        if found := next(differences(ours.data, theirs.data), None):
            path, one, other = found
            message = f"A second run, on another date and with another hash seed, gives another `{path}`:"
            findings.append(
                sample.finding("reproducible", named(ours), f"{message} {short(one)}, then {short(other)}.", _FIX)
            )
            break
    return result_of(findings, repeated=len(first))
