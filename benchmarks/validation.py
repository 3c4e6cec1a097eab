"""What validating the example costs, in builds of its home.

python -m benchmarks.validation
"""

import gc
import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.task.load import load_task
from stageclaw.validation.run import run_gates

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


def main() -> None:
    counts = run_gates(EXAMPLE).counts
    rounds = [(cpu_seconds(build_home), cpu_seconds(lambda: run_gates(EXAMPLE))) for _ in range(ROUNDS)]
    one, all_gates = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"One build, from the task file to the folder: {one:.3f} s of CPU")
    print(f"Validation, with {counts['strict']['tried'] + counts['fair']['tried']} variants: {all_gates:.3f} s")
    print(f"Ratio: {all_gates / one:.1f} (the aim is at most 15)")


if __name__ == "__main__":
    main()
