"""`solvable`: the solution passes through the agent's own tools, using only what it has been shown."""

import json
from collections.abc import Iterator

from stageclaw.apps.base.fields import FieldType, listed
from stageclaw.apps.browser.records import plain_url
from stageclaw.env.trace import Call, Outcome
from stageclaw.grading.evidence import strings
from stageclaw.task.references import step_labels
from stageclaw.validation.certificate import Finding, GateResult
from stageclaw.validation.trial import Move, Trial, why_failed


def error_of(call: Call) -> str | None:
    reply = json.loads(call.reply)
    # A task may have a write time out although it took effect.
    if call.outcome is not Outcome.OK and (call.tool == "shell" or not call.patch):
        return str(reply.get("error"))
    # A command such as grep says "nothing found" by its exit code alone.
    return str(reply["stderr"])[-400:].strip() if reply.get("exit_code") and reply.get("stderr") else None


def _used_ids(trial: Trial, move: Move) -> Iterator[str]:
    start = trial.computer.baseline(move.turn)
    for name, value in move.step.args.items():
        kind = move.type_of(name)
        for item in map(str, listed(value)) if value else ():
            is_file = kind in (FieldType.PATH, FieldType.PATHS) and f"home/{item}" in start
            if kind in (FieldType.ID, FieldType.IDS) or is_file:
                yield item
            elif kind is FieldType.URL:
                yield plain_url(item)


def _of_steps(trial: Trial) -> Iterator[Finding]:
    seen, turn, made = "", 0, step_labels(trial.task).values()
    labels = {id: label for label, id in trial.computer.ids.items()}
    for move in (move for move in trial.moves if move.step.tool):
        seen += " ".join(earlier.prompt for earlier in trial.task.turns[turn : move.turn])
        turn = move.turn
        seen += " ".join(q.reply for q in trial.grading.trace.questions if q.step == move.calls[0].step - 1)
        if error := next(filter(None, map(error_of, move.calls)), None):
            yield trial.finding(
                "solvable", move.path, f"{move.step.tool} fails: {error}", "Correct the step or the world."
            )
            continue
        for id in (id for id in _used_ids(trial, move) if id not in seen and id not in made):
            message = f"The step uses `{labels.get(id, id)}`, which no earlier reply or prompt has shown."
            yield trial.finding("solvable", move.path, message, "Before it, add a search or a listing that finds it.")
        seen += "\n".join(text for call in move.calls for text in strings(json.loads(call.reply)))


def _refused_claims(trial: Trial) -> Iterator[Finding]:
    rulings = trial.grader.rulings(trial.task, trial.claims) if trial.grader and trial.grading.passed else {}
    for claim, ruling in ((claim, ruling) for claim, ruling in rulings.items() if not ruling.holds):
        if claim.kind == "states":
            message = f"The grader does not find “{claim.claim}” in the solution's text: {ruling.why}"
            fix = "Make the solution's text say so plainly, or cut `states` down to what the user asked to have said."
        else:
            message = f"The grader finds {claim.about} in the solution unfit to send: {ruling.why}"
            fix = "Write it as a person would. If the user wants it so, set `standing_question: false` in its check."
        yield trial.finding("solvable", ("checks", *claim.checks[:1]), message, fix)


def check(trial: Trial) -> GateResult:
    findings = list(_of_steps(trial))
    if not trial.grading.passed:
        fix = "Make the solution and the checks agree; a change that the job needs must be checked or allowed."
        findings += [
            trial.finding("solvable", path, f"The solution does not pass. {why}", fix)
            for path, why in why_failed(trial.grading)
        ]
    return trial.result(
        findings,
        list(_refused_claims(trial)),
        steps=len(trial.moves),
        writes=len(trial.writes),
        tokens_read=trial.grading.trace.tokens_read,
    )
