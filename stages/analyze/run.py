"""Builds the database, the report and the metrics in a temporary folder, so that a failure keeps the last ones."""

import os
import shutil
from pathlib import Path

from stageclaw.filenames import DATABASE_FILE
from stageclaw.report.inputs import Inputs


def analyze(inputs: Inputs, data_dir: Path) -> list[str]:
    """Write the database, the report, and the metrics and plots for DVC. Returns warnings of what to try again."""
    from stageclaw.report.html.page import write_report
    from stageclaw.report.metrics import leaderboards, write_metrics
    from stageclaw.report.tables import build_database
    from stageclaw.report.world.page import WorldPages

    aside = data_dir / ".analysis"
    shutil.rmtree(aside, ignore_errors=True)  # left by a kill
    aside.mkdir(parents=True)
    try:
        worlds = WorldPages(aside / "report", inputs.tasks)
        warnings = build_database(inputs, aside / DATABASE_FILE, worlds) + worlds.warnings
        write_report(aside / DATABASE_FILE, aside / "report")
        write_metrics(leaderboards(aside / DATABASE_FILE), aside / "metrics", aside / "plots.json")
        # A log left by a program that had the old database open would be replayed onto the new one.
        (data_dir / "results.duckdb.wal").unlink(missing_ok=True)
        for name in (DATABASE_FILE, "plots.json", "metrics", "report"):
            if (data_dir / name).is_dir():
                os.replace(data_dir / name, aside / f"old-{name}")
            os.replace(aside / name, data_dir / name)
    finally:
        shutil.rmtree(aside, ignore_errors=True)
    return warnings
