"""A task's verification programs, run in the sandbox on copies of the two states."""

import json
import pickle
import threading
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from stageclaw.apps.base.tree import Tree
from stageclaw.env.disk import Mirror
from stageclaw.sandbox.base import Caps, Job, Mount, Sandbox, SandboxError
from stageclaw.sandbox.scratch import Scratch

_RUNNER = """
import contextlib, itertools, json, pathlib, pickle, sys
data = pathlib.Path("/check/input").read_bytes()
print('"started"', flush=True)
sources, states, _, stop_early = pickle.loads(data)
failed = set()
for after, source in itertools.product(states, sources):
    failure = None
    if stop_early and after in failed:
        print("\\nverdict", json.dumps("Not run, since another program failed."), flush=True)
        continue
    try:
        with contextlib.redirect_stdout(sys.stderr):
            scope = {"__name__": "check"}
            exec(compile(source, "program", "exec"), scope)
            scope["verify"](pathlib.Path("/check/before"), pathlib.Path("/check", after), pickle.loads(data)[2])
    except BaseException as error:
        failure = str(error) if isinstance(error, AssertionError) else f"{type(error).__name__}: {error}"
        failure = " ".join(failure.split())[:500] or "An assertion failed."
        failed.add(after)
    print("\\nverdict", json.dumps(failure), flush=True)
"""
_CAPS = Caps(output_bytes=1_000_000)


class ProgramRunner:
    """Keeps the states on disk between runs, since one task's states differ in only a few files."""

    def __init__(self) -> None:
        self._scratch = Scratch("check")
        self._on_disk: dict[str, Tree] = {}
        self._busy = threading.Lock()

    def run(
        self,
        sources: Sequence[str],
        before: Tree,
        afters: Sequence[Tree],
        truth: Mapping[str, Any],
        now: datetime,
        sandbox: Sandbox | None,
        stop_early: bool = False,
    ) -> list[list[str | None]]:
        """For each state, why each program fails it, or None. Not being able to start them is our error.

        With `stop_early`, the programs after a state's first failure count as failed too.
        """
        if sandbox is None:
            raise SandboxError("A check of this task is a program, and there is no sandbox to run it in.")
        folder, states = self._scratch.path, {f"after{n or ''}": tree for n, tree in enumerate(afters)}
        with self._busy:
            for name, tree in {"before": before, **states}.items():
                Mirror(folder / name).write(self._on_disk.get(name, {}), tree)
                self._on_disk[name] = tree
            given = [str(source) for source in sources], list(states), dict(truth), stop_early
            (folder / "input").write_bytes(pickle.dumps(given, protocol=4))
            result = sandbox.run(Job(["python3", "-c", _RUNNER], [Mount(folder, "/check")], "/tmp", now, _CAPS))
        if not result.stdout.startswith('"started"'):
            raise SandboxError(f"A verification program could not be started: {result.stderr.strip()[-300:]}")
        failures = [json.loads(line[8:]) for line in result.stdout.split("\n") if line.startswith("verdict ")]
        if len(failures) != len(sources) * len(afters) and len(afters) > 1:
            # One state must not use up the time of the others.
            return [self.run(sources, before, [after], truth, now, sandbox)[0] for after in afters]
        failures += ["The program ran out of time." if result.timed_out else "The program was stopped."] * len(sources)
        return [failures[n * len(sources) : (n + 1) * len(sources)] for n in range(len(afters))]
