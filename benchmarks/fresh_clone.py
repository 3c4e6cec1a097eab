"""How long `uv run dvc repro` takes in a fresh clone of the last commit, with no key.

    python -m benchmarks.fresh_clone [--tasks N]

The install is timed apart. StageClaw's own cache of Prefect's empty database starts cold.
"""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.startup import copy_tasks
from tests.support.bench import Bench
from tests.support.tasks import ROOT


def _repro(bench, title):
    began = time.perf_counter()
    output = bench.call("uv", "run", "dvc", "repro")
    print(f"{title}: {time.perf_counter() - began:.0f} s; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    return output


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, help="use this many tasks, repeating those that ship")
    count = parser.parse_args().tasks
    with tempfile.TemporaryDirectory() as scratch, Bench(Path(scratch, "clone")) as bench:
        subprocess.run(["git", "clone", "--quiet", ROOT, bench.root], check=True)
        for inherited in ("VIRTUAL_ENV", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
            bench.env.pop(inherited, None)
        if count:
            for folder in bench.ws.tasks.glob("*/"):
                shutil.rmtree(folder)
            bench.ws.hints.write_text("")
            copy_tasks(bench, count)
        began = time.perf_counter()
        bench.call("uv", "sync", "--locked")
        print(f"Install: {time.perf_counter() - began:.0f} s")
        bench.env["UV_CACHE_DIR"] = bench.call("uv", "cache", "dir").strip()
        bench.env["XDG_CACHE_HOME"] = scratch

        output = _repro(bench, "First run")
        for stage, line in dict(re.findall(r"(?m)^(\w+) +(\d.* done.*)$", output)).items():
            print(f"  {stage:11}{line}")
        _repro(bench, "With nothing to do")
        print("Tasks:", dict(bench.sql("SELECT status, count(*) FROM tasks GROUP BY 1")))
        for row in bench.sql("SELECT suite, agent, scored, planned, pass_rate, score FROM leaderboard"):
            print("{}, {}: {} of {} scored, pass rate {}, score {}".format(*row))


if __name__ == "__main__":
    main()
