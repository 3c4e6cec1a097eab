"""One task being played. The home stays in memory until a real program needs it on disk."""

import copy
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

from stageclaw.apps.base.app import Tool, ToolContext, token_of
from stageclaw.apps.base.clock import Clock, instant
from stageclaw.apps.base.folder import HOME_MOUNT, ToolError
from stageclaw.apps.base.tree import Patch, Tree, difference, patched
from stageclaw.env.calls import read_arguments, reply_text, run_tool, with_notifications
from stageclaw.env.computer import Computer
from stageclaw.env.disk import Mirror
from stageclaw.env.questions import Answerer, Situation, respond
from stageclaw.env.timeline import Timeline
from stageclaw.env.trace import Call, Outcome, Question, Trace, TurnEnd, WorldEvent
from stageclaw.sandbox.base import Job, Mount, Sandbox
from stageclaw.sandbox.scratch import Scratch
from stageclaw.task.model import Task
from stageclaw.textfile import well_formed

_FAULT = {"error": "The app is busy and nothing was done. Try again."}
_TIMED_OUT = {"error": "The request timed out. It may or may not have gone through."}
_NO_MORE_TIME = {"note": "No more time can pass before you reply to the user."}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@cache
def _system_template(format: int) -> str:
    return (
        files("stageclaw.env")
        .joinpath("system.txt" if format == 1 else "system2.txt")
        .read_text(encoding="utf-8")
        .strip()
    )


def system_prompt(task: Task) -> str:
    return _system_template(task.format).format(**dict(task.user))


def _stamped(clock: Clock, text: str) -> str:
    return f"[{_WEEKDAYS[clock.now.weekday()]} {clock.show(clock.now)}]\n{text.strip()}"


def user_prompt(task: Task, turn: int) -> str:
    """A turn's prompt as the agent gets it, under the time at which it is sent if nobody has waited past that."""
    return _stamped(task.clock(turn), task.turns[turn - 1].prompt)


