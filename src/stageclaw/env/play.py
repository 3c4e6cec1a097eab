"""One task being played. The home stays in memory until a real program needs it on disk."""

import copy
import shutil
import tempfile
import time
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

from stageclaw.apps.base.app import Tool, ToolContext, token_of
from stageclaw.apps.base.folder import HOME_MOUNT
from stageclaw.apps.base.tree import Blob, Patch, Tree, difference, patched
from stageclaw.env.calls import read_arguments, reply_text, run_tool
from stageclaw.env.computer import Computer
from stageclaw.env.disk import Mirror
from stageclaw.env.trace import Call, Outcome, Trace, TurnEnd
from stageclaw.sandbox.base import Job, Mount, Sandbox
from stageclaw.task.model import Task
from stageclaw.textfile import well_formed

_FAULT = {"error": "The app is busy and nothing was done. Try again."}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@cache
def _system_template() -> str:
    return files("stageclaw.env").joinpath("system.txt").read_text(encoding="utf-8").strip()


def system_prompt(task: Task) -> str:
    return _system_template().format(**dict(task.user))


def user_prompt(task: Task, turn: int) -> str:
    """A turn's prompt as the agent gets it, under the time at which it is sent."""
    clock = task.clock(turn)
    return f"[{_WEEKDAYS[clock.now.weekday()]} {clock.show(clock.now)}]\n{task.turns[turn - 1].prompt.strip()}"


