"""`reproducible`: a second build, in a process with another date, zone, locale and hash seed, has the same bytes."""

import gc
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from stageclaw.env.computer import Computer, build
from stageclaw.task.load import load_task

if TYPE_CHECKING:
    from stageclaw.validation.certificate import GateResult

_ELSEWHERE = {"TZ": "Pacific/Kiritimati", "LC_ALL": "C", "PYTHONHASHSEED": "4242", "PYTHONUTF8": "1"}
_ANOTHER_DAY = 2_208_988_800  # 1 January 2040


def fingerprint(computer: Computer) -> dict[str, str]:
    """The content and time of every file in every turn."""
    prints = {"records": computer.world_digest}
    for turn in range(len(computer.baselines)):
        files = computer.arrivals(turn) if turn else computer.baseline(0)
        prints |= {f"{path} (turn {turn})": f"{blob.digest} {blob.mtime}" for path, blob in files.items() if blob}
    return prints


def differences(first: dict[str, str], second: dict[str, str]) -> list[str]:
    return sorted({name for name, _ in first.items() ^ second.items()})


@contextmanager
def second_build(task_file: Path) -> Iterator["subprocess.Popen[bytes]"]:
    """Starts it, so that it runs beside the other gates."""
    command = [sys.executable, "-P", "-m", __name__, str(task_file)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | _ELSEWHERE, **pipes) as process:  # type: ignore[call-overload]
        try:
            yield process
        finally:
            process.kill()


def check(computer: Computer, process: "subprocess.Popen[bytes]") -> "GateResult":
    from stageclaw.validation.certificate import Finding
    from stageclaw.validation.trial import result_of

    output, errors = process.communicate()
    if process.returncode:
        raise RuntimeError(f"The second build could not be made: {errors.decode(errors='replace')[-500:]}")
    ours = fingerprint(computer)
    differing = differences(ours, json.loads(output))
    message = f"Two builds differ in {', '.join(differing[:3])}."
    fix = "See that nothing changes the task or its imports while it is validated."
    finding = Finding(gate="reproducible", place=computer.task.place("world"), message=message, fix=fix)
    return result_of([finding] if differing else [], files=len(ours) - 1)


if __name__ == "__main__":
    import time_machine

    gc.disable()  # the process ends with this one build
    with time_machine.travel(_ANOTHER_DAY):
        print(json.dumps(fingerprint(build(load_task(Path(sys.argv[1]))))), flush=True)
    os._exit(0)  # there is nothing to tidy, and tidying takes as long as a build
