"""A writer that is a program: it reads the prompt and prints the reply."""

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from stageclaw.llm.errors import ProviderError, SettingsError
from stageclaw.llm.keys import redact, secrets, without
from stageclaw.store.records import ModelCall, Reply
from stageclaw.workspace.settings import Writer


def _as_text(messages: list[dict[str, Any]]) -> str:
    if len(messages) == 1:
        return str(messages[0]["content"])
    return "\n\n".join(f"=== {message['role']} ===\n{message['content']}" for message in messages)


def _end(process: "subprocess.Popen[bytes]") -> None:
    """It stays in our process group, so that Ctrl-C reaches it. That leaves its children to be found one by one."""
    import psutil

    with suppress(psutil.Error):
        for child in psutil.Process(process.pid).children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
    process.kill()


def run_writer(writer: Writer, messages: list[dict[str, Any]], folder: Path, purpose: str, task: str) -> Reply:
    assert writer.command, "only a command is run"
    name, started, pipe = f"`{purpose}.command`", time.monotonic(), subprocess.PIPE
    env = {**os.environ, "STAGECLAW_TASK": task, "STAGECLAW_PURPOSE": purpose}
    try:
        shell = isinstance(writer.command, str)
        process = subprocess.Popen(
            writer.command, shell=shell, cwd=folder, env=env, stdin=pipe, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        raise SettingsError(f"{name} cannot be started: {error.strerror}. Check the program's path.") from None
    with process:
        try:
            out, err = process.communicate(_as_text(messages).encode(), writer.params.get("timeout"))
        except subprocess.TimeoutExpired as error:
            _end(process)
            raise ProviderError(f"{name} was stopped after {error.timeout:g} seconds.") from None
        except BaseException:
            _end(process)
            raise
    text = without(out.decode("utf-8-sig", "replace"), secrets(writer))
    said = " ".join(redact(err.decode(errors="replace") or text, writer).split())[-500:]
    if process.returncode in (126, 127):
        raise SettingsError(f"{name} cannot be started: {said}. Check the program's path.")
    if process.returncode or not text.strip():
        ended = f"ended with code {process.returncode}" if process.returncode else "printed nothing"
        raise ProviderError(f"{name} {ended}. {said}".strip())
    call = ModelCall(model="command", usage=None, seconds=time.monotonic() - started)
    return Reply(message={"role": "assistant", "content": text}, finish_reason="stop", call=call)
