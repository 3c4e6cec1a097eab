"""What `stageclaw gate` looks at. It reads the store, not the database, which may be from before the last edit."""

from collections.abc import Iterator

from stageclaw.agents.outside.code import code_of
from stageclaw.agents.outside.fingerprint import fingerprint
from stageclaw.display import counted
from stageclaw.report import wording
from stageclaw.report.database import Row
from stageclaw.report.facts import result_rows
from stageclaw.report.gate import GateReport
from stageclaw.report.inputs import Result
from stageclaw.report.suites import one_suite
from stageclaw.stages.collect import Collection, duplicates_among
from stageclaw.stages.forecast import Forecast
from stageclaw.stages.instances.stage import Instances
from stageclaw.stages.session import Session
from stageclaw.stages.status import certificate_of


def _row(result: Result) -> Row:
    (row,) = result_rows(result)["rollouts"]
    if (verdict := result.verdict) and not verdict.passed:
        stop = wording.STOPS.get(row["stop_reason"], "")
        crash = result.rollout.note.splitlines()[1:2] if result.rollout else []
        missed = (f"not so: {check.name}" for check in verdict.checks if not check.passed)
        reasons = [": ".join([stop, *crash]), *(f"harm: {harm}" for harm in verdict.harm), *missed]
        row["why"] = "; ".join([reason for reason in reasons if reason][:3])
    return row


def _suites(session: Session) -> dict[str, str]:
    """Of the chosen tasks, families and instances, by id."""
    suites = {hint.id: "families" if hint.is_family else "classic" for hint in session.chosen}
    return suites | {instance.id: "families" for instance in session.instances(chosen=True)}


def gated_suite(session: Session, name: str | None) -> str:
    return one_suite(sorted(set(_suites(session).values())) or ["classic"], name)


def stored_results(session: Session, agent: str, suite: str = "classic") -> GateReport:
    """The agent's planned rollouts on a suite's chosen tasks, as they stand for today's code, tasks and settings."""
    ws, ids = session.ws, {id for id, of in _suites(session).items() if of == suite}
    family_of = {instance.id: instance.family.id for instance in session.instances(chosen=True)}
    pending = {hint.id for hint in Forecast(session).to_validate} | {one.id for one in Instances(session).pending()}
    changed = sorted(ids.intersection(pending))
    current = {id for id in ids if id not in changed and family_of.get(id) not in changed}
    specs = [spec for spec in session.chosen_specs if spec.agent == agent and spec.task in current]
    results = Collection(ws, (), specs, ()).inputs().results()
    copies = duplicates_among(ws, session.hints)
    units = {id: copies.get(unit, unit) for id, unit in ({id: id for id in current} | family_of).items()}
    rows = [_row(result) | {"family": units[result.task]} for result in results]
    rows += ({"task": id, "trial": 1, "status": "not_run", "detail": "Not validated yet."} for id in changed)
    report = GateReport(agent, rows)
    report.warnings += _warnings(session, report)
    return report


def _warnings(session: Session, report: GateReport) -> Iterator[str]:
    ws, agent = session.ws, session.ws.settings.agents[report.agent]
    certificates = (certificate_of(ws, id) for id in session.task_ids(chosen=True))
    if rejected := [found.id for found in certificates if found and found.status == "rejected"]:
        yield f"Validation rejected {counted(len(rejected), 'task')}, such as {rejected[0]}. Those do not count here."
    if agent.command and not (fingerprint(agent.command, ws.root) or code_of(ws, agent, report.agent)):
        yield "The command names no code in the workspace, so a change to the agent may go unseen. List it in `deps`."
    if any(row.get("sealed") is False for row in report.scored):
        yield f"The agent {wording.MARKS['unsealed']}."
