"""Rollouts on a Dask cluster, whose workers see the workspace at the same path."""

import threading
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stageclaw.concurrency import in_background, in_thread
from stageclaw.errors import InputError, Problem
from stageclaw.runtime.progress import say
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.rollout import plan
from stageclaw.stages.rollout.plan import RolloutSpec
from stageclaw.stages.rollout.run import Ending, Runner
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

_PLACE = "params.yaml (run.dask)"


@dataclass(frozen=True)
class _Order:
    """What a worker needs to know of the run."""

    id: str
    ws: Workspace
    with_shell: bool

    @property
    def mark(self) -> Path:
        return self.ws.private / "dask-run"

    def is_on(self) -> bool:
        try:
            return self.mark.read_text() == self.id
        except OSError:
            return False


_runners: dict[str, Runner] = {}  # in a worker, the latest run's. Its threads share it, and so each agent's throttle.
_making = threading.Lock()


def _play(order: _Order, spec: RolloutSpec) -> Ending:
    with _making:
        if order.id not in _runners:
            sandbox = open_sandbox(order.ws.settings.run.sandbox if order.with_shell else "none")
            if order.with_shell and sandbox is None:
                return Ending("error", "This Dask worker has no sandbox. Run `stageclaw doctor` there.", settings=True)
            _runners.clear()
            _runners[order.id] = Runner(order.ws, sandbox)
        playing = in_background(_runners[order.id].run(spec))
    while True:
        try:
            return playing.result(timeout=1)
        except TimeoutError:
            # Dask cannot stop a task that has begun, and nobody should pay for a run that was called off.
            if not order.is_on():
                playing.cancel()
                return Ending("not_run", "The run was stopped.")


def _worker_problems(order: _Order, samples: list[RolloutSpec]) -> list[Problem]:
    if not order.is_on():
        fix = "Put the workspace on a folder that every worker mounts at the same path."
        return [Problem(_PLACE, f"It does not see {order.ws.root}.", fix)]
    return plan.problems(order.ws, samples)


def _connect(address: str | None) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(_PLACE, "Dask is not installed.", "Install the extra `stageclaw[dask]`.") from None
    try:
        return Client(address, set_as_default=False)
    except (OSError, ValueError):
        fix = "Start one with `dask scheduler`, and give its address, such as tcp://127.0.0.1:8786."
        raise InputError(_PLACE, f"No Dask scheduler answers at {address}.", fix) from None


class Cluster:
    """Plays rollouts as a `Runner` does. Making one checks that every worker could play these."""

    def __init__(self, ws: Workspace, specs: Sequence[RolloutSpec], *, with_shell: bool) -> None:
        self._order = _Order(uuid.uuid4().hex, ws, with_shell)
        self._client = _connect(ws.settings.run.dask)
        write_whole(self._order.mark, self._order.id)
        try:
            self._check_workers(list({spec.agent: spec for spec in specs}.values()))
        except BaseException:
            self.close()
            raise

    def _check_workers(self, samples: list[RolloutSpec]) -> None:
        try:
            found = self._client.run(_worker_problems, self._order, samples)
        except ImportError as error:
            fix = "Install the same release of `stageclaw[dask]` on every worker."
            raise InputError(_PLACE, f"A worker lacks a package: {error}.", fix) from None
        if not found:
            say("The Dask cluster has no workers yet. Waiting for one.")
        if problems := [Problem(f"Dask worker {at}: {p.place}", p.message, p.fix) for at in found for p in found[at]]:
            raise InputError.of(problems)

    async def run(self, spec: RolloutSpec) -> Ending:
        future = self._client.submit(_play, self._order, spec, key=f"rollout-{uuid.uuid4().hex}")
        try:
            ending: Ending = await in_thread(future.result)
        except Exception as error:
            return Ending("error", f"Dask could not finish it: {type(error).__name__}.")
        return ending

    def close(self) -> None:
        self._order.mark.unlink(missing_ok=True)
        self._client.close()