class Environment:
    """Prompts, tool calls and turns. Not for use from two threads at once.

    With `directory`, the state is in its `home/` and `outside/` from the start, where other programs may change it.
    `faults` is the share of calls that fail in passing, drawn from `fault_seed`.
    `id_salt` gives new records other ids than they get in other episodes of the task.
    """

    def __init__(
        self,
        computer: Computer,
        *,
        sandbox: Sandbox | None = None,
        directory: Path | None = None,
        faults: float = 0,
        fault_seed: str = "",
        id_salt: str = "",
    ) -> None:
        self.computer, self.task, self.sandbox = computer, computer.task, sandbox
        self.tools: Mapping[str, Tool] = self.task.app_set.offered(sandbox is not None)
        self.schemas = self.task.app_set.schemas(sandbox is not None)
        self.calls: list[Call] = []
        self.ended: list[TurnEnd] = []
        self.turn = 1
        self._faults, self._fault_seed = faults, fault_seed
        self._id_salt, self._writes = id_salt, 0
        self._tree: Tree = computer.baseline(1)  # replaced whole, never changed in place
        self._mirror: Mirror | None = None
        self._scratch: Path | None = None
        if directory is not None:
            self._put_on_disk(directory)

    @property
    def system_prompt(self) -> str:
        return system_prompt(self.task)

    @property
    def prompt(self) -> str:
        return user_prompt(self.task, self.turn)

    @property
    def over(self) -> bool:
        return len(self.ended) >= self.turn

    @property
    def home(self) -> Path:
        """The home as a real folder. From the first use on, the episode sees what other programs do in it."""
        if self._mirror is None:
            self._scratch = Path(tempfile.mkdtemp(prefix="stageclaw-home-"))
            return self._put_on_disk(self._scratch).root / "home"
        return self._mirror.root / "home"

    def state(self) -> Tree:
        """The files as they are now."""
        if self._mirror:
            self._tree = self._mirror.scan(int(self.task.clock(self.turn).now.timestamp()))
        return self._tree

    def call(self, name: str, arguments: Any) -> Call:
        """Run one tool, given its arguments as JSON text or as an object. A call that fails changes nothing."""
        started, step = time.perf_counter(), len(self.calls) + 1
        name, given = well_formed(name), read_arguments(arguments)
        before = self.state()
        ctx = self._ctx(before)
        if self._faults and int(token_of(self._fault_seed, str(step))[1:], 16) / 16**11 < self._faults:
            outcome, reply = Outcome.INJECTED, _FAULT
        else:
            outcome, reply = run_tool(ctx, self.tools, name, given)
        patch: Patch = {}
        if name == "shell":
            patch = difference(before, self.state())
        elif outcome is Outcome.OK and self.tools[name].writes:
            patch = difference(before, ctx.tree)
            self._apply(patch)
        seconds = time.perf_counter() - started
        call = Call(
            step=step,
            turn=self.turn,
            tool=name,
            arguments=given,
            outcome=outcome,
            reply=reply_text(reply),
            seconds=seconds,
            patch=patch,
        )
        return self._record(call)

    def replay(self, call: Call) -> None:
        """Take over a journaled call with its changes, without running the tool again."""
        self._apply(call.patch)
        self._record(call)

    def end_turn(self, said: str = "") -> bool:
        """End the turn with the agent's last message. True if another turn has now begun."""
        self.stop(said)
        if self.turn == len(self.task.turns):
            return False
        self.turn += 1
        self._apply(_fitted(self._tree, self.computer.arrivals(self.turn)))
        return True

    def stop(self, said: str = "") -> Trace:
        """End the episode where it stands. Turns not yet begun are never played."""
        if not self.over:
            patch = difference(self.computer.baseline(self.turn), self.state())
            self.ended.append(TurnEnd(said=well_formed(said), patch=patch))
        return Trace(calls=self.calls, turns=self.ended)

    def fork(self) -> Self:
        """An independent episode in the same state, in memory."""
        twin = copy.copy(self)
        twin._tree, twin._mirror, twin._scratch = self.state(), None, None
        twin.calls, twin.ended = list(self.calls), list(self.ended)
        return twin

    def attach(self, directory: Path, trace: Trace, turn: int) -> None:
        """Go on with an episode whose state is already in a directory."""
        self._mirror, self.turn, self.ended = Mirror(directory), turn, list(trace.turns)
        for call in trace.calls:
            self._record(call)

    def close(self) -> None:
        """Remove the temporary home, if one was made."""
        if self._scratch:
            self.state()
            shutil.rmtree(self._scratch, ignore_errors=True)
            self._mirror = self._scratch = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ctx(self, tree: Tree) -> ToolContext:
        salt = f"{self.computer.world_digest} {self._writes}{self._id_salt}"
        pages = self.computer.pages[self.turn]
        clock = self.task.clock(self.turn)
        return self.task.app_set.context(tree, self.task.user, clock, pages=pages, salt=salt, shell=self._shell)

    def _record(self, call: Call) -> Call:
        self._writes += bool(call.patch) and call.tool != "shell"
        self.calls.append(call)
        return call

    def _apply(self, patch: Patch) -> None:
        if patch:
            if self._mirror:
                self._mirror.apply(patch)
            self._tree = patched(self._tree, patch)

    def _put_on_disk(self, directory: Path) -> Mirror:
        self._mirror = Mirror(directory)
        self._mirror.write({}, self._tree)
        return self._mirror

    def _shell(self, command: str) -> dict[str, Any]:
        assert self.sandbox is not None, "the shell is only offered with a sandbox"
        job = Job(
            ["bash", "-c", command], [Mount(self.home, HOME_MOUNT, True)], HOME_MOUNT, self.task.clock(self.turn).now
        )
        result = self.sandbox.run(job)
        reply: dict[str, Any] = {"exit_code": result.exit_code, "stdout": result.stdout, "stderr": result.stderr}
        if result.truncated:
            reply["truncated"] = "The output is cut short. Send it to a file, and read that in parts."
        if result.timed_out:
            reply |= {"timed_out": True, "error": f"Stopped after {job.caps.seconds:g} seconds. Do less at a time."}
        return reply


def _fitted(tree: Tree, arrivals: Patch) -> Patch:
    """Arrivals with the folders that they need, clearing whatever the agent left in their way."""
    patch: Patch = {}
    for path, blob in arrivals.items():
        parts = path.split("/")
        for parent in ("/".join(parts[:end]) for end in range(1, len(parts))):
            if f"{parent}/" not in tree:
                patch |= {parent: None, f"{parent}/": Blob()}
        if f"{path}/" in tree:
            patch |= dict.fromkeys(key for key in tree if key.startswith(f"{path}/"))
        patch[path] = blob
    return patch
