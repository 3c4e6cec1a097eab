"""Reaching StageClaw, which runs in a Python environment of its own."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import httpx
from pydantic import BaseModel

HERE = Path(__file__).parent


def exported() -> dict[str, Any]:
    return dict(json.loads((HERE / "export.json").read_bytes()))


class Bridge(BaseModel):
    url: str = ""
    token: str = ""

    def post(self, route: str, **body: Any) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {self.token}"}
        reply = httpx.post(f"{self.url}/{route}", json=body, headers=headers, timeout=None, trust_env=False)
        if reply.is_error:
            raise RuntimeError(f"StageClaw: {reply.text}")
        return dict(reply.json())


@cache
def _started() -> tuple[Bridge, "subprocess.Popen[bytes]"]:
    python = os.environ.get("STAGECLAW_PYTHON") or exported()["python"]
    fix = "Set STAGECLAW_PYTHON to a Python in which StageClaw is installed."
    if not Path(python).exists():
        raise RuntimeError(f"There is no {python}. {fix}")
    command, pipe = [python, "-I", "-m", "stageclaw.export.verifiers.bridge"], subprocess.PIPE
    process = subprocess.Popen(command, cwd=HERE, stdin=pipe, stdout=pipe)
    if not (line := process.stdout and process.stdout.readline()):
        raise RuntimeError(f"StageClaw did not start in {python}. {fix}")
    return Bridge.model_validate_json(line), process


def bridge() -> Bridge:
    """One for each process. It ends with that process."""
    return _started()[0]
