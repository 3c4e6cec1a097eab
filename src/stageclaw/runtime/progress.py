"""What a run says while it works: bars on a terminal, and a line now and then in a log."""

import logging
import sys
import time
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

from stageclaw.display import printable

if TYPE_CHECKING:
    import rich.progress

LOG_EVERY_SECONDS = 15


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


class _Warnings(logging.Handler):
    """Says what is logged as a warning or worse, such as a long wait for a provider."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            say(f"{record.levelname.lower()}: {record.getMessage()}")


WARNINGS = _Warnings()


def _bars() -> "rich.progress.Progress | None":
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    if not console.is_interactive:
        return None
    return progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        progress.TextColumn("{task.fields[failed]}", style="red"),
        console=console,
        transient=True,
        refresh_per_second=4,
        speed_estimate_period=1800,  # a rollout can take minutes
    )


class Progress:
    """One stage's jobs, counted in groups: one group for each agent, or a single one named ""."""

    def __init__(self, stage: str, totals: Mapping[str, int]) -> None:
        self.stage, self.totals = stage, totals
        self.ended: Counter[str] = Counter()
        self.failed: Counter[str] = Counter()
        self._began = self._logged = time.monotonic()
        self._bars = _bars()
        self._rows = {
            group: self._bars.add_task(printable(f"{stage} {group}"), total=total, failed="")
            for group, total in totals.items()
            if self._bars is not None
        }

    def __enter__(self) -> Self:
        if self._bars is not None:
            self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bars is not None:
            self._bars.stop()
        say(self._line())

    def advance(self, group: str, *, failed: bool) -> None:
        self.ended[group] += 1
        self.failed[group] += failed
        if self._bars is not None:
            note = f"{self.failed[group]} failed" if self.failed[group] else ""
            self._bars.update(self._rows[group], advance=1, failed=note)
        elif time.monotonic() - self._logged > LOG_EVERY_SECONDS and self.ended.total() < sum(self.totals.values()):
            self._logged = time.monotonic()
            say(self._line())

    def _line(self) -> str:
        failed = self.failed.total()
        done = f"{self.ended.total() - failed:,} of {sum(self.totals.values()):,} done"
        rest = f", {failed:,} failed" if failed else ""
        return f"{self.stage:<11}{done}{rest} ({time.monotonic() - self._began:.1f} s)"
