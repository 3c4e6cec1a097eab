"""The code that a verdict or a certificate depends on, for their keys."""

import hashlib
from functools import cache
from pathlib import Path

from stageclaw import errors

VERIFYING_CODE = ("task", "apps", "env", "grading")


@cache
def code_digest(*parts: str) -> str:
    """Of the files in these folders of the package."""
    digest = hashlib.sha256()
    for part in parts:
        for file in sorted((Path(errors.__file__).parent / part).rglob("*")):
            if file.suffix != ".pyc" and file.is_file():
                digest.update(file.read_bytes())
    return digest.hexdigest()
