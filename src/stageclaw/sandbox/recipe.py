"""What the sandbox's image is built from."""

import os
from functools import cache
from importlib import metadata, resources

from stageclaw.sandbox.job import LIBRARIES, SLEEP_FIX


def dockerfile() -> str:
    """The Dockerfile with its arguments filled in, so that exported tasks can carry it and share its layers."""
    arguments = {
        "BASE_IMAGE": os.environ.get("STAGECLAW_BASE_IMAGE"),
        "LIBRARIES": " ".join(f"{name}=={metadata.version(name)}" for name in LIBRARIES),
        "SLEEP_FIX": SLEEP_FIX,
    }
    lines = resources.files("stageclaw.sandbox").joinpath("Dockerfile").read_text(encoding="utf-8").splitlines()
    for name, value in arguments.items():
        lines = [f'ARG {name}="{value}"' if value and line.startswith(f"ARG {name}=") else line for line in lines]
    return "\n".join(lines) + "\n"


@cache
def recipe() -> tuple[str, ...]:
    """What a program finds in the sandbox, for keys. Comments and the base image's address are left out."""
    return tuple(line.strip() for line in dockerfile().splitlines() if line and not line.startswith(("#", "ARG BASE_")))
