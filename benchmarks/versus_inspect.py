"""StageClaw and Inspect AI on one job, against one scripted server: python -m benchmarks.versus_inspect

Each is timed as a whole command. For StageClaw that is `stageclaw run` in a new workspace: validation, rollouts,
verification and the report. The CPU of Prefect's server is counted in, and its memory is given apart.
Install Inspect with `.ci/peers inspect`.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from stageclaw.apps.registry import FORMAT_1
from stageclaw.env.play import system_prompt, user_prompt
from stageclaw.runtime.server import Server
from stageclaw.stages.rollout.computers import computer_of
from stageclaw.workspace.layout import Workspace
from tests.support.model_server import ModelServer, in_order, solution_replies

HERE = Path(__file__).resolve().parent
INSPECT = HERE.parent / ".peers" / "inspect" / "bin" / "inspect"
STAGECLAW = [sys.executable, "-m", "stageclaw"]
AT_ONCE, CALLS = 64, 11
NOTES = {f"Errand {word}": f"Buy {word}." for word in ("bread", "stamps", "paint", "string", "apples")}
PLAN = " ".join(f"{title}: {body}" for title, body in NOTES.items()) + " Nothing else is urgent this week." * 25
TASK = {
    "id": "errands",
    "user": {"name": "Mara Lindqvist", "email": "mara@northwind.example", "timezone": "Europe/Berlin"},
    "now": "2026-03-09T08:30",
    "world": {"background": {"seed": 1}, "notes": [{"label": "plan", "title": "Plan", "body": PLAN}]},
    "turns": [{"prompt": "Make a note of each errand in my plan."}],
    "checks": [{"name": t, "created": "note", "fields": {"title": t, "body": body}} for t, body in NOTES.items()],
    "solution": [
        [
            {"tool": "notes_search", "args": {"query": "errand"}},
            *(
                step
                for title, body in NOTES.items()
                for step in (
                    {"tool": "notes_read", "args": {"id": "${plan}"}},
                    {"tool": "notes_write", "args": {"title": title, "body": body}},
                )
            ),
        ]
    ],
}


@dataclass
class Measure:
    seconds: float
    cpu: float
    megabytes: float  # the most that its processes held together, apart from Prefect's server
    server_megabytes: float
    first_verdict: float | None  # seconds


def _is_server(process):
    return bool({"stageclaw.runtime.serve", "stageclaw.flows.late"} & set(process.cmdline()))


def measured(command, folder, env=None, after=lambda: None):
    """Run a command, watching all that it starts. `after` may wait for a server that outlives it."""
    processes, cpu, peaks, started = {}, {}, Counter(), time.monotonic()
    verdicts, first_verdict = Workspace(folder).verdicts / "verdicts.jsonl", None

    def look():
        with suppress(psutil.Error):
            processes.update({p.pid: p for p in (child, *child.children(recursive=True)) if p.pid not in processes})
        held = Counter()
        for pid, process in processes.items():
            with suppress(psutil.Error), process.oneshot():
                cpu[pid] = sum(process.cpu_times()[:2])
                held[_is_server(process)] += process.memory_info().rss
        peaks.update(held - peaks)

    with (folder / "output.txt").open("w") as output:
        child = psutil.Popen(command, cwd=folder, env={**os.environ, **(env or {})}, stdout=output, stderr=output)
    while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
        look()
        if first_verdict is None and verdicts.exists():
            first_verdict = time.monotonic() - started
        time.sleep(0.1)
    seconds = time.monotonic() - started
    if ended[1]:
        after()
        sys.exit(f"{command} failed:\n{(folder / 'output.txt').read_text()[-3000:]}")
    survivors = [process for process in processes.values() if process.is_running()]
    before = -1
    while sum(cpu.values()) - before > 0.15:  # until a server that outlives the command has recorded everything
        before = sum(cpu.values())
        time.sleep(1)
        look()
    after()
    # The kernel's count misses processes that nobody waited for, and the samples miss brief ones.
    exact = ended[2].ru_utime + ended[2].ru_stime + sum(cpu.get(process.pid, 0) for process in survivors)
    own = max(peaks[False], ended[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024))
    return Measure(seconds, max(exact, sum(cpu.values())), own / 1e6, peaks[True] / 1e6, first_verdict)


def stageclaw(folder, server, _job, rollouts):
    (folder / "tasks" / "errands").mkdir(parents=True)
    (folder / "tasks" / "errands" / "task.yaml").write_text(json.dumps(TASK))
    settings = {
        "agents": {"scripted": server.agent(price={"input": 1, "output": 1})},
        "trials": rollouts,
        "difficulty": {"apps": 0, "evidence": 0, "traps": 0},
        "run": {"concurrency": AT_ONCE, "sandbox": "none"},
    }
    (folder / "params.yaml").write_text(json.dumps(settings))
    measure = measured([*STAGECLAW, "run"], folder, after=Server(Workspace(folder)).stop)
    query = [*STAGECLAW, "sql", "select count(*) as n from rollouts where passed", "--json"]
    assert json.loads(subprocess.check_output(query, cwd=folder)) == [{"n": rollouts}]
    return measure


def inspect(folder, server, job, rollouts):
    (folder / "task.py").write_text((HERE / "inspect_task.py").read_text())
    command = [INSPECT, "eval", "task.py", "--model", "openai-api/mock/scripted", "--display", "none"]
    command += ["-T", f"job={job}", "-T", f"rollouts={rollouts}", "--max-connections", str(AT_ONCE)]
    command += ["-M", "strict_tools=false"]
    measure = measured(command, folder, {"MOCK_API_KEY": "none", "MOCK_BASE_URL": f"{server.url}/v1"})
    header = [INSPECT, "log", "dump", "--header-only", *folder.glob("logs/*")]
    results = json.loads(subprocess.check_output(header))["results"]
    assert (results["completed_samples"], results["scores"][0]["metrics"]["mean"]["value"]) == (rollouts, 1)
    return measure


def inspect_two_tools(folder, server, job, rollouts):
    """Only the tools that the script calls, as a task written for Inspect would have."""
    given = json.loads(job.read_text())
    given["tools"] = [tool for tool in given["tools"] if tool["function"]["name"] in ("notes_read", "notes_write")]
    (folder / "job.json").write_text(json.dumps(given))
    return inspect(folder, server, folder / "job.json", rollouts)


def bare_litellm(folder, server, job, rollouts):
    return measured(
        [sys.executable, HERE / "bare_loop.py", job, f"{server.url}/v1", str(rollouts), str(AT_ONCE)], folder
    )


class Race:
    def __init__(self, root):
        self._root, self._job = root, root / "job.json"
        (root / "task.yaml").write_text(json.dumps(TASK))
        computer = computer_of(root / "task.yaml")
        self._script = in_order(*solution_replies(computer)[1:])  # without the search, which only validation needs
        job = {"system": system_prompt(computer.task), "prompt": user_prompt(computer.task, 1)}
        self._job.write_text(json.dumps(job | {"tools": FORMAT_1.schemas(False), "plan": PLAN, "notes": NOTES}))

    def run(self, runner, rollouts, latency):
        with ModelServer(lambda request: time.sleep(latency) or self._script(request), keep=False) as server:
            measure = runner(Path(tempfile.mkdtemp(dir=self._root)), server, self._job, rollouts)
        assert server.replies == rollouts * CALLS, f"{runner.__name__} made {server.replies} calls"
        print(
            f"{runner.__name__:<18}{rollouts:>9}{latency:>9g}{measure.seconds:>9.1f}"
            f"{measure.cpu / rollouts:>13.3f}{measure.megabytes:>9.0f}{measure.server_megabytes:>11.0f}"
            f"{os.getloadavg()[0]:>7.1f}",
            flush=True,
        )
        return measure


def first(race, _rollouts):
    one = race.run(stageclaw, 1, 0)
    return [("seconds to the first verdict", one.first_verdict, 5)]


def versus(race, rollouts):
    runners = (stageclaw, inspect, inspect_two_tools, bare_litellm)
    ours, theirs, lean, bare = (race.run(runner, rollouts, 1) for runner in runners)
    print(f"{'model alone':<18}{rollouts:>9}{1:>9}{-(-rollouts // AT_ONCE) * CALLS:>9.1f}")
    return [
        ("CPU against Inspect with all tools", ours.cpu / theirs.cpu, 0.6),
        ("wall time against Inspect with all tools", ours.seconds / theirs.seconds, 0.75),
        ("wall time against Inspect with two tools", ours.seconds / lean.seconds, 0.9),
        ("wall time against the bare loop", ours.seconds / bare.seconds, 1.1),
        ("memory against Inspect with all tools", ours.megabytes / theirs.megabytes, 1),
    ]


def scale(race, rollouts):
    few, many = (race.run(stageclaw, rollouts * times, 0) for times in (1, 10))
    return [
        ("time at ten times the rollouts", many.seconds / few.seconds, 11),
        ("memory at ten times the rollouts", many.megabytes / few.megabytes, 1.5),
    ]


def call(_race, _rollouts):
    """Twenty calls in a row, with all the CPU of the process that stands by for them."""
    with tempfile.TemporaryDirectory() as folder:
        episode = str(Path(folder).resolve() / "episode")
        _cpu_of([*STAGECLAW, "episode", "start", "move-design-review", "--dir", episode], folder)
        cpu = []
        for tool in ("mail_search", "notes_search") * 10:
            cpu.append(_cpu_of([*STAGECLAW, "episode", "call", episode, tool, '{"query": "review"}'], folder))
        standing_by = [p for p in psutil.process_iter(["cmdline"]) if episode in (p.info["cmdline"] or ())]
        total = sum(cpu) + sum(sum(process.cpu_times()[:4]) for process in standing_by)
    print(f"episode call: the first takes {cpu[0]:.2f} s of CPU, and the median command {statistics.median(cpu):.2f} s")
    return [("mean CPU seconds of `episode call`", total / len(cpu), 0.3)]


def _cpu_of(command, folder):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main():
    parts = {part.__name__: part for part in (first, versus, scale, call)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=list(parts), metavar="PART", help=f"any of {', '.join(parts)}")
    parser.add_argument("--rollouts", type=int, default=192)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    if "versus" in args.parts and not INSPECT.exists():
        sys.exit("Inspect AI is not installed. Run `.ci/peers inspect`.")
    print(f"{os.cpu_count()} cores; {len(FORMAT_1.schemas(False))} tools; {CALLS} calls a rollout; {AT_ONCE} at once")
    print(f"{'':<18}{'rollouts':>9}{'s/call':>9}{'wall s':>9}{'CPU s each':>13}{'MB':>9}{'server MB':>11}{'load':>7}")
    with tempfile.TemporaryDirectory() as root:
        race = Race(Path(root))
        figures = [figure for name in args.parts for figure in parts[name](race, args.rollouts)]
    for name, figure, most in figures:
        print(f"{name}: {figure:.2f} (target: at most {most}){'' if figure <= most else '  MISSED'}")
    return int(any(figure > most for _, figure, most in figures))


if __name__ == "__main__":
    sys.exit(main())
