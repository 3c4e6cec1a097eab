"""The keys under which the first release (commit 93b83e7) stored paid rollouts. Never edit how they are computed."""

from collections.abc import Iterator

from stageclaw.agents.legacy import TOOLS_BY_SHELL
from stageclaw.agents.outside.fingerprint import fingerprint
from stageclaw.agents.view import View
from stageclaw.llm.keys import identity
from stageclaw.store.digest import digest
from stageclaw.store.records import LimitsUsed
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import Agent

_DEFAULTS = {"steps": 100.0, "seconds": 1800.0, "usd": 10.0}


class LegacyKeys:
    """For one agent. Those keys held the limits, so both today's and that release's defaults are tried."""

    def __init__(self, ws: Workspace, agent: Agent) -> None:
        limits, faults = ws.settings.limits, float(ws.settings.run.tool_faults)
        chosen = {name: float(getattr(limits, name)) for name in _DEFAULTS if name in limits.model_fields_set}
        program = [agent.command, fingerprint(agent.command, ws.root)] if agent.command else None
        self._setups = {
            digest("agent", faults, identity(agent), program, values): LimitsUsed(
                values=values, chosen=[name for name in values if values[name] != _DEFAULTS[name]]
            )
            for values in (_DEFAULTS | chosen, _DEFAULTS)
        }

    def of(self, legacy_view: View, with_shell: bool, trial: int) -> Iterator[tuple[str, LimitsUsed]]:
        """Each key that the rollout may have had, with the limits that it then ran under."""
        if legacy_view:
            view = legacy_view | {"tools": TOOLS_BY_SHELL[with_shell]}
            for setup, limits in self._setups.items():
                yield digest("rollout", 1, view, setup, "", trial), limits