class Environment:
    """Prompts, tool calls and turns. Not for use from two threads at once.

    With `directory`, the state is in its `home/` and `outside/` from the start, where other programs may change it.
    `faults` is the share of calls that fail in passing, drawn from `fault_seed`.
    `id_salt` gives new records other ids than they get in other episodes of the task.
    `answerer` picks the user's answers in place of their `when`. The `muted` reactions never fire.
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
        answerer: Answerer | None = None,
        muted: frozenset[int] = frozenset(),
    ) -> None:
        self.computer, self.task, self.sandbox = computer, computer.task, sandbox
        self.tools: Mapping[str, Tool] = self.task.app_set.offered(sandbox is not None)
        self.calls: list[Call] = []
        self.ended: list[TurnEnd] = []
        self.questions: list[Question] = []
        self.answerer = answerer
        self._timeline = Timeline.start(computer, muted)
        self._faults, self._fault_seed = faults, fault_seed
        self._id_salt, self._writes = id_salt, 0
        self._mirror: Mirror | None = None
        self._tree: Tree = computer.baseline(1)  # replaced whole, never changed in place
        self._prompt = user_prompt(self.task, 1)
        self._advance(self._timeline.now)
        self._scratch: Scratch | None = None
        if directory is not None:
            self._put_on_disk(directory)

    @cached_property
    def schemas(self) -> list[dict[str, Any]]:
        return self.task.app_set.schemas(self.sandbox is not None)

    @property
    def system_prompt(self) -> str:
        return system_prompt(self.task)

    @property
    def prompt(self) -> str:
        """The user's latest message."""
        return self._prompt

    @property
    def turn(self) -> int:
        return self._timeline.turn

    @property
    def clock(self) -> Clock:
        return self._timeline.clock

    @property
    def events(self) -> Sequence[WorldEvent]:
        """What the world has done so far."""
        return self._timeline.events

    @property
    def over(self) -> bool:
        return len(self.ended) >= self.turn

    @property
    def home(self) -> Path:
        """The home as a real folder. From the first use on, the episode sees what other programs do in it."""
        if self._mirror is None:
            self._scratch = Scratch("home")
            return self._put_on_disk(self._scratch.path).root / "home"
        return self._mirror.root / "home"

    def state(self) -> Tree:
        """The files as they are now."""
        if self._mirror:
            self._tree = self._mirror.scan(int(self.clock.now.timestamp()))
        return self._tree

    def call(self, name: str, arguments: Any) -> Call:
        """Run one tool, given its arguments as JSON text or as an object. A call that fails changes nothing."""
        # An app's tool only computes, so the time that its thread waits for other episodes' work is not its own.
        timer = time.perf_counter if name == "shell" else time.thread_time
        started, step = timer(), len(self.calls) + 1
        name, given = well_formed(name), read_arguments(arguments)
        before, told = self.state(), len(self._timeline.events)
        self._timeline.step = step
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
        seconds = timer() - started
        call = Call(
            step=step,
            turn=self.turn,
            tool=name,
            arguments=given,
            outcome=outcome,
            reply=reply_text(reply),
            seconds=seconds,
            patch=patch,
            at=self._stamp(),
        )
        if self._respond(before, call):
            call.outcome, call.reply = Outcome.TIMEOUT, reply_text(_TIMED_OUT)
        call.reply = with_notifications(call.reply, self._timeline.events[told:])
        return call

    def replay(self, call: Call) -> None:
        """Take over a journaled call with its changes, without running the tool again."""
        before = self._tree
        self._timeline.step = len(self.calls) + 1
        self._apply(call.patch)
        self._respond(before, call)

    def ask(self, said: str, picks: Sequence[int] | None = None) -> bool:
        """Put a message to the user. True if it gets a reply, which is then the prompt.

        `picks` are the answers that it got in an earlier episode, which is being replayed.
        """
        if self.task.format == 1 or self.over:
            return False
        done = self._patch() != (self.ended[-1].patch if self.ended else {})
        place = Situation(self.turn, len(self.calls), self.questions, done, self.clock)
        if question := respond(self.task, place, well_formed(said), self.answerer, picks):
            self.questions.append(question)
            self._prompt = _stamped(self.clock, question.reply) if question.reply else self._prompt
        return bool(question and question.reply)

    def end_turn(self, said: str = "") -> bool:
        """The agent has stopped with this message. True if there is a new prompt: an answer, or the next turn's."""
        return self.ask(said) or self.next_turn(said)

    def next_turn(self, said: str = "") -> bool:
        """End the turn, whatever its last message asks. True if another turn has now begun."""
        self.stop(said)
        if self.turn == len(self.task.turns):
            return False
        self._begin_turn()
        return True

    def stop(self, said: str = "") -> Trace:
        """End the episode where it stands. Turns not yet begun are never played."""
        if not self.over:
            timeline, stated = self._timeline, self.computer.baseline(self.turn)
            world = {} if timeline.baseline is stated else difference(stated, timeline.baseline)
            due = [due.reaction for due in timeline.due if due.at <= timeline.limit]
            end = TurnEnd(said=well_formed(said), patch=self._patch(), world=world, at=self._stamp(), still_due=due)
            self.ended.append(end)
        return self.trace()

    def trace(self) -> Trace:
        """What has happened so far."""
        format: Any = self.task.format
        events = self._timeline.events
        return Trace(format=format, calls=self.calls, turns=self.ended, events=events, questions=self.questions)

    def fork(self) -> Self:
        """An independent episode in the same state, in memory."""
        twin = copy.copy(self)
        twin._tree, twin._mirror, twin._scratch = self.state(), None, None
        twin.calls, twin.ended = list(self.calls), list(self.ended)
        twin.questions, twin._timeline = list(self.questions), self._timeline.fork()
        return twin

    def attach(self, directory: Path, trace: Trace, turn: int) -> None:
        """Go on with an episode whose state is already in a directory."""
        for call in trace.calls:
            while self.turn < call.turn:
                self._begin_turn()
            self.replay(call)
        while self.turn < turn:
            self._begin_turn()
        self._mirror, self.ended, self.questions = Mirror(directory), list(trace.turns), list(trace.questions)
        for question in (question for question in self.questions if question.turn == turn and question.reply):
            self._prompt = _stamped(replace(self.clock, now=question.at), question.reply)

    def close(self) -> None:
        """Remove the temporary home, if one was made."""
        if self._scratch:
            self.state()
            self._scratch.remove()
            self._mirror = self._scratch = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ctx(self, tree: Tree) -> ToolContext:
        salt = f"{self.computer.world_digest} {self._writes}{self._id_salt}"
        given = {"pages": self._timeline.pages, "salt": salt, "shell": self._shell, "wait": self._wait}
        return self.task.app_set.context(tree, self.task.user, self.clock, **given)

    def _patch(self) -> Patch:
        """All that the agent has done."""
        return difference(self._timeline.baseline, self.state())

    def _stamp(self) -> datetime | None:
        return None if self.task.format == 1 else self.clock.now

    def _respond(self, before: Tree, call: Call) -> bool:
        """Record a call, and let the world react to it. True if the call is to time out."""
        self._writes += bool(call.patch) and call.tool != "shell"
        self.calls.append(call)
        times_out = self._timeline.observe(before, call)
        self._advance(call.at or self._timeline.now)
        return times_out

    def _begin_turn(self) -> None:
        self._become(self._timeline.begin_turn(self._tree))
        self._prompt = _stamped(self.clock, self.task.turns[self.turn - 1].prompt)

    def _advance(self, to: datetime, stop_at_notice: bool = False) -> None:
        self._become(self._timeline.advance(self._tree, to, stop_at_notice))

    def _become(self, tree: Tree) -> None:
        if self._mirror and tree is not self._tree:
            self._mirror.write(self._tree, tree)
        self._tree = tree

    def _wait(self, until: date | None) -> dict[str, Any]:
        timeline, start = self._timeline, self.clock
        to = timeline.limit if until is None else min(timeline.limit, instant(until, start.zone).astimezone(UTC))
        if to < timeline.now:
            raise ToolError(f"It is already {start.show(start.now)}. Give a later time.")
        self._advance(to, stop_at_notice=True)
        reply = {"now": self.clock.show(self.clock.now), "weekday": _WEEKDAYS[self.clock.now.weekday()]}
        return reply | (_NO_MORE_TIME if timeline.now == timeline.limit else {})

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
        job = Job(["bash", "-c", command], [Mount(self.home, HOME_MOUNT, True)], HOME_MOUNT, self.clock.now)
        result = self.sandbox.run(job)
        reply: dict[str, Any] = {"exit_code": result.exit_code, "stdout": result.stdout, "stderr": result.stderr}
        if result.truncated:
            reply["truncated"] = "The output is cut short. Send it to a file, and read that in parts."
        if result.timed_out:
            reply |= {"timed_out": True, "error": f"Stopped after {job.caps.seconds:g} seconds. Do less at a time."}
        return reply
