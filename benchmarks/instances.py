"""How fast a family writes tasks: `python -m benchmarks.instances [FAMILY]`, by default the example."""

import subprocess
import sys
import tempfile
import time

from benchmarks.validation import cpu_seconds


def measure(family: str, count: int) -> float:
    """Prints what the whole command took, and returns its CPU seconds."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "stageclaw", "instances", family, "--seeds", f"0:{count}", "--out", out]
        started = time.monotonic()
        cpu = cpu_seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))
    print(f"{count:>5,} instances {cpu:6.1f} CPU s  {time.monotonic() - started:6.1f} s")
    return cpu


def main(family: str = "choir-fees") -> None:
    few, many = measure(family, 100), measure(family, 1000)
    print(f"Ten times as many take {many / few:.1f} times the CPU.")


if __name__ == "__main__":
    main(*sys.argv[1:])
