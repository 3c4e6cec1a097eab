"""One task as a Harbor task folder. Each turn is a step."""

import json
import shlex
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import yaml

from stageclaw.agents.outside.endpoint import CLIENT
from stageclaw.apps.base.folder import HOME_MOUNT
from stageclaw.env.computer import Computer
from stageclaw.env.directory import copy_task
from stageclaw.env.play import Environment, system_prompt, user_prompt
from stageclaw.env.script import last_said, resolved, with_made_ids
from stageclaw.errors import InputError, Problem
from stageclaw.export.harbor import places
from stageclaw.export.harbor.image import module_command, write_desktop_image, write_verifier_image
from stageclaw.filenames import TASK_FILE
from stageclaw.task.model import Step, Task
from stageclaw.task.yamlfile import Source
from stageclaw.textfile import write_whole

_PUBLIC_KEYS = ("format", "id", "apps", "user", "now", "world", "turns")
_HOW = f"""The tools are on the MCP server `desktop`.
In a shell, `{CLIENT}` lists them and `{CLIENT} NAME 'JSON'` calls one.
The user's files are in {HOME_MOUNT}. This machine's clock is not the user's: the time stands above each message.
The user reads only what you write to {places.REPLY}, so put your last message there before you stop."""


def _in_block_style(node: yaml.Node) -> None:
    """Between brackets, PyYAML would put quotes around bare scalars such as 14:30, and quotes have a meaning."""
    if isinstance(node, yaml.CollectionNode):
        node.flow_style = False
        for item in node.value:
            _in_block_style(item[1] if isinstance(item, tuple) else item)


def _public_text(task: Task) -> str:
    """The task's file without its answers, for the agent's container. It goes by nodes, so scalars stay as typed."""
    # A task must have a check and a solution to load.
    blank = {"checks": [{"name": "Judged elsewhere", "created": "file"}], "solution": [[] for _ in task.turns]}
    root, filler = (Source(task.id, text).root for text in (task.text, json.dumps(blank)))
    assert root and filler
    root.value = [pair for pair in root.value if pair[0].value in _PUBLIC_KEYS] + filler.value
    _in_block_style(root)
    return str(yaml.serialize(root, Dumper=yaml.BaseDumper, allow_unicode=True))


def _toml(value: str | Sequence[str]) -> str:
    """JSON's strings and lists are TOML's too, but for one control character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", " ")


def _config(task: Task, seconds: float) -> str:
    # Read as the agent, so that a link in the reply's place shows nothing that the agent could not read.
    reply = f"timeout 10 runuser -u {places.AGENT} -- head -c 100000 {places.REPLY} 2>/dev/null"
    end_turn = f"{reply} | {module_command('end_turn')} && rm -rf {places.REPLY}"
    steps = "".join(f'\n[[steps]]\nname = "turn-{turn}"\n' for turn in range(1, len(task.turns) + 1))
    several = len(task.turns) > 1
    strategy = 'multi_step_reward_strategy = "final"\n' if several else ""
    return f"""schema_version = "1.4"
artifacts = ["{places.TRACE}"]
{strategy}
[task]
name = "stageclaw/{task.id}"
description = {_toml(task.hint)}
keywords = {_toml(task.skills)}

[agent]
user = "{places.AGENT}"
timeout_sec = {seconds}

[environment]
workdir = "{HOME_MOUNT}"
env = {{ TZ = {_toml(str(task.user.zone))} }}
healthcheck = {{ command = "{CLIENT}", interval_sec = 0.5, retries = 240 }}

[[environment.mcp_servers]]
name = "desktop"
transport = "stdio"
command = "{places.CLIENT_FOLDER}/{CLIENT}"
args = ["--stdio"]

[verifier]
environment_mode = "separate"
environment = {{}}
collect = [{{ user = "root", command = {_toml(end_turn)} }}]
{steps if several else ""}"""


def _solution(steps: Sequence[Step]) -> str:
    lines = ["#!/bin/bash", "set -euo pipefail"]
    for step in steps:
        if step.tool:
            arguments = json.dumps(step.args, ensure_ascii=False)
            lines.append(f"printf %s {shlex.quote(arguments)} | {CLIENT} {shlex.quote(step.tool)} -")
    return "\n".join([*lines, f"printf %s {shlex.quote(last_said(steps))} > {places.REPLY}", ""])


def _write_script(path: Path, text: str) -> None:
    write_whole(path, text)
    path.chmod(0o755)


def _write_task(computer: Computer, folder: Path, seconds: float) -> None:
    """`seconds` is the agent's time for each turn."""
    task = computer.task
    write_whole(folder / "task.toml", _config(task, seconds))

    write_desktop_image(folder / "environment")
    copy_task(task, folder / "environment" / "task")
    write_whole(folder / "environment" / "task" / TASK_FILE, _public_text(task))

    write_verifier_image(folder / "tests")
    copy_task(task, folder / "tests" / "task")
    _write_script(folder / "tests" / "test.sh", f"#!/bin/bash\n{module_command('verifier')}\n")

    solution = with_made_ids(Environment(computer), resolved(task.solution, computer.names()))
    prompts = [user_prompt(task, turn) for turn in range(1, len(task.turns) + 1)]
    for turn, prompt in enumerate(prompts, 1):
        step = folder / "steps" / f"turn-{turn}" if len(prompts) > 1 else folder
        parts = [system_prompt(task), _HOW]
        # Unless it is told to resume, Harbor gives each step to an agent that remembers nothing.
        if turn > 1:
            parts += ["# Earlier messages from the user, already dealt with", *prompts[: turn - 1]]
        write_whole(step / "instruction.md", "\n\n".join([*parts, "# The user's message", prompt]) + "\n")
        _write_script(step / "solution" / "solve.sh", _solution(solution[turn - 1] if turn <= len(solution) else ()))


def _not_carried(task: Task) -> Iterator[Problem]:
    fix = "Export the other tasks by name. To play this one with your own agent, use `stageclaw mcp`."
    if task.reacts:
        message = "Harbor's steps are fixed in advance, so they cannot carry answers, reactions or waiting."
        yield Problem(task.place("reactions" if task.reactions else "turns"), message, fix)
    for name in task.app_set.own_code:
        yield Problem(task.place("apps"), f"Harbor's image has only the built-in apps, and not `{name}`.", fix)


def export_harbor(computers: Iterable[Computer], out_dir: Path, seconds: float) -> list[Path]:
    """Write a folder for each task, in place of an earlier export of it, and return the folders."""
    out_dir.mkdir(parents=True, exist_ok=True)
    written = []
    computers = list(computers)
    if problems := [problem for computer in computers for problem in _not_carried(computer.task)]:
        raise InputError.of(problems)
    for computer in computers:
        folder = out_dir / computer.task.id
        if folder.exists() and not (folder / "environment" / "stageclaw.tar").is_file():
            raise InputError(str(folder), "This is in the way, and is no earlier export.", "Name another `--out`.")
        with tempfile.TemporaryDirectory(dir=out_dir, prefix=".") as aside:
            _write_task(computer, Path(aside, "new"), seconds)
            if folder.exists():
                folder.rename(Path(aside, "old"))
            written.append(Path(aside, "new").rename(folder))
    return written
