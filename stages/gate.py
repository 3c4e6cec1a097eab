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
from stageclaw.stages.collect import Collection
from stageclaw.stages.forecast import Forecast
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


def stored_results(session: Session, agent: str) -> GateReport:
    """The agent's planned rollouts on the chosen tasks, as they stand for today's code, tasks and settings."""
    ws, changed = session.ws, sorted(hint.id for hint in Forecast(session).to_validate)
    specs = [spec for spec in session.chosen_specs if spec.agent == agent and spec.task not in changed]
    rows = [_row(result) for result in Collection(ws, (), specs).inputs().results()]
    rows += ({"task": id, "trial": 1, "status": "not_run", "detail": "Not validated yet."} for id in changed)
    report = GateReport(agent, rows)
    report.warnings += _warnings(session, report)
    return report


def _warnings(session: Session, report: GateReport) -> Iterator[str]:
    ws, agent = session.ws, session.ws.settings.agents[report.agent]
    certificates = (certificate_of(ws, hint.id) for hint in session.chosen)
    if rejected := [found.id for found in certificates if found and found.status == "rejected"]:
        yield f"Validation rejected {counted(len(rejected), 'task')}, such as {rejected[0]}. Those do not count here."
    if agent.command and not (fingerprint(agent.command, ws.root) or code_of(ws, agent, report.agent)):
        yield "The command names no code in the workspace, so a change to the agent may go unseen. List it in `deps`."
    if any(row.get("sealed") is False for row in report.scored):
        yield f"The agent {wording.MARKS['unsealed']}."
