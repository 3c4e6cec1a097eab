"""`run.budget_usd`: the most that one run may spend, on agents and writers together."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from stageclaw.llm.errors import BudgetSpent, SettingsError
from stageclaw.llm.prices import UNPRICED_FIX, cost_usd, is_priced
from stageclaw.store.records import ModelCall
from stageclaw.store.tally import Tally
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import ModelSettings


class Budget:
    """A call's cost is known only afterwards, so each call in flight reserves as much as its model's dearest yet."""

    def __init__(self, ws: Workspace, usd: float) -> None:
        self._usd, self._tally = usd, Tally(ws)
        self._lock = threading.Lock()
        self._dearest: dict[str | None, float] = {}
        self._in_flight: Counter[str | None] = Counter()
        self._silent: set[str | None] = set()

    @asynccontextmanager
    async def reserved(self, settings: ModelSettings) -> AsyncIterator[None]:
        if not is_priced(settings):
            raise SettingsError(f"{settings.model} has no known price, and `run.budget_usd` is set. {UNPRICED_FIX}")
        while not self._admit(settings.model):
            await asyncio.sleep(0.05)  # polled, since callers are on several event loops
        try:
            yield
        finally:
            with self._lock:
                self._in_flight[settings.model] -= 1

    def charge(self, call: ModelCall, settings: ModelSettings) -> None:
        with self._lock:
            if (usd := cost_usd(call, settings)) is None:
                self._silent.add(settings.model)
            else:
                self._dearest[settings.model] = max(usd, self._dearest.get(settings.model, 0))
                self._tally.add(usd)

    def _admit(self, model: str | None) -> bool:
        with self._lock:
            if model in self._silent:
                raise SettingsError(f"{model} reports no token counts, so `run.budget_usd` cannot hold it. Unset that.")
            if (spent := self._tally.total()) >= self._usd:
                message = f"This run has spent ${spent:.4g} of its `run.budget_usd` of ${self._usd:g}."
                raise BudgetSpent(f"{message} The next run goes on from here.")
            reserved = sum(count * self._dearest.get(name, 0) for name, count in self._in_flight.items())
            # Until a model's first reply there is nothing to reserve by, so its first call goes alone.
            if spent + reserved >= self._usd or (self._in_flight[model] and model not in self._dearest):
                return False
            self._in_flight[model] += 1
            return True


_BUDGETS: dict[tuple[Path, float], Budget] = {}


def budget_of(ws: Workspace) -> Budget | None:
    """The one budget that all of this process's calls for a workspace draw on."""
    usd = ws.settings.run.budget_usd
    return None if usd is None else _BUDGETS.setdefault((ws.root, usd), Budget(ws, usd))
