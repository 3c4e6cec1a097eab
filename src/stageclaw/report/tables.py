"""Building the database, in one pass over the results."""

from pathlib import Path

import duckdb

from stageclaw.report import facts
from stageclaw.report.claims import Docket
from stageclaw.report.database import NO_DOWNLOADS, pack
from stageclaw.report.inputs import Inputs
from stageclaw.report.schema import TRANSCRIPTS
from stageclaw.report.summaries import summarize
from stageclaw.report.transcript import transcript
from stageclaw.report.world.page import WorldPages
from stageclaw.report.writer import TableWriter


def _write_facts(inputs: Inputs, writer: TableWriter, worlds: WorldPages) -> list[str]:
    tasks = {task.id: task for task in inputs.tasks}
    docket, unsealed = Docket(inputs.judge), set()
    for result in inputs.results():
        tables = facts.result_rows(result)
        row = tables["rollouts"][0]
        shown = transcript(tasks[result.task], result, row) | worlds.add(tasks[result.task], result, row)
        tables[TRANSCRIPTS.name] = [row | {"packed": pack(shown)}]
        for table, rows in tables.items():
            writer.add(table, rows)
        docket.consider(tasks[result.task], result)
        if row.get("sealed") is False:
            unsealed.add(result.agent)
    claims, judge_calls, warnings = docket.hear()
    writer.add("claims", claims)
    calls = [*inputs.calls, *(call for call in judge_calls if call.task in tasks)]
    writer.add("model_calls", map(facts.paid_call_row, calls))
    writer.add("agents", (facts.agent_row(agent, agent.name in unsealed) for agent in inputs.agents))
    writer.add("tasks", map(facts.task_row, inputs.tasks))
    writer.add("task_tags", (row for task in inputs.tasks for row in facts.tag_rows(task)))
    return warnings


def build_database(inputs: Inputs, path: Path, worlds: WorldPages) -> list[str]:
    """Write a new database, give each rollout to `worlds`, and return the judge's warnings."""
    # Small blocks, or each table would take a quarter of a megabyte however few its rows.
    with duckdb.connect(path, config=NO_DOWNLOADS | {"default_block_size": 16384}) as db:
        db.execute("SET enable_progress_bar = false")
        db.begin()
        writer = TableWriter(db, inputs.note)
        warnings = _write_facts(inputs, writer, worlds)
        writer.flush()
        summarize(db, writer)
        writer.flush()
        writer.spread_marks()
        db.commit()
        db.execute("CHECKPOINT")  # closing does this too, but says nothing if the disk is full
    return warnings
