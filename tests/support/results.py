"""Made-up results for analysis. No model produced them, and every agent's name says so."""

import json
import random

from stageclaw.env.trace import Call, Outcome, Trace, TurnEnd
from stageclaw.grading.verdict import ChangeNote, CheckResult, Failure, Verdict
from stageclaw.report.inputs import AgentInfo, Inputs, Result, TaskInfo
from stageclaw.store.records import ModelCall, Rollout, Usage
from stageclaw.validation.certificate import Certificate, GateResult

APPS = ["mail", "calendar", "contacts", "reminders", "notes", "files"]
SKILLS = ["stale-information", "time-arithmetic", "missed-constraint", "wrong-entity", "lost-context", "calculation"]
TOOLS = ["mail_search", "mail_read", "calendar_list", "calendar_update", "contacts_search", "notes_write", "mail_send"]
VERBS = ["move", "cancel", "plan", "reconcile", "chase", "book", "renew", "split"]
THINGS = ["design-review", "dentist-visit", "quarterly-expenses", "flight", "school-trip-payments"]
WORDS = "the review moved to Thursday room Fjord budget invoice please confirm before noon thanks Ann agenda".split()  # noqa: SIM905
CHECK = "The review starts at the time that Priya last gave"


def task_info(id, apps=("mail", "calendar"), skills=("stale-information",), prompt="Move the design review."):
    gates = {name: GateResult(status="passed") for name in ("structure", "reproducible", "solvable", "nontrivial")}
    gates["strict"] = GateResult(status="passed", counts={"tried": 61, "caught": 61})
    gates["review"] = GateResult(status="skipped", note="No reviewer is set.")
    return TaskInfo(id, "A meeting moves twice", [prompt], Certificate.of(id, gates, list(apps), list(skills)))


def call(step, tool="mail_search", outcome="ok", reply="{}"):
    return Call(step=step, turn=1, tool=tool, arguments={"query": "review"}, outcome=Outcome(outcome), reply=reply)


def result(agent, task, passed, trial=1, *, kind="model", cost=0.01, score=None, calls=None, said="Done.", **more):
    """A scored result. `more` may hold `wrong`, `harm`, `patterns` and `sealed`."""
    wrong = more.get("wrong", "15:00")
    start = "16:30" if passed else wrong
    checks = [
        CheckResult(name="Nobody else is told", passed=True, expected="0 mails sent", actual="0 mails sent", credit=1),
        CheckResult(
            name=CHECK, passed=passed, expected="start is 16:30", actual=f"start is {start}", credit=int(passed),
            wrong={} if passed else {"start": wrong},
        ),
    ]  # fmt: skip
    change = ChangeNote(
        form="updated", kind="event", id="e1", summary="Design review", role="wanted" if passed else "near-miss",
        before={"start": "10:00"}, after={"start": start},
    )  # fmt: skip
    verdict = Verdict(
        passed=passed, score=(100 if passed else 50) if score is None else score, checks=checks, changes=[change],
        harm=more.get("harm", []), patterns=[Failure(pattern=p, detail=d) for p, d in more.get("patterns", [])],
    )  # fmt: skip
    usage = Usage(input_tokens=40_000, output_tokens=900)
    model_calls = [ModelCall(model="synthetic", usage=usage, seconds=2)] if kind == "model" else []
    rollout = Rollout(
        key=f"{agent}/{task}/{trial}", kind=kind, stop_reason="done", model_calls=model_calls,
        trace=Trace(calls=[call(1)] if calls is None else calls, turns=[TurnEnd(said=said, patch={})]),
        seconds=None if kind == "replay" else 12, sealed=more.get("sealed", True), metered=kind != "command",
    )  # fmt: skip
    return Result(agent, task, trial, "scored", "", rollout, verdict, [cost] * len(model_calls))


def error(agent, task, trial=1):
    return Result(agent, task, trial, "error", "The provider answered 503.")


def inputs_of(results, tasks=None, **more):
    kinds = {r.agent: "model" for r in results} | {r.agent: r.rollout.kind for r in results if r.rollout}
    tasks = tasks or [task_info(id) for id in sorted({r.task for r in results})]
    return Inputs([AgentInfo(name, kind) for name, kind in kinds.items()], tasks, lambda: results, **more)


def _drawn(agent, skill, price, task, ease, trial):
    rng = random.Random(f"{agent.name}/{task.id}/{trial}")
    if agent.kind == "model" and skill < 0.3 and rng.random() < 0.15:
        return error(agent.name, task.id, trial)
    passed = rng.random() < (skill + ease if 0 < skill < 1 else skill)
    calls = []
    for step in range(1, rng.randint(8, 16) if skill else 1):
        slip = agent.kind != "script" and rng.random() < 0.12 * (1 - skill)
        reply = {"error": "There is no such id."} if slip else {"text": " ".join(rng.choices(WORDS, k=90))}
        outcome = rng.choice(["rejected", "bad_arguments", "malformed"]) if slip else "ok"
        calls.append(call(step, rng.choice(TOOLS), outcome, json.dumps(reply)))
    harm = ["Deleted the event Team lunch"] if skill and not passed and rng.random() < 0.2 else []
    patterns = [(task.certificate.skills[0], "The first mail's time was corrected by a later one.")]
    patterns += [(rng.choice(["incomplete", "evidence-not-read", "loop"]), "Never opened the mail Re: review.")]
    patterns += [("side-effect", text) for text in harm]
    return result(
        agent.name, task.id, passed, trial, kind=agent.kind, cost=price and price * rng.uniform(0.5, 1.5), calls=calls,
        score=100 if passed else rng.choice([0, 25, 50, 75]) * bool(skill), harm=harm,
        patterns=[] if passed else patterns, wrong=rng.choice(["15:00", "14:00", "09:30", "11:00"]),
    )  # fmt: skip


def synthetic(agents=11, tasks=40, trials=1, *, kinds=None):
    """A whole run, drawn from seeds. `kinds` is {name: (kind, skill)} and replaces the priced models."""
    rng = random.Random(0)
    infos = []
    for n in range(tasks):
        id = f"{VERBS[n % 8]}-{THINGS[n % 5]}{f'-{n // 40}' if n >= 40 else ''}"
        infos.append((task_info(id, rng.sample(APPS, 3), rng.sample(SKILLS, 2)), rng.uniform(-0.45, 0.45)))
    players = [(AgentInfo(name, kind), skill, None) for name, (kind, skill) in (kinds or {}).items()]
    for n in range(0 if kinds else agents):
        name = f"synthetic-{['large', 'mini', 'reasoning-preview'][n % 3]}-{n + 1}"
        price = None if n == 4 else 10 ** (0.2 - 0.2 * n + rng.uniform(-0.5, 0.5))
        players.append((AgentInfo(name, "model", f"openai/{name}"), 0.85 - 0.6 * n / max(agents - 1, 1), price))

    def results():
        for agent, skill, price in players:
            for task, ease in infos:
                yield from (_drawn(agent, skill, price, task, ease, trial) for trial in range(1, trials + 1))

    note = "Synthetic results: no model was called."
    return Inputs([player[0] for player in players], [task for task, _ in infos], results, note=note)
