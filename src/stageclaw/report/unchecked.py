"""What stands beside a rate about claims: those that no grader checked, and those that were false."""

from collections.abc import Iterator, Mapping, Sequence

from stageclaw.report.database import Row


def _shares(sides: Mapping[str, Sequence[Row]], column: str) -> Iterator[str]:
    for name, cells in sides.items():
        # Results that an earlier release wrote have no such column.
        if count := sum(cell.get(column, 0) for cell in cells):
            yield f"{name} ({count:,} of {sum(cell['scored'] for cell in cells):,})"


def claim_notes(sides: Mapping[str, Sequence[Row]]) -> list[str]:
    """Each side has rows of `leaderboard` or `task_results`."""
    notes = []
    if unchecked := ", ".join(_shares(sides, "unchecked")):
        notes.append(f"Claims are unchecked in rollouts of {unchecked}, so rates may be too high. Set a `grader`.")
    if untrue := ", ".join(_shares(sides, "false_claims")):
        notes.append(f"A closing message claims what was not done in rollouts of {untrue}. No score depends on that.")
    return notes
