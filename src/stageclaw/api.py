"""Playing a task from Python: for notebooks, training loops and agents of your own."""

import copy
import json
import weakref
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import ValidationError

from stageclaw.agents.answerer import answerer_of
from stageclaw.env import play
from stageclaw.env.computer import Computer, build
from stageclaw.errors import InputError
from stageclaw.families.ahead import ReadAhead
from stageclaw.families.ids import seeds_of
from stageclaw.grading.grade import verify
from stageclaw.grading.grader import Grader
from stageclaw.grading.verdict import Verdict
from stageclaw.llm.channels import StoredChannel
from stageclaw.llm.errors import ProviderError, SettingsError
from stageclaw.llm.keys import key_problem
from stageclaw.sandbox.base import Sandbox
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.task.load import load_task, parse_task
from stageclaw.workspace.find import find_family, find_task, instance_named, known_files, workspace_or_defaults
from stageclaw.workspace.settings import Writer
from stageclaw.workspace.suites import SUITE_FILES, SUITES, is_left_out, suite_of

if TYPE_CHECKING:
    from stageclaw.agents.outside.hosting import McpServer

__all__ = ["Episode", "GraderError", "InputError", "Verdict", "start", "task_ids", "train_seeds"]

_INSTANCES = ReadAhead()


class GraderError(Exception):
    """The grader could not be asked, so there is no verdict yet. `finish()` may be called again."""


class Episode:
    """One attempt at a task, made by `start`. Episodes are independent; use each from one thread at a time."""

    def __init__(self, played: play.Environment, grader: Grader | None = None) -> None:
        self._played, self._grader = played, grader
        self._verdict: Verdict | None = None
        # A notebook seldom closes what it opens.
        self._close = weakref.finalize(self, played.close)

    def __repr__(self) -> str:
        where = "over" if self._played.over else f"turn {self._played.turn}"
        return f"<Episode {self._played.task.id}: {where}, {len(self._played.calls)} calls>"

    @property
    def system_prompt(self) -> str:
        return self._played.system_prompt

    @property
    def prompt(self) -> str:
        """The user's latest message."""
        return self._played.prompt

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The tools, as the `tools` of a chat-completions request."""
        return copy.deepcopy(self._played.schemas)

    @property
    def home(self) -> Path:
        """The home as a real folder, until the episode is finished. What other programs change in it counts."""
        return self._going().home

    def call(self, tool: str, arguments: dict[str, Any] | str | None = None) -> dict[str, Any]:
        """Run a tool, given an object or a model's JSON text. A mistake is no exception: the reply has `error`."""
        return dict(json.loads(self._going().call(tool, {} if arguments is None else arguments).reply))

    def next(self, say: str | None = "") -> str | None:
        """Speak to the user. Returns their answer to a question, the next turn's prompt, or None at the end."""
        return self.prompt if self._going().end_turn(say or "") else None

    def serve_mcp(self) -> "AbstractContextManager[McpServer]":
        """Serve the tools over MCP for the length of a `with` block, which gets the `url` and the `headers` to send."""
        from stageclaw.agents.outside.hosting import hosted

        return hosted(self._going())

    def fork(self) -> "Episode":
        """An independent episode in the same state, to try several continuations from here."""
        return Episode(self._going().fork(), self._grader)

    def finish(self, say: str | None = "") -> Verdict:
        """End the episode where it stands, and judge the state."""
        if self._verdict is None:
            trace = self._played.stop(say or "")
            self._close()
            try:
                self._verdict = verify(self._played.computer, trace, self._played.sandbox, grader=self._grader)
            except (ProviderError, SettingsError) as error:
                raise GraderError(str(error)) from None
        return self._verdict

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._played.stop()
        self._close()

    def _going(self) -> play.Environment:
        if self._played.over:
            raise InputError(self._played.task.id, "This episode is over.", "Call `finish()`, or `start` another.")
        return self._played


@lru_cache(maxsize=64)
def _built(file: Path, _content: bytes) -> Computer:
    return build(load_task(file))


@lru_cache(maxsize=8)
def _grader(settings: str, _folder: Path) -> Grader | None:
    """One for each process, so that episodes share its answers."""
    try:
        writer = Writer.model_validate_json(settings)
    except ValidationError as error:
        first, fix = error.errors()[0], "Give `model` or `command`, with the keys of `grader` in params.yaml."
        raise InputError(".".join(map(str, ("grader", *first["loc"]))), f"{first['msg']}.", fix) from None
    if problem := key_problem(writer, "grader"):
        raise InputError.of([problem])
    return Grader(StoredChannel.temporary(writer)) if writer.is_set else None


def _computer(task: str | Path, seed: int | None, size: int | None, sandbox: Sandbox | None) -> Computer:
    if (named := instance_named(task)) is None:
        file = find_task(task).resolve()
        if (seed, size) != (None, None):
            raise InputError(str(task), "This is a single task, not a family.", "Leave out `seed` and `size`.")
        return _built(file, file.read_bytes())
    family = find_family(named.family, sandbox)
    instance = _INSTANCES.instance(family, named.seed if seed is None else seed, named.size if size is None else size)
    return build(parse_task(instance.text, f"{instance.id}.yaml", workspace_or_defaults().tasks / instance.id))


def start(
    task: str | Path,
    *,
    seed: int | None = None,
    size: int | None = None,
    sandbox: str = "auto",
    grader: Mapping[str, Any] | None = None,
) -> Episode:
    """Begin a task, given its id, its file or its folder. `sandbox` is auto, bubblewrap, docker or none.

    Of a family it begins the instance with this `seed` (by default 0) and `size` (by default its smallest).
    `grader` names the model that checks claims, such as `{"model": "gpt-5.4"}`. With none they stay unchecked.
    """
    computer = _computer(task, seed, size, opened := open_sandbox(sandbox))
    checker = _grader(json.dumps(grader, default=str), Path.cwd()) if grader else None
    if computer.task.needs_sandbox and opened is None:
        fix = "Run `stageclaw doctor` to see how to get one."
        raise InputError(str(task), "This task needs a sandbox, and there is none.", fix)
    answerer = answerer_of(workspace_or_defaults(), computer.task.id) if computer.task.reacts else None
    return Episode(play.Environment(computer, sandbox=opened, answerer=answerer), checker)


def task_ids(suite: str | None = None) -> list[str]:
    """The ids that `start` takes here: the current workspace's tasks and families, and those that ship.

    The families that ship are listed only if params.yaml chooses their suite, or with `suite="families"`.
    """
    if suite not in (None, *SUITES):
        raise InputError("suite", f"There is no suite `{suite}`.", f"Use one of: {', '.join(SUITES)}.")
    ws = workspace_or_defaults()
    chosen = {"classic", suite, *ws.settings.suites}
    files = (known_files(ws, name).values() for of, name in SUITE_FILES.items() if suite in (None, of))
    folders = [file.parent for found in files for file in found if not is_left_out(file.parent, chosen)]
    # A run writes its instances among the valid tasks, but their family stands for them.
    return sorted(
        {folder.name for folder in folders if suite_of(folder) == "families" or not instance_named(folder.name)}
    )


def train_seeds(count: int) -> list[int]:
    """The first seeds of the `train` split, which no run is scored on unless it asks for them."""
    return list(islice(seeds_of("train"), count))
