"""The stage: results in, a database and a report out. Both are built aside, so a failure leaves the last ones."""

import os
import shutil
from pathlib import Path

from stageclaw.report.inputs import Inputs


def analyze(inputs: Inputs, data_dir: Path) -> list[str]:
    """Write `results.duckdb` and `report/`. Returns warnings about what a later run should try again."""
    from stageclaw.report.html.page import write_report
    from stageclaw.report.tables import build_database

    aside = data_dir / ".analysis"
    shutil.rmtree(aside, ignore_errors=True)  # left by a kill
    aside.mkdir(parents=True)
    try:
        warnings = build_database(inputs, aside / "results.duckdb")
        write_report(aside / "results.duckdb", aside / "report")
        # A log left by a program that had the old database open would be replayed onto the new one.
        (data_dir / "results.duckdb.wal").unlink(missing_ok=True)
        os.replace(aside / "results.duckdb", data_dir / "results.duckdb")
        if (data_dir / "report").exists():
            os.replace(data_dir / "report", aside / "old-report")
        os.replace(aside / "report", data_dir / "report")
    finally:
        shutil.rmtree(aside, ignore_errors=True)
    return warnings
