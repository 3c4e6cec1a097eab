"""Runs that are stopped or killed, and then finished: here, or on Dask with a worker killed too."""

import json
import os
import signal
import threading

import psutil
import pytest

from tests.support.bench import Bench
from tests.support.model_server import ModelServer
from tests.support.processes import until

AT_ONCE = 4
ROLLOUTS = 8


class Stalling:
    """A model that keeps a conversation waiting once it has had `stall_at` replies."""

    def __init__(self, solve):
        self.solve, self.stall_at, self.waiting = solve, None, 0
        self.changed = threading.Condition()

    def __call__(self, request):
        with self.changed:
            if request.step == self.stall_at:
                self.waiting += 1
                self.changed.wait_for(lambda: request.step != self.stall_at)
        return self.solve(request)

    def stall(self, step):
        with self.changed:
            self.stall_at, self.waiting = step, 0
            self.changed.notify_all()

    def until_stalled(self, process):
        until(lambda: self.waiting >= AT_ONCE or process.poll() is not None, "the calls", seconds=300)
        assert process.poll() is None, process.communicate()[0]


@pytest.fixture
def model(solve):
    return Stalling(solve)


@pytest.fixture
def models(model):
    with ModelServer(model) as models:
        yield models
        model.stall(None)


@pytest.fixture
def bench(tmp_path, models, users_server):
    agent = models.agent(price={"input": 1, "output": 10}, concurrency=AT_ONCE)
    variables = users_server.variables
    return Bench.made(tmp_path / "bench", "one", variables=variables, trials=ROLLOUTS, agents={"model": agent})


def _states(server, bench):
    """Of this workspace's `benchmark` and `rollout` flows, and of their rollouts."""
    runs = [run for run in server.api("flow_runs/filter") if run["parameters"]["workspace"] == str(bench.ws.root)]
    runs = [run for run in runs if run["name"].startswith(("benchmark ", "rollout "))]
    within = {"id": {"any_": [run["id"] for run in runs]}}
    jobs = server.api("task_runs/filter", flow_runs=within, task_runs={"name": {"like_": "trial"}})
    return [run["state_type"] for run in (*runs, *jobs)]


def test_a_second_run_is_refused_and_ctrl_c_stops_the_first(bench, model, users_server):
    model.stall(1)
    first = bench.start("stageclaw", "run")
    model.until_stalled(first)
    assert f"in use by `stageclaw run`, process {first.pid}" in bench.call("stageclaw", "run", code=2)
    until(lambda: _states(users_server, bench) == ["RUNNING"] * (2 + AT_ONCE), "the records")

    (player,) = [child for child in psutil.Process(first.pid).children() if "rollout.player" in str(child.cmdline())]
    player.kill()  # the rollouts go on in another
    until(lambda: model.waiting == 2 * AT_ONCE, "the calls to be made again")
    children = psutil.Process(first.pid).children()

    os.killpg(first.pid, signal.SIGINT)
    assert bench.finish(first, code=130).endswith("Stopped. Finished work is kept.\n")
    assert not any(child.is_running() for child in children)
    until(lambda: _states(users_server, bench) == ["CRASHED"] * (2 + AT_ONCE), "the records")


def _killed(bench, model, server):
    model.stall(2)
    process = bench.start("stageclaw", "run")
    model.until_stalled(process)
    until(lambda: _states(server, bench) == ["RUNNING"] * (2 + AT_ONCE), "the records")
    process.kill()
    process.communicate()


def test_a_killed_run_is_marked_as_crashed_and_finished_on_dask_though_a_worker_is_killed(
    bench, model, models, users_server, tmp_path
):
    _killed(bench, model, users_server)
    assert "/runs" in bench.call("stageclaw", "ui")
    assert _states(users_server, bench) == ["CRASHED"] * (2 + AT_ONCE)

    file, here = tmp_path / "scheduler.json", ("--host", "127.0.0.1", "--no-dashboard")
    quiet = {"stdout": (tmp_path / "dask.log").open("w")}
    dask = [
        bench.start(
            "dask",
            "scheduler",
            *here,
            "--port",
            0,
            "--dashboard-address",
            "127.0.0.1:0",
            "--scheduler-file",
            file,
            **quiet,
        )
    ]
    try:
        until(lambda: file.exists() and file.read_text().endswith("}"), "the scheduler")
        address = json.loads(file.read_text())["address"]
        options = ("--no-nanny", "--nthreads", 2, "--local-directory", tmp_path, "--dashboard-address", "127.0.0.1:0")
        dask += [bench.start("dask", "worker", address, *here, *options, **quiet) for _ in range(2)]
        bench.set(run={"sandbox": "none", "retries": 0, "dask": address})
        model.stall(3)
        process = bench.start("stageclaw", "run")
        model.until_stalled(process)
        for worker in dask[1:]:
            calls = [c for c in psutil.Process(worker.pid).net_connections() if c.raddr[1:] == (models.server_port,)]
            assert calls, "each worker is in the middle of a rollout"
        dask[1].kill()
        model.stall(None)
        bench.finish(process)
    finally:
        for program in dask:
            program.kill()
            program.wait()

    rows = bench.sql("SELECT status, passed, score, model_calls, tool_calls, cost_usd FROM rollouts")
    assert rows == [("scored", True, 100, 4, 3, pytest.approx(0.008))] * ROLLOUTS
    # Only the calls in flight were repeated: at the kill, and the two of the worker.
    assert len(models.requests) == 4 * ROLLOUTS + AT_ONCE + 2
