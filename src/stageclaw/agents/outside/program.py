"""Running an agent's program for one turn."""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from stageclaw.sandbox.seal import Seal, started

FLOOD_BYTES = 50_000_000
_KEPT_BYTES = (100_000, 4_000)  # the end of stdout, and of stderr
_LOOK_SECONDS = 0.02
_EXCEPTION = re.compile(r"[\w.]*(Error|Exception|Exceeded|Interrupt)( \[\w+\])?(:|$)|panic:")


@dataclass(frozen=True)
class Exit:
    exit_code: int | None  # None if it had to be stopped
    stdout: str
    stderr: str
    flooded: bool

    def __str__(self) -> str:
        flood = f"was stopped for printing over {FLOOD_BYTES // 10**6} MB"
        how = flood if self.flooded else f"ended with code {self.exit_code}"
        lines = [line.strip(" |+\t") for line in self.stderr.splitlines() if line.strip(" |+-\t")] or [""]
        cause = next((line for line in reversed(lines) if _EXCEPTION.match(line)), lines[-1])
        return f"The agent's program {how}.\n{cause[:500]}\n{self.stderr if lines[1:] else ''}".strip()


async def run_program(
    command: Sequence[str],
    cwd: Path,
    variables: Mapping[str, str],
    prompt: str,
    seal: Seal | None,
    halted: Callable[[], bool],
) -> Exit:
    """Run until the program ends, floods its output, or `halted()`. No thread is held meanwhile."""
    loop = asyncio.get_running_loop()
    kept, printed = (bytearray(), bytearray()), 0

    def read(stream: int, pipe: int) -> bool:
        nonlocal printed
        try:
            data = os.read(pipe, 1 << 20)
        except BlockingIOError:
            return False
        printed += len(data)
        kept[stream].extend(data)
        del kept[stream][: -_KEPT_BYTES[stream]]
        if not data or printed > FLOOD_BYTES:
            loop.remove_reader(pipe)
            return False
        return True

    # A file, since a program that never reads its input would block a writer to a pipe.
    with tempfile.TemporaryFile() as stdin:
        stdin.write(f"{prompt}\n".encode())
        stdin.seek(0)
        with started(command, cwd, variables, stdin, seal) as process:
            pipes = [file.fileno() for file in (process.stdout, process.stderr) if file]
            try:
                for stream, pipe in enumerate(pipes):
                    os.set_blocking(pipe, False)
                    loop.add_reader(pipe, read, stream, pipe)
                while (code := process.poll()) is None and printed <= FLOOD_BYTES and not halted():
                    await asyncio.sleep(_LOOK_SECONDS)
                for stream, pipe in enumerate(pipes):
                    while code is not None and read(stream, pipe):
                        pass
            finally:
                for pipe in pipes:
                    loop.remove_reader(pipe)
    stdout, stderr = (text.decode(errors="replace").strip() for text in kept)
    return Exit(code, stdout, stderr, printed > FLOOD_BYTES)
