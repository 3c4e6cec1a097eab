"""The images of an exported task: the sandbox's own, with the part of StageClaw that plays and judges an episode."""

import io
import re
import tarfile
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from stageclaw.apps.base.folder import HOME_MOUNT
from stageclaw.export.harbor import places
from stageclaw.sandbox.job import PYTHON_HOME
from stageclaw.sandbox.recipe import dockerfile
from stageclaw.textfile import write_whole

_PARTS = ("agents/outside", "apps", "env", "export/harbor", "grading", "matching", "sandbox", "task")
# What only the pipeline needs. Any other dependency goes along.
_LEFT_OUT = {"docker", "duckdb", "dvc", "jinja2", "litellm", "matplotlib", "pandera", "prefect", "rich", "scipy"}

# What all tasks share comes first. Harbor's `sleep` ignores the usual stop signal, which costs ten seconds a container.
_SHARED = f"""STOPSIGNAL SIGKILL
RUN pip install --no-cache-dir --cert /etc/ssl/certs/ca-certificates.crt {{requirements}} \\
    && mkdir -m 700 {places.PRIVATE} \\
    && useradd --create-home --shell /bin/bash {places.AGENT} \\
    && mkdir -p {places.COMPUTER}/home && ln -s {places.COMPUTER}/home {HOME_MOUNT}
ADD stageclaw.tar {places.PRIVATE}/
"""
_DESKTOP = f"""ENV PATH={PYTHON_HOME}/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
ENTRYPOINT ["sh", "-c", "{{desktop}} & exec \\"$@\\"", "sh"]
"""
_VERIFIER = "COPY test.sh /tests/test.sh\n"


def module_command(name: str) -> str:
    """The shell command that runs one of this package's modules in a container."""
    return f"(cd {places.PRIVATE} && {PYTHON_HOME}/bin/python -m stageclaw.export.harbor.{name})"


@cache
def _requirements() -> str:
    names = {re.split(r"[^\w.-]", need)[0].lower() for need in metadata.requires("stageclaw") or () if ";" not in need}
    return " ".join(f"{name}=={metadata.version(name)}" for name in sorted(names - _LEFT_OUT))


def _source_files() -> Iterator[tuple[str, bytes]]:
    package = Path(__file__).parents[2]
    paths = {*package.glob("*.py"), *(package / Path(part).parent / "__init__.py" for part in _PARTS)}
    paths |= {path for part in _PARTS for path in (package / part).rglob("*") if "__pycache__" not in path.parts}
    for path in sorted(filter(Path.is_file, paths)):
        yield path.relative_to(package.parent).as_posix(), path.read_bytes()
    version = metadata.version("stageclaw")
    yield (
        f"stageclaw-{version}.dist-info/METADATA",
        f"Metadata-Version: 2.1\nName: stageclaw\nVersion: {version}\n".encode(),
    )


@cache
def _source() -> bytes:
    """The same bytes each time, so that all tasks share their images' layers."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in _source_files():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def _write_context(folder: Path, own_steps: str) -> None:
    shared = dockerfile() + _SHARED.format(requirements=_requirements())
    write_whole(folder / "Dockerfile", f"{shared}{own_steps}COPY task {places.TASK}\n")
    write_whole(folder / "stageclaw.tar", _source())


def write_desktop_image(folder: Path) -> None:
    _write_context(folder, _DESKTOP.format(desktop=module_command("desktop")))


def write_verifier_image(folder: Path) -> None:
    _write_context(folder, _VERIFIER)
