"""From verdicts to tables, statistics and the report."""
