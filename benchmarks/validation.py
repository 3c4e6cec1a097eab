"""What validation costs.

python -m benchmarks.validation          the example, in builds of its home
python -m benchmarks.validation scale    a task of 30 claims, and one of 300
python -m benchmarks.validation suite    the shipped tasks
"""

import gc
import json
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.large_task import large_task
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.task.load import load_task
from stageclaw.validation.run import run_gates
from stageclaw.workspace.settings import Difficulty

EXAMPLE = Path(__file__).parents[1] / "tasks" / "move-design-review" / "task.yaml"
ROUNDS = 9


def cpu_seconds(work: Callable[[], object]) -> float:
    """Of this process and its children. Nothing that was parsed before is still at hand."""
    gc.collect()
    before = time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    work()
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def build_home() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Environment(build(load_task(EXAMPLE)), directory=Path(folder))


def validation_seconds(file: Path) -> float:
    def work() -> None:
        certificate = run_gates(file, sandbox=open_sandbox("auto"), difficulty=Difficulty(apps=0, traps=0))
        assert certificate.valid, certificate.findings

    return cpu_seconds(work)


def scale() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = {size: Path(folder, f"{size}.yaml") for size in (3, 30, 300)}
        for size, file in files.items():
            file.write_text(json.dumps(large_task(size), indent=1), encoding="utf-8")
        _, small, large = map(validation_seconds, files.values())  # the first loads the libraries
    print(f"30 claims: {small:.1f} s of CPU. 300 claims: {large:.1f} s.")
    print(f"Ratio: {large / small:.1f} (the aim is at most 12)")


def suite() -> None:
    files = [file for file in sorted(EXAMPLE.parents[1].glob("*/task.yaml")) if file != EXAMPLE]
    seconds = {file.parent.name: validation_seconds(file) for file in files}
    slowest = ", ".join(f"{id} {seconds[id]:.1f}" for id in sorted(seconds, key=seconds.__getitem__)[:-6:-1])
    print(f"{len(files)} tasks: {sum(seconds.values()):.0f} s of CPU. The slowest: {slowest}.")


def example() -> None:
    counts = run_gates(EXAMPLE).counts
    rounds = [(cpu_seconds(build_home), cpu_seconds(lambda: run_gates(EXAMPLE))) for _ in range(ROUNDS)]
    one, all_gates = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"One build, from the task file to the folder: {one:.3f} s of CPU")
    print(f"Validation, with {counts['strict']['tried'] + counts['fair']['tried']} variants: {all_gates:.3f} s")
    print(f"Ratio: {all_gates / one:.1f} (the aim is at most 15)")


if __name__ == "__main__":
    {"example": example, "scale": scale, "suite": suite}[sys.argv[1] if sys.argv[1:] else "example"]()
