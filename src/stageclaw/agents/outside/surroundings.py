"""What an outside agent's program is given, and what is kept from it."""

import json
import os
import shutil
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from stageclaw.agents.attempt import Attempt
from stageclaw.agents.outside.code import is_own
from stageclaw.agents.outside.endpoint import Endpoint
from stageclaw.agents.outside.fingerprint import words_of
from stageclaw.env.play import Environment
from stageclaw.llm.keys import secret_variables, secrets
from stageclaw.sandbox.host import product_folders
from stageclaw.sandbox.seal import Seal, can_seal
from stageclaw.workspace.layout import Workspace

# The same path in every seal, so that a request that names it can be answered from the journal after a kill.
_SEALED_AT = Path("/run/stageclaw")
_WATCHER = "python"
_FOLDERS = ("home", "state", "bin", _WATCHER)


def _answers(ws: Workspace) -> list[Path]:
    """Where tasks, verdicts and other rollouts are kept, their history included."""
    shipped = product_folders()[1]
    histories = [
        folder / name for top in (ws.root, shipped) for folder in (top, *top.parents) for name in (".git", ".dvc")
    ]
    linked = [task.resolve() for task in ws.tasks.glob("*") if task.is_symlink()]
    return [ws.tasks, ws.data, ws.private, ws.store, shipped, *histories, *linked]


def _environments(attempt: Attempt) -> list[Path]:
    """The virtual environments whose programs the command names. One may lie in the temporary folder."""
    tops = ((attempt.ws.root / word).parent.parent for word in words_of(attempt.agent.command or ""))
    return [top for top in tops if os.path.isfile(top / "pyvenv.cfg")]


@dataclass
class AgentSurroundings:
    attempt: Attempt
    scratch: Path  # holds the episode's `home/` and `outside/`
    endpoint: Endpoint
    seal: Seal | None = None
    conversation: str = field(default_factory=lambda: str(uuid.uuid4()))

    def __post_init__(self) -> None:
        ws = self.attempt.ws
        (self.scratch / "state").mkdir()
        self.endpoint.install_client(self.scratch / "bin")
        (self.scratch / _WATCHER).mkdir()
        shutil.copy(Path(__file__).with_name("watcher.py"), self.scratch / _WATCHER / "sitecustomize.py")
        if ws.settings.run.sandbox != "none" and can_seal():
            hidden = _answers(ws) + ([ws.root / ".env"] if self.attempt.client else [])
            shown = [ws.root, *_environments(self.attempt)]
            self.seal = Seal(hidden, shown, {self.scratch / name: _SEALED_AT / name for name in _FOLDERS})

    def variables(self, episode: Environment) -> dict[str, str]:
        """The program's whole environment for this turn."""
        home, state, programs, watcher = (str((_SEALED_AT if self.seal else self.scratch) / name) for name in _FOLDERS)
        given = self._inherited()
        direct = ",".join(filter(None, [given.get("no_proxy") or given.get("NO_PROXY"), "127.0.0.1"]))
        given |= {
            "PATH": os.pathsep.join([programs, given.get("PATH", os.defpath)]),
            "PYTHONPATH": os.pathsep.join(filter(None, [watcher, given.get("PYTHONPATH")])),
            "STAGECLAW_WORKSPACE": str(self.attempt.ws.root),
            "PWD": str(self.attempt.ws.root),
            "HOME": state,  # or an agent would carry its memory from one rollout to the next
            "TZ": str(episode.task.user.zone),
            "no_proxy": direct,
            "NO_PROXY": direct,
            "STAGECLAW_SYSTEM_PROMPT": self.attempt.system_prompt(episode),
            "STAGECLAW_CONVERSATION": self.conversation,
            "STAGECLAW_TURN": str(episode.turn + sum(bool(question.reply) for question in episode.questions)),
            "STAGECLAW_HOME": home,
            "STAGECLAW_STATE": state,
            **self.endpoint.variables,
        }
        if model := self.attempt.agent.model:
            url = f"{self.endpoint.url}/v1"
            given |= {"OPENAI_BASE_URL": url, "OPENAI_API_BASE": url, "OPENAI_API_KEY": self.endpoint.token}
            given |= {"ANTHROPIC_BASE_URL": self.endpoint.url, "ANTHROPIC_API_KEY": self.endpoint.token}
            # The SDK would send each conversation to OpenAI, with a token that means nothing there.
            given["OPENAI_AGENTS_DISABLE_TRACING"] = "1"
            given["STAGECLAW_MODEL"] = model
        return given

    def code_seen(self) -> dict[str, str]:
        """The workspace's Python files that the program ran, as they were then."""
        ws, code = self.attempt.ws, {}
        with suppress(FileNotFoundError):
            for line in (self.scratch / _WATCHER / "loaded").read_bytes().splitlines():
                with suppress(ValueError, TypeError):
                    path, digest = json.loads(line)
                    # A script that the agent wrote for itself and removed is no part of it.
                    if is_own(ws, Path(path)) and os.path.isfile(path):
                        code[Path(path).relative_to(ws.root).as_posix()] = str(digest)
        return dict(sorted(code.items()))

    def _inherited(self) -> dict[str, str]:
        ours = ("PREFECT_", "DVC_", "STAGECLAW_", "XDG_")
        given = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        if not self.attempt.client:
            return given  # it calls its own model, with its own key
        names, keys = secret_variables(self.attempt.ws.settings), secrets(self.attempt.ws.settings)
        return {
            name: value for name, value in given.items() if name not in names and not any(key in value for key in keys)
        }
