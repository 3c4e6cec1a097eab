"""Which of the rollouts stored for one agent, task and trial counts today.

Those three make a slot. A slot gains a rollout with each `run --fresh`, and whenever none of them fits the limits
and the code that an outside agent was seen to run.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import count, takewhile

from stageclaw.agents.limits import effort, fits
from stageclaw.agents.outside.code import file_digest
from stageclaw.errors import InputError
from stageclaw.llm.prices import rollout_cost
from stageclaw.store import archive, ledger
from stageclaw.store.digest import digest
from stageclaw.store.records import Adoption, LimitsUsed, Renewal
from stageclaw.store.store import Store
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent


def _key(slot: str, number: int) -> str:
    return digest(slot, number) if number else slot


class History:
    """A snapshot of the store and the ledger."""

    def __init__(self, ws: Workspace) -> None:
        self._ws, self._store = ws, Store(ws)
        self._digest = cache(file_digest)
        paid = ledger.paid_keys(ws, "rollout")
        if paid - self._store.keys("rollouts"):
            archive.restore(ws)
        self._stored = self._store.rollout_keys()
        self._finished = self._stored | paid
        self._begun = self._finished | self._store.journal_keys()
        self._adopted = self._store.keys("adopted")
        renewals = (self._store.read(Renewal, "renewals", key) for key in self._store.keys("renewals"))
        self._renewed = {key for renewal in renewals if renewal for key in renewal.keys}

    def _keys(self, slot: str) -> list[str]:
        """Those in use, oldest first."""
        keys = (_key(slot, number) for number in count())
        return list(takewhile(lambda key: key in self._begun or key in self._renewed, keys))

    def current(self, slot: str, agent: Agent, legacy: Iterable[tuple[str, LimitsUsed]] = ()) -> str:
        """The key of the newest rollout that counts, or else the key under which to make one."""
        keys = self._keys(slot)
        for key in reversed(keys):
            if key in self._finished and self._counts(key, agent):
                return key
            if key in self._renewed:
                break
        else:
            for key, limits in self._inherited(slot, legacy):
                if self._counts(key, agent, limits) and (key in self._finished or not keys):
                    return key
        return keys[-1] if keys and keys[-1] not in self._finished else _key(slot, len(keys))

    def renew(self, slots: Iterable[str]) -> None:
        """From now on, only rollouts that are yet to begin count in these slots. One write covers them all."""
        renewed = []
        for slot in sorted(set(slots)):
            keys = self._keys(slot)
            # The earlier keys are listed too, so that a clone without their journals or scripts finds no gap.
            renewed += keys if keys and keys[-1] not in self._begun else [*keys, _key(slot, len(keys))]
        if renewed:
            self._store.put("renewals", digest(renewed), Renewal(keys=renewed).model_dump_json().encode())

    def _counts(self, key: str, agent: Agent, legacy_limits: LimitsUsed | None = None) -> bool:
        """One that is elsewhere or damaged counts, so that the user is told of it rather than billed for it."""
        if agent.script or key not in self._stored:
            return True
        with suppress(InputError):
            head = self._store.rollout_head(key)
            if manifest := head.manifest:
                if not all(self._digest(self._ws.root / path) == then for path, then in manifest.code.items()):
                    return False
                return fits(self._ws.settings.limits, manifest.limits, head.stop_reason, lambda: manifest.effort)
            if legacy_limits:
                return fits(self._ws.settings.limits, legacy_limits, head.stop_reason, lambda: self._effort(key, agent))
        return True

    def _effort(self, key: str, agent: Agent) -> dict[str, float]:
        rollout = self._store.rollout(key)
        assert rollout, "it is in the store"
        return effort(rollout, len(rollout.model_calls), rollout_cost(rollout, agent) or 0)

    def _adoption(self, name: str) -> Adoption | None:
        return self._store.read(Adoption, "adopted", name) if name in self._adopted else None

    def _inherited(self, slot: str, legacy: Iterable[tuple[str, LimitsUsed]]) -> list[tuple[str, LimitsUsed]]:
        """The slot's work under the first release's keys.

        Once found it is tied to the slot: it is then found under other limits too, and never for an agent that has
        changed in a way that those keys were blind to.
        """
        found = {adoption.key: adoption.limits} if (adoption := self._adoption(slot)) else {}
        for key, limits in legacy:
            if key in found or key not in self._begun:
                continue
            if (adoption := self._adoption(key)) is None:
                adoption = Adoption(slot=slot, key=key, limits=limits)
                with suppress(OSError):  # planning works in a workspace that is read-only
                    for name in (slot, key):
                        self._store.put("adopted", name, adoption.model_dump_json().encode())
            if adoption.slot == slot:
                found[key] = limits
        return [(key, limits) for key, limits in found.items() if key in self._begun]
