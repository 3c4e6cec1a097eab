"""The CPU that verifying the forty recordings costs with no grader, as a ratio to another release.

python -m benchmarks.verification PYTHON    (an interpreter that has the other release installed)

Only the public API is used, so that both releases run this same file. Each grades by its own copy of the tasks.
"""

import json
import resource
import subprocess
import sys
import time
from pathlib import Path

TASKS = Path(__file__).resolve().parents[1] / "tasks"


def _cpu() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _verifying(recording: Path) -> float:
    import stageclaw

    episode = stageclaw.start(recording.parent.name)
    for turn in json.loads(recording.read_bytes())["turns"]:
        for call in turn["calls"]:
            episode.call(call["tool"], call["arguments"])
        episode.next(turn["said"])
    before = _cpu()
    episode.finish()
    return _cpu() - before


def measure() -> dict[str, float]:
    """A task's first verdict in a process also pays for what later ones share, such as playing the solution."""
    times = [(_verifying(file), _verifying(file)) for file in sorted(TASKS.glob("*/recording.json"))]
    return {"first": sum(first for first, _ in times), "second": sum(second for _, second in times)}


def main() -> None:
    if sys.argv[1:] == ["--measure"]:
        print(json.dumps(measure()))
    elif len(sys.argv) != 2:
        sys.exit(__doc__)
    else:
        commands = ([python, "-P", __file__, "--measure"] for python in (sys.executable, sys.argv[1]))
        ours, theirs = (json.loads(subprocess.check_output(command, cwd=TASKS.anchor)) for command in commands)
        for name, seconds in ours.items():
            print(f"Each task's {name} verdict: {seconds:.2f} s in all, {seconds / theirs[name]:.2f} times the other's")


if __name__ == "__main__":
    main()
