"""What an outside agent's tools, meter and program share: its clock, and whether it must stop."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from stageclaw.agents.attempt import Attempt
from stageclaw.llm.stopwatch import LONGEST_STEP
from stageclaw.store.records import StopReason


class Referee:
    def __init__(self, attempt: Attempt) -> None:
        self.limit: StopReason | None = None  # the rollout is scored as it stands
        self.error: Exception | None = None  # ours or the provider's: it is not scored
        self._attempt = attempt
        self._looked: float | None = time.monotonic()
        self._calls = 0  # to the model, under way
        self._began: tuple[float, float] | None = (
            None  # the clock and the agent's seconds, when the first of them began
        )
        self._overlapped = False

    def halted(self) -> bool:
        """Whether the agent must stop. Asking also brings its time up to date."""
        if self._looked is not None:
            before, self._looked = self._looked, time.monotonic()
            self._attempt.seconds += min(self._looked - before, LONGEST_STEP)
            if self._attempt.seconds >= self._attempt.limits.seconds:
                self.limit = self.limit or StopReason.SECONDS
        return bool(self.limit or self.error)

    @contextmanager
    def model_call(self) -> Iterator[None]:
        """The attempt counts the model's own time, so that waiting out a provider's errors costs the agent none."""
        self.halted()
        self._looked, self._calls, self._overlapped = None, self._calls + 1, bool(self._calls)
        began, seconds = self._began = self._began or (time.monotonic(), self._attempt.seconds)
        try:
            yield
        finally:
            self._calls -= 1
            if self._overlapped:  # calls side by side take their time once
                self._attempt.seconds = min(self._attempt.seconds, seconds + time.monotonic() - began)
            if not self._calls:
                self._looked, self._began = time.monotonic(), None
