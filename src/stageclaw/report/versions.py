"""Saying when results that stand side by side were made by different versions of StageClaw."""

from collections.abc import Mapping, Sequence

from stageclaw.agents.legacy import VERSIONS
from stageclaw.display import counted
from stageclaw.report.database import Connection, Row, grouped, rows
from stageclaw.report.inputs import Result

_SUBJECTS = {"apps_version": "apps", "prompt_version": "system prompt", "grading_version": "grading"}
# A database from the first release has none of these columns.
_FIRST_RELEASE = {"apps_version": VERSIONS.apps, "prompt_version": VERSIONS.system_prompt, "grading_version": 1}


def version_columns(result: Result) -> Row:
    """Scripts and replays are played anew by every release that could change them, so only their grading has one."""
    row: Row = {"grading_version": result.verdict and result.verdict.grading_version}
    if (rollout := result.rollout) and rollout.kind in ("model", "command"):
        versions = rollout.manifest.versions if rollout.manifest else VERSIONS
        row |= {"apps_version": versions.apps, "prompt_version": versions.system_prompt}
        row["code_known"] = rollout.manifest is not None if rollout.kind == "command" else None
    return row


def scored_rollouts(db: Connection, agent: str | None = None) -> list[Row]:
    query = "FROM rollouts JOIN agents USING (agent) WHERE status = 'scored' AND agent = coalesce(?, agent)"
    found = rows(db, f"{query} ORDER BY agent, task, trial", agent)
    for row in found:
        if "grading_version" not in row:
            row |= _FIRST_RELEASE if row["kind"] in ("model", "command") else {"grading_version": 1}
            row["code_known"] = False if row["kind"] == "command" else None
    return found


def version_notes(sides: Mapping[str, Sequence[Row]]) -> list[str]:
    """What to say of these rollouts, given by the name of their side. Versions are compared task by task."""
    everything = [row | {"side": name} for name, side in sides.items() for row in side]
    notes = []
    for column, subject in _SUBJECTS.items():
        tasks = grouped([row for row in everything if row.get(column)], "task").values()
        if mixed := [task for task in tasks if len({row[column] for row in task}) > 1]:
            versions = grouped(mixed[0], column).items()
            who = "; ".join(f"{version} for {', '.join(grouped(same, 'side'))}" for version, same in versions)
            notes.append(f"Versions of the {subject} differ on {counted(len(mixed), 'task')} ({who}).")
    for name, side in sides.items():
        if unknown := sum(row.get("code_known") is False for row in side):
            notes.append(
                f"{name}: code unknown for {counted(unknown, 'rollout')} from an earlier release. "
                "`stageclaw run --fresh` plays them again."
            )
    return notes
